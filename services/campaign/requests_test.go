package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// spot defaults on Perception: Intuition less one die (SR-1).
const spot = `"action": {"shadowrun": {"rollTest": {"test": {"ratings": {"skillName": "Perception"}, "threshold": 917}}}}`

func (m member) request(fields string, args ...any) reply {
	m.t.Helper()
	return m.call(post, "/roll-requests", "{"+fields+"}", args...)
}

func TestThePartyAnswersARequestOnce(t *testing.T) { playRequest(t, newFight(t)) }

func playRequest(t *testing.T, f *fight) {
	rook := f.bob.runner("Rook", `{"intuition": 3}`)
	live := f.bob.watch("?afterSequence=9")
	f.ann.request(spot).refused(403, "PERMISSION_DENIED")
	f.gm.request("%s", strings.Replace(spot, "Perception", "Perceptoin", 1)).refused(400, "INVALID_FIELD", "nearest")
	f.gm.request(spot + `, "label": "Anything odd?"`).
		has(`{"entry": {"sequence": 10, "summary": "GM asked Kit, Rook for a roll: Anything odd?"}}`)
	live.next().reply(t).has(`{"rollRequest": {"threshold": 917, "open": true, "rolls": [{"name": "Kit"}, {"name": "Rook", "pool": 2}]}}`)
	assert.Equal(t, "<nil>", f.bob.read("/roll-requests").text("rollRequests[0].rolls[0].pool"))

	f.bob.act(`"answers": 10, "sheets": [%s]`, link(f.kit)).refused(403, "PERMISSION_DENIED")
	f.ann.act(`"answers": 10, `+rollSix).refused(400, "INVALID_FIELD", "action")
	f.ann.act(`"edgeUse": "before roll", `+rollSix).refused(400, "INVALID_FIELD", "edgeUse")
	f.ann.act(`"answers": 10, "edgeUse": "before roll", "dice": {"faces": [5, 5, 5, 2, 2, 2, 2, 2, 2, 2]}`).
		has(`{"entry": {"answers": 10, "label": "Anything odd?", "actor": {"name": "Ann"},
			"result": {"shadowrun": {"rollTest": {"hits": 3}}}}}`)
	assert.Regexp(t, `^Anything odd\?: Kit \(Perception\): 3 hits`, f.ann.read("/entries/11").text("entry.summary"))
	f.hasRunner(f.kit, `{"edgePoints": 1}`)
	f.ann.act(`"answers": 10, "sheets": [%s]`, link(f.kit)).refused(400, "FORBIDDEN_BY_CAMPAIGN", "entry 11 already holds")
	f.ann.act(`"answers": 10`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "entry 11 already holds")
	f.ann.read("/roll-requests").has(`{"rollRequests": []}`)
	f.gm.read("/roll-requests").has(`{"rollRequests": [{"rolls": [{"answeredBy": 11}, {"answeredBy": 0}]}]}`)

	f.gm.act(`"answers": 10, "sheets": [%s]`, link(rook)).has(`{"entry": {"actor": {"name": "Bob"}, "author": "AUTHOR_GM"}}`)
	f.gm.read("/roll-requests").has(`{"rollRequests": []}`)
	f.gm.read("/roll-requests?withClosed=true").has(`{"rollRequests": [{"sequence": 10, "open": false}]}`)
	assert.Empty(t, check(t, f.gm.export(), "").Differences)
}

