package tabletest

import (
	"fmt"
	"slices"
	"strings"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// edge returns, one time in five, a field that spends Edge before the roll.
func (tb *table) edge(field string) string {
	if tb.oneIn(5) {
		return fmt.Sprintf(`%q: "before roll", `, field)
	}
	return ""
}

// mayTend tells whether a member may mark or heal damage on a sheet. Anyone may edit a shared one.
func mayTend(m *member, s *sheet) verdict {
	return max(deniedUnless(mayUse(m, s)), eitherIf(!m.isGM && m.id != s.GetOwnerId()))
}

func (tb *table) damage(by *member, s *sheet) *plan {
	body := fmt.Sprintf(`{"damage": {"boxes": %d, "damageType": %q}}`, 1+tb.random.IntN(2), pick(tb, "stun", "physical"))
	return tb.newPlan(by, "shadowrun.applyDamage", body, s).expect(mayTend(by, s))
}

// spell casts one of a caster's two combat spells.
func (tb *table) spell(word string, targets ...string) string {
	return fmt.Sprintf(`"spells": [{%s"knownSpell": "%s %s", "force": 4, "targets": [%s]}]`,
		tb.edge("edgeUse"), word, pick(tb, "bolt", "flame"), strings.Join(targets, ", "))
}

// shadowrunAction plans an action outside any combat, where every sheet that takes part must be the caller's to use.
func (tb *table) shadowrunAction() *plan {
	s := tb.some(runner)
	by := tb.mostly(pick(tb, tb.gm, tb.ownerOf(s)))
	word := tb.wordOf(by, s)
	other := tb.some(runner)
	lore := fmt.Sprintf(`%s"ratings": {"skillName": "%s lore"}`, tb.edge("edgeUse"), word)
	newPlan := func(name, body string, others ...*sheet) *plan {
		return tb.newPlan(by, "shadowrun."+name, body, append([]*sheet{s}, others...)...)
	}
	switch choice := tb.random.IntN(13); {
	case choice == 0 && other != s:
		return newPlan("rollTest", fmt.Sprintf(`{"test": {%s, "teamwork": {"helpers": [{%s"pool": 4, "runner": %s}]}}}`,
			lore, tb.edge("edgeUse"), link(other))).expect(deniedUnless(mayUse(by, other)))
	case choice == 1 && other != s:
		return tb.hide(newPlan("rollOpposedTest", fmt.Sprintf(`{"test": {%s, %s"opposingRatings": {"skillName": "%s lore"}}}`,
			lore, tb.edge("opposingEdgeUse"), tb.wordOf(by, other)), other))
	case choice == 2 && other != s:
		return tb.hide(newPlan("resolveAttack", fmt.Sprintf(`{"attack": {%s"weaponName": "%s gun"}}`, tb.edge("edgeUse"), word), other))
	case choice == 3 && other != s:
		return newPlan("castSpell", fmt.Sprintf(`{"casting": {%s}}`, tb.spell(word, `{"runner": `+link(other)+`}`))).
			expect(deniedUnless(mayUse(by, other)))
	case choice == 4:
		return tb.hide(newPlan("rollExtendedTest", fmt.Sprintf(`{"test": {%s, "threshold": 12}}`, lore), tb.some(progress)))
	case choice == 5:
		return tb.hide(newPlan("rollVehicleTest", `{"test": {"task": "driving", "control": "manual", "threshold": 2,
			"rigger": {"vehicleSkill": 3}}}`, tb.some(vehicle)))
	case choice == 6:
		return tb.hide(newPlan("dropSpell", fmt.Sprintf(`{"drop": {"spellName": "%s veil"}}`, word)))
	case choice == 7:
		return tb.hide(tb.damage(by, s))
	case choice == 8 || choice == 9:
		return newPlan("restoreRunner", `{"restoration": {"physical": 15, "stun": 4, "allEdge": true}}`).expect(mayTend(by, s))
	case choice == 10 && talliesOf(s)[nameOf(s)].boxes < 10: // More boxes could come to a tell-tale number.
		tb.act(tb.newPlan(tb.gm, "shadowrun.applyDamage", `{"damage": {"boxes": 22, "damageType": "physical"}}`, s))
		return newPlan("surviveDeath", `{}`)
	default:
		return tb.hide(newPlan("rollTest", fmt.Sprintf(`{"test": {%s, "threshold": 3}}`, lore)))
	}
}

// combatant is one of a combat's, as it stands.
type combatant struct {
	name      string
	home      *sheet
	isActing  bool
	isVehicle bool
}

func (tb *table) combatants(fight *sheet) []combatant {
	var all []combatant
	for _, c := range combatOf(fight).GetCombatants() {
		one := combatant{name: c.GetRunner().GetName(), home: fight, isVehicle: c.GetVehicle() != nil}
		if s := tb.present[linkOf(c)]; s != nil {
			one.name = nameOf(s)
			one.home = s
		}
		one.isActing = c.GetState().GetStage() == shadowrunv1.Stage_STAGE_ACTING
		all = append(all, one)
	}
	return all
}

// combatAction plans an action in a combat, most often by whoever's place it is.
func (tb *table) combatAction() *plan {
	fight := tb.some(combat)
	all := tb.combatants(fight)
	acting := slices.DeleteFunc(slices.Clone(all), func(c combatant) bool { return !c.isActing })
	actor := pick(tb, acting...)
	if len(acting) == 0 || tb.oneIn(8) {
		actor = pick(tb, all...)
	}
	by := tb.mostly(tb.ownerOf(actor.home))
	var p *plan
	switch {
	case len(acting) == 0 && !tb.oneIn(6) || tb.oneIn(30):
		by = tb.mostly(tb.gm)
		p = tb.newPlan(by, "shadowrun.rollInitiative", fmt.Sprintf(`{"initiative": {"edgeBeforeRoll": [%s]}}`,
			pick(tb, "", "", "", `"`+actor.name+`"`))).expect(deniedUnless(by.isGM))
	case tb.oneIn(3):
		areTheirs := !slices.ContainsFunc(acting, func(c combatant) bool { return !mayUse(by, c.home) })
		p = tb.newPlan(by, "shadowrun.advanceCombat", `{}`).expect(deniedUnless(areTheirs)).expect(eitherIf(len(acting) == 0 && !by.isGM))
	default:
		p = tb.combatantsAction(by, actor, slices.DeleteFunc(all, func(c combatant) bool { return c.name == actor.name }))
	}
	p.name(fight)
	// The manual leaves open what a player may do with a combat of their own that links the sheets of others.
	p.expect(deniedUnless(tb.mayWatch(by, fight))).expect(eitherIf(fight.GetOwnerId() != tb.gm.id))
	return tb.hide(p)
}

func (tb *table) combatantsAction(by *member, actor combatant, others []combatant) *plan {
	newPlan := func(name, situation, format string, args ...any) *plan {
		body := fmt.Sprintf(`{%q: {"combatant": %q, %s}}`, situation, actor.name, fmt.Sprintf(format, args...))
		return tb.newPlan(by, "shadowrun."+name, body).expect(deniedUnless(mayUse(by, actor.home)))
	}
	word := tb.wordOf(by, actor.home)
	target := pick(tb, others...)
	var p *plan
	switch choice := tb.random.IntN(14); {
	case choice == 0 || len(others) == 0:
		return newPlan("declareAction", "declaration", `"action": %q`, pick(tb, "take aim", "observe in detail", "sprint"))
	case choice == 1:
		return newPlan("spendCombatEdge", "spending", `"edgeUse": "extra pass"`)
	case choice == 2:
		return newPlan("applyDamage", "damage", `"boxes": 1, "damageType": "physical"`).expect(mayTend(by, actor.home))
	case choice == 3:
		p = newPlan("rollOpposedTest", "test", `"pool": 5, "opposingCombatant": %q, "opposingRatings": {"skillName": "%s lore"}`,
			target.name, tb.wordOf(by, target.home))
		return p.expect(eitherIf(!mayUse(by, target.home)))
	case choice <= 6:
		targets := []string{fmt.Sprintf(`{"combatant": %q}`, target.name)}
		if second := pick(tb, others...); second != target {
			targets = append(targets, fmt.Sprintf(`{"combatant": %q}`, second.name))
		}
		p = newPlan("castSpell", "casting", "%s", tb.spell(word, targets...))
	default:
		defense := pick(tb, "", "", "", "", `"defense": {"unaware": true}, `, `"defense": {"edgeUse": "before roll"}, `)
		p = newPlan("resolveAttack", "attack", `%s%s"weaponName": "%s gun", "opposingCombatant": %q`,
			tb.edge("edgeUse"), defense, word, target.name)
		p.refuseIf(defense != "" && !mayUse(by, target.home), decidedForTarget)
	}
	p.refuseIf(!by.isGM && !actor.isActing, outOfTurn)
	return p
}
