package rules

import (
	"math"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

const (
	wholePercent   = 100
	minutesPerHour = 60
)

// TimeRules holds the figures of calculation and travel time.
type TimeRules struct {
	MinRounds, MicroJumpRounds, EmergencyRounds                 int
	MicroJumpMinutes                                            int
	FractionsRoundUp                                            bool
	DefaultTravelPercent, TravelChangePercent, MinTravelPercent int
}

// resolvedPlot is a plot under the rules in force, with its defaults filled in.
type resolvedPlot struct {
	Plot

	pack     *Pack
	distance *DistanceRow
}

func (c *resolvedPlot) checkStartingRounds() error {
	if c.StartingRounds == nil || c.SavedCalculation && *c.StartingRounds == c.pack.Ship.SavedRounds {
		return nil
	}
	return rows.CheckRange("startingRounds", *c.StartingRounds, c.distance.Rounds.Min, c.distance.Rounds.Max)
}

// starts gives the rounds that the calculation may start from, all equally likely (AST-6, AST-8).
func (c *resolvedPlot) starts() Span {
	switch {
	case c.SavedCalculation:
		return Span{c.pack.Ship.SavedRounds, c.pack.Ship.SavedRounds}
	case c.StartingRounds != nil:
		return Span{*c.StartingRounds, *c.StartingRounds}
	default:
		return c.distance.Rounds
	}
}

// rollStart draws a die only if there is more than one value to start from (AST-6).
func (c *resolvedPlot) rollStart(roller *dice.Roller) (int, error) {
	starts := c.starts()
	if starts.Min == starts.Max {
		return starts.Min, nil
	}
	face, err := roller.One(starts.Max-starts.Min+1, dice.Purpose{Key: "calculation"})
	return starts.Min + face - 1, err
}

// roundsOdds is the distribution of the calculation time, before any symbol is spent.
func (c *resolvedPlot) roundsOdds() odds.Distribution {
	starts := c.starts()
	return odds.Die(starts.Max - starts.Min + 1).Map(func(face int) int { return c.rounds(starts.Min+face-1, &Impact{}, nil) })
}

// rounds settles the calculation time. The minimum is applied last (AST-6).
func (c *resolvedPlot) rounds(start int, bought *Impact, log *explain.Log) int {
	time := &c.pack.Time
	if bought.CalculationTime == MicroJump {
		return log.Figure(ruleTime, time.MicroJumpRounds, "calculation.micro_jump")
	}
	rounds := c.baseRounds(start, bought, log)
	if c.GalaxyMapper {
		rounds = log.Figure(ruleTime, time.percentOf(rounds, c.pack.Crew.MapperTimePercent), "calculation.galaxy_mapper")
	}
	if c.Emergency {
		rounds += log.Bonus(ruleTime, -time.EmergencyRounds, "calculation.emergency")
	}
	rounds += log.Bonus(ruleTime, bought.Rounds, "calculation.bought")
	if rounds < time.MinRounds {
		return log.Figure(ruleTime, time.MinRounds, "calculation.floor")
	}
	return rounds
}

// baseRounds is the start of the calculation, or the minimum or maximum that was bought in its place (AST-6).
func (c *resolvedPlot) baseRounds(start int, bought *Impact, log *explain.Log) int {
	span := c.distance.Rounds
	switch {
	case bought.CalculationTime == MinimumTime:
		return c.lengthen(log.Figure(ruleTime, span.Min, "calculation.minimum"), bought.ExtraPercent, log)
	case bought.CalculationTime == MaximumTime:
		return c.lengthen(log.Figure(ruleTime, span.Max, "calculation.maximum"), bought.ExtraPercent, log)
	case c.SavedCalculation:
		return log.Figure(ruleShip, start, "calculation.saved")
	default:
		return log.Figure(ruleTime, start, "calculation.start", explain.Int("min", span.Min), explain.Int("max", span.Max))
	}
}

func (c *resolvedPlot) lengthen(rounds, percent int, log *explain.Log) int {
	if percent == 0 {
		return rounds
	}
	return log.Figure(ruleTime, c.pack.Time.percentOf(rounds, wholePercent+percent), "calculation.lengthened",
		explain.Int("percent", percent))
}

func (t *TimeRules) percentOf(rounds, percent int) int {
	if t.FractionsRoundUp {
		return (rounds*percent + wholePercent - 1) / wholePercent
	}
	return rounds * percent / wholePercent
}

// minutes settles the travel time. Each step starts again from the hours, so that it is rounded only once (AST-6).
func (c *resolvedPlot) minutes(bought *Impact, log *explain.Log) int {
	time := &c.pack.Time
	if bought.CalculationTime == MicroJump {
		return travelStep(log, time.MicroJumpMinutes, "travel.micro_jump")
	}
	hours, key := c.baseHours(bought)
	minutes := travelStep(log, time.wholeMinutes(hours*minutesPerHour), key)
	if c.HyperdriveClass != 1 {
		minutes = travelStep(log, c.inMinutes(hours, wholePercent), "travel.class", explain.Decimal("class", c.HyperdriveClass))
	}
	if change := bought.TravelChanges * time.TravelChangePercent; change != 0 {
		minutes = travelStep(log, c.inMinutes(hours, max(wholePercent+change, 0)), "travel.bought", explain.Int("percent", change))
	}
	if floor := c.inMinutes(float64(c.distance.Hours.Min), time.MinTravelPercent); minutes < floor {
		return travelStep(log, floor, "travel.floor")
	}
	return minutes
}

// baseHours is the travel time at class 1, and the text that says where it comes from (AST-6).
func (c *resolvedPlot) baseHours(bought *Impact) (hours float64, key string) {
	span := c.distance.Hours
	switch {
	case bought.MinimumTravel:
		return float64(span.Min), "travel.minimum"
	case c.TravelHours != nil:
		return *c.TravelHours, "travel.given"
	default:
		return float64(span.Min) + float64((span.Max-span.Min)*c.pack.Time.DefaultTravelPercent)/wholePercent, "travel.usual"
	}
}

// travelStep records a travel time, which its text shows as {time}, and returns it.
func travelStep(log *explain.Log, minutes int, key string, args ...explain.Arg) int {
	if log == nil {
		return minutes
	}
	return log.Figure(ruleTime, minutes, key, append(args, explain.Minutes("time", minutes))...)
}

func (c *resolvedPlot) minutesRange() Span {
	return Span{c.inMinutes(float64(c.distance.Hours.Min), wholePercent), c.inMinutes(float64(c.distance.Hours.Max), wholePercent)}
}

// inMinutes is a percentage of some hours at class 1, with this hyperdrive.
func (c *resolvedPlot) inMinutes(hours float64, percent int) int {
	return c.pack.Time.wholeMinutes(hours * c.HyperdriveClass * float64(minutesPerHour*percent) / wholePercent)
}

func (t *TimeRules) wholeMinutes(minutes float64) int {
	// Decimals are inexact in binary: 10 hours at class 1.1 must not round up to 661 minutes.
	const noise = 1e-14
	if t.FractionsRoundUp {
		return int(math.Ceil(minutes * (1 - noise)))
	}
	return int(minutes * (1 + noise))
}
