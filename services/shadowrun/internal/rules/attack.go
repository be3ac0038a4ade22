package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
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
	PerPass                int  // or 0
	Impact                 bool // it meets impact armour
}

func (m ModeRule) isBurst() bool { return m.Rounds > 1 }

// AttackRules says what it takes to hit, what recoil costs, and what armour does.
type AttackRules struct {
	NetHits                      int
	RecoilFreeRounds, RecoilDice int
	ArmorTurnsToStun             bool
	BurstCountsAgainstArmor      bool
}

// Attack is one attack on one target.
type Attack struct {
	Pool
	InCombat

	AttackingVehicle *Vehicle // which Runner controls, if anyone does
	Control          Control

	Weapon      *Weapon
	WeaponName  string
	WeaponIndex *int

	Mode                              AttackMode
	Wide                              bool
	RangePenalty, Aims, EarlierRounds int

	Target            Unit
	OpposingCombatant string
	Defense           Defense
	Resistance        Resistance
}

func (a *Attack) attacker() Unit {
	return Unit{Runner: a.Runner, Vehicle: a.AttackingVehicle, Control: a.Control}
}

type plannedAttack struct {
	attack, defense hand
	resistance      hand // for odds; the roll pays for its Edge only if it comes to be made
	record          RolledAttack
}

// planAttack fills in an attack from its combat and its sheets, takes its action, and builds its three pools.
func (p *Pack) planAttack(a *Attack, log *explain.Log) (plannedAttack, error) {
	attacker, err := p.prepareAttack(a)
	if err != nil {
		return plannedAttack{}, err
	}
	return p.buildAttack(a, attacker, log)
}

// prepareAttack finds both sides and the weapon, and changes no state. It returns the attacker's combatant, if there is one.
func (p *Pack) prepareAttack(a *Attack) (*Combatant, error) {
	attacker, err := p.findSides(a)
	if err != nil {
		return nil, err
	}
	if err := p.chooseWeapon(a); err != nil {
		return nil, err
	}
	a.Mode = cmp.Or(a.Mode, p.defaultMode(a.Weapon))
	a.UnderStress = true
	if a.AttackingVehicle != nil {
		return attacker, nil
	}
	return attacker, p.useWeaponSkill(a)
}

// buildAttack takes the action of a prepared attack, and builds its three pools.
func (p *Pack) buildAttack(a *Attack, attacker *Combatant, log *explain.Log) (planned plannedAttack, err error) {
	if err := p.checkMode(a); err != nil {
		return planned, err
	}
	if err := p.takeAttack(a, attacker, log); err != nil {
		return planned, err
	}
	if a.Target.isEmpty() {
		return planned, fault.Invalid("opponent", "field.required")
	}
	if err := p.checkOpponent(a.Target.Runner, a.Defense.Edge, a.Resistance.Edge); err != nil {
		return planned, err
	}
	mode := p.Modes[a.Mode]
	planned.attack, err = p.buildAttackPool(a, mode, log)
	if err != nil {
		return planned, err
	}
	against := threat{purpose: dice.Purpose{Key: purposeDefense}, melee: a.Mode == Melee}
	planned.record = RolledAttack{
		Heading: headingOf(a.attacker(), a.Target, explain.Name{English: a.Weapon.Name, French: a.Weapon.Name}),
		Mode:    a.Mode, Damage: a.Weapon.Damage, RolledDamage: RolledDamage{Type: cmp.Or(a.Weapon.Type, Physical)},
	}
	if a.Wide {
		against.wideDice = mode.WideDice
	} else {
		planned.record.BurstDamage = mode.NarrowDamage
	}
	planned.defense, err = p.buildDefense(a.Target, a.Defense, against, log)
	if err != nil {
		return planned, fault.Under("defense", err)
	}
	met := armorTerms{kind: p.armorMetBy(a.Weapon, a.Mode), penetration: a.Weapon.ArmorPenetration}
	planned.resistance, err = p.buildResistance(&planned.record.RolledDamage, a.Target, a.Resistance, met, log)
	return planned, fault.Under("resistance", err)
}

// buildAttackPool works out the attacker's dice: a runner's pool or a vehicle's cell, with the weapon, aim and recoil.
func (p *Pack) buildAttackPool(a *Attack, mode ModeRule, log *explain.Log) (hand, error) {
	pool := a.Pool
	var cell []Source
	ratings := *cmp.Or(a.Ratings, &Ratings{})
	if a.AttackingVehicle != nil && ratings == (Ratings{Specialized: ratings.Specialized}) {
		test := &VehicleTest{Actor: Actor{Unit: a.attacker()}, Task: VehicleAttack, Edge: a.Edge, Specialized: ratings.Specialized}
		var err error
		cell, err = p.cellOf(test, log)
		if err := cmp.Or(err, checkAgrees("pool", a.Dice, p.addUp(cell, nil))); err != nil {
			return hand{}, err
		}
		pool.Dice = 0
		pool.Ratings = nil
	}
	if err := p.checkUnitAble(a.attacker()); err != nil {
		return hand{}, err
	}
	return p.build(pool, occasion{Purpose: dice.Purpose{Key: "attack"}, adjust: func() int {
		return p.addUp(cell, log) + log.Bonus(ruleSkills, a.Weapon.Bonus, "attack.weapon_bonus") + p.aim(a, log) + p.recoil(a, mode, log)
	}}, log)
}

// aim is what taking aim and range come to. With a scope, the first aim removes the range penalty (SR-7).
func (p *Pack) aim(a *Attack, log *explain.Log) int {
	aims := a.Aims
	penalty := log.Bonus(ruleDamage, -a.RangePenalty, "attack.range")
	if aims > 0 && a.Weapon.Scope && penalty < 0 {
		aims--
		penalty += log.Figure(ruleActions, -penalty, "attack.scope")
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
