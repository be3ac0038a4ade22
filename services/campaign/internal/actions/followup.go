package actions

import (
	"cmp"
	"context"
	"slices"

	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
)

// earlier is the entry that an action follows up.
type earlier struct {
	*journal.Entry

	whole *campaignv1.Entry
}

func (e earlier) number() explain.Arg { return explain.Int("sequence", int(e.Sequence)) }

// linkFollowUp takes the result from the log and all state from the sheets as they are now, and checks that the follow-up is open.
func (a *attempt) linkFollowUp(ctx context.Context) error {
	e, err := a.readEarlier(ctx)
	if err != nil {
		return err
	}
	var inherited []string
	for _, use := range e.whole.GetSheets() {
		inherited = append(inherited, use.GetSheetId())
		a.roles[use.GetSheetId()] = cmp.Or(use.GetRole(), actor)
	}
	if err := a.load(ctx, inherited); err != nil {
		return err
	}
	if err := a.checkOwnState(inherited); err != nil {
		return err
	}
	slots := a.inheritedSlots(e)
	a.inheritSheets(e, slots)
	if err := a.placeNamed(inherited); err != nil {
		return err
	}
	if err := a.checkAddedSheets(inherited); err != nil {
		return err
	}
	a.carryState(e, slots)
	if err := a.checkPayer(ctx, e); err != nil {
		return err
	}
	if err := a.nameCharacter(ctx, e); err != nil {
		return err
	}
	return a.checkOpen(ctx, e)
}

// readEarlier fills in the earlier result. The follow-up keeps that entry's readers, since it repeats its content.
func (a *attempt) readEarlier(ctx context.Context) (earlier, error) {
	slot := a.action.FollowUp
	sequence := a.Request.GetFollows()
	switch {
	case slot == nil:
		return earlier{}, fault.Invalid("follows", "follow.not_a_follow_up")
	case a.action.Get(slot) != nil:
		return earlier{}, fault.Invalid(slot.Path, "follow.inline")
	case sequence == 0:
		return earlier{}, fault.Invalid("follows", "follow.required")
	}
	entry, err := a.Log.Entry(ctx, a.caller, "follows", sequence)
	if err != nil {
		return earlier{}, err
	}
	e := earlier{Entry: entry}
	if !a.caller.MayRead(entry.Audience()) {
		return e, fault.At(fault.PermissionDenied, "follows", "follow.not_yours", e.number())
	}
	e.whole, err = entry.Whole()
	if err != nil {
		return e, err
	}
	result := slot.In(e.whole.GetResult())
	if result == nil {
		return e, fault.At(fault.ForbiddenByCampaign, "follows", "follow.nothing_to_follow", e.number())
	}
	visibility := entry.Header.GetVisibility()
	if entry.Audience().Everyone {
		visibility = journal.Public
	}
	if cmp.Or(a.draft.Visibility, visibility) != visibility {
		return e, fault.Invalid("visibility", "follow.other_visibility", e.number())
	}
	a.action.Set(slot, result)
	a.draft.Visibility = visibility
	if visibility == journal.Private {
		a.draft.ReaderID = entry.ReaderID
	}
	a.entry.Follows = sequence
	a.entry.ThresholdHidden = e.whole.GetThresholdHidden()
	return e, nil
}

// checkOwnState lets a follow-up bring state of its own only if the earlier entry used no sheet, so that nothing stands in for one.
func (a *attempt) checkOwnState(inherited []string) error {
	for _, place := range a.places() {
		if len(inherited) > 0 {
			return fault.Invalid(place.Path, "follow.inline")
		}
		if err := a.checkLink(place); err != nil {
			return err
		}
	}
	return nil
}

// checkAddedSheets checks the sheets that the caller brings, which are their own and never join the earlier entry's.
func (a *attempt) checkAddedSheets(inherited []string) error {
	for _, place := range a.places() {
		id := place.ID()
		switch {
		case id == "" || slices.Contains(inherited, id):
		case len(inherited) > 0:
			return fault.Invalid(place.Path, "follow.inline")
		case !a.mayUse(a.loaded[id]) || len(links.Of(a.loaded[id])) > 0:
			return fault.At(fault.PermissionDenied, place.Path, "link.not_yours")
		default:
			a.cast(a.loaded[id], actor)
		}
	}
	return nil
}

// inheritedSlots returns the slots that the earlier result fills. A follow-up on one of several
// targets gives that target back in a slot, which a follow-up on another must not inherit.
func (a *attempt) inheritedSlots(e earlier) []*games.Slot {
	situation, _ := a.action.Situation()
	before, err := games.Open(e.whole.GetAction())
	if err != nil || before.FollowUp != a.action.FollowUp {
		return a.action.Sheets
	}
	if then, _ := before.Situation(); !picksAnother(situation, then) {
		return a.action.Sheets
	}
	return slices.DeleteFunc(slices.Clone(a.action.Sheets), func(slot *games.Slot) bool {
		return slices.ContainsFunc(contract.Of(situation).Fields, func(f *contract.Field) bool {
			return f.JSONName() == slot.Name && f.Side == commonv1.Side_SIDE_TARGET
		})
	})
}

