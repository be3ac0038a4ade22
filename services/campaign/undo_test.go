package campaign_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func (m member) undo(sequence, body string) reply {
	m.t.Helper()
	return m.call(post, "/entries/"+sequence+":undo", "%s", body)
}

func TestAnUndoPutsTheSheetsBack(t *testing.T) { playUndo(t, newFight(t)) }

func playUndo(t *testing.T, f *fight) {
	shot := f.ann.play("resolveAttack", kitHits, f.combat)
	edge := f.ann.spendEdge(shot, kitRerolls).sequence()
	wound := f.gm.play("applyDamage", `{"damage": {"boxes": 1}}`, f.guard).sequence()
	f.ann.undo(wound, `{}`).refused(403, "PERMISSION_DENIED")
	f.gm.undo(shot.sequence(), `{}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "2 later entries depend", edge+", "+wound, `"later"`)

	for range 2 {
		f.gm.undo(wound, `{}`).has(`{"entry": {"sequence": 12, "summary": "GM undid entry 11", "sheets": [{"name": "Guard",
			"version": 5}]}}`)
	}
	f.hasRunner(f.guard, `{"physicalDamage": 8}`)
	f.gm.undo(shot.sequence(), `{"cascade": true}`).has(`{"entry": {"change": {"entriesUndone": {"sequences": [9, 10]}}}}`)
	f.hasRunner(f.guard, `{"physicalDamage": 0}`)
	f.hasRunner(f.kit, `{"edgePoints": 2}`)
	f.bob.read("/entries/9").has(`{"entry": {"undoneBy": 13, "result": {"shadowrun": {"resolveAttack": {"result": {"boxes": 6}}}}}}`)
	f.gm.undo("13", `{}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "cannot be undone")
	f.gm.undo("4", `{}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "cannot be undone")

	// With its action and its recoil given back, the same shot takes the same dice.
	again := f.ann.play("resolveAttack", kitHits, f.combat)
	f.gm.undo(again.sequence(), `{}`).has(`{}`)
	f.ann.spendEdge(again, kitRerolls).refused(400, "FORBIDDEN_BY_CAMPAIGN", "has undone")
	assert.NotContains(t, f.ann.everything(), "CANARY")
	report := check(t, f.gm.export(), "")
	assert.Equal(t, []int{5, 0}, []int{report.Replayed, report.Partial})
	assert.Empty(t, report.Differences)
}

func TestAnUndoBringsBackAnEditOrADeletion(t *testing.T) {
	f := newFight(t)
	f.gm.edit(f.combat, "%s", combatOf(link(f.kit))).has(`{}`) // entry 9
	f.gm.must(del, "/sheets/"+f.guard+"?version=1", "")
	f.gm.undo("9", `{}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "undo that deletion first")
	f.gm.read("/sheets/" + f.guard + "?version=1").has(`{"sheet": {"name": "Guard"}}`)
	f.gm.undo("10", `{}`).has(`{"entry": {"sheets": [{"name": "Guard", "version": 2}]}}`)
	f.ann.read("/entries/11").has(`{"entry": {"summary": "GM undid entry 10", "sheets": []}}`)
	f.ann.read("/entries/10").has(`{"entry": {"hidden": true, "undoneBy": 11}}`)
	f.gm.undo("9", `{}`).has(`{}`)
	f.gm.read("/sheets").has(`{"sheets": [{"name": "Kit"}, {"name": "Guard"}, {"name": "Docks"}]}`)
	f.gm.call(del, "/sheets/"+f.guard+"?version=2", "").refused(400, "FORBIDDEN_BY_CAMPAIGN", "Docks")
	f.ann.play("resolveAttack", kitHits, f.combat).has(`{}`)
	assert.Empty(t, check(t, f.gm.export(), "").Differences)
}

func TestAnUndoDoesNotGiveTwoCombatantsOneName(t *testing.T) {
	f := newFight(t)
	f.gm.edit(f.guard, `"name": "Chief"`).has(`{}`) // entry 9
	f.gm.edit(f.kit, `"state": {"shadowrun": {"runner": {"name": "Guard"}}}`).has(`{}`)
	f.gm.undo("9", `{}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "Docks")
	f.gm.undo("10", `{}`).has(`{}`)
	f.gm.undo("9", `{}`).has(`{}`)
	f.ann.play("resolveAttack", kitHits, f.combat).has(`{}`)
}
