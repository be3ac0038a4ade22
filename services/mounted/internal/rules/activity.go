package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// RoundRules says how a round is shared, in percent (MNT-5).
type RoundRules struct {
	Activity, HastedActivity int
	Riding, Attack           rows.Bounds
	PenaltyPerPoint          int
	Columns                  []ActivityColumn // by rising share
	UseHigherColumn          bool
}

// ActivityColumn is what one share of the round adds to the riding roll.
type ActivityColumn struct{ Share, Riding int }

// PhaseID names a row of [Pack.Phases].
type PhaseID int

// Phase is a moment of the round in which to strike.
type Phase struct {
	Name           explain.Name
	OffensiveBonus int
}

// ridingBonus reads the activity table (MNT-5).
func (r RoundRules) ridingBonus(share int, log *explain.Log) int {
	read := r.Columns[0]
	for _, column := range r.Columns {
		if column.Share <= share || r.UseHigherColumn && read.Share < share {
			read = column
		}
	}
	return log.Bonus(ruleActivity, read.Riding, "activity.riding", explain.Int("share", share))
}

// leftAfter returns what riding leaves of the round, which must cover what the rider needs (MNT-5).
func (r RoundRules) leftAfter(ride Ride, needed int) (int, error) {
	if err := r.Riding.Check("ridingActivity", ride.Activity); err != nil {
		return 0, err
	}
	return r.checkRoom(ride, needed)
}

// checkRoom is [RoundRules.leftAfter] for any share of riding, 0 included.
func (r RoundRules) checkRoom(ride Ride, needed int) (int, error) {
	round := r.Activity
	if ride.Hasted {
		round = r.HastedActivity
	}
	left := round - ride.Activity
	if left < needed {
		return 0, fault.Forbidden(ruleActivity, "activity.too_little_left",
			explain.Int("riding", ride.Activity), explain.Int("round", round), explain.Int("needed", needed))
	}
	return left, nil
}

// attackShare is all that riding leaves, up to a full attack, unless the rider asks for less (MNT-5).
func (r RoundRules) attackShare(ride Ride, asked *int) (int, error) {
	if asked == nil {
		left, err := r.leftAfter(ride, r.Attack.Min)
		return min(left, r.Attack.Max), err
	}
	if err := r.Attack.Check("attackActivity", *asked); err != nil {
		return 0, err
	}
	_, err := r.leftAfter(ride, *asked)
	return *asked, err
}

// attackPenalty is what a short attack costs in OB (MNT-5).
func (r RoundRules) attackPenalty(share int, log *explain.Log) int {
	return log.Bonus(ruleActivity, (share-r.Attack.Max)*r.PenaltyPerPoint, "activity.attack", explain.Int("share", share))
}
