package rules

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/odds"
)

// ExtendedOdds is the exact odds of an extended test, from where it stands.
type ExtendedOdds struct {
	Success, Failure, Unfinished float64
	Rolls                        odds.Distribution // of a test that succeeds
	ExpectedTime                 float64           // likewise
}

// ExtendedChoice is one way to go on with an extended test, and what it is worth.
type ExtendedChoice struct {
	Rushed    bool
	Edge      EdgeUse
	RollsLeft int
	Odds      ExtendedOdds
}

// ExtendedOdds follows the chance of every total from roll to roll.
func (p *Pack) ExtendedOdds(test ExtendedTest, log *explain.Log) (ExtendedOdds, error) {
	planned, err := p.planExtended(test, log)
	if err != nil {
		return ExtendedOdds{}, err
	}
	s := p.newScale()
	o := s.weighExtended(planned)
	log.Conclude("extended.odds.summary", explain.Decimal("success", o.Success),
		explain.Decimal("failure", o.Failure), explain.Decimal("unfinished", o.Unfinished))
	return o, s.err()
}

// AdviseExtended ranks rushing and not, each with and without Edge on the next roll.
func (p *Pack) AdviseExtended(test ExtendedTest, log *explain.Log) ([]ExtendedChoice, error) {
	s := p.newScale()
	var choices []ExtendedChoice
	steps, helpers := log, test.Team
	for _, rushed := range []bool{false, true} {
		test.Rushed, test.Edge, test.Team = rushed, NoEdge, helpers.copied()
		planned, err := p.planExtended(test, steps)
		if err != nil {
			return nil, err
		}
		steps = nil // The pool is the same both ways, so it is explained once.
		choices = append(choices, ExtendedChoice{rushed, NoEdge, planned.rollsLeft, s.weighExtended(planned)})
		if boosted, ok := p.withEdgeBefore(planned.hand); ok && !p.edgeIsUsed(test.Progress) {
			planned.hand = boosted
			choices = append(choices, ExtendedChoice{rushed, useBefore(boosted.dice), planned.rollsLeft, s.weighExtended(planned)})
		}
	}
	slices.SortStableFunc(choices, func(a, b ExtendedChoice) int {
		return cmp.Or(compareChances(b.Odds.Success, a.Odds.Success), cmp.Compare(a.Edge, b.Edge), compareChances(a.Odds.ExpectedTime, b.Odds.ExpectedTime))
	})
	best, pace, strategy := choices[0], "extended.pace.steady", JustRoll
	if best.Rushed {
		pace = "extended.pace.rushed"
	}
	if best.Edge != NoEdge {
		strategy = EdgeBefore
	}
	log.Conclude("extended.advice.summary", explain.Term("pace", pace),
		explain.Term("strategy", strategyTerms[strategy]), explain.Decimal("success", best.Odds.Success))
	return choices, s.err()
}

// move is one way for an interval to go, helpers and the die of a glitch included.
type move struct {
	verdict Verdict
	lost    int
	chance  float64
}

// moves are those that raise the threshold alike, likeliest first.
type moves struct {
	increase int
	list     []move
}

