// Package sheets reads a campaign's sheets for those who may, and drafts their edits.
package sheets

import (
	"cmp"
	"context"
	"strconv"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Service reads and drafts sheets.
type Service struct {
	Store  *store.Store
	Games  *games.Client
	Limits *limits.Limits
}

// Get returns the sheet that a request names in field, if the caller may use it.
func (s *Service) Get(ctx context.Context, caller *rights.Caller, field, id string) (*campaignv1.Sheet, error) {
	loaded, err := s.Store.SheetsWithLinks(ctx, caller.Campaign.GetId(), []string{id})
	switch sheet := loaded[id]; {
	case err != nil:
		return nil, err
	case sheet == nil || !MayWatch(caller, sheet, loaded):
		return nil, Unknown(field, id)
	case !caller.MayUse(sheet):
		return nil, caller.RequireGM(field)
	default:
		return sheet, nil
	}
}

// Create drafts a new sheet.
func (s *Service) Create(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateSheetRequest) (*journal.Draft, error) {
	sheet := &campaignv1.Sheet{Id: chain.NewID()}
	ownerID := cmp.Or(req.GetOwnerId(), caller.Member.GetId())
	first := edit{name: &req.Name, ownerID: &ownerID, shared: &req.Shared, state: req.GetState()}
	if err := s.apply(ctx, caller, sheet, first); err != nil {
		return nil, err
	}
	draft := journal.DraftChange(&campaignv1.Change{Kind: &campaignv1.Change_SheetCreated{SheetCreated: sheet}}, rights.AudienceOf(sheet))
	draft.PutSheet(nil, sheet)
	return draft, nil
}

// Update drafts the next version of a sheet.
func (s *Service) Update(ctx context.Context, caller *rights.Caller, req *campaignv1.UpdateSheetRequest) (*journal.Draft, error) {
	before, err := s.getVersion(ctx, caller, req.GetSheetId(), req.GetVersion())
	if err != nil {
		return nil, err
	}
	asked, err := editOf(req, before.GetState())
	if err != nil {
		return nil, err
	}
	sheet := contract.CopyOf(before)
	sheet.RevisedIn = caller.Head.Sequence + 1
	if err := s.apply(ctx, caller, sheet, asked); err != nil {
		return nil, err
	}
	sheet.State = renamedState(before, sheet)
	if err := s.CheckRosters(ctx, caller, "state", sheet); err != nil {
		return nil, err
	}
	draft := journal.DraftChange(&campaignv1.Change{Kind: &campaignv1.Change_SheetUpdated{SheetUpdated: sheet}}, rights.AudienceOf(sheet))
	draft.Body.Edits = editsOf(before, sheet)
	draft.PutSheet(before, sheet)
	return draft, nil
}

// Delete drafts the deletion of a sheet.
func (s *Service) Delete(ctx context.Context, caller *rights.Caller, req *campaignv1.DeleteSheetRequest) (*journal.Draft, error) {
	sheet, err := s.getVersion(ctx, caller, req.GetSheetId(), req.GetVersion())
	if err != nil {
		return nil, err
	}
	if !caller.MayActFor(sheet.GetOwnerId()) {
		return nil, fault.New(fault.PermissionDenied, "sheet.not_yours")
	}
	if err := s.checkUnlinked(ctx, caller, sheet); err != nil {
		return nil, err
	}
	draft := journal.DraftChange(&campaignv1.Change{Kind: &campaignv1.Change_SheetDeleted{SheetDeleted: sheet}}, rights.AudienceOf(sheet))
	draft.DeleteSheet(sheet)
	return draft, nil
}

// getVersion returns a sheet if it is still at the version that the caller read.
func (s *Service) getVersion(ctx context.Context, caller *rights.Caller, id string, version int32) (*campaignv1.Sheet, error) {
	sheet, err := s.Get(ctx, caller, "sheetId", id)
	if err != nil {
		return nil, err
	}
	if now := int(sheet.GetVersion()); now != int(version) {
		return nil, fault.At(fault.StaleVersion, "version", "sheet.stale", explain.Int("now", now), explain.Int("got", int(version))).
			With("version", strconv.Itoa(now))
	}
	return sheet, nil
}
