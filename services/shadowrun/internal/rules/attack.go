package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// AttackMode is how a weapon is used. It names a row of [Pack.Modes].
type AttackMode int

// The modes.
const (
	NoMode AttackMode = iota
	SingleShot
	SemiAutomatic
	ShortBurst
	LongBurst
	FullBurst
	Melee
	Thrown
)

// ModeRule is what one mode fires, and what a burst of it does.
type ModeRule struct {
	Name                   explain.Name
	Rounds                 int
	NarrowDamage, WideDice int
	PerPass                int // or 0
}

func (m ModeRule) isBurst() bool { return m.Rounds > 1 }

// AttackRules says what it takes to hit, what recoil costs, and what armour does.
type AttackRules struct {
	NetHits                      int
	RecoilFreeRounds, RecoilDice int
	ArmorTurnsToStun             bool
	BurstCountsAgainstArmor      bool
}

// Weapon is a weapon's figures.
type Weapon struct {
	Damage             int
	Type               DamageType
	ArmorPenetration   int
	RecoilCompensation int
	Scope              bool
}

// Defense is the roll against an attack.
type Defense struct {
	Dice                   *int // nil for the opponent's Reaction
	Ratings                *Ratings
	Modifiers              []explain.Modifier
	Edge                   EdgeUse
	Dodging, Full, Unaware bool
}

// Resistance is what changes a roll against damage or drain.
type Resistance struct {
	Modifiers []explain.Modifier
	Edge      EdgeUse
}

// Target is what an attack is aimed at: the vehicle if there is one, else the opponent.
type Target struct {
	Opponent *Runner
	Vehicle  *Vehicle
}

// Attack is one attack on one target.
type Attack struct {
	Pool
	Target

	Weapon                            Weapon
	Mode                              AttackMode
	Wide                              bool
	RangePenalty, Aims, EarlierRounds int
	Defense                           Defense
	Resistance                        Resistance

	Combat                       *Combat
	Combatant, OpposingCombatant string
	Action                       string
}

type plannedAttack struct {
	attack, defense hand
	resistance      hand // for odds; the roll pays for its Edge only if it comes to be made
	record          RolledAttack
}

// planAttack builds the three pools. It fills in a's runners from its combat.
func (p *Pack) planAttack(a *Attack, log *explain.Log) (planned plannedAttack, err error) {
	a.Mode = cmp.Or(a.Mode, SingleShot)
	mode, err := rows.Lookup(p.Modes, a.Mode, "mode")
	if err != nil {
		return planned, err
	}
	if a.Wide && !mode.isBurst() {
		return planned, fault.Invalid("wideBurst", "attack.not_a_burst", explain.Named("mode", mode.Name))
	}
	if err := p.takeAttack(a, log); err != nil {
		return planned, err
	}
	if a.Opponent == nil && a.Vehicle == nil {
		return planned, fault.Invalid("opponent", "field.required")
	}
	if err := p.checkOpponent(a.Opponent, a.Defense.Edge, a.Resistance.Edge); err != nil {
		return planned, err
	}
	a.UnderStress = true
	aiming := occasion{Purpose: dice.Purpose{Key: "attack"}, adjust: func() int { return p.aim(a, log) + p.recoil(a, mode, log) }}
	if planned.attack, err = p.build(a.Pool, aiming, log); err != nil {
		return planned, err
	}
	if planned.defense, err = p.buildDefense(a, mode, log); err != nil {
		return planned, fault.Under("defense", err)
	}
	planned.record = RolledAttack{Damage: a.Weapon.Damage, Type: a.Weapon.Type, AgainstVehicle: a.Vehicle != nil, ResistanceEdge: a.Resistance.Edge}
	if !a.Wide {
		planned.record.BurstDamage = mode.NarrowDamage
	}
	return planned, fault.Under("resistance", p.buildResistance(a, &planned, log))
}

