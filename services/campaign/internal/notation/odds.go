package notation

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
)

// Odds returns the chance of each total.
//
// Every die here is symmetric, the open-ended one too: subtracting it is the same as
// adding it and taking off its sides plus one. So only the lowest total depends on the signs.
func (e Expression) Odds() odds.Distribution {
	lowest, chances := e.openEndedSum()
	for _, term := range e {
		switch {
		case term.Sides == 0 && term.Subtracted:
			lowest -= term.Count
		case term.Sides == 0:
			lowest += term.Count
		case term.Subtracted:
			lowest -= term.Count * (term.Sides + 1)
		}
		if term.Sides > 0 && !term.OpenEnded {
			lowest += term.Count
			for range term.Count {
				chances = addDie(chances, term.Sides)
			}
		}
	}
	var totals odds.Distribution
	for i, chance := range chances {
		totals.Add(lowest+i, chance)
	}
	return totals
}

// Mean returns the mean total. It needs no distribution, so it is exact.
func (e Expression) Mean() float64 {
	halves := 0
	for _, term := range e {
		twice := 2 * term.Count
		if term.Sides > 0 {
			twice = term.Count * (term.Sides + 1)
		}
		if term.Subtracted {
			twice = -twice
		}
		halves += twice
	}
	return float64(halves) / 2
}

// openEndedSum returns the chance of each sum of the open-ended dice, all added, from the lowest sum up.
func (e Expression) openEndedSum() (lowest int, chances []float64) {
	sum := odds.Certain(0)
	count := 0
	for _, term := range e {
		for i := 0; term.OpenEnded && i < term.Count; i++ {
			sum = sum.Plus(openEnded.Totals())
			count++
		}
	}
	for value := range sum.All() {
		lowest = value
		break
	}
	for value := lowest; value <= count*(rolemaster.D100+1)-lowest; value++ {
		chances = append(chances, sum.Of(value))
	}
	return lowest, chances
}

// addDie adds a fair die to a symmetric distribution, in time that does not depend on its sides.
// It computes the lower half and mirrors it: in the upper tail, a difference of sums near 1 would lose every digit.
func addDie(chances []float64, sides int) []float64 {
	below := make([]float64, len(chances)+1)
	for i, chance := range chances {
		below[i+1] = below[i] + chance
	}
	sum := make([]float64, len(chances)+sides-1)
	for i := range (len(sum) + 1) / 2 {
		chance := (below[min(i+1, len(chances))] - below[max(i+1-sides, 0)]) / float64(sides)
		sum[i] = chance
		sum[len(sum)-1-i] = chance
	}
	return sum
}
