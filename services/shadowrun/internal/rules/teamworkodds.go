package rules

import (
	"maps"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

type weightedAid struct {
	aid

	chance float64
}

// weighHelp lists all that a team's rolls can come to, by rising threshold increase.
func (s *scale) weighHelp(t team) []weightedAid {
	aids := []weightedAid{{chance: 1}}
	for _, h := range t.hands {
		rolls, next := s.weighHelper(h), tallies{}
		if !s.afford(judging * len(aids) * len(rolls)) {
			return nil
		}
		for _, sofar := range aids {
			for _, r := range rolls {
				if chance := sofar.chance * r.chance; chance > faint {
					given := s.addHelper(t, sofar.aid, s.judge(r.roll, s.anyHit()))
					next.at(given.increase).Add(given.dice, chance)
				}
			}
		}
		aids = nil
		for _, increase := range next.keys() {
			for size, chance := range next[increase].All() {
				aids = append(aids, weightedAid{aid{size, increase}, chance})
			}
		}
	}
	return aids
}

func (s *scale) weighHelper(h helping) []weighted {
	if h.made != nil {
		return []weighted{{*h.made, 1}}
	}
	return s.weigh(h.hand)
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