func (s *scale) weighExtended(e plannedExtended) ExtendedOdds {
	var o ExtendedOdds
	var succeeded odds.Distribution
	var interval []moves
	var aids []weightedAid
	totals := tallies{e.from.ThresholdIncrease: new(odds.Certain(e.from.Hits))}
	for made := 0; made < e.rollsLeft && len(totals) > 0 && s.left >= 0; made++ {
		helpChanges := made == 0 || made == 1 && !slices.Equal(e.team.hands, e.teamAfter(made).hands)
		if helpChanges {
			aids = s.weighHelp(e.teamAfter(made))
		}
		if helpChanges || e.handAfter(made) != e.handAfter(made-1) {
			interval = s.movesOf(e.handAfter(made), aids)
		}
		var ends [FailedOutOfDice + 1]float64
		next, lastDice := tallies{}, e.handAfter(made+1).dice <= 0
		for _, increase := range totals.keys() {
			for _, m := range interval {
				raised := increase + m.increase
				s.playMoves(*totals[increase], m.list, e.stakes.Threshold+raised, lastDice, next.at(raised), &ends)
			}
		}
		maps.DeleteFunc(next, func(_ int, d *odds.Distribution) bool { return countOf(*d) == 0 })
		totals = next
		succeeded.Add(e.from.Rolls+made+1, ends[Succeeded])
		o.Success += ends[Succeeded]
		o.Failure += ends[FailedByCriticalGlitch] + ends[FailedByGlitch] + ends[FailedOutOfDice]
	}
	for _, increase := range totals.keys() {
		o.Unfinished += totals[increase].Where(func(int) bool { return true })
	}
	for rolls, chance := range succeeded.All() {
		o.Rolls.Add(rolls, chance/o.Success)
		o.ExpectedTime += chance / o.Success * (e.from.Elapsed + float64(rolls-e.from.Rolls)*e.interval)
	}
	return o
}

// playMoves passes the chance of each total on to the next totals, or to an end of the test.
func (s *scale) playMoves(totals odds.Distribution, list []move, threshold int, lastDice bool, next *odds.Distribution, ends *[FailedOutOfDice + 1]float64) {
	for total, chance := range totals.All() {
		played := 0
		for i := range list {
			m := &list[i]
			if chance*m.chance <= faint {
				break
			}
			played++
			if after, status := s.Extended.advance(total, threshold, m.verdict, m.lost, lastDice); status == Unfinished {
				next.Add(after, chance*m.chance)
			} else {
				ends[status] += chance * m.chance
			}
		}
		if !s.afford(1 + played) {
			return
		}
	}
}

func (s *scale) movesOf(h hand, aids []weightedAid) []moves {
	clean, glitched, critical := tallies{}, tallies{}, map[int]float64{}
	for _, help := range aids {
		helped := wager{hand: h, prospects: []prospect{{chance: help.chance, helperDice: help.dice}}}
		withGlitch, without := glitched.at(help.increase), clean.at(help.increase)
		s.each(helped, func(r Roll, _ *prospect, chance float64) {
			switch v := s.judge(r, s.anyHit()); {
			case v.CriticalGlitch:
				critical[help.increase] += chance
			case v.Glitch:
				withGlitch.Add(v.Hits, chance)
			default:
				without.Add(v.Hits, chance)
			}
		})
	}
	var all []moves
	for _, increase := range clean.keys() {
		list := []move{{verdict: Verdict{Glitch: true, CriticalGlitch: true}, chance: critical[increase]}}
		for hits, chance := range clean[increase].All() {
			list = append(list, move{verdict: Verdict{Hits: hits}, chance: chance})
		}
		list = append(list, s.setbacks(*glitched[increase])...)
		const stepsPerSorted = 16
		if !s.afford(stepsPerSorted * len(list)) {
			return nil
		}
		slices.SortStableFunc(list, func(a, b move) int { return cmp.Compare(b.chance, a.chance) })
		all = append(all, moves{increase, list})
	}
	return all
}

// setbacks pairs the hits of a glitch with each face of its die. Where the die
// is taken off first, only their difference counts, so one move stands for all pairs with the same.
func (s *scale) setbacks(glitched odds.Distribution) []move {
	var list []move
	var differences odds.Distribution
	sides := s.Extended.GlitchLossSides
	for hits, chance := range glitched.All() {
		for lost := 1; lost <= sides && chance > faint && s.afford(1); lost++ {
			if s.Extended.GlitchLossComesFirst {
				differences.Add(hits-lost, chance/float64(sides))
			} else {
				list = append(list, move{Verdict{Hits: hits, Glitch: true}, lost, chance / float64(sides)})
			}
		}
	}
	for difference, chance := range differences.All() {
		list = append(list, move{Verdict{Hits: difference + sides, Glitch: true}, sides, chance})
	}
	return list
}
