package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAWoundLandsOnTheSheetAndTheCombatKeepsLinks(t *testing.T) { playLinkedFight(t, newFight(t)) }

func playLinkedFight(t *testing.T, f *fight) {
	shot := f.ann.play("resolveAttack", kitHits, f.combat).has(`{"entry": {"actor": {"name": "Ann"}, "character": "Kit",
		"summary": "Kit shoots Guard with KITGUN: 6 Physical, still standing. (table dice)", "sheets": [
			{"name": "Docks", "field": "combat", "changed": true, "role": "SHEET_ROLE_BYSTANDER"},
			{"name": "Kit", "changed": false, "role": "SHEET_ROLE_ACTOR"},
			{"name": "Guard", "version": 2, "changed": true, "role": "SHEET_ROLE_TARGET"}]}}`)
	f.hasRunner(f.guard, `{"name": "", "sheetId": "", "physicalDamage": 6}`)
	f.gm.read("/entries/"+shot.sequence()).has(`{"entry": {"partial": false,
		"action": {"shadowrun": {"resolveAttack": {"attack": {"combat": {"combatants": [{}, {"runner": {"physicalDamage": 0,
		"body": 2}}]}}}}},
		"result": {"shadowrun": {"resolveAttack": {"combat": {"combatants": [{}, {"runner": {"physicalDamage": 6, "sheetId": %q}}]}}}}}}`,
		f.guard)

	f.ann.spendEdge(shot, kitRerolls).has(`{}`)
	f.hasRunner(f.guard, `{"physicalDamage": 8}`)
	f.hasRunner(f.kit, `{"edgePoints": 1}`)
	f.gm.read("/sheets/"+f.combat).
		has(`{"sheet": {"state": {"shadowrun": {"combat": {"combatants": [{"runner": {"sheetId": %q, "body": 0}}, {}]}}},
		"figures": {"shadowrun": {"order": {"acting": ["Kit"]}, "combatants": [{}, {"condition": {"woundModifier": -2}}]}}}}`, f.kit)
	f.ann.read("/sheets").has(`{"sheets": [{"name": "Kit"}, {"name": "Docks", "partial": true}]}`)
	f.gm.read("/sheets/" + f.guard + "?version=2").has(`{"sheet": {"state": {"shadowrun": {"runner": {"physicalDamage": 6}}}}}`)
	f.gm.read("/sheets/" + f.combat + "?version=2").
		has(`{"sheet": {"figures": {"shadowrun": {"combatants": [{}, {"condition": {"woundModifier": 0}}]}}}}`)

	gms := check(t, f.gm.export(), "")
	assert.Equal(t, []int{3, 0}, []int{gms.Replayed, gms.Partial})
	assert.Empty(t, gms.Differences)
	anns := check(t, f.ann.export(), "")
	assert.Equal(t, []int{0, 3, 1}, []int{anns.Replayed, anns.Partial, anns.Rolls})
}

func TestAFollowUpWorksOnThePresentState(t *testing.T) {
	f := newFight(t)
	shot := f.ann.play("resolveAttack", kitHits, f.combat)
	f.gm.play("applyDamage", `{"damage": {"boxes": 30, "combatant": "Guard"}}`, f.combat).has(`{}`)
	f.gm.play("applyDamage", `{"damage": {"boxes": 2}}`, f.kit).has(`{}`)
	f.ann.spendEdge(shot, kitRerolls).has(`{}`)
	f.hasRunner(f.guard, `{"physicalDamage": 38}`)
	f.hasRunner(f.kit, `{"physicalDamage": 2}`)
}

