package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// WeaponResult is what one weapon comes to.
type WeaponResult struct {
	OffensiveBonus int
	FoeModifier    int  // what its target adds to their own OB
	Forgone        int  // the OB given up to rear
	AttackTotal    *int // nil unless the attack is rolled
}

// Result is a round's ruling, for melee or a missile.
type Result struct {
	Cell

	RidingTotal int
	Main        WeaponResult
	Second      *WeaponResult
	Defense     Defense

	MountAttack   MountAttack
	GaitModifier  int
	RidingSkipped bool
}

// plan is a round that is checked and ready to roll. Rolls, odds and advice all
// call its judge function, so they cannot disagree.
type plan struct {
	maneuver

	share   int
	defense Defense
	judge   func(Cell, *explain.Log) Result
}

func (p plan) resolve(rollAttack bool, roller *dice.Roller, log *explain.Log) (Result, error) {
	total, cell, err := p.roll(roller, log)
	if err != nil {
		return Result{}, err
	}
	result := p.judge(cell, log)
	result.RidingTotal = total
	result.Defense = p.defense
	result.RidingSkipped = p.skipped
	if !rollAttack || result.Outcome != Attacks {
		return result, nil
	}
	err = p.pack.rollAttack(&result.Main, roller, log)
	if err == nil && result.Second != nil {
		err = p.pack.rollAttack(result.Second, roller, log)
	}
	return result, err
}

// rollAttack adds an open-ended d100 to a weapon's final OB. The players take off the foe's DB and read the book (MNT-7).
func (p *Pack) rollAttack(weapon *WeaponResult, roller *dice.Roller, log *explain.Log) error {
	rolled, err := p.D100.Roll(roller, dice.Purpose{Key: "attack"})
	if err != nil {
		return err
	}
	total := rolled + weapon.OffensiveBonus
	log.Figure(ruleOffense, total, "attack.total", explain.Int("roll", rolled), explain.Int("ob", weapon.OffensiveBonus))
	weapon.AttackTotal = &total
	return nil
}
