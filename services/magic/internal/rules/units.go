package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// Unit is what a size is counted in.
type Unit int

// The units.
const (
	NoUnit Unit = iota
	Seconds
	Rounds
	Minutes
	Hours
	Days
	Feet
	Meters
	Targets
)

// measure tells which units can be compared.
type measure int

const (
	noMeasure measure = iota
	timeMeasure
	lengthMeasure
	countMeasure
)

var units = [...]struct {
	measure    measure
	scale      int64  // in seconds, micrometres or targets; 0 where the pack says
	multiplied string // the text of a step that multiplies such a size
}{
	NoUnit:  {},
	Seconds: {timeMeasure, 1, "price.times.seconds"},
	Rounds:  {timeMeasure, 0, "price.times.rounds"},
	Minutes: {timeMeasure, 60, "price.times.minutes"},
	Hours:   {timeMeasure, 60 * 60, "price.times.hours"},
	Days:    {timeMeasure, 24 * 60 * 60, "price.times.days"},
	Feet:    {lengthMeasure, 0, "price.times.feet"},
	Meters:  {lengthMeasure, 1_000_000, "price.times.meters"},
	Targets: {countMeasure, 1, "price.times.targets"},
}

// UnitRules gives the units whose length is a ruling (MAG-6).
type UnitRules struct{ SecondsPerRound, MicrometersPerFoot int64 }

// Quantity is a time, a length or a number of targets. The zero value has no size.
type Quantity struct {
	Amount int
	Unit   Unit
}

func (q Quantity) measure() measure { return units[q.Unit].measure }

// covers tells whether got is as much as wanted, and of the same measure.
func (r UnitRules) covers(got, wanted Quantity) bool {
	return got.measure() != noMeasure && got.measure() == wanted.measure() && r.magnitude(got) >= r.magnitude(wanted)
}

func (r UnitRules) magnitude(q Quantity) int64 {
	switch q.Unit {
	case Rounds:
		return int64(q.Amount) * r.SecondsPerRound
	case Feet:
		return int64(q.Amount) * r.MicrometersPerFoot
	default:
		return int64(q.Amount) * units[q.Unit].scale
	}
}

// arg gives the {size} of the step that multiplies a quantity. Minutes come with their unit, since they may add up to hours.
func (q Quantity) arg() explain.Arg {
	if q.Unit == Minutes {
		return explain.Minutes("size", q.Amount)
	}
	return explain.Int("size", q.Amount)
}
