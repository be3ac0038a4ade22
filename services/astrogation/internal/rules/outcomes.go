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

// table holds the chance of every total in a box.
type table struct {
	box

	chances []float64
}

func newTable(most Marks) table {
	b := box{most}
	return table{b, make([]float64, b.size())}
}

// all yields each possible total with its chance, in the order of their numbers.
func (t table) all(yield func(Marks, float64) bool) {
	for critical := range t.most.Critical + 1 {
		for primary := range t.most.Primary + 1 {
			start := t.index(Marks{Primary: primary, Critical: critical})
			for secondary, chance := range t.chances[start : start+t.most.Secondary+1] {
				if chance > 0 && !yield(Marks{primary, secondary, critical}, chance) {
					return
				}
			}
		}
	}
}

func (t table) list() []outcome {
	var outcomes []outcome
	for marks, chance := range t.all {
		outcomes = append(outcomes, outcome{marks, chance})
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

// totals weighs every total that one side's dice can roll. The two sides are
// independent until they cancel, which keeps the tables small.
func (p *Pack) totals(check *Check, side Side, seen view) (table, error) {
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
		return table{}, fault.New(fault.TooCostly, "odds.too_many_combinations", explain.Int("max", MaxCombinations))
	}
	rolled, reach := newTable(totals.most), 0
	rolled.chances[0] = 1
	for _, kind := range kinds {
		die := totals.shifts(p.Faces[kind], seen)
		for range check.Pool[kind] {
			reach = addDie(rolled.chances, reach, die)
		}
	}
	return rolled, nil
}

// separate counts each total as a roll would, and weighs its triumphs or despairs apart from its other symbols.
func (p *Pack) separate(check *Check, side Side, rolled table) (others []outcome, criticals odds.Distribution) {
	plane := newTable(p.count(check, side, rolled.most).withoutCritical())
	for total, chance := range rolled.all {
		counted := p.count(check, side, total)
		plane.chances[plane.index(counted.withoutCritical())] += chance
		criticals.Add(counted.Critical, chance)
	}
	return plane.list(), criticals
}

func (m Marks) withoutCritical() Marks { return Marks{Primary: m.Primary, Secondary: m.Secondary} }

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
