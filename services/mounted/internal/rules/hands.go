package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// GripID names a row of [Pack.Grips].
type GripID int

// Grip is what the hands hold (MNT-4).
type Grip struct {
	Name           explain.Name
	Riding         int
	OffensiveBonus int
	ShieldCounts   bool
	TwoAttacks     bool
	Unarmed        bool
}

// gripOf is a grip as one rider uses it, with a martial arts style's extra attack if that is allowed (MNT-4).
func (p *Pack) gripOf(rider Rider, log *explain.Log) (Grip, error) {
	grip, err := rows.Lookup(p.Grips, rider.Grip, "rider.grip")
	switch {
	case !rider.MartialArtsExtraAttack:
	case grip.Unarmed && p.Saddle.MartialArtsAttackAllowed:
		grip.TwoAttacks = true
	default:
		leaveOut(log, ruleHands, "extra.martial_arts")
	}
	return grip, err
}

// weapons is the main hand, and in some grips a second weapon on the same foe or another (MNT-4).
func (s checkedPairing) weapons(attack Attack, log *explain.Log) (main weapon, second *weapon, err error) {
	main.offensiveBonus = s.rider.OffensiveBonus
	main.target = explain.NameOr("foe", attack.Foe.Name, "unnamed.foe")
	main.position, err = s.pack.position(attack.Foe, log)
	if err != nil {
		return main, nil, fault.Under("foe", err)
	}
	if !s.grip.TwoAttacks {
		if attack.SecondFoe != nil {
			return main, nil, fault.Forbidden(ruleHands, "grip.one_attack", explain.Named("grip", s.grip.Name))
		}
		if s.rider.SecondOffensiveBonus != nil {
			leaveOut(log, ruleHands, "extra.second_weapon")
		}
		return main, nil, nil
	}
	second = new(main)
	if s.rider.SecondOffensiveBonus != nil {
		second.offensiveBonus = *s.rider.SecondOffensiveBonus
	}
	if attack.SecondFoe != nil {
		log.Note(ruleHands, "grip.second_foe")
		second.target = explain.NameOr("other", attack.SecondFoe.Name, "unnamed.second_foe")
		second.position, err = s.pack.position(*attack.SecondFoe, log)
	}
	return main, second, fault.Under("secondFoe", err)
}
