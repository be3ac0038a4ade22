package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Jump is one attempt to plot a jump through hyperspace.
type Jump struct {
	Pilot               Pilot
	Ship                Ship
	Route               Route
	Emergency           bool
	Helper              *Training
	Help                Help
	DestinyPoints       [Sides]int
	UseMasterStarhopper bool
	Adjustments         []Adjustment
	StartingRounds      *int
	TravelHours         *float64
}

// Plot is all that the times of a jump, and the spending of its symbols, need to know of it.
type Plot struct {
	Journey

	Result                                    Result
	Distance                                  Distance
	Arrival                                   Band
	StartingRounds                            *int
	SavedCalculation, GalaxyMapper, Emergency bool
	TravelHours                               *float64
	HyperdriveClass                           float64
	Purchases                                 []Purchase
}

// prepared is a jump whose pool is built, and which is ready to roll.
type prepared struct {
	Check

	resolvedPlot resolvedPlot
	strain       int
}

// usualInfluences is a capacity that holds the influences of most jumps.
const usualInfluences = 12

// prepare builds the pool of a jump (AST-2 to AST-5, AST-8). It lists the source of each die in changes, unless that is nil.
func (p *Pack) prepare(j *Jump, known journeyRecords, log *explain.Log, changes *[]PoolChange) (prepared, error) {
	distance, err := rows.Lookup(p.Distances, j.Route.Distance, "route.distance")
	if err != nil {
		return prepared{}, err
	}
	c := resolvedPlot{pack: p, distance: distance, Plot: Plot{
		Journey: j.Route.Journey, Distance: j.Route.Distance, Arrival: cmp.Or(j.Route.Arrival, p.Circumstances.DefaultArrival),
		StartingRounds: j.StartingRounds, SavedCalculation: known.saved, GalaxyMapper: j.Pilot.GalaxyMapper > 0, Emergency: j.Emergency,
		TravelHours: j.TravelHours, HyperdriveClass: p.classOf(&j.Ship),
	}}
	if err := cmp.Or(c.checkStartingRounds(), p.checkCrew(j), p.checkCanJump(&j.Ship)); err != nil {
		return prepared{}, err
	}
	b := builder{pack: p, log: log, changes: changes}
	b.addPilotDice(j)
	if err := p.addBaseDifficulty(&b, &j.Route, distance, known.route); err != nil {
		return prepared{}, err
	}
	influences, err := p.circumstances(make([]influence, 0, usualInfluences), j, &c.Plot)
	if err != nil {
		return prepared{}, err
	}
	p.capDifficulty(&b, influences)
	influences = p.shipInfluences(influences, &j.Ship, known)
	influences = p.crewInfluences(influences, j)
	b.build(adjustmentsOf(influences, j.Adjustments))
	strain := p.useTalents(&b, j)
	return prepared{Check: b.Check, resolvedPlot: c, strain: strain}, b.checkLimits()
}

// Plan is a jump before any die is rolled.
type Plan struct {
	Check

	Changes                   []PoolChange
	RoundsRange, MinutesRange Span
	TravelMinutes             int
	Arrival                   Band
	Strain                    int
}

// PlanJump builds the pool of a jump, with the source of every die, and gives its times.
func (p *Pack) PlanJump(j *Jump, log *explain.Log) (Plan, error) {
	var changes []PoolChange
	ready, err := p.prepare(j, j.Ship.recordsOf(j.Route.Journey), log, &changes)
	if err != nil {
		return Plan{}, err
	}
	c := &ready.resolvedPlot
	pool := ready.Pool
	starts := c.starts()
	rounds := Span{c.rounds(starts.Min, &Impact{}, nil), c.rounds(starts.Max, &Impact{}, nil)}
	if rounds.Min == rounds.Max {
		c.rounds(starts.Min, &Impact{}, log)
	} else {
		log.Note(ruleTime, "calculation.range", explain.Int("min", rounds.Min), explain.Int("max", rounds.Max))
	}
	minutes := c.minutes(&Impact{}, log)
	pool.summarize(log, planSummaries)
	return Plan{
		Check: ready.Check, Changes: changes, RoundsRange: rounds, MinutesRange: c.minutesRange(),
		TravelMinutes: minutes, Arrival: c.Arrival, Strain: ready.strain,
	}, nil
}

// RolledJump is a jump whose check is rolled, and whose symbols are still to spend.
type RolledJump struct {
	Roll

	CalculationRounds, TravelMinutes int
	Plot                             Plot
	Pilot                            Pilot // with the strain that the jump cost
}

// RollJump rolls the check of a jump, and then its calculation time if that is open (AST-1, AST-6).
func (p *Pack) RollJump(j *Jump, roller *dice.Roller, log *explain.Log) (RolledJump, error) {
	ready, err := p.prepare(j, j.Ship.recordsOf(j.Route.Journey), log, nil)
	if err != nil {
		return RolledJump{}, err
	}
	roll, err := p.roll(&ready.Check, roller, log)
	if err != nil {
		return RolledJump{}, err
	}
	c := &ready.resolvedPlot
	start, err := c.rollStart(roller)
	if err != nil {
		return RolledJump{}, err
	}
	jump := RolledJump{Roll: roll, CalculationRounds: c.rounds(start, &Impact{}, log), Plot: c.Plot, Pilot: j.Pilot}
	jump.Pilot.Strain = min(j.Pilot.Strain+ready.strain, maxStrain)
	jump.Plot.Result = roll.Result
	if !c.SavedCalculation {
		jump.Plot.StartingRounds = &start
	}
	rounds := explain.Int("rounds", jump.CalculationRounds)
	if !roll.Success {
		roll.Result.summarize(log, failedJumpSummaries, j.Pilot.name(), j.Route.places(), rounds)
		return jump, nil
	}
	jump.TravelMinutes = c.minutes(&Impact{}, log)
	roll.Result.summarize(log, jumpSummaries, j.Pilot.name(), j.Route.places(), rounds, explain.Minutes("time", jump.TravelMinutes))
	return jump, nil
}
