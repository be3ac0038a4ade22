package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
)

// Result is how a casting turned out.
type Result struct {
	Quote

	Success            bool
	Mishap             *Mishap
	Caster             Caster
	Targets, Observers []Attempt
}

// Cast plays out a casting: risk, then a mishap, or else each resistance and each sensing (MAG-7 to MAG-10).
func (p *Pack) Cast(casting Casting, roller *dice.Roller, log *explain.Log) (Result, error) {
	planned, err := p.plan(casting, log)
	if err != nil {
		return Result{}, err
	}
	result := Result{Quote: planned.Quote}
	result.Mishap, err = planned.rollMishap(roller, log)
	if err != nil {
		return Result{}, err
	}
	spent := planned.Cost
	result.Success = p.Risk.works(result.Mishap != nil)
	if !result.Success && !p.Risk.FailureSpendsPower {
		spent = 0
	}
	result.Caster = planned.caster.spend(planned.held, spent, log)
	if result.Success {
		result.Targets, err = planned.rollTargets(roller, log)
		if err != nil {
			return Result{}, err
		}
		result.Observers, err = planned.rollObservers(roller, log)
		if err != nil {
			return Result{}, err
		}
	}
	planned.summarize(result, log)
	return result, nil
}

func (p plan) rollMishap(roller *dice.Roller, log *explain.Log) (*Mishap, error) {
	if wrong, err := rollRisk(p.Risk, roller, log); err != nil || !wrong {
		return nil, err
	}
	face, err := roller.One(rolemaster.D100, dice.Purpose{Key: "mishap"})
	if err != nil {
		return nil, err
	}
	return new(p.mishap(face, log)), nil
}

func (p plan) rollTargets(roller *dice.Roller, log *explain.Log) (attempts []Attempt, err error) {
	attempts = make([]Attempt, len(p.Targets))
	for i, target := range p.Targets {
		attempts[i], err = p.pack.resist(p.pack.resistance(p.Cost, target, i, log), roller, log)
		if err != nil {
			return nil, err
		}
	}
	return attempts, nil
}

func (p plan) rollObservers(roller *dice.Roller, log *explain.Log) (attempts []Attempt, err error) {
	attempts = make([]Attempt, len(p.Observers))
	for i, observer := range p.Observers {
		c, reasons := p.aura.sensing(p.Cost, observer, i, log)
		if len(reasons) > 0 {
			attempts[i] = Attempt{Name: c.who, Needed: c.needed}
			continue
		}
		attempts[i], err = p.pack.sense(c, roller, log)
		if err != nil {
			return nil, err
		}
	}
	return attempts, nil
}