func TestAHiddenThresholdShowsByNoRoute(t *testing.T) {
	for _, visibility := range []string{"public", "private", "blind"} {
		t.Run(visibility, func(t *testing.T) {
			f := newFight(t)
			asked := f.gm.request(spot+`, "hideThreshold": true, "visibility": %q, "sheetIds": [%q]`, visibility, f.kit).
				has(`{"entry": {"change": {"rollRequested": {"threshold": 917}}}}`).sequence()
			f.bob.read("/entries/"+asked).has(`{"entry": {"hidden": %t}}`, visibility != "public")
			seen := f.ann.read("/roll-requests").has(`{"rollRequests": [{"rolls": [{"pool": 8}]}]}`).Text
			odds := f.ann.must(post, "/entries:preview", `{"answers": %s}`, asked)
			assert.Equal(t, "0", odds.text("odds.shadowrun.rollTest.odds.success"))
			if visibility == "blind" {
				f.ann.act(`"answers": %s, "edgeUse": "before roll"`, asked).refused(400, "FORBIDDEN_BY_CAMPAIGN", "blind")
			}
			answer := f.ann.act(`"answers": %s, "dice": {"faces": [5, 2, 2, 2, 2, 2, 2, 2]}`, asked).
				has(`{"entry": {"hidden": %t}}`, visibility == "blind")
			if visibility != "blind" {
				seen += f.ann.spendEdge(answer, `{"spending": {"edgeUse": "after roll"}}`).has(`{"entry": {"thresholdHidden": true}}`).Text
			}
			const threshold = `[: ]917\b`
			assert.Regexp(t, threshold, f.gm.read("/entries/"+answer.sequence()).text("entry.summary"))
			assert.NotRegexp(t, threshold, seen+odds.Text+answer.Text+f.ann.everything()+f.bob.everything())
			assert.Empty(t, check(t, f.ann.export(), "").Differences)
		})
	}
}

func TestARequestCanOpposeTheGMsSheetOrBeWithdrawn(t *testing.T) {
	f := newFight(t)
	opposed := `"action": {"shadowrun": {"rollOpposedTest": {"test": {"pool": 3, "opposingRatings": {"skillName": "CANARYLORE"}}}}}`
	asked := f.gm.request(opposed+`, "sheets": [%s]`, link(f.guard)).sequence()
	f.ann.read("/roll-requests").has(`{"rollRequests": [{"rolls": [{"pool": 3}]}]}`)
	f.ann.must(post, "/entries:preview", `{"answers": %s}`, asked)
	f.ann.act(`"answers": %s`, asked).has(`{"entry": {"sheets": [{"field": "runner"}, {"name": "Guard", "field": "opponent"}]}}`)
	assert.NotContains(t, f.ann.everything()+f.ann.read("/roll-requests?withClosed=true").Text, "CANARY")

	asked = f.gm.request(spot).sequence()
	for range 2 {
		f.gm.must(post, "/roll-requests/"+asked+":withdraw", "").has(`{"entry": {"sequence": 12}}`)
	}
	f.ann.act(`"answers": %s`, asked).refused(400, "FORBIDDEN_BY_CAMPAIGN", "withdrawn")
}

func TestARollIsRequestedInAnyGame(t *testing.T) {
	tb := newTable(t)
	pilot := tb.ann.sheet(`"name": "Vex", "state": {"astrogation": {"pilot": {"intellect": 2}}}`)
	rider := tb.ann.sheet(`"name": "Eorl", "state": {"mounted": {"rider": {"grip": "two handed"}}}`)
	for _, c := range []struct{ sheet, action string }{
		{pilot, `"table": {"rollDice": {"notation": "d100"}}`},
		{pilot, `"astrogation": {"rollPool": {"check": {"notation": "yygpp"}}}`},
		{pilot, `"astrogation": {"rollJump": {"jump": {"route": {"originCharts": 1, "destinationCharts": 1, "distance": "sector"}}}}`},
		{rider, `"mounted": {"resolveAttack": {"attack": {"difficulty": "light", "ridingActivity": 20}}}`},
		{rider, `"magic": {"rollResistance": {"resistance": {"spellLevel": 3, "target": {"level": 2}}}}`},
	} {
		asked := tb.gm.request(`"sheetIds": [%q], "visibility": "blind", "action": {%s}`, c.sheet, c.action).sequence()
		answer := tb.ann.act(`"answers": %s`, asked).has(`{"entry": {"hidden": true}}`)
		tb.gm.read("/entries/"+answer.sequence()).has(`{"entry": {"answers": %s, "sheets": [{"sheetId": %q}]}}`, asked, c.sheet)
	}
	report := check(t, tb.gm.export(), "")
	assert.Equal(t, 5, report.Rolls)
	assert.Empty(t, report.Differences)
}