func TestCombatantsWithoutSheetsKeepLaterWoundsAndPayEachTime(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	kit := strings.Replace(kitState, `"edgePoints": 2`, `"edgePoints": 1`, 1)
	combat := tb.gm.sheet(`"shared": true, ` + combatOf(kit,
		`{"name": "Guard", "reaction": 1, "body": 2, "extraPhysicalBoxes": 30, "painTolerance": 20}`))
	tb.gm.play("rollInitiative", `{"initiative": {}}`, combat).has(`{}`)
	first := tb.ann.play("resolveAttack", kitHits, combat)
	// Recoil takes one die from the second shot.
	second := tb.ann.play("resolveAttack", strings.Replace(kitHits, "5, 5, 2,", "5, 5,", 1), combat)
	tb.gm.play("applyDamage", `{"damage": {"boxes": 2, "combatant": "Kit"}}`, combat).has(`{}`)
	tb.ann.spendEdge(first, kitRerolls).has(`{}`)
	tb.ann.spendEdge(second, `{"spending": {"edgeUse": "reroll"}, "dice": {"faces": [5]}}`).refused(400, "FORBIDDEN_BY_RULE", "0 points")
	tb.bob.read("/sheets/" + combat).has(`{"sheet": {"state": {"shadowrun": {"combat": {"combatants": [
		{"runner": {"physicalDamage": 2, "edgePoints": 0}}, {"runner": {"physicalDamage": 14}}]}}}}}`)
	assert.Empty(t, check(t, tb.bob.export(), "").Differences)
}

func TestAFollowUpClosesWhenItIsStale(t *testing.T) {
	for why, change := range map[string]func(f *fight){
		`Kit\" has been edited`:   func(f *fight) { f.ann.edit(f.kit, `"state": {"shadowrun": {"runner": {"armor": 1}}}`).has(`{}`) },
		`Docks\" has been edited`: func(f *fight) { f.gm.edit(f.combat, `"name": "Docks"`).has(`{}`) },
		`Guard\" has been edited, restored`: func(f *fight) {
			f.gm.play("restoreRunner", `{"restoration": {"allPhysical": true}}`, f.guard).has(`{}`)
			f.gm.play("applyDamage", `{"damage": {"boxes": 6}}`, f.guard).has(`{}`)
		},
		"a new session": func(f *fight) { f.gm.act(`"action": {"table": {"startSession": {}}}`).has(`{}`) },
		"a new turn": func(f *fight) {
			for f.gm.play("advanceCombat", `{}`, f.combat).has(`{}`).text("entry.result.shadowrun.advanceCombat.order.turnOver") != "true" {
				continue
			}
			f.gm.play("rollInitiative", `{"initiative": {}}`, f.combat).has(`{}`)
		},
	} {
		t.Run(why, func(t *testing.T) {
			f := newFight(t)
			shot := f.ann.play("resolveAttack", kitHits, f.combat)
			f.ann.read("/entries/"+shot.sequence()).has(`{"followUps": [{"sheetId": %q, "name": "Kit",
				"action": {"shadowrun": {"spendEdge": {"spending": {"role": "ROLE_ACTIVE", "rolled": null}}}}}]}`, f.kit)
			change(f)
			f.ann.spendEdge(shot, kitRerolls).refused(400, "FORBIDDEN_BY_CAMPAIGN", why)
			f.ann.read("/entries/" + shot.sequence()).has(`{"followUps": []}`)
		})
	}
}

func TestASheetBesideACombatantIsLinkedOnlyIfTheyAgree(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	kit := tb.ann.runner("Kit", kitState)
	combat := tb.gm.sheet(`"shared": true, ` + combatOf(kitState, `{"name": "Guard", "reaction": 1, "body": 2}`))
	tb.gm.play("rollInitiative", `{"initiative": {}}`, combat).has(`{}`)
	tb.gm.play("applyDamage", `{"damage": {"boxes": 2, "combatant": "Kit"}}`, combat).has(`{}`)
	tb.ann.play("resolveAttack", kitHits, combat, kit).refused(400, "FORBIDDEN_BY_CAMPAIGN", "physicalDamage 2 → 0")
	tb.ann.play("resolveAttack", `{"attack": {"pool": 4, "weapon": {}, "opponent": {"name": "guard"}}}`, combat).
		refused(400, "FORBIDDEN_BY_CAMPAIGN", "body 2 → 0")

	tb.ann.play("applyDamage", `{"damage": {"boxes": 2}}`, kit).has(`{}`)
	tb.ann.play("resolveAttack", kitHits, combat, kit).has(`{}`)
	tb.gm.play("applyDamage", `{"damage": {"boxes": 1, "combatant": "Kit"}}`, combat).has(`{}`)
	tb.hasRunner(kit, `{"physicalDamage": 3}`)
	tb.ann.call(del, "/sheets/"+kit+"?version=3", "").refused(400, "FORBIDDEN_BY_CAMPAIGN", "Docks")
	tb.gm.must(del, "/sheets/"+combat+"?version="+tb.gm.read("/sheets/"+combat).text("sheet.version"), "")
	tb.ann.must(del, "/sheets/"+kit+"?version=3", "")
	assert.Empty(t, check(t, tb.gm.export(), "").Differences)
}

