package verify

import (
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
)

// traceCopies follows the sheets of an entry of format 1, whose action and result hold a copy of each state.
// The runners inside a combat were then data of the combat's sheet, and no sheets of their own.
func (c *checker) traceCopies(e *entry) (played, error) {
	p := played{whole: e.Entry, filled: e.Entry}
	for _, use := range e.GetSheets() {
		if err := c.traceCopy(e, use); err != nil {
			return p, err
		}
	}
	return p, nil
}

func (c *checker) traceCopy(e *entry, use *campaignv1.SheetUse) error {
	t, err := c.use(use.GetSheetId(), use.GetName(), ruling.VersionBefore(use))
	if err != nil {
		return err
	}
	slot, action := slotOf(e, use)
	if slot == nil {
		return c.tampered(Changed, "its action does not hold the sheet %q", use.GetName())
	}
	taken := fingerprintOf(action.Get(slot).Interface())
	if t.state.contradicts(taken) {
		return c.tampered(Changed, "the sheet %q that it takes is not as the log left it", use.GetName())
	}
	t.state = taken
	returned := slot.In(e.GetResult())
	if isChanged := returned != nil && fingerprintOf(returned.Interface()) != taken; isChanged != use.GetChanged() {
		return c.tampered(Changed, "it says otherwise than its result whether the sheet %q changed", use.GetName())
	}
	if !use.GetChanged() {
		return nil
	}
	var next *campaignv1.Sheet
	if t.sheet != nil && games.KindOf(t.sheet.GetState()) == slot.Kind {
		next = contract.CopyOf(t.sheet)
		next.Version++
		next.State = games.StateLike(next.GetState(), returned)
	}
	c.advance(e, t, next)
	t.state = fingerprintOf(returned.Interface())
	return nil
}

// slotOf returns the place in which an action holds a sheet's state, or nil.
func slotOf(e *entry, use *campaignv1.SheetUse) (*games.Slot, *games.Action) {
	action, err := games.Open(e.GetAction())
	if err != nil {
		return nil, nil
	}
	index := slices.IndexFunc(action.Sheets, func(slot *games.Slot) bool { return slot.Name == use.GetField() })
	if index < 0 || action.Get(action.Sheets[index]) == nil {
		return nil, nil
	}
	return action.Sheets[index], action
}
