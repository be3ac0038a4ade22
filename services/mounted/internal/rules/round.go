package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Blow is what one weapon comes to.
type Blow struct {
	OffensiveBonus int
	FoeModifier    int // what its target adds to their own OB
	Forgone        int // the OB given up to rear
}

// Result is a round's ruling, for melee or a missile.
type Result struct {
	Control

	RidingTotal int
	Main        Blow
	Second      *Blow
	Defense     Defense

	MountAttack  MountAttack
	GaitModifier int
}

// plan is a round that lacks only its dice. Rolls, odds and advice all go
// through its judge, so they cannot disagree.
type plan struct {
	maneuver

	share   int
	defense Defense
	judge   func(Control, *explain.Log) Result
}

func (p plan) resolve(roller *dice.Roller, log *explain.Log) (Result, error) {
	total, control, err := p.roll(roller, log)
	if err != nil {
		return Result{}, err
	}
	result := p.judge(control, log)
	result.RidingTotal, result.Defense = total, p.defense
	return result, nil
}