func TestTargetsAndHelpersAreSheetsToo(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	kit := tb.ann.runner("Kit", kitState)
	one, two := tb.gm.runner("One", guardState), tb.bob.runner("Two", guardState)
	// Kit's 4 dice score 2 hits, and each target's Willpower none: Force 3 + 2 boxes each (SR-12). The last 6 dice resist drain.
	cast := tb.gm.play("castSpell",
		fmt.Sprintf(`{"casting": {"spells": [{"knownSpell": "KITBOLT", "targets": [{"runner": %s}, {"runner": %s}]}]},
		"dice": {"faces": [5, 5, 2, 2, 2, 2, 2, 2, 5, 5, 5, 5, 5, 5]}}`, link(one), link(two)), kit)
	tb.bob.read("/entries/" + cast.sequence()).
		has(`{"followUps": [{"name": "Two", "action": {"shadowrun": {"spendEdge": {"spending": {"targetIndex": 1}}}}}]}`)
	tb.hasRunner(one, `{"physicalDamage": 5}`)
	tb.bob.spendEdge(cast, `{"spending": {"edgeUse": "reroll", "role": "opposing"}}`).refused(403, "PERMISSION_DENIED", "One")
	tb.bob.spendEdge(cast, `{"spending": {"edgeUse": "reroll", "role": "opposing", "targetIndex": 1}, "dice": {"faces": [5, 5]}}`).has(`{}`)
	tb.hasRunner(one, `{"physicalDamage": 5}`)
	tb.hasRunner(two, `{"physicalDamage": 3, "edgePoints": 0}`) // A tie lands a direct spell, with no net hit (SR-10).

	tb.gm.play("rollTest", fmt.Sprintf(`{"test": {"pool": 3, "teamwork": {"helpers": [{"pool": 4, "edgeUse": "before roll",
		"runner": %s}]}}}`, link(one)), kit).has(`{}`)
	tb.hasRunner(one, `{"edgePoints": 0}`)
	assert.Empty(t, check(t, tb.gm.export(), "").Differences)
}