// inheritSheets links the sheets that came back in the earlier result, so that no other sheet pays for it.
func (a *attempt) inheritSheets(e earlier, slots []*games.Slot) {
	for _, slot := range slots {
		value := slot.In(e.whole.GetResult())
		if value == nil {
			continue
		}
		id := contract.SheetID(value)
		for _, use := range e.whole.GetSheets() { // In format 1, only these say which state was a sheet's.
			if use.GetField() == slot.Name {
				id = cmp.Or(id, use.GetSheetId())
			}
		}
		if id != "" {
			a.action.Set(slot, links.To(value, id))
		}
	}
}

// carryState fills the rest from the earlier result, which is the latest state of those who have no sheet and are in no roster.
func (a *attempt) carryState(e earlier, slots []*games.Slot) {
	var carried []*games.Slot
	for _, slot := range slots {
		if value := slot.In(e.whole.GetResult()); value != nil && a.action.Get(slot) == nil {
			a.action.Set(slot, value)
			carried = append(carried, slot)
		}
	}
	a.roster = a.findRoster()
	for _, slot := range carried {
		if m := a.memberLike(links.Place{Value: a.action.Get(slot)}); m != nil {
			a.action.Set(slot, m.value)
		}
	}
	situation, _ := a.action.Situation()
	for _, f := range contract.Of(situation).Fields {
		if !f.EarlierTargets || situation.Has(f.FieldDescriptor) {
			continue
		}
		for _, value := range a.earlierTargets(e, f.Type) {
			situation.Mutable(f.FieldDescriptor).List().Append(protoreflect.ValueOfMessage(value))
		}
	}
}

// earlierTargets returns the targets of one type that the earlier action gave in a list, but for the roster's members.
func (a *attempt) earlierTargets(e earlier, wanted *contract.Message) []message {
	returned := links.Places(e.whole.GetResult().ProtoReflect(), "")
	var targets []message
	for _, place := range links.Places(e.whole.GetAction().ProtoReflect(), "") {
		if place.Field.Side != commonv1.Side_SIDE_TARGET || place.Field.Type != wanted || !place.InList() || a.memberLike(place) != nil {
			continue
		}
		value := place.Value
		index := slices.IndexFunc(returned, func(after links.Place) bool {
			return after.Field.Type == wanted && after.InList() && after.ID() == "" && contract.Name(after.Value) == contract.Name(value)
		})
		if place.ID() == "" && index >= 0 {
			value = returned[index].Value
			returned = slices.Delete(returned, index, index+1)
		}
		targets = append(targets, value)
	}
	return targets
}

// checkOpen refuses a follow-up that is stale.
func (a *attempt) checkOpen(ctx context.Context, e earlier) error {
	closed := func(key string, args ...explain.Arg) error {
		return fault.At(fault.ForbiddenByCampaign, "follows", key, append(args, e.number())...)
	}
	switch {
	case e.UndoneBy != 0:
		return closed("follow.undone", explain.Int("by", int(e.UndoneBy)))
	case e.FollowedBy != 0:
		return closed("follow.done", explain.Int("by", int(e.FollowedBy)))
	}
	for _, use := range e.whole.GetSheets() {
		sheet := a.loaded[use.GetSheetId()]
		if use.GetRole() == bystander && use.GetField() == "" {
			continue
		}
		// Format 1 did not note edits apart from other changes.
		changedSinceFormat1 := e.Header.GetFormat() == 1 && sheet.GetVersion() != use.GetVersion()
		if sheet == nil || sheet.GetRevisedIn() > e.Sequence || changedSinceFormat1 {
			return closed("follow.sheet_revised", explain.Text("name", use.GetName()))
		}
	}
	newTurn, turnErr := a.hasNewTurn(ctx, e)
	session, sessionErr := a.Store.SessionStart(ctx, a.caller.Campaign.GetId())
	newRules, rulesErr := a.hasNewRules(ctx, e)
	switch {
	case newRules:
		return closed("follow.new_rules")
	case newTurn:
		return closed("follow.new_turn")
	case session > e.Sequence:
		return closed("follow.new_session")
	default:
		return cmp.Or(turnErr, sessionErr, rulesErr)
	}
}

func (a *attempt) hasNewTurn(ctx context.Context, e earlier) (bool, error) {
	if a.roster == nil || a.roster.sheet == nil || e.Header.GetFormat() == 1 {
		return false, nil
	}
	_, after, err := a.Log.SheetsOf(ctx, a.caller.Campaign.GetId(), e.Entry)
	then := after[a.roster.sheet.GetId()]
	turn := contract.Of(a.roster.value).Turn
	if err != nil || then == nil || turn == nil {
		return false, err
	}
	return !games.StateValue(then.GetState()).Get(turn).Equal(a.roster.value.Get(turn)), nil
}
