package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPrivateSheetShowsOnlyWhatATableSees(t *testing.T) {
	f := newFight(t)
	live := f.ann.watch("?withRecords=true&afterSequence=" + f.gm.read("").text("head.sequence"))
	gms := f.gm.watch("?withRecords=true&afterSequence=" + f.gm.read("").text("head.sequence"))
	shot := f.ann.play("resolveAttack", kitHits, f.combat).has(`{"entry": {"partial": true,
		"action": {"shadowrun": {"resolveAttack": {"attack": {"weaponName": "KITGUN"}}}},
		"result": {"shadowrun": {"resolveAttack": {"rolled": null,
			"result": {"hit": true, "boxes": 6, "damage": 0, "condition": {"health": "HEALTH_ACTIVE", "woundModifier": 0,
			"physicalTrack": 0}},
			"combat": {"combatants": [{"runner": {"agility": 3}}, {"runner": {"name": "Guard", "body": 0, "physicalDamage": 0}}]},
			"order": {"places": [{"name": "Kit", "condition": {"physicalTrack": 9}}, {"name": "Guard",
			"condition": {"physicalTrack": 0}}]}}}}}}`)
	f.bob.with("Accept-Language", "fr").read("/entries/" + shot.sequence()).
		has(`{"entry": {"language": "fr", "result": {"shadowrun": {"resolveAttack": {"result": {"boxes": 6}}}}}}`)
	f.bob.read("/entries/" + shot.sequence()).has(`{"entry": {"summary": "Kit shoots Guard: 6 Physical, still standing. (table dice)"}}`)

	replies := []reply{shot, f.ann.spendEdge(shot, kitRerolls).has(`{}`)}
	f.gm.play("restoreRunner", `{"restoration": {"allPhysical": true}}`, f.guard).has(`{}`)
	f.gm.play("advanceCombat", `{}`, f.combat).has(`{}`)
	f.gm.play("castSpell", `{"casting": {"spells": [{"knownSpell": "CANARYBOLT", "edgeUse": "before roll",
		"targets": [{"combatant": "Kit"}]}]}}`, f.combat).has(`{}`)
	f.gm.play("resolveAttack", `{"attack": {"weaponName": "CANARYGUN"}}`, f.guard, f.kit).has(`{}`)
	hidden := f.gm.act(`"visibility": "private", %s`, actionWith("rollTest", `{"test": {"ratings": {"skillName": "CANARYLORE"}}}`, f.guard))
	f.gm.must(post, "/entries/"+hidden.sequence()+":reveal", "")

	seen := f.ann.everything() + f.ann.read("/sheets/"+f.combat).Text + replies[0].Text + replies[1].Text
	for range 8 {
		assert.NotEmpty(t, gms.next().data)
		seen += live.next().data
	}
	for _, secret := range []string{"CANARY", `resonance":47`, `resonance\":47`, "Body 2 + armour", "Tracks of Guard"} {
		assert.Contains(t, strings.ReplaceAll(f.gm.everything(), `": `, `":`), secret)
		assert.NotContains(t, strings.ReplaceAll(seen, `": `, `":`), secret)
	}
	assert.NotRegexp(t, "CANARY|KITGUN|KITBOLT", f.bob.everything())
	for _, m := range []member{f.gm, f.ann, f.bob} {
		assert.Empty(t, check(t, m.export(), "").Differences)
	}
}

func TestARefusalQuotesNoPrivateSheet(t *testing.T) {
	f := newFight(t)
	f.ann.play("resolveAttack", `{"attack": {"weaponName": "KITGNU", "opposingCombatant": "Guard"}}`, f.combat).
		refused(400, "INVALID_FIELD", "KITGUN")
	// Shorter tracks make the guard's sheet one that the rules refuse, with the length of his own in the message.
	f.gm.play("applyDamage", `{"damage": {"boxes": 8, "damageType": "stun"}}`, f.guard).has(`{}`)
	f.gm.must(post, "/rules:set", `{"game": "shadowrun", "houseRules": {"shadowrun": {"tracks": {"baseBoxes": 4}}}}`)
	f.gm.play("resolveAttack", kitHits, f.combat).refused(400, "INVALID_FIELD", "has 5 boxes")
	assert.NotContains(t, f.ann.play("resolveAttack", kitHits, f.combat).refused(400, "INVALID_FIELD", "ask the GM").Text, "boxes")
}

func TestASheetIsReadByThoseWhoCouldReadThatVersion(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	kit := tb.ann.runner("Kit", kitState)
	roll := tb.ann.act(missedRoll+`, "sheets": [%s]`, link(kit))
	tb.gm.edit(kit, `"ownerId": %q, "state": {"shadowrun": {"runner": {"weapons": [{"name": "CANARY"}]}}}`, tb.bob.id).has(`{}`)
	tb.ann.act(reroll+`, "follows": %s`, roll.sequence()).refused(403, "PERMISSION_DENIED")
	tb.bob.act(missedRoll+`, "sheets": [%s]`, link(kit)).has(`{}`)

	tb.ann.read("/entries/" + roll.sequence()).has(`{"entry": {"partial": false}}`)
	tb.ann.read("/sheets/" + kit + "?version=1").has(`{"sheet": {"version": 1}}`)
	tb.ann.call(get, "/sheets/"+kit+"?version=2", "").refused(404, "NOT_FOUND")
	tb.bob.call(get, "/sheets/"+kit+"?version=1", "").refused(404, "NOT_FOUND")
	assert.NotContains(t, tb.ann.everything(), "CANARY")
	assert.NotContains(t, tb.bob.everything(), "KITGUN")
}