func TestALinkIsNoWayToAnothersSheet(t *testing.T) {
	f := newFight(t)
	secret := f.gm.runner("Boss", guardState)
	rollWith := func(runner string) reply {
		return f.ann.play("rollTest", `{"test": {"pool": 1, "runner": `+runner+`}}`)
	}
	rollWith(link(f.kit)).has(`{"entry": {"sheets": [{"field": "runner"}]}}`)
	rollWith(fmt.Sprintf(`{"sheetId": %q, "edge": 9, "edgePoints": 9}`, f.kit)).refused(400, "INVALID_FIELD", "nothing else")
	rollWith(link(f.guard)).refused(404, "NOT_FOUND")
	rollWith(link(f.combat)).refused(400, "INVALID_FIELD", "shadowrun.combat")
	f.ann.play("rollInitiative", `{"initiative": {}}`).refused(403, "PERMISSION_DENIED")
	f.ann.play("advanceCombat", `{"combat": {"combatants": [{"runner": `+link(f.guard)+`}]}}`).refused(404, "NOT_FOUND")
	f.ann.play("resolveAttack", `{"attack": {"pool": 1, "weapon": {}}}`, f.kit, f.guard).refused(404, "NOT_FOUND")
	f.ann.play("resolveAttack", `{"attack": {"pool": 1, "weapon": {}}}`, f.combat, f.kit, secret).refused(404, "NOT_FOUND")
	f.ann.call(post, "/sheets", "{%s}", combatOf(link(f.kit), link(f.guard))).refused(404, "NOT_FOUND")

	f.gm.edit(f.combat, `"shared": true`).has(`{}`)
	f.ann.edit(f.combat, "%s", combatOf(link(f.kit), link(f.guard), link(secret))).refused(404, "NOT_FOUND")
	f.ann.edit(f.kit, `"state": {"shadowrun": {"runner": {"name": "guard"}}}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "Docks")

	spare := f.ann.runner("Spare", `{}`)
	own := f.ann.sheet(combatOf(link(f.kit), link(spare)))
	f.gm.edit(spare, `"ownerId": %q`, f.gm.id).has(`{}`)
	f.ann.play("rollTest", `{"test": {"pool": 1, "combatant": "Kit"}}`, own).refused(403, "PERMISSION_DENIED")
	f.ann.read("/sheets/" + own).has(`{"sheet": {"figures": null}}`)
}

func TestAnEditSaysWhatChanged(t *testing.T) {
	tb := newTable(t)
	kit := tb.ann.runner("Kit", kitState)
	tb.ann.edit(kit, `"state": {"shadowrun": {"runner": {"physicalDamage": 3}}}`).
		has(`{"sheet": {"figures": {"shadowrun": {"condition": {"woundModifier": -1}}}}}`)
	tb.ann.read("/entries/5").has(`{"entry": {"summary": "Ann edited the sheet \"Kit\": physicalDamage 0 → 3"}}`)
	tb.gm.edit(kit, `"ownerId": %q, "state": {"shadowrun": {"runner": {"tradition": "shaman"}}}`, tb.bob.id).has(`{}`)
	assert.NotContains(t, tb.bob.everything(), "hermetic")
}

// imported is a runner of about 4 KB of JSON for each unit of size.
func imported(name string, size int) string {
	var skills, weapons []string
	for i := range min(199, 40*size) {
		skills = append(skills, fmt.Sprintf(`{"name": "Knowledge of %0*d", "rating": 3, "attribute": "logic"}`, 5*size, i))
	}
	for i := range 10 * size {
		weapons = append(weapons, fmt.Sprintf(`{"name": "Ares Predator %d", "skill": "Pistols", "damage": 5, "armorPenetration": -1,
			"modes": ["semi automatic"]}`, i))
	}
	return fmt.Sprintf(`{"name": %q, "edge": 3, "edgePoints": 3, "agility": 6, "reaction": 4, "intuition": 4, "body": 5, "willpower": 3,
		"armor": 8,
		"skills": [{"name": "Pistols", "rating": 6}, %s], "weapons": [%s]}`, name, strings.Join(skills, ", "), strings.Join(weapons, ", "))
}

func TestAnAttackInAFightOfEightStaysSmall(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	stored := func(bystanders int) int64 {
		runners := []string{link(tb.ann.runner("Kit", strings.Replace(imported("Street Samurai", 1), `"reaction": 4`, `"reaction": 30`,
			1)))}
		for i := range 7 {
			runners = append(runners, link(tb.gm.runner("Guard", imported(fmt.Sprint("Security guard ", i), max(1, bystanders*min(i, 1))))))
		}
		combat := tb.gm.sheet(combatOf(runners...))
		tb.gm.play("rollInitiative", `{"initiative": {}}`, combat).has(`{}`)
		before := tb.service.LogBytes(t, tb.gm.campaign)
		// 15 dice with Edge all hit, and then come 4 dice of defence and 12 against the damage.
		tb.ann.play("resolveAttack", `{"attack": {"weaponName": "Ares Predator 1", "opposingCombatant": "Security guard 0",
			"edgeUse": "before roll"},
			"dice": {"faces": [`+strings.Repeat("5, ", 15)+strings.Repeat("2, ", 15)+`2]}}`, combat).
			has(`{"entry": {"sheets": [{"changed": true}, {"changed": true}, {"changed": true}, {}, {}, {}, {}, {}, {}]}}`)
		return tb.service.LogBytes(t, tb.gm.campaign) - before
	}
	usual, large := stored(1), stored(10)
	t.Logf("%d and %d bytes", usual, large)
	assert.LessOrEqual(t, usual, int64(16<<10))
	assert.InDelta(t, usual, large, 100, "only the initiative rolls differ")
}

func TestMarkedDamageNamesItsVictimOnce(t *testing.T) {
	f := newFight(t)
	f.gm.play("applyDamage", `{"damage": {"boxes": 1}}`, f.kit).has(`{"entry": {"summary": "1 Physical for Kit: still standing"}}`)
}
