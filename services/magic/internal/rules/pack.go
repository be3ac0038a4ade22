// Package rules is free-form magic for Middle-earth Role Playing: plain functions
// from a situation and dice to an outcome. docs/rules/magic.md is its manual.
package rules

import (
	"sort"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

const (
	ruleLists      explain.Rule = "MAG-1"
	ruleAccess     explain.Rule = "MAG-2"
	ruleCap        explain.Rule = "MAG-3"
	ruleStudy      explain.Rule = "MAG-4"
	rulePower      explain.Rule = "MAG-5"
	rulePrice      explain.Rule = "MAG-6"
	ruleRisk       explain.Rule = "MAG-7"
	ruleMishap     explain.Rule = "MAG-8"
	ruleResistance explain.Rule = "MAG-9"
	ruleSensing    explain.Rule = "MAG-10"
)

// wholePercent is all of something, in percent.
const wholePercent = 100

// Pack holds every figure and choice of the rules in force.
type Pack struct {
	D100 *rolemaster.Percentile

	Lists rows.Catalog[List]
	Book  rows.Catalog[BookSpell]

	Races                rows.Catalog[Race]
	Professions          rows.Catalog[Profession]
	RestrictedListPoints int
	Bans                 []Ban

	SpellCaps Bands[int]
	Study     StudyRules
	Power     PowerRules

	Price   PriceRules
	Ladders [aspects]Ladder
	Units   UnitRules

	Risk     RiskRules
	Mishaps  Bands[Harm]
	GMMargin rows.Bounds

	Resistance ResistanceRules
	Sensing    SensingRules
}

// Band is one row of a table, read from From up to the next row's.
type Band[Value any] struct {
	From  int
	Value Value
}

// Bands is a table with at least one row, in rising order.
type Bands[Value any] []Band[Value]

// at reads the table. The first row also serves below its own figure.
func (b Bands[Value]) at(n int) Value {
	return b[max(sort.Search(len(b), func(i int) bool { return b[i].From > n })-1, 0)].Value
}

// stated returns a figure that the caller gave, or else the one that the rules give.
func stated[Value any](given *Value, otherwise Value) Value {
	if given != nil {
		return *given
	}
	return otherwise
}

// divide divides a number that is not negative.
func divide(dividend, divisor int, roundUp bool) int {
	if roundUp {
		dividend += divisor - 1
	}
	return dividend / divisor
}

// clipped is a caller's text, cut to a length that a refusal can hold.
func clipped(placeholder, typed string) explain.Arg {
	return explain.Text(placeholder, spelling.Clip(typed))
}

func nearest(typed string, valid []string) explain.Arg {
	return explain.Text("nearest", spelling.Nearest(typed, valid))
}
