package campaign_test

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	// One hit of the three that are needed; the reroll of the two misses brings the rest (SR-5).
	missedRoll = `"action": {"shadowrun": {"rollTest": {"test": {"pool": 3, "threshold": 3}, "dice": {"faces": [5, 2, 3]}}}}`
	reroll     = `"action": {"shadowrun": {"spendEdge": {"spending": {"edgeUse": "reroll"}, "dice": {"faces": [6, 5]}}}}`
)

// miss has a member fail a test with a sheet of their own, and returns both.
func miss(m member, visibility string) (sheet, sequence string) {
	sheet = m.sheet(kestrel)
	return sheet, m.act(missedRoll+`, "visibility": %q, "sheets": [{"sheetId": %q}]`, visibility, sheet).has(`{}`).text("entry.sequence")
}

func TestAFollowUpTakesItsResultAndItsSheetFromTheLog(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	sheet, sequence := miss(tb.ann, "public")
	spare, follows := tb.ann.sheet(kestrel), `, "follows": `+sequence

	tb.ann.act(reroll).refused(400, "INVALID_FIELD", "follows")
	tb.ann.act(rollSix+follows).refused(400, "INVALID_FIELD", "does not act on an earlier result")
	tb.ann.act(`"action": {"shadowrun": {"spendEdge": {"spending": {"edgeUse": "reroll", "rolled": {}}}}}`+follows).
		refused(400, "INVALID_FIELD", "action.shadowrun.spendEdge.spending.rolled", "comes from the log")
	tb.ann.act(`"action": {"shadowrun": {"spendEdge": {"spending": {"edgeUse": "reroll",
		"runner": {"edge": 9, "edgePoints": 9}}}}}`+follows).
		refused(400, "INVALID_FIELD", "spending.runner")
	tb.ann.act(reroll+follows+`, "sheets": [{"sheetId": %q, "field": "runner"}]`, spare).
		refused(400, "INVALID_FIELD", "already fills runner")
	tb.ann.act(reroll+`, "follows": 99`).refused(404, "NOT_FOUND", "the log ends at 7")
	tb.ann.act(reroll+`, "follows": 5`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "no result")
	tb.bob.act(reroll+follows).refused(403, "PERMISSION_DENIED")

	for range 2 {
		tb.ann.act(reroll+follows+`, "requestId": "edge", "sheets": [{"sheetId": %q}]`, sheet).has(`{"entry": {"sequence": 8, "follows": 6,
			"result": {"shadowrun": {"spendEdge": {"verdict": {"hits": 3, "success": true}}}}}}`)
	}
	tb.gm.act(reroll+follows).refused(400, "FORBIDDEN_BY_CAMPAIGN", "entry 8 has already followed up entry 6")
	tb.ann.act(reroll+`, "follows": 8`).refused(400, "FORBIDDEN_BY_RULE", "SR-5")
	tb.ann.read("/sheets/" + sheet).has(`{"sheet": {"version": 2, "state": {"shadowrun": {"runner": {"edgePoints": 2}}}}}`)
}

func TestOfRacingFollowUpsOneWorks(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	sheet, sequence := miss(tb.ann, "public")
	var worked atomic.Int32
	var callers sync.WaitGroup
	for _, m := range []member{tb.ann, tb.gm, tb.ann, tb.gm} {
		callers.Go(func() {
			if m.act(reroll+`, "follows": `+sequence).Status == http.StatusOK {
				worked.Add(1)
			}
		})
	}
	callers.Wait()
	assert.EqualValues(t, 1, worked.Load())
	tb.ann.read("/sheets/" + sheet).has(`{"sheet": {"state": {"shadowrun": {"runner": {"edgePoints": 2}}}}}`)
}

