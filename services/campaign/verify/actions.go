package verify

import (
	"context"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
)

// played is an action as far as the export has it.
type played struct {
	whole *campaignv1.Entry // the body joined with its parts
	// filled is whole as its game got it and answered it. It is nil if the export lacks a part or a sheet.
	filled *campaignv1.Entry
}

// traceAction checks an action's dice, takes its sheets to their next versions, and replays it if the export has all of it.
func (c *checker) traceAction(ctx context.Context, e *entry) error {
	if err := c.checkDice(e.Entry); err != nil {
		return err
	}
	n := c.note(e.sequence)
	n.undoable = true
	n.usedSheets = len(e.GetSheets()) > 0
	n.rolled = len(games.Report(e.GetResult()).GetRoll().GetDice()) > 0
	traceSheets := c.traceLinks
	if e.format == 1 {
		traceSheets = c.traceCopies
	}
	p, err := traceSheets(e)
	if err != nil {
		return err
	}
	if err := c.traceAnswer(e, p.whole); err != nil {
		return err
	}
	if e.GetAction().GetTable() != nil {
		return c.checkPlain(e)
	}
	return c.checkRuling(ctx, e, p)
}

func (c *checker) checkRuling(ctx context.Context, e *entry, p played) error {
	rules := c.rules[e.GetPackDigest()]
	if rules == nil {
		return c.tampered(Changed, "the rules that it used are missing or altered")
	}
	action, err := games.Open(p.whole.GetAction())
	if err != nil {
		c.differs(laterRelease)
		return nil //nolint:nilerr // A call that this release lacks is no tampering.
	}
	report := games.Report(p.whole.GetResult())
	switch {
	case (action.Dice() != nil) != e.GetTableDice():
		return c.tampered(Changed, "its mark for table dice is at odds with its action")
	case report != nil && report.GetPackDigest() != e.GetPackDigest():
		return c.tampered(Changed, "its result comes from other rules than it names")
	}
	if err := c.traceFollowUp(e, action, p); err != nil {
		return err
	}
	if p.filled == nil {
		c.report.Partial++
	} else {
		c.report.Replayed++
		if detail := c.replay(ctx, p.filled, rules, e.format); detail != "" {
			c.differs("%s", detail)
		}
	}
	c.traceRules(ctx, action.Game, e)
	c.checkWording(ctx, action.Game, e.Entry, e.format)
	if report.GetSummary() != games.Report(e.GetResult()).GetSummary() {
		c.checkWording(ctx, action.Game, p.whole, e.format)
	}
	return nil
}

// traceLinks follows the sheets of an entry of format 2, which holds links to them and a change to each one that it changed.
func (c *checker) traceLinks(e *entry) (played, error) {
	p := played{whole: ruling.Whole(e.Entry, e.parts)}
	before := links.Sheets{}
	after := links.Sheets{}
	for _, use := range e.GetSheets() {
		id := use.GetSheetId()
		t, err := c.use(id, use.GetName(), ruling.VersionBefore(use))
		if err != nil {
			return p, err
		}
		before[id] = t.sheet
		if err := c.traceUse(e, use, t); err != nil {
			return p, err
		}
		after[id] = t.sheet
	}
	for _, id := range slices.Concat(links.IDs(p.whole.GetAction().ProtoReflect()), links.IDs(p.whole.GetResult().ProtoReflect())) {
		if _, listed := before[id]; !listed {
			return p, c.tampered(Changed, "it uses a sheet that it does not list")
		}
	}
	if !e.hasAllParts() || lacksAny(before) || lacksAny(after) {
		return p, nil
	}
	if e.GetAction().GetTable() == nil && !proto.Equal(outcomeOf(e.Entry), outcomeOf(ruling.Body(p.whole, before))) {
		c.differs("what it shows to the table is not what its working gives")
	}
	p.filled = contract.CopyOf(p.whole)
	p.filled.Action = links.Fill(p.whole.GetAction(), before.Value)
	p.filled.Result = links.Fill(p.whole.GetResult(), after.Value)
	return p, c.checkReturned(e, p.filled)
}

func lacksAny(sheets links.Sheets) bool {
	return slices.Contains(slices.Collect(maps.Values(sheets)), nil)
}

// traceUse applies an action's change to one sheet, if it made one.
func (c *checker) traceUse(e *entry, use *campaignv1.SheetUse, t *trace) error {
	change := e.changeOf(use.GetSheetId())
	switch {
	case t.sheet != nil && t.sheet.GetName() != use.GetName():
		return c.tampered(Changed, "it calls the sheet %q by another name", t.sheet.GetName())
	case actsWith(e, use, t.sheet) && !e.mayUse(t.sheet):
		return c.tampered(Changed, "it has %q act with the sheet %q, which was not theirs", e.GetActor().GetName(), use.GetName())
	case change != nil && (!use.GetChanged() || change.GetVersion() != use.GetVersion()):
		return c.tampered(Changed, "it has a change to the sheet %q that it does not list", use.GetName())
	case !use.GetChanged():
		return nil
	case e.GetResult() == nil || e.GetAction().GetTable() != nil:
		return c.tampered(Changed, "it changes the sheet %q with no ruling", use.GetName())
	case change == nil && (t.sheet.GetShared() || e.hasAllParts()):
		return c.tampered(Changed, "its change to the sheet %q is missing", use.GetName())
	case change == nil && t.sheet != nil:
		c.report.Unseen++
	}
	var next *campaignv1.Sheet
	if change != nil && t.sheet != nil {
		var err error
		next, err = ruling.Apply(t.sheet, change)
		if err != nil { // The field may be one that a later release has added.
			c.differs("its change to the sheet %q does not fit it: %v", use.GetName(), err)
		}
	}
	c.advance(e, t, next)
	return nil
}

// actsWith tells whether an entry's actor chose to act with a sheet. A player also ends their place in the
// GM's roster; and a follow-up and an answer take their sheets from the log.
func actsWith(e *entry, use *campaignv1.SheetUse, sheet *campaignv1.Sheet) bool {
	isActor := sheet != nil && use.GetRole() == campaignv1.SheetRole_SHEET_ROLE_ACTOR
	return isActor && e.GetFollows() == 0 && e.GetAnswers() == 0 && contract.Of(games.StateValue(sheet.GetState())).Members == nil
}

// checkReturned requires each sheet that an action changed to be in its result, since the replay compares only that.
func (c *checker) checkReturned(e *entry, filled *campaignv1.Entry) error {
	returned := links.IDs(filled.GetResult().ProtoReflect())
	for _, use := range e.GetSheets() {
		if use.GetChanged() && !slices.Contains(returned, use.GetSheetId()) {
			return c.tampered(Changed, "it changes the sheet %q, which its result does not return", use.GetName())
		}
	}
	return nil
}

// outcomeOf returns a body's result without its wording.
func outcomeOf(body *campaignv1.Entry) *campaignv1.Result {
	report := games.Report(body.GetResult())
	if report == nil {
		return body.GetResult()
	}
	unworded := &commonv1.Report{SummaryKey: report.GetSummaryKey(), SummaryArgs: report.GetSummaryArgs(), Roll: report.GetRoll()}
	return games.WithReport(body.GetResult(), unworded)
}
