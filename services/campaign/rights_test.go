package campaign_test

import (
	"fmt"
	"testing"
)

func TestAPlayerActsInAFightOnlyForThemselves(t *testing.T) {
	f := newFight(t)
	attack := func(m member, fields string, sheets ...string) reply {
		return m.play("resolveAttack", `{"attack": {"pool": 1, "weapon": {}, `+fields+`}}`, append(sheets, f.combat)...)
	}
	f.bob.call(get, "/sheets/"+f.combat, "").refused(404, "NOT_FOUND")
	attack(f.bob, `"opposingCombatant": "Guard"`).refused(404, "NOT_FOUND")
	attack(f.ann, `"combatant": "Guard", "opposingCombatant": "Kit"`).refused(403, "PERMISSION_DENIED", "act for Guard")
	attack(f.ann, fmt.Sprintf(`"combatant": %q, "opposingCombatant": "Kit"`, f.guard)).refused(403, "PERMISSION_DENIED")
	attack(f.ann, `"opposingCombatant": "Kit"`, f.guard).refused(403, "PERMISSION_DENIED")
	attack(f.ann, `"runner": {"agility": 9}, "opposingCombatant": "Guard"`).refused(400, "INVALID_FIELD", "place of Kit")
	attack(f.ann, `"opponent": {"name": "Guard"}`).refused(400, "INVALID_FIELD", "place of Guard")
	f.ann.edit(f.combat, `"name": "Mine"`).refused(403, "PERMISSION_DENIED")
	f.ann.play("rollInitiative", `{"initiative": {}}`, f.combat).refused(403, "PERMISSION_DENIED")
	f.ann.play("applyDamage", `{"damage": {"boxes": 9, "combatant": "Guard"}}`, f.combat).
		refused(403, "PERMISSION_DENIED", "only the GM marks")
	f.ann.play("restoreRunner", `{"restoration": {"physical": 1, "combatant": "Guard"}}`, f.combat).refused(403, "PERMISSION_DENIED")
	f.ann.play("applyDamage", `{"damage": {"boxes": 1, "combatant": "Kit"}}`, f.combat).has(`{}`)

	for _, decision := range []string{
		`"defense": {"unaware": true}`, `"defense": {"edgeUse": "before roll"}`, `"defense": {"pool": 0}`,
		`"resistance": {"modifiers": [{"value": -9}]}`, `"vehicle": {"name": "Cart"}`,
	} {
		attack(f.ann, `"opposingCombatant": "Guard", `+decision).refused(403, "PERMISSION_DENIED", "to decide")
	}
	cast := func(target string) reply {
		return f.ann.play("castSpell",
			`{"casting": {"spells": [{"knownSpell": "KITBOLT", "targets": [{"combatant": "Guard"`+target+`}]}]}}`, f.combat)
	}
	cast(`, "modifiers": [{"value": -9}]`).refused(403, "PERMISSION_DENIED", "targets[0].modifiers")
	attack(f.ann, `"opponent": `+link(f.guard)+`, "defense": {"edgeUse": "none"}, "modifiers": [{"value": 1}]`).has(`{}`)

	f.ann.play("advanceCombat", `{}`, f.combat).
		has(`{"entry": {"result": {"shadowrun": {"advanceCombat": {"order": {"acting": ["Guard"]}}}}}}`)
	f.ann.play("advanceCombat", `{}`, f.combat).refused(403, "PERMISSION_DENIED", "place of Guard")
	attack(f.ann, `"opposingCombatant": "Kit"`).refused(403, "PERMISSION_DENIED")
	attack(f.ann, `"combatant": "Kit", "opposingCombatant": "Guard"`).refused(400, "FORBIDDEN_BY_RULE", "has had their place")
}

func TestASharedCombatGivesNoRightOverThoseInIt(t *testing.T) {
	f := newFight(t)
	f.gm.edit(f.combat, `"shared": true, %s`, combatOf(link(f.kit), link(f.guard), `{"name": "Extra"}`)).has(`{}`)
	for _, name := range []string{"Kit", "Guard", "Extra"} {
		f.bob.play("applyDamage", fmt.Sprintf(`{"damage": {"boxes": 9, "combatant": %q}}`, name), f.combat).
			refused(403, "PERMISSION_DENIED")
	}
	f.bob.play("rollTest", `{"test": {"pool": 1, "combatant": "Extra"}}`, f.combat).has(`{}`)
	f.bob.edit(f.combat, "%s", combatOf(link(f.kit), link(f.guard))).
		has(`{"sheet": {"partial": false, "figures": {"shadowrun": {"combatants": [{"weapons": []}, {"name": "Guard", "weapons": []}]}}}}`)
}

