package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// AttackChoice is one way to use a weapon, and what it is worth.
type AttackChoice struct {
	Mode           AttackMode
	Wide, AimFirst bool

	Hit, ExpectedBoxes, KnockedOut float64
}

// plannedChoice is a choice whose pools are built, and whose odds are not known yet.
type plannedChoice struct {
	AttackChoice

	planned plannedAttack
}

// AdviseAttack ranks the attacker's uses of Edge by the chance to hit, and the ways to use the weapon by damage.
func (p *Pack) AdviseAttack(a *Attack, log *explain.Log) ([]Choice, []AttackChoice, error) {
	a.Pool = a.undecided()
	attacker, err := p.prepareAttack(a)
	if err != nil {
		return nil, nil, err
	}
	open := p.planAttackChoices(a, attacker)
	planned, err := p.buildAttack(a, attacker, log)
	if err != nil {
		return nil, nil, err
	}
	calc := p.newCalculator()
	strategies, err := calc.advise(calc.against(p.toHit(), planned.attack, planned.defense), log)
	if err != nil {
		return nil, nil, err
	}
	choices := calc.rankAttackChoices(open, a.Target)
	if calc.err() != nil {
		log.Note(ruleDamage, "attack.choices_too_costly")
		return strategies, nil, nil //nolint:nilerr // The uses of Edge are worth having without the rest.
	}
	if len(a.Weapon.Modes) > 0 && len(choices) > 0 {
		best := choices[0]
		log.Conclude("attack.advice.summary", explain.Named("mode", p.Modes[best.Mode].Name),
			termIf(best.Wide, "wide", "attack.choice.wide"), termIf(best.AimFirst, "aim", "attack.choice.aim"),
			explain.Decimal("hit", best.Hit), explain.Decimal("boxes", best.ExpectedBoxes))
	}
	return strategies, choices, nil
}

// planAttackChoices builds each mode, narrow and wide, with and without aiming, and keeps those that the rules allow now.
func (p *Pack) planAttackChoices(a *Attack, attacker *Combatant) []plannedChoice {
	modes := slices.Compact(slices.Sorted(slices.Values(append([]AttackMode{a.Mode}, a.Weapon.Modes...))))
	var open []plannedChoice
	for _, mode := range modes {
		for _, choice := range []AttackChoice{{}, {Wide: true}, {AimFirst: true}, {Wide: true, AimFirst: true}} {
			choice.Mode = mode
			if planned, allowed := p.tryAttack(*a, attacker, choice); allowed {
				open = append(open, plannedChoice{choice, planned})
			}
		}
	}
	return open
}

// tryAttack builds one choice on copies of all that building changes.
func (p *Pack) tryAttack(trial Attack, attacker *Combatant, choice AttackChoice) (plannedAttack, bool) {
	trial.Mode = choice.Mode
	trial.Wide = choice.Wide
	trial.Target = trial.Target.copied()
	if attacker != nil {
		attacker = new(*attacker.placeHolder())
		if attacker.State != nil {
			attacker.State = new(*attacker.State)
			attacker.State.Attacks = slices.Clone(attacker.State.Attacks)
		}
	}
	if choice.AimFirst {
		aim, found := p.actionWith(Aim, NoMode)
		if !found || choice.Mode == Melee || attacker != nil && p.take(trial.Combat, attacker, aim, nil) != nil {
			return plannedAttack{}, false
		}
		trial.Aims++ // In a combat, the attacker's state replaces this count.
	}
	planned, err := p.buildAttack(&trial, attacker, nil)
	return planned, err == nil
}

func (calc *calculator) rankAttackChoices(open []plannedChoice, target Unit) []AttackChoice {
	var choices []AttackChoice
	for i := range open {
		o := calc.attackOdds(&open[i].planned, target)
		choice := open[i].AttackChoice
		choice.Hit = o.Attack.Success
		choice.ExpectedBoxes = o.Boxes.Mean()
		choice.KnockedOut = o.KnockedOut
		choices = append(choices, choice)
	}
	// The sort is stable, so among equals the fewest rounds and actions come first.
	slices.SortStableFunc(choices, func(a, b AttackChoice) int {
		return cmp.Or(compareChances(b.ExpectedBoxes, a.ExpectedBoxes), compareChances(b.Hit, a.Hit))
	})
	return choices
}
