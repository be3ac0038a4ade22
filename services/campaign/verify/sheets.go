package verify

import (
	"slices"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/delta"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// trace is what the export has shown of one sheet so far.
type trace struct {
	version int32
	deleted bool
	// sheet is that version, or nil if the export lacks it. An entry of format 1 can give its state alone.
	sheet *campaignv1.Sheet
	state fingerprint

	unseen    int32   // the checker's count, when it was last seen
	revisedIn int32   // the last entry that edited it or put it back
	changedIn []int32 // the entries that changed it and still stand
}

func (c *checker) trace(id string) *trace {
	if c.sheets[id] == nil {
		c.sheets[id] = &trace{}
		c.held += len(id)
	}
	return c.sheets[id]
}

// keep makes a version of a sheet the known one. sheet is nil if the export lacks it.
func (c *checker) keep(t *trace, version int32, sheet *campaignv1.Sheet) {
	c.held += proto.Size(sheet) - proto.Size(t.sheet)
	t.version = version
	t.sheet = sheet
	t.state = fingerprint{}
	t.unseen = c.unseen
	if state := games.StateValue(sheet.GetState()); state != nil {
		t.state = fingerprintOf(state.Interface())
	} else { // It may be of a kind that a later release has added.
		c.held -= proto.Size(sheet)
		t.sheet = nil
	}
}

// reach returns a sheet's trace at the version that an entry starts from. Each hidden entry since it was last seen can explain one version.
func (c *checker) reach(id, name string, version int32) (*trace, error) {
	t := c.trace(id)
	switch ahead := int64(version) - int64(t.version); {
	case ahead < 0 || ahead > int64(c.unseen-t.unseen):
		return nil, c.tampered(Changed, "it takes version %d of the sheet %q, which the log left at version %d", version, name, t.version)
	case ahead > 0:
		if t.sheet != nil {
			c.report.Unseen++
		}
		t.deleted = false
		c.keep(t, version, nil)
	}
	t.unseen = c.unseen
	return t, nil
}

// use is [checker.reach] for an entry that needs the sheet to exist.
func (c *checker) use(id, name string, version int32) (*trace, error) {
	t, err := c.reach(id, name, version)
	if err == nil && (t.deleted || version < 1) {
		return nil, c.tampered(Changed, "it takes the sheet %q, which does not exist at that point", name)
	}
	return t, err
}

// advance takes a sheet to its next version by the entry that is being read.
func (c *checker) advance(e *entry, t *trace, next *campaignv1.Sheet) {
	c.noteStep(e, t)
	c.keep(t, t.version+1, next)
}

func (c *checker) noteStep(e *entry, t *trace) {
	n := c.note(e.sequence)
	n.steps = append(n.steps, step{sheet: t, before: contentOf(t.sheet)})
	t.changedIn = append(t.changedIn, e.sequence)
}

// traceGivenSheet takes a version that the chain does not vouch for, unless the log has left another.
func (c *checker) traceGivenSheet(given *campaignv1.Sheet) error {
	t, err := c.use(given.GetId(), given.GetName(), given.GetVersion())
	if err != nil {
		return err
	}
	known := *t
	c.keep(t, given.GetVersion(), given)
	if known.state.contradicts(t.state) || contentOf(known.sheet).contradicts(contentOf(given)) {
		return c.tampered(Changed, "the sheet %q that it takes is not as the log left it", given.GetName())
	}
	return nil
}

func (c *checker) traceCreation(e *entry, sheet *campaignv1.Sheet) error {
	t := c.trace(sheet.GetId())
	switch {
	case t.version != 0 || sheet.GetVersion() != 1:
		return c.tampered(Changed, "the sheet %q that it creates is not new", sheet.GetName())
	case sheet.GetShared() || sheet.GetOwnerId() != e.GetActor().GetId():
		if err := c.requireGM(e); err != nil {
			return err
		}
	}
	c.keep(t, 1, sheet)
	return nil
}

func (c *checker) traceEdit(e *entry, edited *campaignv1.Sheet) error {
	t, err := c.use(edited.GetId(), edited.GetName(), edited.GetVersion()-1)
	if err != nil {
		return err
	}
	before := t.sheet
	changesHands := before != nil && (before.GetOwnerId() != edited.GetOwnerId() || before.GetShared() != edited.GetShared())
	if changesHands || !e.mayUse(edited) {
		if err := c.requireGM(e); err != nil {
			return err
		}
	}
	c.note(e.sequence).undoable = true
	c.advance(e, t, edited)
	t.revisedIn = e.sequence
	if e.format > 1 && before != nil && !changesHands && !listsItsEdits(e, before, edited) {
		c.differs("its list of edits is not what changed on the sheet %q", edited.GetName())
	}
	return nil
}

// listsItsEdits tells whether an entry, whose summary quotes them, lists the first changes to a sheet's state.
func listsItsEdits(e *entry, before, after *campaignv1.Sheet) bool {
	if games.KindOf(before.GetState()) != games.KindOf(after.GetState()) {
		return false
	}
	listed := e.GetEdits()
	if before.GetName() != after.GetName() && len(listed) > 0 {
		listed = listed[1:]
	}
	made := delta.Describe(games.StateValue(before.GetState()), games.StateValue(after.GetState()))
	isEqual := func(a, b *campaignv1.Edit) bool { return proto.Equal(a, b) }
	return (len(listed) > 0 || len(made) == 0) && slices.EqualFunc(listed, made[:min(len(made), len(listed))], isEqual)
}

func (c *checker) traceDeletion(e *entry, deleted *campaignv1.Sheet) error {
	if err := c.traceGivenSheet(deleted); err != nil {
		return err
	}
	t := c.trace(deleted.GetId())
	c.note(e.sequence).undoable = true
	c.noteStep(e, t)
	c.keep(t, t.version, nil)
	t.deleted = true
	if deleted.GetOwnerId() != e.GetActor().GetId() {
		return c.requireGM(e)
	}
	return nil
}
