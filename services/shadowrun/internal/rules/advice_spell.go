package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// ForceChoice is one Force for a spell, and what it is worth.
type ForceChoice struct {
	Force         int
	Success       float64
	DrainType     DamageType
	ExpectedDrain float64
	KnockedOut    float64 // the caster, by drain

	// These are a combat spell's means, over all its targets.
	ExpectedBoxes, UsefulBoxes, TargetsDown float64
}

// safeSuccess is the chance, in whole percent, of landing the spell and staying conscious.
func (c ForceChoice) safeSuccess() float64 {
	return math.Round(wholePercent * c.Success * (1 - c.KnockedOut))
}

// netBoxes sets a combat spell's damage against its drain, in hundredths of a box: the useful boxes, if the caster stays conscious.
func (c ForceChoice) netBoxes() float64 {
	return math.Round(wholePercent * (c.UsefulBoxes*(1-c.KnockedOut) - c.ExpectedDrain))
}

// AdviseCasting ranks every Force of the first spell, and the uses of Edge at the Force given.
func (p *Pack) AdviseCasting(c *Casting, log *explain.Log) ([]ForceChoice, []Choice, error) {
	c.Spells[0].Edge = NoEdge
	planned, err := p.planCasting(c, log)
	if err != nil {
		return nil, nil, err
	}
	calc := p.newCalculator()
	edgeChoices, err := calc.advise(calc.spellQuery(planned, 0), nil)
	if err != nil {
		return nil, nil, err
	}
	spell := c.Spells[0]
	var choices []ForceChoice
	for force := 1; force <= c.Runner.Attributes[Magic]*p.Spells.MaxForcePerMagic && calc.left >= 0; force++ {
		p.setForce(&planned, 0, force, spell, nil)
		choices = append(choices, calc.forceChoice(planned, c.Runner))
	}
	worth := ForceChoice.safeSuccess
	if spell.Combat != NoCombatSpell {
		worth = ForceChoice.netBoxes
	}
	slices.SortFunc(choices, func(a, b ForceChoice) int {
		return cmp.Or(cmp.Compare(worth(b), worth(a)), compareChances(a.ExpectedDrain, b.ExpectedDrain),
			trueFirst(a.DrainType == Stun, b.DrainType == Stun), cmp.Compare(b.Force, a.Force))
	})
	best := choices[0]
	args := []explain.Arg{
		explain.Int("force", best.Force), explain.Decimal("success", best.Success),
		explain.Decimal("drain", best.ExpectedDrain), best.DrainType.term(),
	}
	if spell.Combat == NoCombatSpell {
		log.Conclude("spell.advice.summary", args...)
	} else {
		log.Conclude("spell.advice.damage.summary", append(args, explain.Decimal("boxes", best.ExpectedBoxes))...)
	}
	return choices, edgeChoices, calc.err()
}

// forceChoice is what the first spell of a casting is worth at the Force that it has.
func (calc *calculator) forceChoice(planned plannedCasting, caster *Runner) ForceChoice {
	spell := planned.record.Spells[0]
	choice := ForceChoice{
		Force: spell.Force, Success: calc.oddsOf(calc.spellQuery(planned, 0)).Success, DrainType: spell.DrainType,
		ExpectedDrain: calc.drainOf(planned, 0).Mean(), KnockedOut: calc.knockOutChance(planned, caster),
	}
	if spell.Combat == NoCombatSpell {
		return choice
	}
	for i := range spell.Targets {
		damage := calc.targetOdds(planned, 0, i).Damage
		choice.ExpectedBoxes += damage.Boxes.Mean()
		choice.UsefulBoxes += damage.Useful
		choice.TargetsDown += damage.KnockedOut
	}
	return choice
}
