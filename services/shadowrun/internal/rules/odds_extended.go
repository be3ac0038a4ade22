package rules

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// ExtendedOdds is the exact odds of an extended test, from where it stands.
type ExtendedOdds struct {
	Success, Failure, Unfinished float64
	Rolls                        odds.Distribution // of a test that succeeds
	ExpectedTime                 float64           // of a test that succeeds
}

// ExtendedOdds follows the chance of every total from roll to roll.
func (p *Pack) ExtendedOdds(test *ExtendedTest, log *explain.Log) (ExtendedOdds, error) {
	if _, _, err := p.assemble(&test.Test, log); err != nil {
		return ExtendedOdds{}, err
	}
	planned, err := p.planExtended(test, log)
	if err != nil {
		return ExtendedOdds{}, err
	}
	calc := p.newCalculator()
	o := calc.extendedOdds(planned)
	log.Conclude("extended.odds.summary", explain.Decimal("success", o.Success),
		explain.Decimal("failure", o.Failure), explain.Decimal("unfinished", o.Unfinished))
	return o, calc.err()
}

// move is one way for an interval to go, helpers and the die of a glitch included.
type move struct {
	verdict Verdict
	lost    int
	chance  float64
}

func sortLikeliestFirst(list []move) {
	slices.SortStableFunc(list, func(a, b move) int { return cmp.Compare(b.chance, a.chance) })
}

// moves are those that raise the threshold alike, likeliest first.
type moves struct {
	increase int
	list     []move
}

// interval is one roll of an extended test that is still to be made.
type interval struct {
	number    int // counted from the test's start
	hand      hand
	aids      []aidOutcome
	moves     []moves
	threshold int // the test's own
	lastDice  bool
	last      bool // no roll can follow it
}

// intervals yields the intervals that are left, until the calculator runs out of steps.
func (calc *calculator) intervals(e plannedExtended) iter.Seq[*interval] {
	return func(yield func(*interval) bool) {
		at := interval{threshold: e.record.Threshold}
		for made := 0; made < e.rollsLeft && calc.left >= 0; made++ {
			helpChanges := made == 0 || made == 1 && !slices.Equal(e.team.hands, e.teamAfter(made).hands)
			if helpChanges {
				at.aids = calc.helpOutcomes(e.teamAfter(made))
			}
			if h := e.handAfter(made); helpChanges || h != at.hand {
				at.hand = h
				at.moves = calc.movesOf(h, at.aids)
			}
			at.number = e.from.Rolls + made + 1
			at.lastDice = e.runsOut(made)
			at.last = at.lastDice || made == e.rollsLeft-1
			if !yield(&at) {
				return
			}
		}
	}
}

// testState is the chance of each total that an extended test may have, and of each way that it has ended.
type testState struct {
	totals    tallies           // while it goes on
	succeeded odds.Distribution // by the roll that did it
	failure   float64
}

// endings is the chance of each [Status] after a roll.
type endings [FailedOutOfDice + 1]float64

func (e *endings) failure() float64 {
	return e[FailedByCriticalGlitch] + e[FailedByGlitch] + e[FailedOutOfDice]
}

func testStateFrom(g Progress) *testState {
	return &testState{totals: tallies{g.ThresholdIncrease: new(odds.Certain(g.Hits))}}
}

// settle counts the tests that an interval has ended.
func (c *testState) settle(at *interval, ends *endings) {
	maps.DeleteFunc(c.totals, func(_ int, d *odds.Distribution) bool { return countOf(*d) == 0 })
	c.succeeded.Add(at.number, ends[Succeeded])
	c.failure += ends.failure()
}

func (c *testState) odds(e plannedExtended) ExtendedOdds {
	always := func(int) bool { return true }
	o := ExtendedOdds{Success: c.succeeded.Where(always), Failure: c.failure}
	for _, increase := range c.totals.keys() {
		o.Unfinished += c.totals[increase].Where(always)
	}
	for rolls, chance := range c.succeeded.All() {
		o.Rolls.Add(rolls, chance/o.Success)
		o.ExpectedTime += chance / o.Success * (e.from.Elapsed + float64(rolls-e.from.Rolls)*e.interval)
	}
	return o
}

func (calc *calculator) extendedOdds(e plannedExtended) ExtendedOdds {
	c := testStateFrom(e.from)
	for at := range calc.intervals(e) {
		calc.play(c, at)
		if len(c.totals) == 0 {
			break
		}
	}
	return c.odds(e)
}

// play takes a testState through one interval.
func (calc *calculator) play(c *testState, at *interval) {
	var ends endings
	next := tallies{}
	for _, increase := range c.totals.keys() {
		for _, m := range at.moves {
			raised := increase + m.increase
			calc.playMoves(*c.totals[increase], m.list, at.threshold+raised, at.lastDice, next.at(raised), &ends)
		}
	}
	c.totals = next
	c.settle(at, &ends)
}

// playMoves passes the chance of each total on to the next totals, or to an end of the test.
func (calc *calculator) playMoves(
	totals odds.Distribution, list []move, threshold int, lastDice bool, next *odds.Distribution, ends *endings,
) {
	for total, chance := range totals.All() {
		played := 0
		for i := range list {
			m := &list[i]
			if chance*m.chance <= negligible {
				break
			}
			played++
			if after, status := calc.Extended.advance(total, threshold, m.verdict, m.lost, lastDice); status == Unfinished {
				next.Add(after, chance*m.chance)
			} else {
				ends[status] += chance * m.chance
			}
		}
		if !calc.spend(1 + played) {
			return
		}
	}
}

func (calc *calculator) movesOf(h hand, aids []aidOutcome) []moves {
	clean, glitched, critical := tallies{}, tallies{}, map[int]float64{}
	for _, help := range aids {
		helped := oddsQuery{hand: h, oppositions: []opposition{{chance: help.chance, help: help.aid}}}
		withGlitch, without := glitched.at(help.increase), clean.at(help.increase)
		calc.each(helped, func(r Roll, _ *opposition, chance float64) {
			switch v := calc.judge(r, calc.anyHit()); {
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
		list = append(list, calc.setbacks(*glitched[increase])...)
		if !calc.spend(stepsPerKept * len(list)) {
			return nil
		}
		sortLikeliestFirst(list)
		all = append(all, moves{increase, list})
	}
	return all
}

// setbacks pairs the hits of a glitch with each face of its die. Where the die
// is taken off first, only their difference counts, so one move stands for all pairs with the same.
func (calc *calculator) setbacks(glitched odds.Distribution) []move {
	var list []move
	var differences odds.Distribution
	sides := calc.Extended.GlitchLossSides
	for hits, chance := range glitched.All() {
		for lost := 1; lost <= sides && chance > negligible && calc.spend(1); lost++ {
			if calc.Extended.GlitchLossComesFirst {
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
