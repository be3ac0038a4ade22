package rules

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// MaxJointOutcomes is the most results that a joint distribution lists.
const MaxJointOutcomes = 10_000

// ResultChance is one outcome of the joint distribution.
type ResultChance struct {
	Result Result
	Chance float64
}

// layer is the outcomes of one side that have the same number of triumphs, or of despairs.
type layer struct {
	critical int
	outcomes []outcome
}

// layers counts each side's totals as a roll would, and groups them. Sides with m and n outcomes give
// at least m + n - 1 results, so it can refuse a pool with too many before combining them.
func (p *Pack) layers(check *Check, rolled [Sides]table) (layers [Sides][]layer, err error) {
	atLeast := -1
	for side := range Sides {
		chances := map[SideSymbols]float64{}
		for total, chance := range rolled[side].all {
			chances[p.count(check, side, total)] += chance
			if atLeast+len(chances) > MaxJointOutcomes {
				return layers, tooManyOutcomes()
			}
		}
		atLeast += len(chances)
		for _, counts := range slices.SortedFunc(maps.Keys(chances), compareSymbols) {
			if n := len(layers[side]); n == 0 || layers[side][n-1].critical != counts.Critical {
				layers[side] = append(layers[side], layer{critical: counts.Critical})
			}
			last := &layers[side][len(layers[side])-1]
			last.outcomes = append(last.outcomes, outcome{counts, chances[counts]})
		}
	}
	return layers, nil
}

func compareSymbols(a, b SideSymbols) int {
	return cmp.Or(cmp.Compare(a.Critical, b.Critical), cmp.Compare(a.Primary, b.Primary), cmp.Compare(a.Secondary, b.Secondary))
}

// joint lists every result, with one grid of the given shape for each number of triumphs and despairs.
func (p *Pack) joint(layers [Sides][]layer, shape Grid) ([]ResultChance, error) {
	pairs := map[Result][][Sides][]outcome{}
	for _, crew := range layers[Crew] {
		for _, gm := range layers[GM] {
			left := p.criticalsLeft(crew.critical, gm.critical)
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
			result.NetSuccesses = netSuccesses
			result.NetAdvantages = netAdvantages
			joint = append(joint, ResultChance{result, odds.Clamp(chance)})
		})
		if len(joint) > MaxJointOutcomes {
			return nil, tooManyOutcomes()
		}
	}
	return joint, nil
}

func tooManyOutcomes() error {
	return fault.At(fault.TooCostly, "withJoint", "odds.too_many_outcomes", explain.Int("max", MaxJointOutcomes))
}
