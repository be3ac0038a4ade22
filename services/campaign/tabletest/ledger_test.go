package tabletest

import (
	"cmp"
	"maps"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// tally is what the ledger follows of one character.
type tally struct{ boxes, edge, power int32 }

// ledger holds tallies, or changes to them, by the name of their character. No two characters of a table share a name.
type ledger map[string]tally

func (l ledger) add(name string, t tally, times int32) {
	sum := tally{l[name].boxes + times*t.boxes, l[name].edge + times*t.edge, l[name].power + times*t.power}
	l[name] = sum
	if sum == (tally{}) {
		delete(l, name)
	}
}

func (l ledger) addAll(other ledger, times int32) {
	for name, t := range other {
		l.add(name, t, times)
	}
}

func (l ledger) mark(name string, boxes int32) { l.add(name, tally{boxes: boxes}, 1) }

func (l ledger) spend(name string, use shadowrunv1.EdgeUse) {
	if use > shadowrunv1.EdgeUse_EDGE_USE_NONE {
		l.add(name, tally{edge: 1}, -1)
	}
}

// nameOf returns the name by which a sheet's game knows it.
func nameOf(s *sheet) string {
	_, state := chosen(s.GetState())
	if named, ok := state.(interface{ GetName() string }); ok {
		return cmp.Or(named.GetName(), s.GetName())
	}
	return s.GetName()
}

// talliesOf returns the tallies of those whose state a sheet holds.
func talliesOf(s *sheet) ledger {
	ofRunner := func(r *shadowrunv1.Runner) tally {
		return tally{boxes: r.GetPhysicalDamage() + r.GetStunDamage(), edge: r.GetEdgePoints()}
	}
	if combat := combatOf(s); combat != nil {
		inside := ledger{}
		for _, c := range combat.GetCombatants() {
			if linkOf(c) == "" {
				inside[c.GetRunner().GetName()] = ofRunner(c.GetRunner())
			}
		}
		return inside
	}
	t := ofRunner(s.GetState().GetShadowrun().GetRunner())
	t.boxes += s.GetState().GetShadowrun().GetVehicle().GetDamage()
	t.power = s.GetState().GetMagic().GetCaster().GetPowerPoints()
	return ledger{nameOf(s): t}
}

// roll is who took part in a Shadowrun roll, and the boxes that it stands for.
type roll struct {
	actor   string
	targets []string
	boxes   ledger
}

// checkLedger requires the sheets to have changed by what the entry's choices and outcome say, and not by the states that it returns.
func (tb *table) checkLedger(e *entry) {
	changes := ledger{}
	for id, before := range e.before {
		changes.addAll(talliesOf(tb.present[id]), 1)
		changes.addAll(talliesOf(before), -1)
	}
	want := tb.dealtBy(e)
	action := e.GetAction()
	if survival := action.GetShadowrun().GetSurviveDeath().GetSurvival(); survival != nil { // The game decides what is left.
		delete(changes, survival.GetRunner().GetName())
	}
	if action.GetMagic() != nil && action.GetMagic().GetSpendPower() == nil && action.GetMagic().GetCastSpell() == nil {
		maps.DeleteFunc(changes, func(name string, _ tally) bool { return name == nameOf(tb.present[e.GetSheets()[0].GetSheetId()]) })
	}
	require.Equal(tb.t, want, changes, "what entry %d dealt, and how the sheets changed: %s", e.GetSequence(), e.GetSummary())

	for name, t := range e.roll.boxes {
		home := tb.homeOf(name)
		tb.reachIf(t.boxes > 0 && e.combat != nil && home != e.combat, woundReachedSheet)
		tb.reachIf(t.boxes > 0 && home == e.combat, woundStayedInCombat)
		tb.reachIf(t.boxes > 0 && e.GetActor().GetId() != tb.gm.id && !mayUse(&member{id: e.GetActor().GetId()}, home), hitHiddenSheet)
	}
}

// dealtBy also notes the entry's roll.
func (tb *table) dealtBy(e *entry) ledger {
	dealt := ledger{}
	e.roll.boxes = ledger{}
	tb.readChoices(e, dealt)
	readOutcome(e, dealt)
	dealt.addAll(e.roll.boxes, 1)
	if e.GetFollows() != 0 {
		earlier := tb.entry(e.GetFollows()).roll.boxes
		dealt.addAll(earlier, -1)
		tb.reachIf(!maps.Equal(earlier, e.roll.boxes), correctedBoxes)
	}
	return dealt
}

// situation is what most Shadowrun situations have.
type situation interface {
	GetRunner() *shadowrunv1.Runner
	GetCombatant() string
}

func actorOf(s situation) string { return cmp.Or(s.GetCombatant(), s.GetRunner().GetName()) }

// readChoices finds who took part, and who spent Edge.
func (tb *table) readChoices(e *entry, dealt ledger) {
	r := &e.roll
	spends := func(s interface {
		situation
		GetEdgeUse() shadowrunv1.EdgeUse
	},
	) {
		r.actor = actorOf(s)
		dealt.spend(r.actor, s.GetEdgeUse())
	}
	switch call := e.GetAction().GetShadowrun().GetCall().(type) {
	case *campaignv1.ShadowrunAction_RollTest:
		spends(call.RollTest.GetTest())
		for _, helper := range call.RollTest.GetTest().GetTeamwork().GetHelpers() {
			dealt.spend(helper.GetRunner().GetName(), helper.GetEdgeUse())
		}
	case *campaignv1.ShadowrunAction_RollOpposedTest:
		test := call.RollOpposedTest.GetTest()
		spends(test)
		r.targets = []string{cmp.Or(test.GetOpposingCombatant(), test.GetOpponent().GetName())}
		dealt.spend(r.targets[0], test.GetOpposingEdgeUse())
	case *campaignv1.ShadowrunAction_RollExtendedTest:
		spends(call.RollExtendedTest.GetTest())
	case *campaignv1.ShadowrunAction_RollVehicleTest:
		spends(call.RollVehicleTest.GetTest())
	case *campaignv1.ShadowrunAction_DeclareAction:
		spends(call.DeclareAction.GetDeclaration())
	case *campaignv1.ShadowrunAction_SpendCombatEdge:
		spends(call.SpendCombatEdge.GetSpending())
	case *campaignv1.ShadowrunAction_RollInitiative:
		for _, name := range call.RollInitiative.GetInitiative().GetEdgeBeforeRoll() {
			dealt.add(name, tally{edge: 1}, -1)
		}
	case *campaignv1.ShadowrunAction_ResolveAttack:
		attack := call.ResolveAttack.GetAttack()
		spends(attack)
		r.targets = []string{cmp.Or(attack.GetOpposingCombatant(), attack.GetOpponent().GetName(), attack.GetVehicle().GetName())}
		dealt.spend(r.targets[0], attack.GetDefense().GetEdgeUse())
	case *campaignv1.ShadowrunAction_CastSpell:
		casting := call.CastSpell.GetCasting()
		r.actor = actorOf(casting)
		dealt.spend(r.actor, casting.GetSpells()[0].GetEdgeUse())
		for _, target := range casting.GetSpells()[0].GetTargets() {
			r.targets = append(r.targets, actorOf(target))
		}
	case *campaignv1.ShadowrunAction_SpendEdge:
		spending := call.SpendEdge.GetSpending()
		r.actor = e.first.roll.actor
		r.targets = e.first.roll.targets
		dealt.spend(r.payer(spending.GetRole(), spending.GetTargetIndex()), spending.GetEdgeUse())
	}
}

func (r roll) payer(role shadowrunv1.Role, target int32) string {
	if role == shadowrunv1.Role_ROLE_OPPOSING || role == shadowrunv1.Role_ROLE_DAMAGE_RESISTANCE {
		return r.targets[target]
	}
	return r.actor
}

// readOutcome finds the boxes that were marked or healed, and the power that was drawn.
func readOutcome(e *entry, dealt ledger) {
	action := e.GetAction().GetShadowrun()
	result := e.GetResult().GetShadowrun()
	if attack := cmp.Or(result.GetResolveAttack().GetResult(), result.GetSpendEdge().GetAttack()); attack != nil {
		e.roll.boxes.mark(e.roll.targets[0], attack.GetBoxes())
	}
	for _, spell := range append(result.GetCastSpell().GetSpells(), result.GetSpendEdge().GetSpells()...) {
		e.roll.boxes.mark(e.roll.actor, spell.GetDrainBoxes())
		for i, target := range spell.GetTargets() {
			e.roll.boxes.mark(e.roll.targets[i], target.GetBoxes())
		}
	}
	if damage := action.GetApplyDamage().GetDamage(); damage != nil {
		dealt.mark(actorOf(damage), damage.GetBoxes())
	}
	if restored := result.GetRestoreRunner(); restored != nil {
		healed := tally{boxes: -restored.GetPhysical() - restored.GetStun(), edge: restored.GetEdgePoints()}
		dealt.add(actorOf(action.GetRestoreRunner().GetRestoration()), healed, 1)
	}
	if spending := e.GetAction().GetMagic().GetSpendPower().GetSpending(); spending != nil {
		dealt.add(spending.GetCaster().GetName(), tally{power: spending.GetPowerPoints()}, -1)
	}
	if cast := e.GetResult().GetMagic().GetCastSpell(); cast != nil {
		dealt.add(cast.GetCaster().GetName(), tally{power: cast.GetCost()}, -1)
	}
}
