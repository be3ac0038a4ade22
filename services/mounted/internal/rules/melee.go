package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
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

// ResolveAttack settles one round of melee (MNT-1 to MNT-8).
func (p *Pack) ResolveAttack(attack Attack, roller *dice.Roller, log *explain.Log) (Result, error) {
	planned, err := p.planAttack(attack, log)
	if err != nil {
		return Result{}, err
	}
	return planned.resolve(attack.RollAttack, roller, log)
}

// melee is all of an attack's OB that the riding roll does not change.
type melee struct {
	pack         *Pack
	rider, mount explain.Arg // their names, for the summary
	main         weapon
	second       *weapon
	bonus        int // common to both weapons
	rearing      bool
}

type weapon struct {
	position

	offensiveBonus int
	target         explain.Arg // the foe's name, for the summary
}

func (p *Pack) planAttack(attack Attack, log *explain.Log) (plan, error) {
	s, pairingErr := p.checkPairing(attack.Pairing, log)
	phase, phaseErr := rows.Lookup(p.Phases, attack.Phase, "phase")
	share, shareErr := p.Round.attackShare(attack.Ride, attack.AttackActivity)
	if err := fault.Join(pairingErr, phaseErr, shareErr, p.MountAttack.allow(attack.Rearing)); err != nil {
		return plan{}, err
	}
	defense := s.defense(log)
	main, second, err := s.weapons(attack, log)
	if err != nil {
		return plan{}, err
	}
	m := melee{pack: p, main: main, second: second, rearing: attack.Rearing}
	m.rider = attack.Rider.name()
	m.mount = explain.NameOr("mount", attack.Mount.Name, "unnamed.their_mount")
	m.bonus = s.mountOffense(attack.Charging, log) +
		p.Round.attackPenalty(share, log) +
		log.Bonus(ruleActivity, phase.OffensiveBonus, "phase", explain.Named("phase", phase.Name)) +
		log.Bonus(ruleHands, s.grip.OffensiveBonus, "grip.offense", explain.Named("grip", s.grip.Name)) +
		log.Modifiers(ruleOffense, attack.OffensiveModifiers)
	return plan{maneuver: s.maneuver(attack.Ride, log), share: share, defense: defense, judge: m.judge}, nil
}

func (m melee) judge(cell Cell, log *explain.Log) Result {
	result := Result{Cell: cell, Main: m.weaponResult(m.main, cell, log)}
	if m.second != nil {
		if cell.Outcome == Attacks {
			log.Note(ruleHands, "grip.second_attack")
		}
		result.Second = new(m.weaponResult(*m.second, cell, log))
	}
	if cell.Outcome != Attacks {
		return result
	}
	result.MountAttack = m.pack.MountAttack.at(cell.Percent, log)
	switch {
	case m.rearing && result.MountAttack == Chosen:
		return m.rear(result, log)
	case m.rearing:
		log.Note(ruleMountAttack, "rearing.out_of_reach", explain.Int("needed", m.pack.MountAttack.ChosenFrom))
	}
	m.summarize(result, log)
	return result
}

// weaponResult scales the weapon's OB alone, then adds the rest (MNT-7).
func (m melee) weaponResult(w weapon, cell Cell, log *explain.Log) WeaponResult {
	result := WeaponResult{FoeModifier: w.foe}
	if cell.Outcome != Attacks {
		return result
	}
	scaled := w.offensiveBonus
	whole := m.bonus + w.rider
	if m.pack.Saddle.BonusesAreScaled && whole != 0 {
		scaled = log.Figure(ruleOffense, scaled+whole, "offense.joined", explain.Int("ob", scaled), explain.Int("rest", whole))
		whole = 0
	}
	usable := m.pack.D100.Round(scaled*cell.Percent, wholePercent)
	if scaled < 0 && !m.pack.NegativeBonusIsScaled {
		usable = log.Figure(ruleOffense, scaled, "offense.negative")
	}
	result.OffensiveBonus = usable + whole
	if ob := explain.Int("ob", scaled); whole == 0 {
		log.Figure(ruleOffense, result.OffensiveBonus, "offense.alone", ob)
	} else {
		log.Figure(ruleOffense, result.OffensiveBonus, "offense", explain.Int("usable", usable), ob, explain.Int("rest", whole))
	}
	return result
}

// attackSummaries words an attack with one weapon, with two on one foe, or with two on two foes, by what the mount does.
var attackSummaries = [...]struct{ one, two, twoFoes string }{
	NoMountAttack: {"attack.summary", "attacks.summary", "two_foes.summary"},
	Unchosen:      {"attack.unchosen.summary", "attacks.unchosen.summary", "two_foes.unchosen.summary"},
	Chosen:        {"attack.chosen.summary", "attacks.chosen.summary", "two_foes.chosen.summary"},
}

func (m melee) summarize(result Result, log *explain.Log) {
	keys := attackSummaries[result.MountAttack]
	ob := explain.Int("ob", result.Main.OffensiveBonus)
	percent := explain.Int("percent", result.Percent)
	if result.Second == nil {
		log.Conclude(keys.one, m.rider, m.mount, m.main.target, ob, percent)
		return
	}
	second := explain.Int("second", result.Second.OffensiveBonus)
	if m.second.target == m.main.target {
		log.Conclude(keys.two, m.rider, m.mount, m.main.target, ob, second, percent)
	} else {
		log.Conclude(keys.twoFoes, m.rider, m.mount, m.main.target, m.second.target, ob, second, percent)
	}
}
