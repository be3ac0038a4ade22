package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// MaxPowerPairs is the most pairs of an amount of power and a target that advice compares.
const MaxPowerPairs = 2000

// PowerChoice is one amount of extra power, and what it is worth.
type PowerChoice struct {
	ExtraPower, Cost, Risk        int
	Success                       float64
	Affected                      []float64 // for each target
	AllAffected, ExpectedAffected float64
}

// AdvisePower gives the odds of each further PP, which raises both the risk and the total that resists (MAG-7, MAG-9).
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
	planned, err = planned.plan(log)
	if err != nil {
		return nil, err
	}
	planned.odds(log) // The steps show the best choice.
	best.summarize(log)
	return choices, nil
}

func (c PowerChoice) summarize(log *explain.Log) {
	extra := explain.Int("extra", c.ExtraPower)
	cost := explain.Int("cost", c.Cost)
	chance := explain.Decimal("chance", c.AllAffected)
	affected := explain.Decimal("affected", c.ExpectedAffected)
	switch several := len(c.Affected) > 1; {
	case several && c.ExtraPower == 0:
		log.Conclude("advice.no_power.several.summary", cost, affected)
	case several:
		log.Conclude("advice.power.several.summary", extra, cost, affected)
	case c.ExtraPower == 0:
		log.Conclude("advice.no_power.summary", cost, chance)
	default:
		log.Conclude("advice.power.summary", extra, cost, chance)
	}
}

// powerChoices adds one PP at a time, until the caster has no more or failure is certain.
func (p plan) powerChoices() ([]PowerChoice, error) {
	contests := make([]contest, len(p.Targets))
	for i, target := range p.Targets {
		contests[i] = p.pack.resistance(p.Cost, target, i, nil)
	}
	var choices []PowerChoice
	scaling := p.Scaling
	q := p.Quote
	for {
		if (len(choices)+1)*len(contests) > MaxPowerPairs {
			return nil, fault.New(fault.TooCostly, "advice.too_many_pairs", explain.Int("max", MaxPowerPairs))
		}
		choice := p.powerChoice(contests, q)
		choice.ExtraPower = scaling.ExtraPower
		choices = append(choices, choice)
		scaling.ExtraPower++
		next, err := p.quote(scaling, nil)
		if withinLimits := err == nil; !withinLimits || next.Cost > p.held || choice.Success == 0 {
			return choices, nil
		}
		q = next
	}
}

func (p plan) powerChoice(contests []contest, q Quote) PowerChoice {
	_, success := p.pack.Risk.riskChances(q.Risk)
	choice := PowerChoice{Cost: q.Cost, Risk: q.Risk, Success: success, AllAffected: success, Affected: make([]float64, len(contests))}
	for i, c := range contests {
		c.needed = p.pack.Resistance.needed(q.Cost, p.Targets[i].Level)
		fails := c.chances(p.pack.D100, 1).Fails
		choice.Affected[i] = success * fails
		choice.ExpectedAffected += choice.Affected[i]
		choice.AllAffected *= fails
	}
	return choice
}