func TestAFollowUpIsAsHiddenAsItsSource(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	_, sequence := miss(tb.ann, "private")
	tb.ann.act(reroll+`, "visibility": "public", "follows": `+sequence).refused(400, "INVALID_FIELD", "visibility")
	tb.gm.act(reroll + `, "follows": ` + sequence).
		has(`{"entry": {"sequence": 7, "visibility": "VISIBILITY_PRIVATE", "actor": {"name": "GM"}, "author": "AUTHOR_ACTOR"}}`)
	tb.ann.read("/entries/7").has(`{"entry": {"hidden": false}}`)
	tb.bob.read("/entries/7").has(`{"entry": {"hidden": true, "follows": 0}}`)

	// Whether a blind roll can be rerolled would tell whether it failed.
	tb.ann.act(`"visibility": "blind", "action": {"shadowrun": {"rollTest": {
		"test": {"pool": 3, "threshold": 3, "runner": {"edge": 1, "edgePoints": 1}}, "dice": {"faces": [5, 2, 3]}}}}`).
		has(`{"entry": {"sequence": 8}}`)
	tb.ann.act(reroll+`, "follows": 8`).refused(403, "PERMISSION_DENIED")
	tb.gm.must(post, "/entries/8:reveal", "")
	tb.ann.act(reroll + `, "follows": 8`).
		has(`{"entry": {"visibility": "VISIBILITY_PUBLIC", "result": {"shadowrun": {"spendEdge": {"runner": {"edgePoints": 0}}}}}}`)
}

func TestBothSidesSpendTheSymbolsOfOneJump(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	ship := tb.gm.sheet(`"name": "Heron", "shared": true, "state": {"astrogation": {"ship": {}}}`)
	// Two successes on each ability die, and two threats on the difficulty die (AST-1).
	jump := tb.ann.act(`"sheets": [{"sheetId": %q}], "action": {"astrogation": {"rollJump": {"dice": {"faces": [4, 4, 7]}, "jump": {
		"pilot": {"intellect": 2}, "startingRounds": 4,
		"route": {"originCharts": "major route", "destinationCharts": "major route", "distance": "sector"}}}}}`, ship).has(`{}`)
	spend := func(m member, earlier reply, effect string) reply {
		return m.act(`"follows": %s, "action": {"astrogation": {"spendSymbols": {"spending": {"purchases": [%s]}}}}`,
			earlier.text("entry.sequence"), effect)
	}
	turbulence := spend(tb.gm, jump, `{"effect": "minor_turbulence"}`).has(`{"entry": {"sheets": [{"changed": true}]}}`)
	spend(tb.ann, jump, `{"effect": "faster_calculation"}`).refused(400, "FORBIDDEN_BY_CAMPAIGN")
	spend(tb.ann, turbulence, `{"effect": "minor_turbulence"}`).refused(403, "PERMISSION_DENIED", "only the game master")
	spend(tb.gm, turbulence, `{"effect": "minor_turbulence"}`).refused(400, "FORBIDDEN_BY_RULE", "AST-7")
	spend(tb.bob, turbulence, `{"effect": "faster_calculation"}`). // He shares the ship.
									has(`{"entry": {"result": {"astrogation": {"spendSymbols": {"calculationRounds": 3}}}}}`)
	tb.bob.read(fmt.Sprint("/sheets/", ship)).has(`{"sheet": {"state": {"astrogation": {"ship": {"systemStrain": 2}}}}}`)
}

