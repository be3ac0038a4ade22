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
	return planned.resolve(roller, log)
}

// melee is all of an attack's OB that the riding roll does not change.
type melee struct {
	pack    *Pack
	main    weapon
	second  *weapon
	bonus   int // common to both weapons
	rearing bool
}

type weapon struct {
	position

	offensiveBonus int
}

func (p *Pack) planAttack(attack Attack, log *explain.Log) (plan, error) {
	s, saddleErr := p.saddleUp(attack.Pairing, log)
	phase, phaseErr := rows.Lookup(p.Phases, attack.Phase, "phase")
	share, shareErr := p.Round.attackShare(attack.Ride, attack.AttackActivity)
	if err := fault.Join(saddleErr, phaseErr, shareErr, p.MountAttack.allow(attack.Rearing)); err != nil {
		return plan{}, err
	}
	defense := s.defense(log)
	main, second, err := s.weapons(attack, log)
	if err != nil {
		return plan{}, err
	}
	m := melee{pack: p, main: main, second: second, rearing: attack.Rearing}
	m.bonus = s.mountOffense(attack.Charging, log) +
		p.Round.attackPenalty(share, log) +
		log.Bonus(ruleActivity, phase.OffensiveBonus, "phase", explain.Named("phase", phase.Name)) +
		log.Bonus(ruleHands, s.grip.OffensiveBonus, "grip.offense", explain.Named("grip", s.grip.Name)) +
		log.Modifiers(ruleOffense, attack.OffensiveModifiers)
	return plan{maneuver: s.maneuver(attack.Ride, log), share: share, defense: defense, judge: m.judge}, nil
}

func (m melee) judge(control Control, log *explain.Log) Result {
	result := Result{Control: control, Main: m.blow(m.main, control, log)}
	if m.second != nil {
		if control.Outcome == Attacks {
			log.Note(ruleHands, "grip.second_attack")
		}
		result.Second = new(m.blow(*m.second, control, log))
	}
	if control.Outcome != Attacks {
		return result
	}
	result.MountAttack = m.pack.MountAttack.at(control.Percent, log)
	switch {
	case m.rearing && result.MountAttack == Chosen:
		return rear(result, log)
	case m.rearing:
		log.Note(ruleMountAttack, "rearing.out_of_reach", explain.Int("needed", m.pack.MountAttack.ChosenFrom))
	}
	result.concludeAttack(log)
	return result
}

// blow scales the weapon's OB alone, then adds the rest (MNT-7).
func (m melee) blow(w weapon, control Control, log *explain.Log) Blow {
	blow := Blow{FoeModifier: w.foe}
	if control.Outcome != Attacks {
		return blow
	}
	scaled, whole := w.offensiveBonus, m.bonus+w.rider
	if m.pack.Saddle.BonusesAreScaled && whole != 0 {
		scaled, whole = log.Figure(ruleOffense, scaled+whole, "offense.joined", explain.Int("ob", scaled), explain.Int("rest", whole)), 0
	}
	usable := m.pack.D100.Round(scaled*control.Percent, wholePercent)
	if scaled < 0 && !m.pack.NegativeBonusIsScaled {
		usable = log.Figure(ruleOffense, scaled, "offense.negative")
	}
	blow.OffensiveBonus = usable + whole
	if ob := explain.Int("ob", scaled); whole == 0 {
		log.Figure(ruleOffense, blow.OffensiveBonus, "offense.alone", ob)
	} else {
		log.Figure(ruleOffense, blow.OffensiveBonus, "offense", explain.Int("usable", usable), ob, explain.Int("rest", whole))
	}
	return blow
}

// attackSummaries words an attack with one weapon or two, by what the mount does.
var attackSummaries = [...]struct{ one, two string }{
	NoMountAttack: {"attack.summary", "attacks.summary"},
	Unchosen:      {"attack.unchosen.summary", "attacks.unchosen.summary"},
	Chosen:        {"attack.chosen.summary", "attacks.chosen.summary"},
}

func (r Result) concludeAttack(log *explain.Log) {
	ob, percent := explain.Int("ob", r.Main.OffensiveBonus), explain.Int("percent", r.Percent)
	if keys := attackSummaries[r.MountAttack]; r.Second == nil {
		log.Conclude(keys.one, ob, percent)
	} else {
		log.Conclude(keys.two, ob, explain.Int("second", r.Second.OffensiveBonus), percent)
	}
}
