package campaign_test

import (
	"fmt"
	"strings"
	"testing"
)

const (
	// Kit always acts first, and the guard has a canary in each kind of text that a sheet holds.
	kitState = `{"name": "Kit", "edge": 2, "edgePoints": 2, "agility": 3, "reaction": 9, "intuition": 9, "body": 2, "willpower": 4,
		"magic": 3,
		"logic": 2, "tradition": "hermetic", "skills": [{"name": "Pistols", "rating": 1}, {"name": "Spellcasting", "rating": 1}],
		"weapons": [{"name": "KITGUN", "skill": "Pistols", "damage": 4, "modes": ["semi automatic"]}],
		"spells": [{"name": "KITBOLT", "combat": "direct"}]}`
	guardState = `{"edge": 1, "edgePoints": 1, "agility": 2, "reaction": 1, "intuition": 1, "body": 2, "willpower": 2, "magic": 2,
		"logic": 1,
		"tradition": "hermetic", "resonance": 47, "skills": [{"name": "Pistols", "rating": 1}, {"name": "Spellcasting", "rating": 1},
		{"name": "CANARYLORE", "rating": 1, "attribute": "logic"}], "weapons": [{"name": "CANARYGUN", "skill": "Pistols", "damage": 3}],
		"spells": [{"name": "CANARYBOLT", "combat": "direct"}]}`

	// Kit's 4 dice score 2 hits, the guard's 1 die none, and the 2 dice of his Body none: 4 + 2 boxes (SR-8).
	kitHits = `{"attack": {"weaponName": "KITGUN", "opposingCombatant": "Guard"}, "dice": {"faces": [5, 5, 2, 2, 2, 2, 2]}}`
	// Kit rerolls the 2 dice that missed, and both hit: 2 boxes more.
	kitRerolls = `{"spending": {"edgeUse": "reroll"}, "dice": {"faces": [5, 5]}}`
)

// fight is Ann's Kit against the GM's guard, in the GM's combat. Nothing is shared, and it is Kit's place.
type fight struct {
	*table

	combat, kit, guard string
}

func newFight(t *testing.T) *fight { return fightOn(newTable(t)) }

func fightOn(tb *table) *fight {
	tb.gm.allowTableDice()
	f := &fight{table: tb, kit: tb.ann.runner("Kit", kitState), guard: tb.gm.runner("Guard", guardState)}
	f.combat = tb.gm.sheet(combatOf(link(f.kit), link(f.guard)))
	tb.gm.play("rollInitiative", `{"initiative": {}}`, f.combat).has(`{}`)
	return f
}

func link(id string) string { return fmt.Sprintf(`{"sheetId": %q}`, id) }

func combatOf(runners ...string) string {
	return `"name": "Docks", "state": {"shadowrun": {"combat": {"combatants": [{"runner": ` + strings.Join(runners,
		`}, {"runner": `) + `}]}}}`
}

func (m member) runner(name, state string) (id string) {
	m.t.Helper()
	return m.sheet(fmt.Sprintf(`"name": %q, "state": {"shadowrun": {"runner": %s}}`, name, state))
}

// play makes a call of Shadowrun with some sheets.
func (m member) play(call, request string, sheets ...string) reply {
	m.t.Helper()
	return m.act("%s", actionWith(call, request, sheets...))
}

func actionWith(call, request string, sheets ...string) string {
	var named []string
	for _, id := range sheets {
		named = append(named, link(id))
	}
	return fmt.Sprintf(`"action": {"shadowrun": {%q: %s}}, "sheets": [%s]`, call, request, strings.Join(named, ", "))
}

func (m member) spendEdge(earlier reply, request string) reply {
	m.t.Helper()
	return m.act(`"follows": %s, "action": {"shadowrun": {"spendEdge": %s}}`, earlier.sequence(), request)
}

func (r reply) sequence() string {
	r.t.Helper()
	return r.has(`{}`).text("entry.sequence")
}

// hasRunner requires some JSON in the state of a runner's sheet.
func (tb *table) hasRunner(id, part string) {
	tb.gm.t.Helper()
	tb.gm.read("/sheets/"+id).has(`{"sheet": {"state": {"shadowrun": {"runner": %s}}}}`, part)
}

// edit sends some fields of a sheet's present version.
func (m member) edit(id, fields string, args ...any) reply {
	m.t.Helper()
	return m.call(patch, "/sheets/"+id, `{"version": %s, %s}`, m.read("/sheets/"+id).text("sheet.version"), fmt.Sprintf(fields, args...))
}

// everything returns all that a member can read.
func (m member) everything() string {
	m.t.Helper()
	return m.export() + m.read("/entries?pageSize=200&withRecords=true").Text + m.read("/sheets").Text
}
