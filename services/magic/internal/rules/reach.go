package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Aspect is one of the three things that a caster can change.
type Aspect int

// The aspects.
const (
	Duration Aspect = iota
	Range
	Area
	aspects = iota
)

var aspectKeys = [aspects]struct{ field, term, climbed string }{
	Duration: {"duration", "aspect.duration", "price.duration"},
	Range:    {"range", "aspect.range", "price.range"},
	Area:     {"area", "aspect.area", "price.area"},
}

func (a Aspect) field() string { return aspectKeys[a].field }

func (a Aspect) term() explain.Arg { return explain.Term("aspect", aspectKeys[a].term) }

// termFor words an aspect of some size: an area that is a length is a radius.
func (a Aspect) termFor(size Quantity) explain.Arg {
	if a == Area && size.measure() == lengthMeasure {
		return explain.Term("aspect", "aspect.radius")
	}
	return a.term()
}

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

func (l Ladder) index(id RungID) int {
	return slices.IndexFunc(l, func(rung Rung) bool { return rung.ID == id })
}

// check refuses a rung that house rules have removed.
func (l Ladder) check(field string, id RungID) error {
	if l.index(id) < 0 {
		return rows.Missing(field)
	}
	return nil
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
