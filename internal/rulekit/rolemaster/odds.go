package rolemaster

import (
	"slices"
	"sort"

	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// Totals returns the distribution of [Percentile.Roll]. It is shared: never add to it.
func (p *Percentile) Totals() odds.Distribution { return p.totals() }

func (p *Percentile) computeTotals() odds.Distribution {
	var totals odds.Distribution
	chain := p.chain()
	for first, chance := range odds.Die(D100).All() {
		sign := p.direction(first)
		if sign == 0 {
			totals.Add(first, chance)
			continue
		}
		totals.Add(first+sign*chain.longest, 0) // makes room once, not at every total
		for sum, chainChance := range chain.sums.All() {
			totals.Add(first+sign*sum, chance*chainChance)
		}
	}
	return totals
}

// chain is the dice that follow an opening die.
type chain struct {
	sums    odds.Distribution
	longest int
}

func (p *Percentile) chain() chain {
	var c chain
	die := odds.Die(D100)
	open := odds.Certain(0) // the sums of the chains that have not ended yet
	for left := 1.0; left >= odds.Negligible; left *= die.Where(p.goesOn) {
		var stillOpen odds.Distribution
		for sum, chance := range open.All() {
			for face, faceChance := range die.All() {
				if p.goesOn(face) {
					stillOpen.Add(sum+face, chance*faceChance)
				} else {
					c.sums.Add(sum+face, chance*faceChance)
					c.longest = max(c.longest, sum+face)
				}
			}
		}
		open = stillOpen
	}
	return c
}

// Split returns the chance of a total that is not enough, and that of one that is.
// Above a total that is enough, every total must be.
func (p *Percentile) Split(enough func(total int) bool) (short, reached float64) {
	sums := p.sums()
	first := sort.Search(len(sums.totals), func(i int) bool { return enough(sums.totals[i]) })
	return odds.Clamp(sums.below[first]), odds.Clamp(sums.from[first])
}

// runningSums adds up the chances from both ends, so that a tiny one keeps its digits.
type runningSums struct {
	totals      []int     // rising
	below, from []float64 // the chance of a total before each place, and from it on
}

func (p *Percentile) sumTotals() runningSums {
	chances := p.Totals()
	sums := runningSums{below: []float64{0}}
	for total, chance := range chances.All() {
		sums.below = append(sums.below, sums.below[len(sums.totals)]+chance)
		sums.totals = append(sums.totals, total)
	}
	sums.from = make([]float64, len(sums.below))
	for i, total := range slices.Backward(sums.totals) {
		sums.from[i] = sums.from[i+1] + chances.Of(total)
	}
	return sums
}