func TestASummaryReadsWellWithoutItsThreshold(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	kit := tb.ann.runner("Kit", strings.Replace(kitState, `"combat": "direct"`, `"combat": "direct", "kind": "physical"`, 1))
	const bolt = `"shadowrun": {"castSpell": {"casting": {"spells": [{"knownSpell": "KITBOLT", "targets": [%s]}]}}}`
	for _, c := range []struct{ action, faces, want string }{
		{`"shadowrun": {"rollTest": {"test": {"pool": 2, "threshold": 2}}}`, "5, 2", "Kit: 1 hit, failure"},
		{
			`"shadowrun": {"rollExtendedTest": {"test": {"pool": 2, "threshold": 9, "maxRolls": 1}}}`, "5, 5",
			"Kit: 2 hits after 1 roll",
		},
		{
			fmt.Sprintf(bolt, `{"threshold": 1, "vehicle": {"name": "Van", "body": 8}}`), "5, 5, 5, 2, 5, 5, 5, 5, 5, 5",
			"Kit casts KITBOLT at Van: a hit, ",
		},
		{
			fmt.Sprintf(bolt, `{"threshold": 1, "vehicle": {"name": "Van", "body": 8}}, {"threshold": 4, "vehicle": {"name": "Bus"}}`),
			"5, 5, 5, 2, 5, 5, 5, 5, 5, 5", "Kit casts KITBOLT at Van, Bus: 1 of 2 hit, 0 down",
		},
		{`"magic": {"rollResistance": {"resistance": {"spellLevel": 3, "target": {"level": 2}}}}`, "90", "resists a spell (table dice)"},
	} {
		asked := tb.gm.request(`"hideThreshold": true, "sheetIds": [%q], "action": {%s}`, kit, c.action).sequence()
		answer := tb.ann.act(`"answers": %s, "dice": {"faces": [%s]}`, asked, c.faces).has(`{}`)
		assert.Contains(t, answer.text("entry.summary"), c.want)
		assert.NotRegexp(t, `[?⁇]`, tb.ann.with("Accept-Language", "fr").read("/entries/"+answer.sequence()).text("entry.summary"))
	}
	for _, m := range []member{tb.gm, tb.ann} {
		assert.Empty(t, check(t, m.export(), "").Differences)
	}
}

func TestASpellsDamageDoesNotGiveAHiddenThresholdAway(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	tb.ann.runner("Kit", kitState)
	asked := tb.gm.request(`"hideThreshold": true, "action": {"shadowrun": {"castSpell": {"casting": {
		"spells": [{"knownSpell": "KITBOLT", "targets": [{"name": "Door", "threshold": 2}]}]}}}}`).sequence()
	answer := tb.ann.act(`"answers": %s, "dice": {"faces": [5, 5, 5, 2, 5, 5, 5, 5, 5, 5]}`, asked)
	// Force 3, and 3 hits against 2 (SR-12).
	const dealt = `{"entry": {"result": {"shadowrun": {"castSpell": {"spells": [{"targets": [{"affected": true, "boxes": %d}]}]}}}}}`
	tb.gm.read("/entries/"+answer.sequence()).has(dealt, 4)
	answer.has(dealt, 0)
	assert.NotRegexp(t, `boxes\\?": ?4`, tb.ann.everything())
}

func TestARequestsPoolIsThatOfOneThrow(t *testing.T) {
	tb := newTable(t)
	tb.ann.runner("Kit", kitState)
	for action, pool := range map[string]string{
		`"rollExtendedTest": {"test": {"pool": 4, "threshold": 30, "maxRolls": 5}}`: "4",
		`"rollTest": {"test": {"pool": 4, "teamwork": {"helpers": [{"pool": 9}]}}}`: "<nil>",
		`"rollTest": {"test": {"pool": 4, "teamwork": {"helpers": [{"pool": 0}]}}}`: "4",
	} {
		asked := tb.gm.request(`"action": {"shadowrun": {%s}}`, action).sequence()
		assert.Equal(t, pool, tb.ann.read("/roll-requests").text("rollRequests[0].rolls[0].pool"), action)
		tb.gm.must(post, "/roll-requests/"+asked+":withdraw", "")
	}
}
