package verify

import (
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// traceFollowUp notes what a later entry can take from this one, and checks what this one took from an earlier one.
func (c *checker) traceFollowUp(e *entry, action *games.Action, p played) error {
	if e.hasAllParts() {
		c.note(e.sequence).result = resultToFollow(p.whole.GetResult())
	}
	if (action.FollowUp != nil) != (e.GetFollows() != 0) {
		return c.tampered(Changed, "its call and its number of an entry to follow up do not go together")
	}
	if action.FollowUp == nil {
		return nil
	}
	follows := e.GetFollows()
	earlier, err := c.earlier(follows)
	if err != nil {
		return err
	}
	taken := action.Get(action.FollowUp)
	switch {
	case !earlier.hidden && !earlier.undoable:
		return c.tampered(Changed, "it follows up entry %d, which is no action", follows)
	case e.hasAllParts() && (taken == nil || earlier.result.contradicts(fingerprintOf(taken.Interface()))):
		return c.tampered(Changed, "the result that it follows up is not that of entry %d", follows)
	case c.stands(earlier.followedBy):
		return c.tampered(Changed, "entry %d had already followed up entry %d", earlier.followedBy, follows)
	case earlier.undoneBy != 0 || c.sessionStart > follows || e.format > 1 && earlier.usedSheets && c.hasRevisedSheet(e):
		return c.tampered(Changed, "it follows up entry %d, which an undo, an edit or a new session had closed", follows)
	}
	if e.GetResult() != nil { // A refusal leaves the entry open.
		earlier.followedBy = e.sequence
	}
	return nil
}

// resultToFollow stands for what a follow-up takes from a result. If that is nothing, no follow-up matches it.
func resultToFollow(result *campaignv1.Result) fingerprint {
	for _, call := range games.Calls() {
		if call.FollowUp != nil && call.FollowUp.In(result) != nil {
			return fingerprintOf(call.FollowUp.In(result).Interface())
		}
	}
	return fingerprint{1}
}

func (c *checker) hasRevisedSheet(e *entry) bool {
	for _, use := range e.GetSheets() {
		tookPart := use.GetRole() != campaignv1.SheetRole_SHEET_ROLE_BYSTANDER
		if tookPart && c.trace(use.GetSheetId()).revisedIn > e.GetFollows() {
			return true
		}
	}
	return false
}
