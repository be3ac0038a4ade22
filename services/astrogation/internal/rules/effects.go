package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Table is one of the three spending tables.
type Table int

// The tables, in the order in which offers are listed.
const (
	CalculationTable Table = iota + 1
	TravelTable
	EquipmentTable
)

// SpendingRules holds what is true of all spending.
type SpendingRules struct {
	TriumphPaysAdvantageEffect, DespairPaysThreatEffect, TravelNeedsSuccess bool
	MaxMicroJumpDistance                                                    Distance
}

// SpendRow is a price, and the effects that it buys one of.
type SpendRow struct {
	ID         string
	Table      Table
	Price      Unspent // each figure above 0 pays in full
	Repeatable bool
}

// Side tells whose symbols pay for the row.
func (r *SpendRow) Side() Side {
	if r.Price[Threat] > 0 || r.Price[Despair] > 0 {
		return GM
	}
	return Crew
}

// Effect is one thing that symbols buy (AST-7).
type Effect struct {
	rows.Entry
	Impact

	Row            *SpendRow
	Upset          Upset
	SystemStrain   int
	Event          bool
	NeedsSuccess   bool
	ExclusiveGroup string // folded
	Priority       int
}

// CalculationTime is what a calculation can be made to start from.
type CalculationTime int

// The replacements.
const (
	MinimumTime CalculationTime = iota + 1
	MaximumTime
	MicroJump
)

// Impact is what an effect does to a jump, or what several do together.
type Impact struct {
	Rounds           int
	CalculationTime  CalculationTime
	ExtraPercent     int
	SavesCalculation bool

	TravelChanges int
	MinimumTravel bool
	Bands         int
	Arrival       Band
	PullsOut      bool
	FoundRoute    Charts

	Navicomputer Navicomputer
}

// with adds another impact, so many times over.
func (i Impact) with(other *Impact, times int) Impact {
	i.Rounds += times * other.Rounds
	if other.CalculationTime != 0 {
		i.CalculationTime = other.CalculationTime
		i.ExtraPercent = other.ExtraPercent
	}
	i.SavesCalculation = i.SavesCalculation || other.SavesCalculation
	i.TravelChanges += times * other.TravelChanges
	i.MinimumTravel = i.MinimumTravel || other.MinimumTravel
	i.Bands += times * other.Bands
	if other.Arrival != 0 {
		i.Arrival = min(other.Arrival, cmp.Or(i.Arrival, Extreme))
	}
	i.PullsOut = i.PullsOut || other.PullsOut
	if other.FoundRoute.isBetterThan(i.FoundRoute) {
		i.FoundRoute = other.FoundRoute
	}
	i.Navicomputer = max(i.Navicomputer, other.Navicomputer)
	return i
}

// endsJourney tells whether an impact says where the ship comes out of hyperspace.
func (i Impact) endsJourney() bool { return i.PullsOut || i.Arrival != 0 }

// Payment is one way to pay for an effect.
type Payment struct {
	Symbol Symbol
	Count  int
}

// payments lists the ways to pay for a row, the rarest symbol last. A triumph
// pays for an advantage effect, and a despair for a threat effect (AST-7).
func (p *Pack) payments(row *SpendRow) []Payment {
	price := row.Price
	if price[Advantage] > 0 && p.Spending.TriumphPaysAdvantageEffect {
		price[Triumph] = 1
	}
	if price[Threat] > 0 && p.Spending.DespairPaysThreatEffect {
		price[Despair] = 1
	}
	var payments []Payment
	for _, symbol := range [...]Symbol{Advantage, Success, Threat, Triumph, Despair} {
		if price[symbol] > 0 {
			payments = append(payments, Payment{symbol, price[symbol]})
		}
	}
	return payments
}