func TestAPlayerReplaysTheirRollsAfterAHiddenChange(t *testing.T) {
	tb := newTable(t)
	kit := tb.ann.runner("Kit", kitState)
	tb.gm.act(`"visibility": "private", %s`, actionWith("applyDamage", `{"damage": {"boxes": 3}}`, kit)).has(`{}`)
	tb.ann.play("rollTest", `{"test": {"pool": 6, "edgeUse": "before roll"}}`, kit).has(`{}`)
	tb.ann.play("rollTest", `{"test": {"pool": 6}}`, kit).has(`{}`)
	export := tb.ann.export()
	report := check(t, export, "")
	assert.Equal(t, []int{2, 0, 1}, []int{report.Replayed, report.Partial, strings.Count(export, `{"sheet":`)})
	assert.Empty(t, report.Differences)
}

func TestEveryGameKeepsItsSheetsPrivate(t *testing.T) {
	tb := newTable(t)
	for _, c := range []struct{ game, kind, state, action string }{
		{
			"magic", "caster", `{"level": 3, "powerPoints": 77, "spells": [{"spell": {"name": "CANARY", "list": "animals", "baseCost": 1,
			"duration": 1, "range": 2, "area": 2}}]}`,
			`"castSpell": {"casting": {"spellName": "CANARY", "targets": [{"name": "Orc"}]}}`,
		},
		{
			"mounted", "rider", `{"grip": "two handed", "riding": 77, "offensiveBonus": 77}`,
			`"resolveAttack": {"attack": {"difficulty": "light", "ridingActivity": 20}}`,
		},
		{
			"astrogation", "pilot", `{"intellect": 2, "strain": 77}`,
			`"rollJump": {"jump": {"route": {"originCharts": "major route", "destinationCharts": "major route", "distance": "sector"}}}`,
		},
	} {
		sheet := tb.gm.sheet(fmt.Sprintf(`"name": "Stranger", "state": {%q: {%q: %s}}`, c.game, c.kind, c.state))
		entry := tb.gm.act(`"sheets": [%s], "action": {%q: {%s}}`, link(sheet), c.game, c.action)
		seen := tb.ann.read("/entries/" + entry.sequence() + "?withRecords=true")
		assert.Regexp(t, `^Stranger [^⁇]+$`, seen.text("entry.summary"))
		assert.Regexp(t, `(Points|iding|strain)": ?7\d`, entry.Text)
		assert.NotRegexp(t, `CANARY|(Points|iding|Bonus|strain)\\?": ?7\d`, seen.Text)
		assert.NotEqual(t, "[]", seen.text(fmt.Sprintf("entry.result.%s.%s.report.roll.dice", c.game, strings.Split(c.action, `"`)[1])))
	}
	assert.Equal(t, 3, check(t, tb.ann.export(), "").Rolls)
}

func TestAPlayerSeesTheStepsThatRollAndThoseOfTheirOwnPool(t *testing.T) {
	f := newFight(t)
	f.gm.edit(f.guard, `"state": {"shadowrun": {"runner": {"physicalDamage": 6, "reaction": 4}}}`).has(`{}`)
	f.gm.edit(f.kit, `"state": {"shadowrun": {"runner": {"physicalDamage": 3}}}`).has(`{}`)
	entry := f.gm.play("resolveAttack", `{"attack": {"weaponName": "KITGUN", "opposingCombatant": "Guard",
		"modifiers": [{"label": "Laser", "value": 1}], "defense": {"modifiers": [{"label": "CANARY", "value": 1}]}},
		"dice": {"faces": [2, 2, 2, 2, 2, 2, 2]}}`, f.combat).sequence()
	steps := func(m member) string {
		return m.read("/entries/" + entry).text("entry.result.shadowrun.resolveAttack.report.steps")
	}
	assert.Regexp(t, "Reaction.*CANARY.*Wounds: -2", steps(f.gm))
	assert.Regexp(t, "Agility.*Pistols.*Laser.*Wounds: -1.*3 dice for the defence", steps(f.ann))
	assert.NotRegexp(t, "Reaction|CANARY|Wounds: -2|Body|armour", steps(f.ann))
	assert.Contains(t, steps(f.bob), "3 dice for the defence")
	assert.NotRegexp(t, "Agility|Pistols|Laser|Wounds|Reaction|CANARY", steps(f.bob))

	entry = f.gm.play("resolveAttack", `{"attack": {"weaponName": "CANARYGUN"}}`, f.guard, f.kit).sequence()
	assert.Contains(t, steps(f.gm), "Agility")
	assert.NotRegexp(t, "Agility|Pistols|Wounds: -2", steps(f.ann))
}

func TestARenamedSheetPlaysUnderItsNewName(t *testing.T) {
	tb := newTable(t)
	dragon := tb.gm.runner("CANARY", `{"name": "CANARY"}`)
	tb.gm.edit(dragon, `"name": "Stranger"`).has(`{}`)
	tb.hasRunner(dragon, `{"name": "Stranger"}`)
	roll := tb.gm.play("rollTest", `{"test": {"pool": 3}}`, dragon)
	assert.Regexp(t, `^Stranger: \d hit`, tb.ann.read("/entries/"+roll.sequence()).text("entry.summary"))
	assert.NotContains(t, tb.ann.everything(), "CANARY")

	tb.gm.edit(dragon, `"name": "Boss", "state": {"shadowrun": {"runner": {"name": "Mr Grey"}}}`).has(`{}`)
	tb.gm.edit(dragon, `"name": "Last boss"`).has(`{}`)
	tb.hasRunner(dragon, `{"name": "Mr Grey"}`)
	assert.Empty(t, check(t, tb.gm.export(), "").Differences)
}
