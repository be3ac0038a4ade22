// Package rolemaster holds what the games of the Rolemaster family share: the
// open-ended d100, and their rounding.
package rolemaster

import (
	"sync"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// D100 is the number of sides of the percentile die.
const D100 = 100

// Percentile is the open-ended d100 and the rounding of one rule pack.
type Percentile struct {
	lowUpTo, highFrom int
	halvesRoundUp     bool
	totals            func() odds.Distribution
	sums              func() runningSums
}

// NewPercentile returns a d100 whose first die subtracts another up to lowUpTo,
// and adds another from highFrom, which must be above 1 for a roll to end.
func NewPercentile(lowUpTo, highFrom int, halvesRoundUp bool) *Percentile {
	p := &Percentile{lowUpTo: lowUpTo, highFrom: highFrom, halvesRoundUp: halvesRoundUp}
	p.totals = sync.OnceValue(p.computeTotals)
	p.sums = sync.OnceValue(p.sumTotals)
	return p
}

// Round divides by a positive divisor, to the nearest whole number.
func (p *Percentile) Round(dividend, divisor int) int {
	if p.halvesRoundUp {
		return floorDivide(2*dividend+divisor, 2*divisor)
	}
	return -floorDivide(divisor-2*dividend, 2*divisor)
}

func floorDivide(dividend, divisor int) int {
	if dividend%divisor < 0 {
		return dividend/divisor - 1
	}
	return dividend / divisor
}

// Roll throws an open-ended d100 and returns its total.
func (p *Percentile) Roll(roller *dice.Roller, purpose dice.Purpose) (int, error) {
	total, err := roller.One(D100, purpose)
	if err != nil {
		return 0, err
	}
	sign := p.direction(total)
	for open := sign != 0; open; {
		face, err := roller.One(D100, purpose)
		if err != nil {
			return 0, err
		}
		total += sign * face
		open = p.goesOn(face)
	}
	return total, nil
}

func (p *Percentile) direction(first int) int {
	switch {
	case p.goesOn(first):
		return 1
	case first <= p.lowUpTo:
		return -1
	default:
		return 0
	}
}

func (p *Percentile) goesOn(face int) bool { return face >= p.highFrom }
