package actions

import (
	"cmp"
	"context"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
)

// followUp fills in an earlier entry's result, and returns that entry's body, or nil if the action
// is no follow-up. The follow-up keeps that entry's actor and visibility, since it repeats its content.
func (a *attempt) followUp(ctx context.Context, sequence int32) (*campaignv1.Entry, error) {
	slot := a.action.FollowUp
	switch {
	case slot == nil && sequence == 0:
		return nil, nil
	case slot == nil:
		return nil, fault.Invalid("follows", "follow.not_a_follow_up")
	case a.action.Has(slot):
		return nil, fault.Invalid(slot.Path, "follow.inline")
	case sequence == 0:
		return nil, fault.Invalid("follows", "follow.required")
	}
	entry, err := a.Log.Entry(ctx, a.caller, "follows", sequence)
	if err != nil {
		return nil, err
	}
	earlier, err := entry.Body()
	if err != nil {
		return nil, err
	}
	number := explain.Int("sequence", int(sequence))
	if !a.caller.MayRead(entry.Audience()) || !a.caller.MayActFor(earlier.GetActor().GetId()) {
		return nil, fault.At(fault.PermissionDenied, "follows", "follow.not_yours", number)
	}
	if !a.action.Carry(slot, earlier.GetResult()) {
		return nil, fault.At(fault.ForbiddenByCampaign, "follows", "follow.nothing_to_follow", number)
	}
	visibility := entry.Header.GetVisibility()
	if entry.Audience().Everyone {
		visibility = journal.Public
	}
	if cmp.Or(a.draft.Visibility, visibility) != visibility {
		return nil, fault.Invalid("visibility", "follow.other_visibility", number)
	}
	by, err := a.Store.FollowUp(ctx, a.caller.Campaign.GetId(), sequence)
	if err != nil {
		return nil, err
	}
	if by != 0 {
		return nil, fault.At(fault.ForbiddenByCampaign, "follows", "follow.done", number, explain.Int("by", int(by)))
	}

	a.draft.Visibility = visibility
	a.draft.Body.Follows = sequence
	if !a.caller.Is(earlier.GetActor().GetId()) {
		a.draft.Body.Actor = earlier.GetActor()
		a.draft.Body.Author = campaignv1.Author_AUTHOR_GM
	}
	return earlier, nil
}

// inheritSheets gives a follow-up the sheets of the earlier entry, so that no other sheet pays for it.
func (a *attempt) inheritSheets(ctx context.Context, earlier *campaignv1.Entry) error {
	for _, use := range earlier.GetSheets() {
		index := slices.IndexFunc(a.action.Sheets, func(slot *games.Slot) bool { return slot.Name == use.GetField() })
		if index < 0 {
			continue
		}
		sheet, err := a.Sheets.Get(ctx, a.caller, "follows", use.GetSheetId())
		if err != nil {
			return err
		}
		if err := a.place("follows", sheet, a.action.Sheets[index]); err != nil {
			return err
		}
	}
	return nil
}
