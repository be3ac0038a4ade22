// Package rules is mounted combat for Rolemaster: plain functions from a
// situation and dice to an outcome. docs/rules/mounted.md is its manual.
package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

const (
	rulePosition    explain.Rule = "MNT-1"
	ruleDefense     explain.Rule = "MNT-2"
	ruleMount       explain.Rule = "MNT-3"
	ruleHands       explain.Rule = "MNT-4"
	ruleActivity    explain.Rule = "MNT-5"
	ruleManeuver    explain.Rule = "MNT-6"
	ruleOffense     explain.Rule = "MNT-7"
	ruleMountAttack explain.Rule = "MNT-8"
	ruleCriticals   explain.Rule = "MNT-9"
	ruleMissiles    explain.Rule = "MNT-10"
)

// wholePercent is all of something, in percent.
const wholePercent = 100

// Pack holds every figure and choice of the rules in force.
type Pack struct {
	D100   *rolemaster.Percentile
	Saddle SaddleRules

	Stances       map[StanceID]Stance
	PositionBonus rows.Bounds
	Defense       DefenseRules

	Kinds                rows.Catalog[Kind]
	TypeBonus, SizeBonus rows.Bounds
	Grips                map[GripID]Grip

	Round  RoundRules
	Phases map[PhaseID]Phase

	Maneuvers             []ManeuverRow
	NegativeBonusIsScaled bool
	MountAttack           MountAttackRules
	ChargeCriticals       map[Severity]Severity

	Gaits map[GaitID]Gait
	Shots ShotRules
}
