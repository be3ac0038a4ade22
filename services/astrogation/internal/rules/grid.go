package rules

import "github.com/paravent-rpg/paravent/internal/odds"

// Grid gives the chance of each pair of net successes and net advantages.
type Grid struct {
	NetSuccesses, NetAdvantages Span
	Chances                     []float64 // one row for each number of net successes
}

// Width is the length of a row.
func (g *Grid) Width() int { return g.NetAdvantages.Max - g.NetAdvantages.Min + 1 }

// newGrid makes an empty grid, just large enough for what these outcomes can cancel to.
func newGrid(crew, gm []outcome) Grid {
	net := func(of func(Marks) int) Span {
		ours, theirs := spanOf(crew, of), spanOf(gm, of)
		return Span{ours.Min - theirs.Max, ours.Max - theirs.Min}
	}
	g := Grid{NetSuccesses: net(func(m Marks) int { return m.Primary }), NetAdvantages: net(func(m Marks) int { return m.Secondary })}
	g.Chances = make([]float64, (g.NetSuccesses.Max-g.NetSuccesses.Min+1)*g.Width())
	return g
}

func spanOf(outcomes []outcome, of func(Marks) int) Span {
	span := Span{of(outcomes[0].Marks), of(outcomes[0].Marks)}
	for _, o := range outcomes[1:] {
		span = Span{min(span.Min, of(o.Marks)), max(span.Max, of(o.Marks))}
	}
	return span
}

// add weighs every pair of the two sides' outcomes. Cancelling is a subtraction
// (AST-1), so each of the game master's is the same shift wherever it starts.
func (g *Grid) add(crew, gm []outcome) {
	width := g.Width()
	shifts := make([]shift, len(gm))
	for i, o := range gm {
		shifts[i] = shift{by: o.Primary*width + o.Secondary, chance: o.chance}
	}
	chances := g.Chances
	for _, o := range crew {
		start := (o.Primary-g.NetSuccesses.Min)*width + o.Secondary - g.NetAdvantages.Min
		for _, s := range shifts {
			chances[start-s.by] += o.chance * s.chance
		}
	}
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
