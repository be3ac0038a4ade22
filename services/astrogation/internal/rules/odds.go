package rules

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/odds"
)

// MaxJointOutcomes is the most results that a joint distribution lists.
const MaxJointOutcomes = 10_000

// Odds is the exact odds of a check.
type Odds struct {
	Pool                                         Pool
	Success, Advantage, Threat, Triumph, Despair float64
	NetSuccesses, NetAdvantages                  odds.Distribution
	Grid                                         Grid
	Joint                                        []ResultChance // only on request
}

// ResultChance is one outcome of the joint distribution.
type ResultChance struct {
	Result Result
	Chance float64
}

// PoolOdds gives the odds of a pool that is rolled alone.
func (p *Pack) PoolOdds(typed TypedCheck, joint bool, log *explain.Log) (Odds, error) {
	check, err := p.buildCheck(typed, log)
	if err != nil {
		return Odds{}, err
	}
	return p.odds(&check, joint, log)
}

// JumpOdds gives the odds of a jump's check, and the distribution of its calculation time.
func (p *Pack) JumpOdds(j *Jump, joint bool, log *explain.Log) (_ Odds, rounds odds.Distribution, _ error) {
	ready, err := p.prepare(j, j.Ship.knows(j.Route.Journey), log, nil)
	if err != nil {
		return Odds{}, rounds, err
	}
	o, err := p.odds(&ready.Check, joint, log)
	return o, ready.course.roundsOdds(), err
}

func (p *Pack) odds(check *Check, joint bool, log *explain.Log) (Odds, error) {
	o, layers, err := p.weigh(check, allSymbols)
	if err == nil && joint {
		o.Joint, err = p.joint(layers, o.Grid)
	}
	log.Conclude("odds.summary", explain.Decimal("success", o.Success),
		explain.Decimal("advantage", o.Advantage), explain.Decimal("threat", o.Threat),
		explain.Decimal("triumph", o.Triumph), explain.Decimal("despair", o.Despair))
	return o, err
}

// weigh sets every outcome of the crew's dice against every one of the game master's (AST-1).
func (p *Pack) weigh(check *Check, seen view) (o Odds, layers [Sides][]layer, err error) {
	var planes [Sides][]outcome
	for side := range Sides {
		outcomes, err := p.outcomes(check, side, seen)
		if err != nil {
			return o, layers, err
		}
		planes[side], layers[side] = flatten(outcomes), layersOf(outcomes)
	}
	o = Odds{Pool: check.Pool, Grid: newGrid(planes[Crew], planes[GM])}
	o.Grid.add(planes[Crew], planes[GM])
	o.NetSuccesses, o.NetAdvantages = o.Grid.margins()
	o.Success = o.NetSuccesses.Where(p.Succeeds)
	o.Advantage = o.NetAdvantages.Where(func(net int) bool { return net > 0 })
	o.Threat = o.NetAdvantages.Where(func(net int) bool { return net < 0 })
	for _, crew := range layers[Crew] {
		for _, gm := range layers[GM] {
			left := p.criticalsLeft(crew, gm)
			o.Triumph += crew.chance * gm.chance * float64(min(left.Triumphs, 1))
			o.Despair += crew.chance * gm.chance * float64(min(left.Despairs, 1))
		}
	}
	o.Triumph, o.Despair = odds.Clamp(o.Triumph), odds.Clamp(o.Despair)
	return o, layers, nil
}

func (p *Pack) criticalsLeft(crew, gm layer) Result {
	return p.cancel(Marks{Critical: crew.critical}, Marks{Critical: gm.critical})
}

// joint lists every result, with one grid of the given shape for each number of triumphs and despairs.
func (p *Pack) joint(layers [Sides][]layer, shape Grid) ([]ResultChance, error) {
	pairs := map[Result][][Sides][]outcome{}
	for _, side := range layers {
		for i := range side {
			side[i].outcomes = flatten(side[i].outcomes)
		}
	}
	for _, crew := range layers[Crew] {
		for _, gm := range layers[GM] {
			left := p.criticalsLeft(crew, gm)
			pairs[left] = append(pairs[left], [Sides][]outcome{crew.outcomes, gm.outcomes})
		}
	}
	grid := Grid{NetSuccesses: shape.NetSuccesses, NetAdvantages: shape.NetAdvantages, Chances: make([]float64, len(shape.Chances))}
	var joint []ResultChance
	for _, result := range slices.SortedFunc(maps.Keys(pairs), func(a, b Result) int {
		return cmp.Or(cmp.Compare(a.Triumphs, b.Triumphs), cmp.Compare(a.Despairs, b.Despairs))
	}) {
		clear(grid.Chances)
		for _, pair := range pairs[result] {
			grid.add(pair[Crew], pair[GM])
		}
		grid.each(func(netSuccesses, netAdvantages int, chance float64) {
			result.NetSuccesses, result.NetAdvantages = netSuccesses, netAdvantages
			joint = append(joint, ResultChance{result, odds.Clamp(chance)})
		})
		if len(joint) > MaxJointOutcomes {
			return nil, fault.At(fault.TooCostly, "withJoint", "odds.too_many_outcomes", explain.Int("max", MaxJointOutcomes))
		}
	}
	return joint, nil
}
