package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// MountAttackRules gives the riding percentages from which the mount attacks too.
type MountAttackRules struct {
	UnchosenFrom, ChosenFrom int
	RearingAllowed           bool
}

// MountAttack tells whether the mount attacks the rider's target.
type MountAttack int

// The mount's attacks.
const (
	NoMountAttack MountAttack = iota
	Unchosen
	Chosen
)

// at is the mount's attack for a riding percentage (MNT-8).
func (r MountAttackRules) at(percent int, log *explain.Log) MountAttack {
	switch {
	case percent >= r.ChosenFrom:
		log.Note(ruleMountAttack, "mount_attack.chosen_from", explain.Int("from", r.ChosenFrom))
		return Chosen
	case percent >= r.UnchosenFrom:
		log.Note(ruleMountAttack, "mount_attack.unchosen_from", explain.Int("from", r.UnchosenFrom))
		return Unchosen
	default:
		return NoMountAttack
	}
}

func (r MountAttackRules) allow(rearing bool) error {
	if rearing && !r.RearingAllowed {
		return fault.Forbidden(ruleMountAttack, "rearing.forbidden")
	}
	return nil
}

// rear trades the rider's own attacks for the mount's rearing (MNT-8).
func (m melee) rear(result Result, log *explain.Log) Result {
	result.Outcome = Rears
	ob := explain.Int("ob", result.Main.giveUp(log))
	if result.Second == nil {
		log.Conclude("rearing.summary", m.rider, m.mount, m.main.target, ob)
	} else {
		log.Conclude("rearing.two_weapons.summary", m.rider, m.mount, m.main.target, ob,
			explain.Int("second", result.Second.giveUp(log)))
	}
	return result
}

// giveUp gives up a weapon's attack, and returns the OB that it had.
func (b *WeaponResult) giveUp(log *explain.Log) int {
	b.Forgone = b.OffensiveBonus
	b.OffensiveBonus = 0
	return log.Figure(ruleMountAttack, b.Forgone, "rearing")
}
