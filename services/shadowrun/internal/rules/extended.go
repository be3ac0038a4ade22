package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// defaultMaxRolls is the contract's default for [ExtendedTest.MaxRolls].
const defaultMaxRolls = 100

// ExtendedRules says how an extended test wears on, and what rushing costs.
type ExtendedRules struct {
	DiceLostPerRoll       int
	GlitchLossSides       int
	GlitchLossComesFirst  bool
	RushedIntervalPercent int
	RushedFacesUpTo       int
}

// TimeUnit is the unit of an extended test's times.
type TimeUnit int

var timeTerms = [...]string{
	"time.intervals", "time.combat_turns", "time.minutes", "time.hours", "time.days", "time.weeks", "time.months",
}

// ExtendedTest is a task that takes one roll for each interval.
type ExtendedTest struct {
	Test

	Rushed             bool
	MaxRolls, Interval int // 0 for the default
	Unit               TimeUnit
	Deadline           *float64
	RunToEnd           bool
	Progress           Progress
}

// Status tells whether an extended test goes on.
type Status int

// The statuses.
const (
	Unfinished Status = iota
	Succeeded
	FailedByCriticalGlitch
	FailedByGlitch
	FailedOutOfDice
)

var statusTerms = [...]string{
	Unfinished: "extended.unfinished", Succeeded: "extended.succeeded", FailedByCriticalGlitch: "extended.failed.critical_glitch",
	FailedByGlitch: "extended.failed.glitch", FailedOutOfDice: "extended.failed.out_of_dice",
}

// Progress is where an extended test stands.
type Progress struct {
	Rolls, Hits       int
	ThresholdIncrease int
	Elapsed           float64
	Status            Status
	EdgeUsed          bool
}

// edgeIsUsed tells an extended test that has had its one use of Edge (SR-5).
func (p *Pack) edgeIsUsed(g Progress) bool { return g.EdgeUsed && !p.Edge.OnEveryInterval }

// ExtendedResult is what one call did to an extended test.
type ExtendedResult struct {
	Progress  Progress
	Intervals []IntervalResult
	Last      *RolledInterval
}

type plannedExtended struct {
	plannedTest

	from      Progress
	interval  float64
	rollsLeft int
	wornBy    int // dice, for each roll
}

// RollExtended makes the next roll of an extended test, or all that are left (SR-3).
func (p *Pack) RollExtended(test ExtendedTest, roller *dice.Roller, log *explain.Log) (ExtendedResult, error) {
	planned, err := p.planExtended(test, log)
	if err != nil {
		return ExtendedResult{}, err
	}
	if planned.rollsLeft == 0 {
		return ExtendedResult{}, fault.Forbidden(ruleExtended, "extended.no_roll_left")
	}
	if !test.RunToEnd {
		planned.rollsLeft = 1
	}
	result := ExtendedResult{Progress: test.Progress}
	for made := 0; made < planned.rollsLeft && result.Progress.Status == Unfinished; made++ {
		if result.Last, err = p.rollInterval(planned, made, result.Progress, roller, log); err != nil {
			return result, err
		}
		var interval IntervalResult
		if interval, result.Progress, err = result.Last.settle(p, roller, log); err != nil {
			return result, err
		}
		result.Intervals = append(result.Intervals, interval)
	}
	end := result.Progress
	log.Conclude("extended.summary", explain.Term("status", statusTerms[end.Status]), explain.Int("total", end.Hits),
		explain.Int("threshold", result.Last.threshold()), explain.Int("rolls", end.Rolls),
		explain.Decimal("time", end.Elapsed), explain.Term("unit", timeTerms[test.Unit]))
	return result, nil
}