// aim is what taking aim and range come to. With a scope, the first aim removes the range penalty (SR-7).
func (p *Pack) aim(a *Attack, log *explain.Log) int {
	aims, penalty := a.Aims, log.Bonus(ruleDamage, -a.RangePenalty, "attack.range")
	if aims > 0 && a.Weapon.Scope && penalty < 0 {
		aims, penalty = aims-1, penalty+log.Figure(ruleActions, -penalty, "attack.scope")
	}
	return penalty + log.Bonus(ruleActions, aims*p.Effects.AimDice, "attack.aim")
}

// recoil counts every round of the pass so far, this attack's included (SR-8).
func (p *Pack) recoil(a *Attack, mode ModeRule, log *explain.Log) int {
	if mode.Rounds == 0 {
		return 0
	}
	rounds := a.EarlierRounds + mode.Rounds
	lost := (rounds-p.Attacks.RecoilFreeRounds)*p.Attacks.RecoilDice - a.Weapon.RecoilCompensation
	return log.Bonus(ruleDamage, -max(lost, 0), "attack.recoil",
		explain.Int("rounds", rounds), explain.Int("compensation", a.Weapon.RecoilCompensation))
}

// buildDefense works out Reaction or the pool given, with Dodge, less a wide burst (SR-7, SR-8).
func (p *Pack) buildDefense(a *Attack, mode ModeRule, log *explain.Log) (hand, error) {
	d, purpose, defender := a.Defense, dice.Purpose{Key: "defense"}, cmp.Or(a.Opponent, &Runner{})
	if d.Unaware || p.condition(defender).Health != Active {
		log.Note(ruleDamage, "defense.none")
		return p.spendBefore(p.handOf(0, a.Opponent, purpose), d.Edge, log)
	}
	pool := Pool{Ratings: d.Ratings, Modifiers: d.Modifiers, Runner: a.Opponent, Edge: d.Edge}
	if d.Dice != nil {
		pool.Dice = *d.Dice
	}
	return p.build(pool, occasion{Purpose: purpose, adjust: func() (size int) {
		if d.Dice == nil && d.Ratings == nil {
			size += log.Figure(ruleDamage, defender.Attributes[Reaction], "defense.reaction")
		}
		if d.Dodging {
			size += log.Figure(ruleDamage, defender.Dodge, "defense.dodge")
		}
		if d.Full && (!d.Dodging || p.Effects.DodgeCountsTwice) {
			size += log.Figure(ruleActions, defender.Dodge, "defense.full")
		}
		if a.Wide {
			size += log.Figure(ruleDamage, -mode.WideDice, "defense.wide")
		}
		return size
	}}, log)
}

// buildResistance works out Body + armour, which AP never takes under 0 (SR-8).
func (p *Pack) buildResistance(a *Attack, planned *plannedAttack, log *explain.Log) error {
	pool := Pool{Modifiers: a.Resistance.Modifiers}
	var body, worn int
	if a.Vehicle != nil {
		body, worn = a.Vehicle.Body, a.Vehicle.Armor
	} else {
		body, worn, pool.Runner = a.Opponent.Attributes[Body], a.Opponent.Armor, a.Opponent
	}
	armor := max(worn+a.Weapon.ArmorPenetration, 0)
	h, err := p.build(pool, p.againstDamage(dice.Purpose{Key: purposeResistance}, func() int {
		return log.Figure(ruleDamage, body+armor, "resistance.pool", explain.Int("body", body),
			explain.Int("armor", worn), explain.Int("ap", a.Weapon.ArmorPenetration))
	}), log)
	if err != nil {
		return err
	}
	planned.record.Armor, planned.record.ResistancePool = armor, max(h.dice, 0)
	if a.Opponent != nil {
		h.runner = new(*a.Opponent) // A copy, so that nothing is paid yet.
	}
	planned.resistance, err = p.spendBefore(h, a.Resistance.Edge, nil)
	return err
}
