package tabletest

import (
	"slices"
	"strconv"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

const (
	public  = campaignv1.Visibility_VISIBILITY_PUBLIC
	private = campaignv1.Visibility_VISIBILITY_PRIVATE
	blind   = campaignv1.Visibility_VISIBILITY_BLIND
)

type sheet = campaignv1.Sheet

// model is what a table's campaign should hold.
type model struct {
	ids      []string                    // of every sheet that there has been, oldest first
	versions map[string]map[int32]*sheet // by id and version
	present  map[string]*sheet
	revised  map[string]int32 // the last entry that edited, restored or undid each sheet
	entries  []*entry
	session  int32 // the entry that started the latest one
	requests []*request
}

func newModel() *model {
	return &model{versions: map[string]map[int32]*sheet{}, present: map[string]*sheet{}, revised: map[string]int32{}}
}

// audience is who may read something, besides the GM.
type audience struct {
	everyone bool
	members  []string
}

func audienceOf(s *sheet) audience {
	return audience{everyone: s.GetShared(), members: []string{s.GetOwnerId()}}
}

func (a audience) has(m *member) bool {
	return m.isGM || a.everyone || slices.Contains(a.members, m.id)
}

func (a audience) or(other audience) audience {
	return audience{everyone: a.everyone || other.everyone, members: slices.Compact(slices.Concat(a.members, other.members))}
}

// entry is an entry as the GM read it, and what the model makes of it.
type entry struct {
	*campaignv1.Entry

	readers audience
	// firstReaders could read it before any reveal.
	firstReaders audience

	before map[string]*sheet // the sheets that it changed, as they were
	roll   roll
	first  *entry // the roll that it follows up, at any remove, or itself
	combat *sheet // as it left it

	followed, undone bool
}

// ownWords returns what its actor typed for its readers.
func (e *entry) ownWords() string {
	return e.GetLabel() + " " + e.GetAction().GetTable().GetNote().GetText() + " " + e.GetChange().GetRollRequested().GetLabel()
}

func mayUse(m *member, s *sheet) bool { return s != nil && audienceOf(s).has(m) }

// mayWatch tells whether a member may use a sheet, or has a sheet in it.
func (mo *model) mayWatch(m *member, s *sheet) bool {
	return mayUse(m, s) || slices.ContainsFunc(linksOf(s), func(id string) bool { return mayUse(m, mo.present[id]) })
}

func combatOf(s *sheet) *shadowrunv1.Combat { return s.GetState().GetShadowrun().GetCombat() }

func linkOf(c *shadowrunv1.Combatant) string {
	return c.GetRunner().GetSheetId() + c.GetVehicle().GetSheetId()
}

func linksOf(s *sheet) []string {
	var ids []string
	for _, c := range combatOf(s).GetCombatants() {
		if id := linkOf(c); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

func kindOf(s *sheet) string {
	kind, _ := chosen(s.GetState())
	return kind
}

// sheets lists the present sheets of some kinds, or of all.
func (mo *model) sheets(kinds ...string) []*sheet {
	var found []*sheet
	for _, id := range mo.ids {
		if s := mo.present[id]; s != nil && (len(kinds) == 0 || slices.Contains(kinds, kindOf(s))) {
			found = append(found, s)
		}
	}
	return found
}

// homeOf returns the sheet that holds a character's state, or nil.
func (mo *model) homeOf(name string) *sheet {
	for _, s := range mo.sheets() {
		if _, found := talliesOf(s)[name]; found {
			return s
		}
	}
	return nil
}

// catchUp reads the new entries as the GM, applies them to the model, and compares the sheets with it.
func (tb *table) catchUp() []*entry {
	tb.t.Helper()
	start := len(tb.entries)
	page := get[*campaignv1.ListEntriesResponse](tb, tb.gm, &campaignv1.ListEntriesRequest{AfterSequence: int32(start)})
	for _, logged := range page.GetEntries() {
		require.EqualValues(tb.t, len(tb.entries)+1, logged.GetSequence())
		e := &entry{Entry: logged, before: map[string]*sheet{}}
		e.first = e
		tb.entries = append(tb.entries, e)
		e.readers = tb.readersOf(e)
		e.firstReaders = tb.readersOf(e)
		tb.canaries.allow(e.readers, e.ownWords())
		if e.GetAction() != nil {
			tb.applyAction(e)
		} else {
			tb.applyChange(e)
		}
	}
	if len(page.GetEntries()) > 0 && tb.oneIn(4) {
		tb.checkSheets(tb.gm)
	}
	return tb.entries[start:]
}

func (tb *table) entry(sequence int32) *entry { return tb.entries[sequence-1] }

func changedSheet(e *entry) *sheet {
	for _, s := range []*sheet{e.GetChange().GetSheetCreated(), e.GetChange().GetSheetUpdated(), e.GetChange().GetSheetDeleted()} {
		if s != nil {
			return s
		}
	}
	return nil
}

func (tb *table) readersOf(e *entry) audience {
	switch {
	case changedSheet(e) != nil:
		return audienceOf(changedSheet(e))
	case e.GetFollows() != 0:
		return tb.entry(e.GetFollows()).readers
	case e.GetVisibility() == public:
		return audience{everyone: true}
	case e.GetChange().GetRollRequested() != nil:
		return askedOwners(e.GetChange().GetRollRequested())
	case e.GetChange().GetRollRequestWithdrawn() != 0:
		return askedOwners(tb.entry(e.GetChange().GetRollRequestWithdrawn()).GetChange().GetRollRequested())
	case e.GetVisibility() == blind:
		return audience{}
	default:
		return audience{members: []string{e.GetActor().GetId()}}
	}
}

// checkActor lets the GM's answer to a request stand in the name of the sheet's owner.
func (tb *table) checkActor(e *entry, by *member) {
	if e.GetAnswers() == 0 || !by.isGM {
		require.Equal(tb.t, by.id, e.GetActor().GetId(), "the actor of entry %d", e.GetSequence())
	}
}

// put makes a version of a sheet the present one.
func (tb *table) put(e *entry, s *sheet) {
	id := s.GetId()
	s = &sheet{Id: id, Name: s.GetName(), OwnerId: s.GetOwnerId(), Shared: s.GetShared(), Version: s.GetVersion(), State: s.GetState()}
	if tb.versions[id] == nil {
		tb.ids = append(tb.ids, id)
		tb.versions[id] = map[int32]*sheet{}
	}
	require.EqualValues(tb.t, len(tb.versions[id])+1, s.GetVersion(), "the version of %s in entry %d", s.GetName(), e.GetSequence())
	e.before[id] = tb.present[id]
	tb.versions[id][s.GetVersion()] = s
	tb.present[id] = s
	tb.canaries.allowSheet(audienceOf(s), s)
}

func (tb *table) fetch(id string, version int32) *sheet {
	return get[*campaignv1.GetSheetResponse](tb, tb.gm, &campaignv1.GetSheetRequest{SheetId: id, Version: version}).GetSheet()
}

func (tb *table) applyChange(e *entry) {
	switch change := e.GetChange(); {
	case change.GetSheetDeleted() != nil:
		id := change.GetSheetDeleted().GetId()
		e.before[id] = tb.present[id]
		tb.revised[id] = e.GetSequence()
		delete(tb.present, id)
	case changedSheet(e) != nil:
		tb.put(e, changedSheet(e))
		tb.revised[changedSheet(e).GetId()] = e.GetSequence()
		tb.reach("%s", kindOf(changedSheet(e)))
	case change.GetEntryRevealed() != 0:
		tb.applyReveal(tb.entry(change.GetEntryRevealed()))
	case change.GetEntriesUndone() != nil:
		tb.applyUndo(e)
	case change.GetRollRequested() != nil:
		tb.requests = append(tb.requests, &request{entry: e, answered: map[string]*entry{}})
	case change.GetRollRequestWithdrawn() != 0:
		tb.request(change.GetRollRequestWithdrawn()).withdrawn = true
	}
}

// applyReveal opens an entry. That of an edit is the sheet itself, so revealing it shows that version, and the values that it replaced.
func (tb *table) applyReveal(e *entry) {
	e.readers = audience{everyone: true}
	tb.canaries.allow(e.readers, e.ownWords())
	if s := changedSheet(e); s != nil {
		tb.canaries.allowSheet(e.readers, s)
	}
	for _, edit := range e.GetEdits() {
		number, _ := strconv.ParseInt(edit.GetBefore(), 10, 64)
		tb.canaries.allowNumber(e.readers, number)
		tb.canaries.allow(e.readers, edit.GetBefore())
	}
}

// applyUndo requires each sheet to be as it was before the first undone entry that changed it.
func (tb *table) applyUndo(e *entry) {
	for _, sequence := range e.GetChange().GetEntriesUndone().GetSequences() {
		undone := tb.entry(sequence)
		undone.undone = true
		for id, old := range undone.before {
			if _, done := e.before[id]; done {
				continue
			}
			want := proto.CloneOf(old)
			want.Version = int32(len(tb.versions[id]) + 1)
			tb.put(e, tb.fetch(id, want.GetVersion()))
			tb.requireEqual(want, tb.present[id], "what the undo put back")
			tb.revised[id] = e.GetSequence()
		}
	}
}

func (tb *table) applyAction(e *entry) {
	name, _ := chosen(e.GetAction())
	tb.reach("%s", name)
	for _, use := range e.GetSheets() {
		id := use.GetSheetId()
		if use.GetChanged() {
			require.False(tb.t, e.GetVisibility() == blind && slices.ContainsFunc(tb.players, audienceOf(tb.present[id]).has),
				"the blind entry %d changed a sheet that a player reads", e.GetSequence())
			tb.put(e, tb.fetch(id, use.GetVersion()))
			require.Equal(tb.t, audienceOf(e.before[id]), audienceOf(tb.present[id]))
		}
		require.Equal(tb.t, tb.present[id].GetVersion(), use.GetVersion(), "entry %d used an old %s", e.GetSequence(), use.GetName())
		if combatOf(tb.present[id]) != nil {
			e.combat = tb.present[id]
		}
	}
	if e.GetFollows() != 0 {
		earlier := tb.entry(e.GetFollows())
		require.False(tb.t, earlier.followed, "entry %d was followed up twice", e.GetFollows())
		earlier.followed = true
		e.first = earlier.first
	}
	if e.GetAnswers() != 0 {
		tb.applyAnswer(e)
	}
	if e.GetAction().GetTable().GetStartSession() != nil {
		tb.session = e.GetSequence()
	}
	restorations := []string{"shadowrun.restoreRunner", "shadowrun.surviveDeath", "magic.restCaster", "astrogation.maintainShip"}
	if slices.Contains(restorations, name) {
		for id := range e.before {
			tb.revised[id] = e.GetSequence()
		}
	}
	tb.checkLedger(e)
}

// checkSheets compares what a member lists with the model.
func (tb *table) checkSheets(m *member) {
	listed := map[string]*sheet{}
	for _, s := range get[*campaignv1.ListSheetsResponse](tb, m, &campaignv1.ListSheetsRequest{}).GetSheets() {
		require.NotNil(tb.t, tb.present[s.GetId()], "%s lists the deleted %s", m.name, s.GetName())
		listed[s.GetId()] = s
	}
	for _, want := range tb.sheets() {
		got := listed[want.GetId()]
		require.Equal(tb.t, tb.mayWatch(m, want), got != nil, "whether %s lists %s", m.name, want.GetName())
		if mayUse(m, want) {
			tb.requireSheet(want, got)
		}
		tb.reachIf(got.GetPartial(), partialCombat)
	}
}

func (tb *table) requireSheet(want, got *sheet) {
	tb.t.Helper()
	got = proto.CloneOf(got)
	got.Figures = nil
	got.RevisedIn = 0
	tb.requireEqual(want, got, "the sheet")
}

func (tb *table) requireEqual(want, got proto.Message, what string) {
	tb.t.Helper()
	if !proto.Equal(want, got) {
		require.Failf(tb.t, what+" differs from the model", "want %v\ngot  %v", want, got)
	}
}
