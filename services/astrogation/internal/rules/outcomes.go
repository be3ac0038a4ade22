package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// MaxCombinations bounds the table of one side's totals, and so the cost of
// odds. The house dice need 256,641 at most; only richer faces can pass it.
const MaxCombinations = 260_000

// outcome is one total of a side's symbols, and its chance.
type outcome struct {
	SideSymbols

	chance float64
}

// indexer gives every total from zero to most an index in a flat array. The index of a sum of
// two totals is the sum of their indexes. Critical is the most significant part, then Primary.
type indexer struct{ most SideSymbols }

func (b indexer) index(m SideSymbols) int {
	return (m.Critical*(b.most.Primary+1)+m.Primary)*(b.most.Secondary+1) + m.Secondary
}

func (b indexer) size() int { return b.index(b.most) + 1 }

// table holds the chance of every total that its indexer covers.
type table struct {
	indexer

	chances []float64
}

func newTable(most SideSymbols) table {
	b := indexer{most}
	return table{b, make([]float64, b.size())}
}

// all yields each possible total with its chance, in the order of their indexes.
func (t table) all(yield func(SideSymbols, float64) bool) {
	for critical := range t.most.Critical + 1 {
		for primary := range t.most.Primary + 1 {
			start := t.index(SideSymbols{Primary: primary, Critical: critical})
			for secondary, chance := range t.chances[start : start+t.most.Secondary+1] {
				if chance > 0 && !yield(SideSymbols{primary, secondary, critical}, chance) {
					return
				}
			}
		}
	}
}

func (t table) list() []outcome {
	var outcomes []outcome
	for counts, chance := range t.all {
		outcomes = append(outcomes, outcome{counts, chance})
	}
	return outcomes
}

func highest(a, b SideSymbols) SideSymbols {
	return SideSymbols{max(a.Primary, b.Primary), max(a.Secondary, b.Secondary), max(a.Critical, b.Critical)}
}

// symbolFilter picks the symbols that a question is about. Leaving some out makes its table smaller.
type symbolFilter func(SideSymbols) SideSymbols

func allSymbols(m SideSymbols) SideSymbols { return m }

func withoutSecondary(m SideSymbols) SideSymbols {
	return SideSymbols{Primary: m.Primary, Critical: m.Critical}
}

// totals gives the chance of every total that one side's dice can roll. The two sides are
// independent until they cancel, which keeps the tables small.
func (p *Pack) totals(check *Check, side Side, filter symbolFilter) (table, error) {
	// The dice with triumphs or despairs go last: only they reach the far end of the table.
	kinds := [...]Kind{sideDice[side].fortune, sideDice[side].plain, sideDice[side].upgraded}
	var totals indexer
	for _, kind := range kinds {
		var best SideSymbols
		for _, face := range p.Faces[kind] {
			best = highest(best, filter(face))
		}
		for range check.Pool[kind] {
			totals.most = totals.most.plus(best)
		}
	}
	if totals.size() > MaxCombinations {
		return table{}, fault.New(fault.TooCostly, "odds.too_many_combinations", explain.Int("max", MaxCombinations))
	}
	rolled := newTable(totals.most)
	reach := 0
	rolled.chances[0] = 1
	for _, kind := range kinds {
		die := totals.shifts(p.Faces[kind], filter)
		for range check.Pool[kind] {
			reach = addDie(rolled.chances, reach, die)
		}
	}
	return rolled, nil
}

// separate counts each total as a roll would, and returns the chances of triumphs or despairs apart from the other symbols.
func (p *Pack) separate(check *Check, side Side, rolled table) (others []outcome, criticals odds.Distribution) {
	plane := newTable(p.count(check, side, rolled.most).withoutCritical())
	for total, chance := range rolled.all {
		counted := p.count(check, side, total)
		plane.chances[plane.index(counted.withoutCritical())] += chance
		criticals.Add(counted.Critical, chance)
	}
	return plane.list(), criticals
}

func (m SideSymbols) withoutCritical() SideSymbols {
	return SideSymbols{Primary: m.Primary, Secondary: m.Secondary}
}

// shift is what a face adds to the index of a total, and the chance of that face.
type shift struct {
	by     int
	chance float64
}

// shifts turns a die into one shift for each distinct face.
func (b indexer) shifts(faces []SideSymbols, filter symbolFilter) []shift {
	shifts := make([]shift, 0, len(faces))
	for _, face := range faces {
		by := b.index(filter(face))
		at := slices.IndexFunc(shifts, func(s shift) bool { return s.by == by })
		if at < 0 {
			at = len(shifts)
			shifts = append(shifts, shift{by: by})
		}
		shifts[at].chance += 1 / float64(len(faces))
	}
	return shifts
}

// addDie convolves one more die into a table whose last used index is reach, and returns
// the new one. It works in place, from the top down, so it never reads what it has written.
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
