package load

import (
	"context"
	"slices"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// playEvening makes one call of each kind that a table makes in an evening. Its sheets are its own, and it deletes them,
// so that evenings can overlap in one campaign and a soak can run for any time.
func playEvening(ctx context.Context, t traveller) error {
	err := t.campaign.send(ctx, t.via, campaignv1.CampaignService_CreateEntry_FullMethodName, &campaignv1.CreateEntryResponse{},
		`"action": {"table": {"startSession": {"title": "The docks"}}}`)
	if err != nil {
		return err
	}
	f, err := t.campaign.startFight(ctx, t.via, 2)
	if err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{f.shootAndUndo, f.askAndAnswer, f.noteAndRecap, f.deleteSheets} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (f *fight) shootAndUndo(ctx context.Context) error {
	shooter, target, err := f.opponents()
	if err != nil {
		return err
	}
	err = f.send(ctx, f.via, campaignv1.CampaignService_PreviewEntry_FullMethodName, &campaignv1.PreviewEntryResponse{},
		`"withoutAdvice": true, "sheets": [{"sheetId": %q}],
		"action": {"shadowrun": {"resolveAttack": {"attack": {"weaponName": "Pistol", "combatant": %q, "opposingCombatant": %q}}}}`,
		f.combat, shooter, target)
	if err != nil {
		return err
	}
	shot, err := f.shoot(ctx, shooter, target)
	if err != nil {
		return err
	}
	return f.send(ctx, f.via, campaignv1.CampaignService_UndoEntry_FullMethodName, &campaignv1.UndoEntryResponse{},
		`"sequence": %d`, shot.GetSequence())
}

func (f *fight) askAndAnswer(ctx context.Context) error {
	var asked campaignv1.CreateRollRequestResponse
	err := f.send(ctx, f.via, campaignv1.CampaignService_CreateRollRequest_FullMethodName, &asked,
		`"label": "Anything odd?", "sheetIds": [%q],
		"action": {"shadowrun": {"rollTest": {"test": {"ratings": {"skillName": "Perception"}}}}}`, f.sheets[0])
	if err != nil {
		return err
	}
	var answer campaignv1.CreateEntryResponse
	err = f.send(ctx, f.via, campaignv1.CampaignService_CreateEntry_FullMethodName, &answer,
		`"answers": %d, "sheets": [{"sheetId": %q}]`, asked.GetEntry().GetSequence(), f.sheets[0])
	if err != nil {
		return err
	}
	dice := answer.GetEntry().GetResult().GetShadowrun().GetRollTest().GetReport().GetRoll().GetDice()
	return expect("the dice of Perception 3 and Intuition 4", len(dice), 7)
}

func (f *fight) noteAndRecap(ctx context.Context) error {
	err := f.send(ctx, f.via, campaignv1.CampaignService_CreateEntry_FullMethodName, &campaignv1.CreateEntryResponse{},
		`"action": {"table": {"note": {"text": "We bribe the harbour master"}}}`)
	if err != nil {
		return err
	}
	var recap campaignv1.GetRecapResponse
	if err := f.send(ctx, f.via, campaignv1.CampaignService_GetRecap_FullMethodName, &recap, `"publicOnly": true`); err != nil {
		return err
	}
	return expect("the recap's having the session's title", strings.Contains(recap.GetMarkdown(), "The docks"), true)
}

// deleteSheets deletes the combat first, since a sheet that a combat links cannot be deleted.
func (f *fight) deleteSheets(ctx context.Context) error {
	for _, id := range slices.Concat([]string{f.combat}, f.sheets) {
		var read campaignv1.GetSheetResponse
		if err := f.send(ctx, f.via, campaignv1.CampaignService_GetSheet_FullMethodName, &read, `"sheetId": %q`, id); err != nil {
			return err
		}
		err := f.send(ctx, f.via, campaignv1.CampaignService_DeleteSheet_FullMethodName, &campaignv1.DeleteSheetResponse{},
			`"sheetId": %q, "version": %d`, id, read.GetSheet().GetVersion())
		if err != nil {
			return err
		}
	}
	return nil
}
