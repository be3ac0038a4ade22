package main

import (
	"context"
	"crypto/rand"
	"fmt"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

func (b *bot) startSession(ctx context.Context, m message, args []string) (string, error) {
	call := &campaignv1.TableAction_StartSession{StartSession: &campaignv1.StartSession{Title: args[0]}}
	return b.atTheTable(ctx, m, &campaignv1.TableAction{Call: call})
}

func (b *bot) note(ctx context.Context, m message, args []string) (string, error) {
	call := &campaignv1.TableAction_Note{Note: &campaignv1.Note{Text: args[0]}}
	return b.atTheTable(ctx, m, &campaignv1.TableAction{Call: call})
}

func (b *bot) rollDice(ctx context.Context, m message, args []string) (string, error) {
	call := &campaignv1.TableAction_RollDice{RollDice: &campaignv1.RollDice{Notation: args[0]}}
	return b.atTheTable(ctx, m, &campaignv1.TableAction{Call: call})
}

func (b *bot) atTheTable(ctx context.Context, m message, action *campaignv1.TableAction) (string, error) {
	return b.createEntry(ctx, m, &campaignv1.CreateEntryRequest{Action: &campaignv1.Action{Game: &campaignv1.Action_Table{Table: action}}})
}

// ask names no sheet, so it asks the whole party.
func (b *bot) ask(ctx context.Context, m message, args []string) (string, error) {
	test := &shadowrunv1.Test{Ratings: &shadowrunv1.Ratings{SkillName: args[1]}, Threshold: new(number(args[2]))}
	call := &campaignv1.ShadowrunAction_RollTest{RollTest: &shadowrunv1.RollTestRequest{Test: test}}
	request := &campaignv1.CreateRollRequestRequest{
		CampaignId: b.campaignID, RequestId: m.id, Label: args[3], Action: inShadowrun(&campaignv1.ShadowrunAction{Call: call}),
	}
	if args[0] != "" {
		request.Visibility = campaignv1.Visibility_VISIBILITY_BLIND
		request.HideThreshold = true
	}
	created, err := b.campaigns.CreateRollRequest(ctx, request)
	return describe(created.GetEntry()), err
}

// answer names no sheet, so the one of the player's that was asked rolls.
func (b *bot) answer(ctx context.Context, m message, args []string) (string, error) {
	return b.createEntry(ctx, m, &campaignv1.CreateEntryRequest{Answers: number(args[0])})
}

func (b *bot) undo(ctx context.Context, _ message, args []string) (string, error) {
	undone, err := b.campaigns.UndoEntry(ctx, &campaignv1.UndoEntryRequest{CampaignId: b.campaignID, Sequence: number(args[0])})
	return describe(undone.GetEntry()), err
}

// recap holds only what is public, whoever asks, so that it can be pasted for the whole table.
func (b *bot) recap(ctx context.Context, _ message, _ []string) (string, error) {
	recap, err := b.campaigns.GetRecap(ctx, &campaignv1.GetRecapRequest{CampaignId: b.campaignID, PublicOnly: true})
	return recap.GetMarkdown(), err
}

// createEntry gives the request its message's id, so that a retry never rolls twice.
func (b *bot) createEntry(ctx context.Context, m message, request *campaignv1.CreateEntryRequest) (string, error) {
	request.CampaignId = b.campaignID
	request.RequestId = m.id
	request.Nonce = rand.Text()
	created, err := b.campaigns.CreateEntry(ctx, request)
	return describe(created.GetEntry()), err
}

func inShadowrun(action *campaignv1.ShadowrunAction) *campaignv1.Action {
	return &campaignv1.Action{Game: &campaignv1.Action_Shadowrun{Shadowrun: action}}
}

func describe(entry *campaignv1.Entry) string {
	return fmt.Sprintf("#%d %s", entry.GetSequence(), entry.GetSummary())
}
