package campaign_test

import (
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Three Edge dice join a pool of 2 (SR-5); the two fives are hits.
const rollWithEdge = `"action": {"shadowrun": {"rollTest": {"test": {"pool": 2, "edgeUse": "before roll"},
	"dice": {"faces": [5, 5, 2, 3, 4]}}}}`

func TestASheetIsItsOwnersUntilTheGMSharesIt(t *testing.T) {
	tb := newTable(t)
	id := tb.ann.sheet(kestrel + `, "requestId": "new"`)
	path := "/sheets/" + id
	assert.Equal(t, id, tb.ann.sheet(kestrel+`, "requestId": "new"`))

	unknown := strings.Repeat("0", len(id))
	assert.Equal(t, strings.ReplaceAll(tb.bob.call(get, "/sheets/"+unknown, "").Text, unknown, id),
		tb.bob.call(get, path, "").refused(404, "NOT_FOUND").Text, "somebody else's sheet is no different from none")
	tb.bob.call(patch, path, `{"version": 7}`).refused(404, "NOT_FOUND")
	tb.bob.act(rollSix+`, "sheets": [{"sheetId": %q}]`, id).refused(404, "NOT_FOUND")
	tb.bob.read("/sheets").has(`{"sheets": []}`)
	tb.ann.call(patch, path, `{"version": 1, "shared": true}`).refused(403, "PERMISSION_DENIED", "shared")
	tb.ann.call(patch, path, `{"version": 1, "ownerId": %q}`, tb.bob.id).refused(403, "PERMISSION_DENIED", "ownerId")
	tb.ann.call(post, "/sheets", `{`+kestrel+`, "ownerId": %q}`, tb.bob.id).refused(403, "PERMISSION_DENIED", "ownerId")

	tb.gm.must(patch, path, `{"version": 1, "name": "Hawk"}`)
	tb.gm.must(patch, path, `{"version": 2, "shared": true}`)
	tb.bob.must(patch, path, `{"version": 3, "updateMask": "*", "state": {"shadowrun": {"runner": {"edge": 5}}}}`).
		has(`{"sheet": {"name": "Hawk", "version": 4, "state": {"shadowrun": {"runner": {"edge": 5, "body": 0}}}}}`)
	tb.bob.call(del, path+"?version=4", "").refused(403, "PERMISSION_DENIED")
	tb.ann.call(del, path+"?version=3", "").refused(409, "STALE_VERSION")
	tb.ann.must(del, path+"?version=4", "")
	tb.gm.call(get, path, "").refused(404, "NOT_FOUND")

	tb.bob.read("/entries?afterSequence=3").has(`{"entries": [{"hidden": true}, {"hidden": true}, {"hidden": false},
		{"change": {"sheetUpdated": {"state": {"shadowrun": {"runner": {"edge": 5}}}}}}, {"summary": "Ann deleted the sheet \"Hawk\""}]}`)
	tb.ann.read("/entries/5").has(`{"entry": {"summary": "GM edited the sheet \"Hawk\": name \"Kestrel\" → \"Hawk\""}}`)
}

func TestABadSheetIsRefused(t *testing.T) {
	tb := newTable(t)
	tb.ann.call(post, "/sheets", `{"name": "X", "state": {"shadowrun": {}}}`).refused(400, "INVALID_FIELD", "state")
	tb.ann.call(post, "/sheets", `{"name": "X", "state": {"shadowrun": {"runner": {"edge": -1}}}}`).
		refused(400, "INVALID_FIELD", "state.shadowrun.runner.edge")
	tb.gm.call(post, "/sheets", `{`+kestrel+`, "ownerId": "nobody"}`).refused(404, "NOT_FOUND", "ownerId")
	tb.ann.call(patch, "/sheets/"+tb.ann.sheet(kestrel), `{"version": 1, "state": {"magic": {"caster": {"level": 1}}}}`).
		refused(400, "INVALID_FIELD", "shadowrun.runner")
	tb.ann.call(get, "/sheets?pageToken=x", "").refused(400, "INVALID_FIELD", "pageToken")
}

func TestOfRacingEditsOneWins(t *testing.T) {
	tb := newTable(t)
	path := "/sheets/" + tb.ann.sheet(kestrel)
	var won atomic.Int32
	var editors sync.WaitGroup
	for i := range 8 {
		editors.Go(func() {
			if r := tb.ann.call(patch, path, `{"version": 1, "name": "%d"}`, i); r.Status == http.StatusOK {
				won.Add(1)
			} else {
				assert.Equal(t, "2", r.text("details[0].metadata.version"), r.Text)
			}
		})
	}
	editors.Wait()
	assert.EqualValues(t, 1, won.Load())
}

func TestAnActionReadsAndWritesItsSheet(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	id := tb.ann.sheet(kestrel)
	action := rollWithEdge + `, "requestId": "r", "sheets": [{"sheetId": "` + id + `"}]`
	for range 2 {
		tb.ann.act(action).has(`{"entry": {"sequence": 6, "character": "Kestrel",
			"sheets": [{"field": "runner", "version": 2, "changed": true}],
			"result": {"shadowrun": {"rollTest": {"hits": 2, "runner": {"edgePoints": 2}}}}}}`)
	}
	tb.gm.read("/entries/6").has(`{"entry": {"action": {"shadowrun": {"rollTest": {"test": {"runner": {"edgePoints": 3}}}}}}}`)
	tb.ann.act(rollSix+`, "sheets": [{"sheetId": %q}]`, id).has(`{"entry": {"sheets": [{"version": 2, "changed": false}]}}`)
	tb.ann.read("/sheets/" + id).has(`{"sheet": {"version": 2, "state": {"shadowrun": {"runner": {"edgePoints": 2, "body": 4}}}}}`)
	tb.ann.call(patch, "/sheets/"+id, `{"version": 1}`).refused(409, "STALE_VERSION", "version 2, not 1")

	before, sheets := tb.gm.head(), `, "sheets": [{"sheetId": "`+id+`"}]`
	tb.ann.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 2, "runner": {}}}}}`+sheets).
		refused(400, "INVALID_FIELD", "action.shadowrun.rollTest.test.runner", "leave it out")
	tb.ann.act(`"action": {"astrogation": {"rollPool": {"check": {"notation": "yg"}}}}`+sheets).
		refused(400, "INVALID_FIELD", "takes no sheet")
	tb.ann.act(rollSix+`, "sheets": [{"sheetId": %q, "field": "opponent"}]`, id).refused(400, "INVALID_FIELD", "sheets[0].field", "runner")
	assert.Equal(t, before, tb.gm.head())
}

func TestTwoSheetsOfOneKindTakeTheirOwnFields(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	hero, guard := tb.ann.sheet(kestrel), tb.gm.sheet(`"name": "Guard", "state": {"shadowrun": {"runner": {"edge": 1, "edgePoints": 1}}}`)
	opposed := `"action": {"shadowrun": {"rollOpposedTest": {"test": {"pool": 1, "opposingPools": [1], "opposingEdgeUse": "before roll"},
		"dice": {"faces": [5, 2, 3]}}}}, "sheets": [{"sheetId": %q, "field": "opponent"}, {"sheetId": %q}]`
	tb.gm.act(opposed, guard, guard).refused(400, "INVALID_FIELD", "sheets[1]", "twice")
	tb.gm.act(opposed, guard, hero).has(`{"entry": {"character": "Kestrel",
		"sheets": [{"field": "opponent", "changed": true}, {"field": "runner", "changed": false}]}}`)
	tb.gm.read("/sheets/" + guard).has(`{"sheet": {"state": {"shadowrun": {"runner": {"edgePoints": 0}}}}}`)
	tb.gm.act(rollSix+`, "sheets": [{"sheetId": %q}, {"sheetId": %q}]`, hero, guard).refused(400, "INVALID_FIELD", "already fills runner")
}

func TestEveryGameKeepsItsSheets(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	play := func(state, action, after string) reply {
		id := tb.ann.sheet(`"name": "Sheet", "state": ` + state)
		entry := tb.ann.act(`"action": %s, "sheets": [{"sheetId": %q}]`, action, id).has(`{}`)
		tb.ann.read("/sheets/"+id).has(`{"sheet": {"state": %s}}`, after)
		return entry
	}
	play(`{"magic": {"caster": {"level": 5, "powerPoints": 10}}}`,
		`{"magic": {"castSpell": {"casting": {"spell": {"baseCost": 3, "duration": "instant", "range": "self", "area": "self"}}}}}`,
		`{"magic": {"caster": {"powerPoints": 7}}}`)
	play(`{"astrogation": {"ship": {"systemStrain": 5}}}`,
		`{"astrogation": {"maintainShip": {"maintenance": {"systemStrainRecovered": 2}}}}`,
		`{"astrogation": {"ship": {"systemStrain": 3}}}`)
	play(`{"shadowrun": {"progress": {"rolls": 1, "hits": 2}}}`,
		`{"shadowrun": {"rollExtendedTest": {"test": {"pool": 2, "threshold": 9}, "dice": {"faces": [5, 6]}}}}`,
		`{"shadowrun": {"progress": {"rolls": 2, "hits": 4}}}`)
	play(`{"mounted": {"rider": {"offensiveBonus": 108, "riding": 67, "grip": "weapon and shield"}}}`,
		`{"mounted": {"resolveAttack": {"attack": {"mount": {"typeBonus": 30, "sizeBonus": 10}, "charging": true, "difficulty": "hard",
			"ridingActivity": 20, "phase": "deliberate"}, "dice": {"faces": [29]}}}}`,
		`{"mounted": {"rider": {"offensiveBonus": 108}}}`).
		has(`{"entry": {"result": {"mounted": {"resolveAttack": {"offensiveBonus": 131}}}}}`)

	combat := `"sheets": [{"sheetId": "` + tb.gm.sheet(`"name": "Fight", "state": {"shadowrun": {"combat": {"combatants": [
		{"runner": {"name": "Ace", "reaction": 2, "intuition": 2, "body": 3, "willpower": 3}, "passes": 2}]}}}`) + `"}]`
	tb.gm.act(combat + `, "action": {"shadowrun": {"rollInitiative": {}}}`).has(`{"entry": {"sheets": [{"version": 2}]}}`)
	tb.gm.act(combat + `, "action": {"shadowrun": {"advanceCombat": {}}}`).
		has(`{"entry": {"sheets": [{"version": 3}], "result": {"shadowrun": {"advanceCombat": {"combat": {"turn": 1, "pass": 2}}}}}}`)
}
