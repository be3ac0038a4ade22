package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// defaultMaxRolls is the contract's default for [ExtendedTest.MaxRolls].
const defaultMaxRolls = 100

// ExtendedRules says how an extended test wears on, and what rushing costs.
type ExtendedRules struct {
	DiceLostPerRoll       int
	GlitchLossSides       int
	GlitchLossComesFirst  bool
	EmptyTotalFails       bool
	RushedIntervalPercent int
	RushedFacesUpTo       int
}

// TimeUnit is the unit of an extended test's times.
type TimeUnit int

// The units.
const (
	Intervals TimeUnit = iota
	CombatTurns
	Minutes
	Hours
	Days
	Weeks
	Months
)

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

// ExtendedResult is what one call did to an extended test.
type ExtendedResult struct {
	Progress  Progress
	Intervals []IntervalResult
	Last      *RolledInterval
	Helpers   []HelperResult // in the last interval
}

type plannedExtended struct {
	plannedTest

	from      Progress
	rushed    bool
	interval  float64
	rollsLeft int
	wornBy    int // dice, for each roll
}

// RollExtended makes the next roll of an extended test, or all that are left (SR-3).
func (p *Pack) RollExtended(test *ExtendedTest, roller *dice.Roller, log *explain.Log) (ExtendedResult, error) {
	leader, _, err := p.assemble(&test.Test, log)
	if err != nil {
		return ExtendedResult{}, err
	}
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
		if err := p.playInterval(planned, made, &result, roller, log); err != nil {
			return result, err
		}
	}
	p.updateActing(test.Combat)
	end := result.Progress
	result.Last.Heading = headingOf(leader, Unit{}, test.Ratings.skillTitle())
	time, unit := test.Unit.word(end.Elapsed)
	result.Last.conclude(log, "extended.summary", explain.Term("status", statusTerms[end.Status]), explain.Int("total", end.Hits),
		explain.Int("threshold", result.Last.threshold()), explain.Int("rolls", end.Rolls), time, unit)
	return result, nil
}

// playInterval rolls the helpers and the leader once so many rolls of this call are made, and adds them to the result.
func (p *Pack) playInterval(e plannedExtended, made int, result *ExtendedResult, roller *dice.Roller, log *explain.Log) error {
	if (made+1)*len(e.team.hands) > maxHelperRolls {
		return fault.New(fault.TooCostly, "limit.helper_rolls", explain.Int("max", maxHelperRolls))
	}
	help, err := p.rollHelp(e.teamAfter(made), roller, log)
	if err != nil {
		return err
	}
	result.Helpers = help.Helpers
	result.Last, err = p.rollInterval(e, made, result.Progress, help, roller, log)
	if err != nil {
		return err
	}
	rolled, after, err := result.Last.settle(p, roller, log)
	result.Progress = after
	result.Intervals = append(result.Intervals, rolled)
	return err
}

// planExtended builds the pools of a test that [Pack.assemble] has checked.
func (p *Pack) planExtended(test *ExtendedTest, log *explain.Log) (plannedExtended, error) {
	planned := plannedExtended{from: test.Progress, rushed: test.Rushed, wornBy: p.Extended.DiceLostPerRoll}
	planned.record.Threshold = cmp.Or(test.Threshold, p.Dice.DefaultThreshold)
	if test.Progress.Status != Unfinished {
		return planned, fault.Forbidden(ruleExtended, "extended.over", explain.Term("status", statusTerms[test.Progress.Status]))
	}
	err := fault.Under("progress", test.Progress.checkUnfinished(planned.record.Threshold))
	if err != nil {
		return planned, err
	}
	if test.Edge != NoEdge && p.edgeIsUsedUp(test.Progress) {
		return planned, p.errEdgeUsedUp()
	}
	planned.team, err = p.buildTeam(test.Team, test.Ratings, p.Teamwork.ExtendedThresholdIncrease, log)
	if err != nil {
		return planned, err
	}
	on := occasion{Purpose: dice.Purpose{Key: purposeTest}}
	if worn := planned.wornBy * test.Progress.Rolls; worn > 0 {
		on.adjust = func() int { return log.Figure(ruleExtended, -worn, "extended.worn") }
	}
	pool := test.Pool
	if test.Progress.Rolls > 0 && !test.UnderStress {
		pool.Buy = 0 // Only the first roll must pay for the purchase: a worn pool buys what it still can.
	}
	planned.hand, err = p.build(pool, on, log)
	if err != nil {
		return planned, err
	}
	planned.hand.buy = min(test.Buy, p.affordableHits(planned.hand.dice))
	if err := p.checkPurchase(planned.hand, test.Edge); err != nil {
		return planned, err
	}
	p.applyPace(&planned, test, log)
	return planned, nil
}

// applyPace applies rushing, and works out how many rolls still fit (SR-3).
func (p *Pack) applyPace(planned *plannedExtended, test *ExtendedTest, log *explain.Log) {
	planned.interval = float64(cmp.Or(test.Interval, 1))
	if test.Rushed {
		planned.interval = planned.interval * float64(p.Extended.RushedIntervalPercent) / wholePercent
		planned.hand.onesUpTo = p.Extended.RushedFacesUpTo
		for i := range planned.team.hands {
			planned.team.hands[i].onesUpTo = p.Extended.RushedFacesUpTo
		}
		time, unit := test.Unit.word(planned.interval)
		log.Note(ruleExtended, "extended.rushed", time, unit, explain.Int("face", p.Extended.RushedFacesUpTo))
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
		h.dice -= made * e.wornBy
		h.edge = NoEdge
	}
	return h
}

// runsOut tells whether the leader has no die left once the next roll is made (SR-3).
func (e plannedExtended) runsOut(made int) bool { return e.handAfter(made+1).dice <= 0 }

// teamAfter is the helpers' hands once so many rolls are made. Their Edge and rolls already made serve the first alone.
func (e plannedExtended) teamAfter(made int) team {
	t := e.team
	if made > 0 {
		t.hands = slices.Clone(t.hands)
		for i := range t.hands {
			t.hands[i].edge = NoEdge
			t.hands[i].made = nil
		}
	}
	return t
}

func (p *Pack) rollInterval(
	e plannedExtended, made int, before Progress, help Help, roller *dice.Roller, log *explain.Log,
) (*RolledInterval, error) {
	before.Rolls++
	before.Elapsed += e.interval
	before.ThresholdIncrease = min(before.ThresholdIncrease+help.ThresholdIncrease, maxIncrease)
	h := e.handAfter(made)
	h.dice += help.Dice
	r, err := p.roll(h, roller, log)
	return &RolledInterval{Roll: r, Before: before, Threshold: e.record.Threshold, LastDice: e.runsOut(made), Rushed: e.rushed}, err
}
