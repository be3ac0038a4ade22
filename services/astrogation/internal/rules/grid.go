package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// Grid gives the chance of each pair of net successes and net advantages.
type Grid struct {
	NetSuccesses, NetAdvantages Span
	Chances                     []float64 // one row for each number of net successes
}

// Width is the length of a row.
func (g *Grid) Width() int { return g.NetAdvantages.Max - g.NetAdvantages.Min + 1 }

// newGrid makes an empty grid, just large enough for what these outcomes can cancel to.
func newGrid(crew, gm []outcome) Grid {
	net := func(of func(SideSymbols) int) Span {
		ours := spanOf(crew, of)
		theirs := spanOf(gm, of)
		return Span{ours.Min - theirs.Max, ours.Max - theirs.Min}
	}
	g := Grid{
		NetSuccesses:  net(func(m SideSymbols) int { return m.Primary }),
		NetAdvantages: net(func(m SideSymbols) int { return m.Secondary }),
	}
	g.Chances = make([]float64, (g.NetSuccesses.Max-g.NetSuccesses.Min+1)*g.Width())
	return g
}

func spanOf(outcomes []outcome, of func(SideSymbols) int) Span {
	span := Span{of(outcomes[0].SideSymbols), of(outcomes[0].SideSymbols)}
	for _, o := range outcomes[1:] {
		span = Span{min(span.Min, of(o.SideSymbols)), max(span.Max, of(o.SideSymbols))}
	}
	return span
}

// add adds the chance of every pair of the two sides' outcomes. Cancelling is a subtraction (AST-1),
// so the game master's outcomes have the same offsets from each of the crew's, and are laid out once.
func (g *Grid) add(crew, gm []outcome) {
	width := g.Width()
	runs := g.runs(gm)
	for _, o := range crew {
		start := (o.Primary-g.NetSuccesses.Min)*width + o.Secondary - g.NetAdvantages.Min
		for _, r := range runs {
			cells := g.Chances[start+r.offset:][:len(r.chances)]
			for i, chance := range r.chances {
				cells[i] += o.chance * chance
			}
		}
	}
}

// run is the chances of neighbouring cells, from some offset on.
type run struct {
	offset  int
	chances []float64
}

// runs groups the game master's outcomes into runs of neighbouring cells of the grid.
func (g *Grid) runs(gm []outcome) []run {
	var runs []run
	chances := make([]float64, 0, len(gm)) // backs every run's
	for _, o := range slices.Backward(gm) {
		offset := -(o.Primary*g.Width() + o.Secondary)
		if n := len(runs); n == 0 || offset != runs[n-1].offset+len(runs[n-1].chances) {
			runs = append(runs, run{offset: offset})
			chances = chances[len(chances):]
		}
		chances = append(chances, o.chance)
		runs[len(runs)-1].chances = chances
	}
	return runs
}

// each yields every possible pair with its chance, row by row.
func (g *Grid) each(yield func(netSuccesses, netAdvantages int, chance float64)) {
	width := g.Width()
	for row := range len(g.Chances) / width {
		for column, chance := range g.Chances[row*width:][:width] {
			if chance > 0 {
				yield(g.NetSuccesses.Min+row, g.NetAdvantages.Min+column, chance)
			}
		}
	}
}

// margins sums the rows, and the columns.
func (g *Grid) margins() (netSuccesses, netAdvantages odds.Distribution) {
	// Spanning the whole range first spares growing it step by step.
	netSuccesses.Add(g.NetSuccesses.Min, 0)
	netSuccesses.Add(g.NetSuccesses.Max, 0)
	netAdvantages.Add(g.NetAdvantages.Min, 0)
	netAdvantages.Add(g.NetAdvantages.Max, 0)
	g.each(func(successes, advantages int, chance float64) {
		netSuccesses.Add(successes, chance)
		netAdvantages.Add(advantages, chance)
	})
	return netSuccesses, netAdvantages
}
