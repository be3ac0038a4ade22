package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// Aspect is one of the three things that a caster can change.
type Aspect int

// The aspects, in the order in which they are priced (MAG-6).
const (
	Duration Aspect = iota
	Range
	Area
	aspects = iota
)

var (
	aspectFields = [aspects]string{Duration: "duration", Range: "range", Area: "area"}
	aspectTerms  = [aspects]string{Duration: "aspect.duration", Range: "aspect.range", Area: "aspect.area"}
)

func (a Aspect) term() explain.Arg { return explain.Term("aspect", aspectTerms[a]) }

// Takes tells whether an aspect can be counted in a unit.
func (a Aspect) Takes(unit Unit) bool {
	switch units[unit].measure {
	case timeMeasure:
		return a == Duration
	case lengthMeasure:
		return a != Duration
	case countMeasure:
		return a == Area
	default:
		return false
	}
}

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
	measure measure
	scale   int64  // in seconds, micrometres or targets; 0 where the pack says
	product string // the text of "3 x 10 ft = 30 ft"
}{
	NoUnit:  {},
	Seconds: {timeMeasure, 1, "reach.seconds"},
	Rounds:  {timeMeasure, 0, "reach.rounds"},
	Minutes: {timeMeasure, 60, "reach.minutes"},
	Hours:   {timeMeasure, 60 * 60, "reach.hours"},
	Days:    {timeMeasure, 24 * 60 * 60, "reach.days"},
	Feet:    {lengthMeasure, 0, "reach.feet"},
	Meters:  {lengthMeasure, 1_000_000, "reach.meters"},
	Targets: {countMeasure, 1, "reach.targets"},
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

// RungID names a rung of one ladder. Zero is none.
type RungID int

// Rung is one step of a ladder.
type Rung struct {
	ID   RungID
	Name explain.Name
	Size Quantity
}

// Ladder is an aspect's rungs, lowest first (MAG-6).
type Ladder []Rung

func (l Ladder) place(id RungID) int {
	return slices.IndexFunc(l, func(rung Rung) bool { return rung.ID == id })
}

// height finds a rung that house rules may have removed.
func (l Ladder) height(field string, id RungID) (int, error) {
	if place := l.place(id); place >= 0 {
		return place, nil
	}
	return 0, fault.MissingRow(field)
}

// Extent is a rung, taken some number of times.
type Extent struct {
	Rung  Rung
	Times int
}

// Size is what the extent comes to.
func (e Extent) Size() Quantity {
	return Quantity{Amount: e.Times * e.Rung.Size.Amount, Unit: e.Rung.Size.Unit}
}

// holds tells whether an area has room for some targets. A radius holds any number.
func (e Extent) holds(targets int) bool {
	size := e.Size()
	return size.measure() == lengthMeasure || targets <= size.Amount
}

// Reach is the duration, range and area that a casting obtains.
type Reach [aspects]Extent

func (r Reach) explain(log *explain.Log) {
	for aspect, extent := range r {
		what, size := Aspect(aspect).term(), extent.Size()
		if extent.Times == 1 {
			log.Note(rulePrice, "reach.rung", what, explain.Named("rung", extent.Rung.Name))
			continue
		}
		if Aspect(aspect) == Area && size.measure() == lengthMeasure {
			what = explain.Term("aspect", "aspect.radius")
		}
		log.Figure(rulePrice, size.Amount, units[size.Unit].product,
			what, explain.Int("times", extent.Times), explain.Int("size", extent.Rung.Size.Amount))
	}
}
