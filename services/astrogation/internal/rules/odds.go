package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// Odds is the exact odds of a check.
type Odds struct {
	Pool                                         Pool
	Success, Advantage, Threat, Triumph, Despair float64
	NetSuccesses, NetAdvantages                  odds.Distribution
	Grid                                         Grid
	Joint                                        []ResultChance // only on request
}

// PoolOdds gives the odds of a pool that is rolled alone.
func (p *Pack) PoolOdds(typed TypedCheck, withJoint bool, log *explain.Log) (Odds, error) {
	check, err := p.buildCheck(typed, log)
	if err != nil {
		return Odds{}, err
	}
	return p.odds(&check, withJoint, log)
}

// JumpOdds gives the odds of a jump's check, and the distribution of its calculation time.
func (p *Pack) JumpOdds(j *Jump, withJoint bool, log *explain.Log) (_ Odds, rounds odds.Distribution, _ error) {
	ready, err := p.prepare(j, j.Ship.recordsOf(j.Route.Journey), log, nil)
	if err != nil {
		return Odds{}, rounds, err
	}
	o, err := p.odds(&ready.Check, withJoint, log)
	return o, ready.resolvedPlot.roundsOdds(), err
}

func (p *Pack) odds(check *Check, withJoint bool, log *explain.Log) (Odds, error) {
	rolled, err := p.bothTotals(check, allSymbols)
	if err != nil {
		return Odds{}, err
	}
	var layers [Sides][]layer
	if withJoint {
		layers, err = p.layers(check, rolled)
		if err != nil {
			return Odds{}, err
		}
	}
	o := p.combineSides(check, rolled)
	if withJoint {
		o.Joint, err = p.joint(layers, o.Grid)
	}
	o.summarize(log)
	return o, err
}

func (p *Pack) bothTotals(check *Check, filter symbolFilter) (rolled [Sides]table, err error) {
	for side := range Sides {
		rolled[side], err = p.totals(check, side, filter)
		if err != nil {
			break
		}
	}
	return rolled, err
}

// combineSides sets every total of the crew's dice against every one of the game master's (AST-1).
func (p *Pack) combineSides(check *Check, rolled [Sides]table) Odds {
	crew, triumphs := p.separate(check, Crew, rolled[Crew])
	gm, despairs := p.separate(check, GM, rolled[GM])
	o := Odds{Pool: check.Pool, Grid: newGrid(crew, gm)}
	o.Grid.add(crew, gm)
	o.NetSuccesses, o.NetAdvantages = o.Grid.margins()
	o.Success = o.NetSuccesses.Where(p.Succeeds)
	o.Advantage = o.NetAdvantages.Where(func(net int) bool { return net > 0 })
	o.Threat = o.NetAdvantages.Where(func(net int) bool { return net < 0 })
	for ours, ourChance := range triumphs.All() {
		for theirs, theirChance := range despairs.All() {
			left := p.criticalsLeft(ours, theirs)
			o.Triumph += ourChance * theirChance * float64(min(left.Triumphs, 1))
			o.Despair += ourChance * theirChance * float64(min(left.Despairs, 1))
		}
	}
	o.Triumph = odds.Clamp(o.Triumph)
	o.Despair = odds.Clamp(o.Despair)
	return o
}

func (p *Pack) criticalsLeft(triumphs, despairs int) Result {
	return p.cancel(SideSymbols{Critical: triumphs}, SideSymbols{Critical: despairs})
}
