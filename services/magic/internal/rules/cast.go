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
	if result.Mishap, err = planned.rollMishap(roller, log); err != nil {
		return Result{}, err
	}
	spent := planned.Cost
	if result.Success = p.Risk.works(result.Mishap != nil); !result.Success && !p.Risk.FailureSpendsPower {
		spent = 0
	}
	result.Caster = planned.caster.spend(planned.held, spent, log)
	if result.Success {
		if result.Targets, err = planned.rollTargets(roller, log); err != nil {
			return Result{}, err
		}
		if result.Observers, err = planned.rollObservers(roller, log); err != nil {
			return Result{}, err
		}
	}
	result.conclude(p.spellName(planned.spell.Name), log)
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
		if attempts[i], err = p.pack.resist(p.pack.resistance(p.Cost, target, i, log), roller, log); err != nil {
			return nil, err
		}
	}
	return attempts, nil
}

func (p plan) rollObservers(roller *dice.Roller, log *explain.Log) (attempts []Attempt, err error) {
	attempts = make([]Attempt, len(p.Observers))
	for i, observer := range p.Observers {
		c, hindrances := p.trace.sensing(p.Cost, observer, i, log)
		if len(hindrances) > 0 {
			attempts[i] = Attempt{Name: c.who, Needed: c.needed}
		} else if attempts[i], err = p.pack.sense(c, roller, log); err != nil {
			return nil, err
		}
	}
	return attempts, nil
}

func (r Result) conclude(spell explain.Arg, log *explain.Log) {
	cost, left := explain.Int("cost", r.Cost), explain.Int("left", *r.Caster.PowerPoints)
	affected, targets := explain.Int("affected", len(r.Targets)-successes(r.Targets)), explain.Int("targets", len(r.Targets))
	sensed := explain.Int("sensed", successes(r.Observers))
	switch {
	case r.Mishap != nil && r.Mishap.Effect == Unharmed:
		log.Conclude("mishap.none.summary", spell, r.fate(), left)
	case r.Mishap != nil:
		log.Conclude(mishapTexts[r.Mishap.Effect].summary, spell, r.fate(), r.Mishap.length(), left)
	case len(r.Targets) > 0 && len(r.Observers) > 0:
		log.Conclude("cast.targets_and_observers.summary", spell, cost, left, affected, targets, sensed)
	case len(r.Targets) > 0:
		log.Conclude("cast.targets.summary", spell, cost, left, affected, targets)
	case len(r.Observers) > 0:
		log.Conclude("cast.observers.summary", spell, cost, left, sensed)
	default:
		log.Conclude("cast.summary", spell, cost, left)
	}
}

func (r Result) fate() explain.Arg {
	if r.Success {
		return explain.Term("fate", "fate.works")
	}
	return explain.Term("fate", "fate.fails")
}
