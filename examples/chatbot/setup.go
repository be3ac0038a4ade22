package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

func (b *bot) openTable(ctx context.Context, m message, args []string) (string, error) {
	if b.campaignID != "" {
		return "", errors.New("this channel already has a table")
	}
	created, err := b.campaigns.CreateCampaign(ctx, &campaignv1.CreateCampaignRequest{RequestId: m.id, Name: args[0], GmName: m.user})
	if err != nil {
		return "", err
	}
	b.campaignID = created.GetCampaign().GetId()
	b.tokens[m.user] = created.GetGmToken()
	return "You are the GM. Your token also opens this table in the console: " + created.GetGmToken(), nil
}

func (b *bot) invite(ctx context.Context, m message, args []string) (string, error) {
	created, err := b.campaigns.CreateMember(ctx, &campaignv1.CreateMemberRequest{CampaignId: b.campaignID, RequestId: m.id, Name: args[0]})
	if err != nil {
		return "", err
	}
	b.tokens[args[0]] = created.GetToken()
	return args[0] + " has a seat.", nil
}

// importFile stores nothing, so that the player can read what was left out before they keep it.
func (b *bot) importFile(ctx context.Context, m message, args []string) (string, error) {
	file, err := b.files.ReadFile(args[0])
	if err != nil {
		return "", err
	}
	imported, err := b.shadowrun.ImportRunner(ctx, &shadowrunv1.ImportRunnerRequest{File: file})
	if err != nil {
		return "", err
	}
	b.imports[m.user] = imported
	lines := []string{imported.GetReport().GetSummary()}
	for _, skipped := range imported.GetSkipped() {
		if skipped.GetNeedsAttention() {
			lines = append(lines, fmt.Sprintf("%s %s: %s", skipped.GetKind(), skipped.GetName(), skipped.GetReason()))
		}
	}
	return strings.Join(lines, "\n"), nil
}

// keep makes a sheet of the runner, or of one of the vehicles, that the user last imported.
func (b *bot) keep(ctx context.Context, m message, args []string) (string, error) {
	name := cmp.Or(args[1], args[0])
	if _, err := b.sheetNamed(name); err == nil {
		return "", fmt.Errorf("a sheet is already called %q: add \"as\" and another name", name)
	}
	state := pick(b.imports[m.user], args[0], name)
	if state == nil {
		return "", fmt.Errorf("your last /import holds no %q", args[0])
	}
	id, err := b.createSheet(ctx, m, name, state)
	if err != nil {
		return "", err
	}
	b.sheets[strings.ToLower(name)] = sheet{id: id, isVehicle: state.GetVehicle() != nil}
	return name + " is on your sheets.", nil
}

// pick returns the runner or the vehicle of an import that has a name, under a new name; or nil.
func pick(imported *shadowrunv1.ImportRunnerResponse, name, newName string) *campaignv1.ShadowrunSheet {
	if strings.EqualFold(imported.GetRunner().GetName(), name) {
		runner := proto.CloneOf(imported.GetRunner())
		runner.Name = newName
		return &campaignv1.ShadowrunSheet{Kind: &campaignv1.ShadowrunSheet_Runner{Runner: runner}}
	}
	for _, vehicle := range imported.GetVehicles() {
		if strings.EqualFold(vehicle.GetName(), name) {
			vehicle = proto.CloneOf(vehicle)
			vehicle.Name = newName
			return &campaignv1.ShadowrunSheet{Kind: &campaignv1.ShadowrunSheet_Vehicle{Vehicle: vehicle}}
		}
	}
	return nil
}

func (b *bot) createSheet(ctx context.Context, m message, name string, state *campaignv1.ShadowrunSheet) (id string, err error) {
	created, err := b.campaigns.CreateSheet(ctx, &campaignv1.CreateSheetRequest{
		CampaignId: b.campaignID, RequestId: m.id, Name: name,
		State: &campaignv1.SheetState{Game: &campaignv1.SheetState_Shadowrun{Shadowrun: state}},
	})
	return created.GetSheet().GetId(), err
}

func (b *bot) showSheet(ctx context.Context, _ message, args []string) (string, error) {
	named, err := b.sheetNamed(args[0])
	if err != nil {
		return "", err
	}
	got, err := b.campaigns.GetSheet(ctx, &campaignv1.GetSheetRequest{CampaignId: b.campaignID, SheetId: named.id})
	if err != nil {
		return "", err
	}
	state := got.GetSheet().GetState().GetShadowrun()
	tracks := got.GetSheet().GetFigures().GetShadowrun().GetCondition()
	if named.isVehicle {
		return fmt.Sprintf("Physical %d/%d", state.GetVehicle().GetDamage(), tracks.GetPhysicalTrack()), nil
	}
	runner := state.GetRunner()
	return fmt.Sprintf("Physical %d/%d, Stun %d/%d, Edge %d/%d", runner.GetPhysicalDamage(), tracks.GetPhysicalTrack(),
		runner.GetStunDamage(), tracks.GetStunTrack(), runner.GetEdgePoints(), runner.GetEdge()), nil
}
