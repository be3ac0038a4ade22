package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// MaxPowerPairs is the most pairs of an amount of power and a target that advice weighs.
const MaxPowerPairs = 2000

// PowerChoice is one amount of extra power, and what it is worth.
type PowerChoice struct {
	ExtraPower, Cost, Risk        int
	Success                       float64
	Affected                      []float64 // for each target
	AllAffected, ExpectedAffected float64
}

// AdvisePower weighs each further PP, which raises both the risk and the total that resists (MAG-7, MAG-9).
func (p *Pack) AdvisePower(casting Casting, log *explain.Log) ([]PowerChoice, error) {
	if len(casting.Targets) == 0 {
		return nil, fault.Invalid("targets", "field.required")
	}
	planned, err := p.plan(casting, nil)
	if err != nil {
		return nil, err
	}
	choices, err := planned.powerChoices()
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(choices, func(a, b PowerChoice) int { return cmp.Compare(b.ExpectedAffected, a.ExpectedAffected) })
	best := choices[0]
	planned.Scaling.ExtraPower = best.ExtraPower
	if planned, err = planned.plan(log); err != nil {
		return nil, err
	}
	planned.odds(log) // The steps show the best choice.
	extra, cost, risk := explain.Int("extra", best.ExtraPower), explain.Int("cost", best.Cost), explain.Int("risk", best.Risk)
	if len(casting.Targets) == 1 {
		log.Conclude("advice.power.summary", extra, cost, risk, explain.Decimal("chance", best.AllAffected))
	} else {
		log.Conclude("advice.power.several.summary", extra, cost, risk, explain.Decimal("affected", best.ExpectedAffected))
	}
	return choices, nil
}

// powerChoices pours in one PP after another, until the caster has no more or failure is certain.
func (p plan) powerChoices() ([]PowerChoice, error) {
	contests := make([]contest, len(p.Targets))
	for i, target := range p.Targets {
		contests[i] = p.pack.resistance(p.Cost, target, i, nil)
	}
	var choices []PowerChoice
	scaling := p.Scaling
	for q, payable := p.Quote, true; payable; {
		if (len(choices)+1)*len(contests) > MaxPowerPairs {
			return nil, fault.New(fault.TooCostly, "advice.too_many_pairs", explain.Int("max", MaxPowerPairs))
		}
		choice := p.weighPower(contests, q)
		choice.ExtraPower = scaling.ExtraPower
		choices = append(choices, choice)
		scaling.ExtraPower++
		next, pastLimit := p.quote(scaling, nil)
		q, payable = next, pastLimit == nil && next.Cost <= p.held && choice.Success > 0
	}
	return choices, nil
}

func (p plan) weighPower(contests []contest, q Quote) PowerChoice {
	_, success := p.pack.Risk.weighRisk(q.Risk)
	choice := PowerChoice{Cost: q.Cost, Risk: q.Risk, Success: success, AllAffected: success, Affected: make([]float64, len(contests))}
	for i, c := range contests {
		c.needed = p.pack.Resistance.needed(q.Cost, p.Targets[i].Level)
		fails := c.weigh(p.pack.D100, 1).Fails
		choice.Affected[i] = success * fails
		choice.ExpectedAffected += choice.Affected[i]
		choice.AllAffected *= fails
	}
	return choice
}
