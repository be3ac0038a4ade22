package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// MaxCombinations bounds the table of one side's totals, and so the cost of
// odds. The house dice need 256,641 at most; only richer faces can pass it.
const MaxCombinations = 260_000

// outcome is one total of a side's symbols, and its chance.
type outcome struct {
	Marks

	chance float64
}

// box numbers every total from nothing up to the most, so that adding two
// totals is adding their numbers. Totals rise with Critical first.
type box struct{ most Marks }

func (b box) index(m Marks) int {
	return (m.Critical*(b.most.Primary+1)+m.Primary)*(b.most.Secondary+1) + m.Secondary
}

func (b box) size() int { return b.index(b.most) + 1 }

// list turns a table of chances, laid out by index, into its possible totals.
func (b box) list(chances []float64) []outcome {
	possible := 0
	for _, chance := range chances {
		if chance > 0 {
			possible++
		}
	}
	outcomes := make([]outcome, 0, possible)
	for critical := range b.most.Critical + 1 {
		for primary := range b.most.Primary + 1 {
			start := b.index(Marks{Primary: primary, Critical: critical})
			for secondary, chance := range chances[start : start+b.most.Secondary+1] {
				if chance > 0 {
					outcomes = append(outcomes, outcome{Marks{primary, secondary, critical}, chance})
				}
			}
		}
	}
	return outcomes
}

func highest(a, b Marks) Marks {
	return Marks{max(a.Primary, b.Primary), max(a.Secondary, b.Secondary), max(a.Critical, b.Critical)}
}

// view picks the symbols that a question is about. Leaving some out makes its table smaller.
type view func(Marks) Marks

func allSymbols(m Marks) Marks { return m }

func withoutSecondary(m Marks) Marks { return Marks{Primary: m.Primary, Critical: m.Critical} }

// outcomes weighs every total that one side's dice can roll, and counts it as a
// roll would. The two sides are independent until they cancel, which keeps the
// tables small. The outcomes come in rising order of Critical.
func (p *Pack) outcomes(check *Check, side Side, seen view) ([]outcome, error) {
	// The dice with triumphs or despairs go last: only they reach the far end of the table.
	kinds := [...]Kind{sideDice[side].fortune, sideDice[side].plain, sideDice[side].upgraded}
	var totals box
	for _, kind := range kinds {
		var best Marks
		for _, face := range p.Faces[kind] {
			best = highest(best, seen(face))
		}
		for range check.Pool[kind] {
			totals.most = totals.most.plus(best)
		}
	}
	if totals.size() > MaxCombinations {
		return nil, fault.New(fault.TooCostly, "odds.too_many_combinations", explain.Int("max", MaxCombinations))
	}
	chances, reach := make([]float64, totals.size()), 0
	chances[0] = 1
	for _, kind := range kinds {
		die := totals.shifts(p.Faces[kind], seen)
		for range check.Pool[kind] {
			reach = addDie(chances, reach, die)
		}
	}
	outcomes := totals.list(chances)
	for i := range outcomes {
		outcomes[i].Marks = p.count(check, side, outcomes[i].Marks)
	}
	return outcomes, nil
}

// shift is a move along a table of chances, and how likely it is.
type shift struct {
	by     int
	chance float64
}

// shifts turns a die into one shift for each distinct face.
func (b box) shifts(faces []Marks, seen view) []shift {
	shifts := make([]shift, 0, len(faces))
	for _, face := range faces {
		by := b.index(seen(face))
		at := slices.IndexFunc(shifts, func(s shift) bool { return s.by == by })
		if at < 0 {
			at, shifts = len(shifts), append(shifts, shift{by: by})
		}
		shifts[at].chance += 1 / float64(len(faces))
	}
	return shifts
}

// addDie rolls one more die into a table that is empty past reach, and returns
// its new reach. Going from the top down, it never reads what it has written.
func addDie(chances []float64, reach int, die []shift) int {
	for i := reach; i >= 0; i-- {
		chance := chances[i]
		if chance == 0 {
			continue
		}
		chances[i] = 0
		for _, face := range die {
			chances[i+face.by] += chance * face.chance
		}
	}
	return reach + slices.MaxFunc(die, func(a, b shift) int { return a.by - b.by }).by
}

// flatten forgets triumphs or despairs, and merges the outcomes that are then alike.
func flatten(outcomes []outcome) []outcome {
	var plane box
	for _, o := range outcomes {
		plane.most = highest(plane.most, Marks{Primary: o.Primary, Secondary: o.Secondary})
	}
	chances := make([]float64, plane.size())
	for _, o := range outcomes {
		chances[plane.index(Marks{Primary: o.Primary, Secondary: o.Secondary})] += o.chance
	}
	return plane.list(chances)
}

// layer is the outcomes of one side that have the same number of triumphs, or of despairs.
type layer struct {
	critical int
	chance   float64
	outcomes []outcome
}

func layersOf(outcomes []outcome) []layer {
	var layers []layer
	for len(outcomes) > 0 {
		next, end := layer{critical: outcomes[0].Critical}, 0
		for ; end < len(outcomes) && outcomes[end].Critical == next.critical; end++ {
			next.chance += outcomes[end].chance
		}
		next.outcomes, outcomes = outcomes[:end], outcomes[end:]
		layers = append(layers, next)
	}
	return layers
}