func (p *Pack) planExtended(test ExtendedTest, log *explain.Log) (plannedExtended, error) {
	planned := plannedExtended{from: test.Progress, wornBy: p.Extended.DiceLostPerRoll}
	planned.stakes.Threshold = cmp.Or(test.Threshold, p.Dice.DefaultThreshold)
	if test.Progress.Status != Unfinished {
		return planned, fault.Forbidden(ruleExtended, "extended.over", explain.Term("status", statusTerms[test.Progress.Status]))
	}
	err := fault.Under("progress", test.Progress.checkUnfinished(planned.stakes.Threshold))
	if err != nil {
		return planned, err
	}
	if test.Edge != NoEdge && p.edgeIsUsed(test.Progress) {
		return planned, errSecondUse()
	}
	if planned.team, err = p.gather(test.Team, test.Ratings, p.Teamwork.ExtendedThresholdIncrease, log); err != nil {
		return planned, err
	}
	on := occasion{Purpose: dice.Purpose{Key: purposeTest}}
	if worn := planned.wornBy * test.Progress.Rolls; worn > 0 {
		on.adjust = func() int { return log.Figure(ruleExtended, -worn, "extended.worn") }
	}
	pool := test.Pool
	if test.Progress.Rolls > 0 && !test.UnderStress {
		pool.Buy = 0 // Only the first roll must afford the purchase: a worn pool buys what it still can.
	}
	if planned.hand, err = p.build(pool, on, log); err != nil {
		return planned, err
	}
	planned.hand.buy = min(test.Buy, p.affordableHits(planned.hand.dice))
	if err := p.checkPurchase(planned.hand, test.Edge); err != nil {
		return planned, err
	}
	p.pace(&planned, test, log)
	return planned, nil
}

// pace applies rushing, and works out how many rolls still fit (SR-3).
func (p *Pack) pace(planned *plannedExtended, test ExtendedTest, log *explain.Log) {
	planned.interval = float64(cmp.Or(test.Interval, 1))
	if test.Rushed {
		planned.interval = planned.interval * float64(p.Extended.RushedIntervalPercent) / wholePercent
		planned.hand.onesUpTo = p.Extended.RushedFacesUpTo
		for i := range planned.team.hands {
			planned.team.hands[i].onesUpTo = p.Extended.RushedFacesUpTo
		}
		log.Note(ruleExtended, "extended.rushed", explain.Decimal("time", planned.interval),
			explain.Term("unit", timeTerms[test.Unit]), explain.Int("face", p.Extended.RushedFacesUpTo))
	}
	left := cmp.Or(test.MaxRolls, defaultMaxRolls) - test.Progress.Rolls
	if test.Deadline != nil {
		const rounding = 1e-9 // A roll that ends on the deadline is in time.
		left = min(left, int((*test.Deadline-test.Progress.Elapsed)/planned.interval+rounding))
	}
	planned.rollsLeft = max(left, 0)
}

// handAfter is the leader's hand once so many rolls of this call are made. Edge serves the first alone (SR-5).
func (e plannedExtended) handAfter(made int) hand {
	h := e.hand
	if made > 0 {
		h.dice, h.edge = h.dice-made*e.wornBy, NoEdge
	}
	return h
}

// teamAfter is the helpers' hands likewise.
func (e plannedExtended) teamAfter(made int) team {
	t := e.team
	if made > 0 {
		t.hands = slices.Clone(t.hands)
		for i := range t.hands {
			t.hands[i].edge = NoEdge
		}
	}
	return t
}

func (p *Pack) rollInterval(e plannedExtended, made int, before Progress, roller *dice.Roller, log *explain.Log) (*RolledInterval, error) {
	help, err := p.rollHelp(e.teamAfter(made), roller, log)
	if err != nil {
		return nil, err
	}
	before.Rolls++
	before.Elapsed += e.interval
	before.ThresholdIncrease = min(before.ThresholdIncrease+help.ThresholdIncrease, maxIncrease)
	h := e.handAfter(made)
	h.dice += help.Dice
	r, err := p.roll(h, roller, log)
	return &RolledInterval{Roll: r, Before: before, Threshold: e.stakes.Threshold, LastDice: e.handAfter(made+1).dice <= 0}, err
}

// checkUnfinished refuses a state that no unfinished test could be in.
func (g Progress) checkUnfinished(threshold int) error {
	switch {
	case g.Rolls == 0 && g != Progress{}:
		return fault.Invalid("rolls", "extended.progress_without_rolls")
	case g.Hits >= threshold+g.ThresholdIncrease:
		return fault.Invalid("hits", "extended.already_reached", explain.Int("threshold", threshold+g.ThresholdIncrease))
	case g.Elapsed > float64(g.Rolls*maxInterval):
		return fault.Invalid("elapsed", "extended.too_long", explain.Int("rolls", g.Rolls), explain.Int("max", maxInterval))
	default:
		return nil
	}
}
