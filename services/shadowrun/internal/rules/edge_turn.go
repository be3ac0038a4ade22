package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// SpendCombatEdge spends Edge on the order of a turn (SR-5), and returns the sheet of who paid.
func (p *Pack) SpendCombatEdge(a Actor, use EdgeUse, roller *dice.Roller, log *explain.Log) (*Runner, error) {
	one, err := p.planCombatEdge(a, use, log)
	if err != nil {
		return nil, err
	}
	if slices.Contains(usesAfterRoll, use) {
		if err := p.amend(one.initiativeTarget(), use, one.Runner, roller, log); err != nil {
			return nil, err
		}
		p.score(one, one.State.InitiativeRoll, log)
	}
	p.updateActing(a.Combat)
	p.announce(a.Combat, log)
	return one.Runner, nil
}

// CombatEdgeOdds computes the odds of a combatant's score after [Pack.SpendCombatEdge].
func (p *Pack) CombatEdgeOdds(a Actor, use EdgeUse, log *explain.Log) (InitiativeOdds, error) {
	one, err := p.planCombatEdge(a, use, log)
	if err != nil {
		return InitiativeOdds{}, err
	}
	calc := p.newCalculator()
	o := InitiativeOdds{Name: one.Runner.Name}
	tally := func(r Roll, chance float64) { o.Scores.Add(p.score(one, r, nil), chance) }
	if slices.Contains(usesAfterRoll, use) {
		calc.eachAmendment(one.initiativeTarget(), use, one.Runner.Edge, 0, tally)
	} else {
		tally(one.State.InitiativeRoll, 1)
	}
	log.Conclude("initiative.edge.summary", who(one.Runner), explain.Decimal("score", o.Scores.Mean()))
	return o, calc.err()
}

// planCombatEdge applies a use that rolls nothing, and checks one that changes the initiative roll.
func (p *Pack) planCombatEdge(a Actor, use EdgeUse, log *explain.Log) (*Combatant, error) {
	_, one, err := p.find(a)
	if err != nil {
		return nil, err
	}
	one = one.placeHolder()
	if one.Runner == nil {
		return nil, fault.Forbidden(ruleVehicles, "vehicle.autonomous")
	}
	if err := p.checkInTurn(a.Combat, one); err != nil {
		return nil, err
	}
	switch {
	case use == GoFirst:
		return one, p.goFirst(a.Combat, one, log)
	case use == ExtraPass:
		return one, p.gainPass(one, log)
	case !slices.Contains(usesAfterRoll, use):
		return nil, fault.Invalid("edgeUse", "edge.not_for_turns")
	case a.Combat.Pass > 1 || a.Combat.passHasBegun():
		return nil, fault.Forbidden(ruleEdge, "edge.too_late")
	default:
		return one, p.checkAmendment(one.initiativeTarget(), use, one.Runner)
	}
}

func (c *Combatant) initiativeTarget() edgeTarget { return edgeTarget{roll: &c.State.InitiativeRoll} }

// goFirst takes the first place: in this pass if nobody has acted in it, else in the next (SR-5).
func (p *Pack) goFirst(c *Combat, one *Combatant, log *explain.Log) error {
	pass := c.Pass
	if c.passHasBegun() {
		pass++
	}
	switch {
	case p.passes(one) < pass:
		return fault.Forbidden(ruleEdge, "turn.no_action", who(one.Runner), explain.Int("pass", pass))
	case one.State.FirstInPass == pass:
		return fault.Forbidden(ruleEdge, "edge.already_first", who(one.Runner), explain.Int("pass", pass))
	}
	one.State.FirstInPass = pass
	log.Figure(ruleEdge, pass, "edge.goes_first", who(one.Runner))
	return p.pay(one.Runner, GoFirst, log)
}

// gainPass buys an extra action, which is one more pass in this turn (SR-5).
func (p *Pack) gainPass(one *Combatant, log *explain.Log) error {
	switch {
	case p.passes(one) == 0:
		return fault.Forbidden(ruleInitiative, "turn.score_too_low", who(one.Runner))
	case one.State.ExtraPasses+p.Edge.ExtraPasses > maxExtraPasses:
		return fault.Forbidden(ruleEdge, "edge.too_many_passes", explain.Int("max", maxExtraPasses))
	}
	one.State.ExtraPasses += p.Edge.ExtraPasses
	log.Figure(ruleEdge, p.passes(one), "edge.extra_pass", who(one.Runner))
	return p.pay(one.Runner, ExtraPass, log)
}
