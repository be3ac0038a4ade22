package rules

import (
	"maps"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

type aidOutcome struct {
	aid

	chance float64
}

// helpOutcomes lists all that a team's rolls can come to, by rising threshold increase.
func (calc *calculator) helpOutcomes(t team) []aidOutcome {
	aids := []aidOutcome{{chance: 1}}
	for _, h := range t.hands {
		rolls := calc.helperOutcomes(h)
		next := tallies{}
		if !calc.spend(stepsPerJudgement * len(aids) * len(rolls)) {
			return nil
		}
		for _, sofar := range aids {
			for _, r := range rolls {
				if chance := sofar.chance * r.chance; chance > negligible {
					given := calc.addHelper(t, sofar.aid, calc.judge(r.roll, calc.anyHit()))
					next.at(given.increase).Add(given.dice, chance)
				}
			}
		}
		aids = nil
		for _, increase := range next.keys() {
			for size, chance := range next[increase].All() {
				aids = append(aids, aidOutcome{aid{size, increase}, chance})
			}
		}
	}
	return aids
}

func (calc *calculator) helperOutcomes(h helping) []rollOutcome {
	if h.made != nil {
		return []rollOutcome{{*h.made, 1}}
	}
	return calc.outcomesOf(h.hand)
}

// tallies holds a distribution for each increase of a threshold.
type tallies map[int]*odds.Distribution

func (t tallies) at(increase int) *odds.Distribution {
	tally := t[increase]
	if tally == nil {
		tally = new(odds.Distribution)
		t[increase] = tally
	}
	return tally
}

// keys are sorted, so that sums run in a fixed order.
func (t tallies) keys() []int { return slices.Sorted(maps.Keys(t)) }
