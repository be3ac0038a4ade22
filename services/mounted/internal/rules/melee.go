package rules

import (
	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// Attack is one round of melee from the saddle.
type Attack struct {
	Ride

	Foe                Foe
	SecondFoe          *Foe
	Charging           bool
	AttackActivity     *int
	Phase              PhaseID
	Rearing            bool
	OffensiveModifiers []explain.Modifier
}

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

// ResolveAttack settles one round of melee (MNT-1 to MNT-8).
func (p *Pack) ResolveAttack(attack Attack, roller *dice.Roller, log *explain.Log) (Result, error) {
	planned, err := p.planAttack(attack, log)
	if err != nil {
		return Result{}, err
	}
	return planned.resolve(roller, log)
}

// melee is all of an attack's OB that the riding roll does not change.
type melee struct {
	pack    *Pack
	weapons []weapon
	bonus   int // common to every weapon
	rearing bool
}

type weapon struct{ offensiveBonus, position int }

func (p *Pack) planAttack(attack Attack, log *explain.Log) (plan, error) {
	s, saddleErr := p.saddleUp(attack.Pairing, log)
	phase, phaseErr := fault.Row(p.Phases, attack.Phase, "phase")
	share, shareErr := p.Round.attackShare(attack.Ride, attack.AttackActivity)
	if err := fault.Join(saddleErr, phaseErr, shareErr, p.MountAttack.allow(attack.Rearing)); err != nil {
		return plan{}, err
	}
	defense := s.defense(log)
	weapons, err := s.weapons(attack, log)
	if err != nil {
		return plan{}, err
	}
	m := melee{pack: p, weapons: weapons, rearing: attack.Rearing}
	m.bonus = s.mountOffense(attack.Charging, log) +
		p.Round.attackPenalty(share, log) +
		log.Bonus(ruleActivity, phase.OffensiveBonus, "phase", explain.Named("phase", phase.Name)) +
		log.Bonus(ruleHands, s.grip.OffensiveBonus, "grip.offense", explain.Named("grip", s.grip.Name)) +
		log.Modifiers(ruleOffense, attack.OffensiveModifiers)
	return plan{maneuver: s.maneuver(attack.Ride, log), share: share, defense: defense, judge: m.judge}, nil
}

// weapons is the main hand, and in some grips a second weapon on the same foe or another (MNT-4).
func (s saddle) weapons(attack Attack, log *explain.Log) ([]weapon, error) {
	position, err := s.pack.position(attack.Foe, log)
	if err != nil {
		return nil, fault.Under("foe", err)
	}
	main := weapon{offensiveBonus: s.rider.OffensiveBonus, position: position}
	if !s.grip.TwoAttacks {
		if attack.SecondFoe != nil {
			return nil, fault.Forbidden(ruleHands, "grip.one_attack", explain.Named("grip", s.grip.Name))
		}
		if s.rider.SecondOffensiveBonus != nil {
			log.Note(ruleHands, "extra.left_out", explain.Term("what", "extra.second_weapon"))
		}
		return []weapon{main}, nil
	}
	second := main
	if s.rider.SecondOffensiveBonus != nil {
		second.offensiveBonus = *s.rider.SecondOffensiveBonus
	}
	if attack.SecondFoe != nil {
		log.Note(ruleHands, "grip.second_foe")
		second.position, err = s.pack.position(*attack.SecondFoe, log)
	}
	return []weapon{main, second}, fault.Under("secondFoe", err)
}

func (m melee) judge(control Control, log *explain.Log) Result {
	result := Result{Control: control, Main: m.blow(m.weapons[0], control, "hand.main", log)}
	if len(m.weapons) > 1 {
		result.Second = new(m.blow(m.weapons[1], control, "hand.second", log))
	}
	if control.Outcome != Attacks {
		return result
	}
	result.MountAttack = m.pack.MountAttack.at(control.Percent, log)
	ob, percent := explain.Int("ob", result.Main.OffensiveBonus), explain.Int("percent", control.Percent)
	mount := explain.Term("mount", mountAttackTerms[result.MountAttack])
	switch {
	case m.rearing && result.MountAttack == Chosen:
		return rear(result, log)
	case m.rearing:
		log.Note(ruleMountAttack, "rearing.out_of_reach", explain.Int("needed", m.pack.MountAttack.ChosenFrom))
	}
	if result.Second != nil {
		log.Conclude("attack.two_weapons.summary", ob, explain.Int("second", result.Second.OffensiveBonus), percent, mount)
	} else {
		log.Conclude("attack.summary", ob, percent, mount)
	}
	return result
}

// blow scales the weapon's OB alone, then adds the rest (MNT-7).
func (m melee) blow(w weapon, control Control, hand string, log *explain.Log) Blow {
	blow := Blow{FoeModifier: -w.position}
	if control.Outcome != Attacks {
		return blow
	}
	usable, which := w.offensiveBonus, explain.Term("hand", hand)
	if usable >= 0 || m.pack.NegativeBonusIsScaled {
		usable = log.Figure(ruleOffense, m.pack.D100.Round(usable*control.Percent, wholePercent), "offense.scaled",
			which, explain.Int("percent", control.Percent), explain.Int("ob", w.offensiveBonus))
	} else {
		log.Figure(ruleOffense, usable, "offense.negative", which)
	}
	rest := m.bonus + w.position
	blow.OffensiveBonus = log.Figure(ruleOffense, usable+rest, "offense.total", which, explain.Int("usable", usable), explain.Int("rest", rest))
	return blow
}