func TestAPlayerFiresTheirOwnDroneAtItsControllersPlace(t *testing.T) {
	f := newFight(t)
	drone := f.ann.sheet(`"name": "Doberman", "state": {"shadowrun": {"vehicle": {"body": 3, "pilot": 3, "sensor": 3,
		"weapons": [{"name": "Gun"}]}}}`)
	combat := f.gm.sheet(fmt.Sprintf(`"name": "Yard", "state": {"shadowrun": {"combat": {"combatants": [{"runner": %s}, {"runner": %s},
		{"vehicle": %s, "controller": "Kit", "control": "remote"}]}}}`, link(f.kit), link(f.guard), link(drone)))
	f.gm.play("rollInitiative", `{"initiative": {}}`, combat).has(`{}`)
	f.ann.play("resolveAttack", `{"attack": {"combatant": "Doberman", "weaponName": "Gun", "opposingCombatant": "Guard"}}`, combat).
		has(`{"entry": {"character": "Doberman", "sheets": [{}, {"role": "SHEET_ROLE_ACTOR"}, {}, {"role": "SHEET_ROLE_ACTOR"}]}}`)
}

func TestEdgeIsSpentByWhoeverOwnsTheRoll(t *testing.T) {
	f := newFight(t)
	// The guard's 3 dice score 2 hits; Kit's 9 dice of defence, and the 2 of her Body, none: 3 + 2 boxes (SR-8).
	shot := f.gm.play("resolveAttack", `{"attack": {"weaponName": "CANARYGUN"}, "dice": {"faces": [5, 5, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
		2]}}`, f.guard, f.kit)
	f.ann.read("/entries/" + shot.sequence()).has(`{"followUps": [
		{"action": {"shadowrun": {"spendEdge": {"spending": {"role": "ROLE_OPPOSING"}}}}},
		{"action": {"shadowrun": {"spendEdge": {"spending": {"role": "ROLE_DAMAGE_RESISTANCE"}}}}}]}`)
	resist := `{"spending": {"edgeUse": "reroll", "role": "damage resistance"}, "dice": {"faces": [5, 5]}}`
	f.ann.spendEdge(shot, `{"spending": {"edgeUse": "reroll"}}`).refused(403, "PERMISSION_DENIED", "that of Guard")
	f.bob.spendEdge(shot, resist).refused(403, "PERMISSION_DENIED")
	f.ann.spendEdge(shot, `{"spending": {"edgeUse": "reroll", "role": "opposing", "opponent": {"edge": 9}}}`).refused(400, "INVALID_FIELD")
	spent := f.ann.spendEdge(shot, resist).has(`{"entry": {"actor": {"name": "Ann"}, "author": "AUTHOR_ACTOR", "character": "Kit"}}`)
	f.hasRunner(f.kit, `{"physicalDamage": 3, "edgePoints": 1}`)
	f.gm.read("/entries/"+shot.sequence()).has(`{"entry": {"followedBy": %s}}`, spent.sequence())
	f.gm.spendEdge(spent, `{"spending": {"edgeUse": "reroll"}, "dice": {"faces": [5]}}`).has(`{"entry": {"actor": {"name": "GM"}}}`)
	f.hasRunner(f.kit, `{"physicalDamage": 4}`)
}

func TestOnlyTheGMGrantsASpellOrWaivesARule(t *testing.T) {
	tb := newTable(t)
	caster := tb.ann.sheet(`"name": "Elian", "state": {"magic": {"caster": {"level": 1, "race": "human", "spellListPoints": 2}}}`)
	learn := func(m member, call, more string) reply {
		return m.act(`"sheets": [%s], "action": {"magic": {%q: {"lesson": {"spellName": "Light"%s}}}}`, link(caster), call, more)
	}
	learn(tb.ann, "grantSpell", "").refused(403, "PERMISSION_DENIED")
	learn(tb.ann, "beginStudy", `, "waivers": [1]`).refused(403, "PERMISSION_DENIED", "lesson.waivers")
	learn(tb.gm, "grantSpell", `, "waivers": [1]`).refused(400, "INVALID_FIELD", "Light")
}
