// Package rules is hyperspace astrogation for Star Wars: Edge of the Empire:
// plain functions from a situation and dice to an outcome.
// docs/rules/astrogation.md is its manual.
package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

const (
	ruleDice          explain.Rule = "AST-1"
	rulePool          explain.Rule = "AST-2"
	ruleDifficulty    explain.Rule = "AST-3"
	ruleChartAge      explain.Rule = "AST-4"
	ruleCircumstances explain.Rule = "AST-5"
	ruleTime          explain.Rule = "AST-6"
	ruleSpending      explain.Rule = "AST-7"
	ruleShip          explain.Rule = "AST-8"
)

// Pack holds every figure and choice of the rules in force.
type Pack struct {
	Faces    [Kinds][]SideSymbols
	Notation *Notation
	Symbols  SymbolRules
	Crew     CrewRules

	Charts            map[Charts]ChartsRow
	Distances         map[Distance]*DistanceRow
	DifficultiesAddUp bool

	ChartAges     map[ChartAge]*Circumstance
	Navicomputers map[Navicomputer]*Circumstance
	Damages       map[Damage]*Circumstance
	Arrivals      map[Band]*Circumstance
	Circumstances CircumstanceRules

	Time          TimeRules
	Effects       []*Effect // by table, then by id
	EffectsByName rows.Catalog[*Effect]
	Spending      SpendingRules
	Ship          ShipRules
}

// Span is a range, ends included.
type Span struct{ Min, Max int }