func TestEachTargetOfASpellSpendsEdgeInTurn(t *testing.T) {
	// Kit's 4 dice score 2 hits, and each target's Willpower none: Force 3 + 2 boxes each (SR-12). The last 6 dice resist drain.
	const casting = `{"casting": {"spells": [{"knownSpell": "KITBOLT", "targets": [{"runner": %s}, {"runner": %s}]}]},
		"dice": {"faces": [5, 5, 2, 2, 2, 2, 2, 2, 5, 5, 5, 5, 5, 5]}}`
	// One hit takes one box off.
	const resist = `{"spending": {"edgeUse": "reroll", "role": "opposing", "targetIndex": %d}, "dice": {"faces": [5, 2]}}`
	for _, inCombat := range []bool{false, true} {
		t.Run(fmt.Sprint("in a combat: ", inCombat), func(t *testing.T) {
			tb := newTable(t)
			tb.gm.allowTableDice()
			kit := tb.ann.runner("Kit", kitState)
			one := tb.gm.runner("One", guardState)
			two := tb.bob.runner("Two", guardState)
			place := kit
			if inCombat {
				place = tb.gm.sheet(combatOf(link(kit), link(one), link(two)))
				tb.gm.play("rollInitiative", `{"initiative": {}}`, place).has(`{}`)
			}
			cast := tb.gm.play("castSpell", fmt.Sprintf(casting, link(one), link(two)), place)
			first := tb.gm.spendEdge(cast, fmt.Sprintf(resist, 0))
			tb.bob.read("/entries/" + first.sequence()).has(`{"followUps": [{"name": "Two"}]}`)
			second := tb.bob.spendEdge(first, fmt.Sprintf(resist, 1))
			tb.hasRunner(one, `{"physicalDamage": 4, "edgePoints": 0}`)
			tb.hasRunner(two, `{"physicalDamage": 4, "edgePoints": 0}`)

			// Neither target has Edge left, so only the caster's rolls are offered.
			assert.NotContains(t, tb.gm.read("/entries/"+second.sequence()).text("followUps"), "ROLE_OPPOSING")
			tb.ann.spendEdge(second, kitRerolls).has(`{}`)
			tb.hasRunner(one, `{"physicalDamage": 6, "edgePoints": 0}`)
			tb.hasRunner(two, `{"physicalDamage": 6, "edgePoints": 0}`)
			for _, m := range []member{tb.gm, tb.ann, tb.bob} {
				assert.Empty(t, check(t, m.export(), "").Differences)
			}
		})
	}
}

func TestACasterIsOfferedTheRollsOfEachSpell(t *testing.T) {
	f := newFight(t)
	const spell = `{"knownSpell": "KITBOLT", "targets": [{"combatant": "Guard"}]}`
	cast := f.ann.play("castSpell", `{"casting": {"spells": [`+spell+`, `+spell+`]}}`, f.combat)
	offer := func(role string, index int) string {
		return fmt.Sprintf(`{"action": {"shadowrun": {"spendEdge": {"spending": {"role": %q, "spellIndex": %d}}}}}`, role, index)
	}
	f.ann.read("/entries/"+cast.sequence()).has(`{"followUps": [%s, %s, %s, %s]}`,
		offer("ROLE_ACTIVE", 0), offer("ROLE_ACTIVE", 1), offer("ROLE_DRAIN", 0), offer("ROLE_DRAIN", 1))
}

func TestEdgeGoesUnderTheNameOfWhoeverSpendsIt(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	// Kit's 4 dice score 2 hits, and each target's Willpower none. The last 6 dice resist drain.
	cast := tb.gm.act(`"character": "Kit the Quick", %s`, actionWith("castSpell", fmt.Sprintf(`{"casting": {"runner": %s,
		"spells": [{"knownSpell": "KITBOLT", "targets": [{"runner": {"name": "Rat", "willpower": 2, "edge": 1, "edgePoints": 1}},
		{"runner": %s}]}]}, "dice": {"faces": [5, 5, 2, 2, 2, 2, 2, 2, 5, 5, 5, 5, 5, 5]}}`, kitState, guardState)))
	const resist = `{"spending": {"edgeUse": "reroll", "role": "opposing", "targetIndex": %d}, "dice": {"faces": [5, 2]}}`
	named := tb.gm.spendEdge(cast, fmt.Sprintf(resist, 0)).has(`{"entry": {"character": "Rat"}}`)
	assert.Regexp(t, "^Rat: ", named.text("entry.summary"))
	nameless := tb.gm.spendEdge(named, fmt.Sprintf(resist, 1)).has(`{"entry": {"character": ""}}`)
	tb.gm.spendEdge(nameless, kitRerolls).has(`{"entry": {"character": "Kit the Quick"}}`)
}
