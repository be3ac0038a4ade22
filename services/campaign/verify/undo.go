package verify

import (
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// undoing is what some undone entries did, as far as the export shows.
type undoing struct {
	// before holds each sheet that they changed, as it was before the first of them.
	before    map[*trace]fingerprint
	hasHidden bool
}

// traceUndo requires an undo to put back each sheet that its entries changed, as it was, and no other.
func (c *checker) traceUndo(e *entry, sequences []int32) error {
	u, err := c.markUndone(e, sequences)
	if err != nil {
		return err
	}
	restored := restoredBy(e)
	for _, use := range restored {
		if err := c.traceRestored(e, use, u); err != nil {
			return err
		}
	}
	if !e.hasAllParts() && len(restored) < len(e.GetPartHashes()) { // It put back sheets that it does not name to this reader.
		c.unseen++
	} else if len(u.before) > 0 {
		return c.tampered(Changed, "it does not put back every sheet that the undone entries changed")
	}
	return nil
}

func (c *checker) markUndone(e *entry, sequences []int32) (*undoing, error) {
	if len(sequences) == 0 || !slices.IsSorted(sequences) {
		return nil, c.tampered(Changed, "it does not list in order the entries that it undoes")
	}
	u := &undoing{before: map[*trace]fingerprint{}}
	for _, sequence := range sequences {
		undone, err := c.earlier(sequence)
		switch {
		case err != nil:
			return nil, err
		case undone.undoneBy != 0 || !undone.hidden && !undone.undoable:
			return nil, c.tampered(Changed, "it undoes entry %d, which could not be undone", sequence)
		case undone.hidden:
			u.hasHidden = true
			c.report.UndoneHidden = append(c.report.UndoneHidden, sequence)
		case undone.rolled:
			c.report.UndoneRolls = append(c.report.UndoneRolls, sequence)
		}
		undone.undoneBy = e.sequence
		if err := c.takeBack(sequence, sequences, u); err != nil {
			return nil, err
		}
	}
	return u, nil
}

// takeBack adds one entry's steps to an undo, which must also undo every later entry that changed those sheets.
func (c *checker) takeBack(sequence int32, sequences []int32, u *undoing) error {
	for _, s := range c.note(sequence).steps {
		if _, found := u.before[s.sheet]; found {
			continue
		}
		u.before[s.sheet] = s.before
		if u.hasHidden { // A hidden entry may have changed it first.
			u.before[s.sheet] = fingerprint{}
		}
		since, _ := slices.BinarySearch(s.sheet.changedIn, sequence)
		for _, later := range s.sheet.changedIn[since:] {
			if _, isUndone := slices.BinarySearch(sequences, later); !isUndone {
				return c.tampered(Changed, "it undoes entry %d, but not entry %d, which changed the same sheet", sequence, later)
			}
		}
		s.sheet.changedIn = s.sheet.changedIn[:since]
	}
	return nil
}

// restoredBy lists the sheets that an undo names in its body or in its parts.
func restoredBy(e *entry) []*campaignv1.SheetUse {
	restored := slices.Clone(e.GetSheets())
	for _, part := range e.parts {
		change := part.GetSheet()
		isListed := func(use *campaignv1.SheetUse) bool { return use.GetSheetId() == change.GetSheetId() }
		if change != nil && !slices.ContainsFunc(restored, isListed) {
			use := &campaignv1.SheetUse{SheetId: change.GetSheetId(), Name: change.GetWhole().GetName(), Version: change.GetVersion()}
			restored = append(restored, use)
		}
	}
	return restored
}

func (c *checker) traceRestored(e *entry, use *campaignv1.SheetUse, u *undoing) error {
	t, err := c.reach(use.GetSheetId(), use.GetName(), use.GetVersion()-1)
	if err != nil {
		return err
	}
	sheet := e.changeOf(use.GetSheetId()).GetWhole()
	before, wasChanged := u.before[t]
	switch {
	case !wasChanged && !u.hasHidden:
		return c.tampered(Changed, "it puts back the sheet %q, which the undone entries did not change", use.GetName())
	case sheet == nil && e.hasAllParts(), sheet != nil && (sheet.GetId() != use.GetSheetId() || sheet.GetVersion() != use.GetVersion()):
		return c.tampered(Changed, "it lacks the sheet %q that it says it puts back", use.GetName())
	case before.contradicts(contentOf(sheet)):
		return c.tampered(Changed, "it does not put the sheet %q back as it was", use.GetName())
	}
	delete(u.before, t)
	c.keep(t, use.GetVersion(), sheet)
	t.deleted = false
	t.revisedIn = e.sequence
	return nil
}
