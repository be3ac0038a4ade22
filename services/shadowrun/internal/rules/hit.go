package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const purposeResistance = "damage_resistance"

// RolledAttack is the rolls and the figures of an attack.
type RolledAttack struct {
	Attack, Defense Roll
	Resistance      *Roll // nil until there is damage to resist
	ResistancePool  int
	ResistanceEdge  EdgeUse

	Damage, BurstDamage int
	Type                DamageType
	Armor               int // with AP
	AgainstVehicle      bool
	Marked              Boxes
}

// AttackResult is how they come out.
type AttackResult struct {
	Attack, Defense Verdict
	Damage          int
	Type            DamageType
	Resistance      *Verdict
	Boxes           int
	Condition       Condition
}

// NetHits is the attack's lead.
func (r AttackResult) NetHits() int { return r.Attack.Hits - r.Defense.Hits }

// toHit is the terms of an attack: an opposed test that needs a net hit (SR-8).
func (p *Pack) toHit() contest { return contest{netHits: p.Attacks.NetHits, minHits: 1} }

// ResolveAttack rolls the attack, the defence and the resistance, and marks the damage (SR-8).
func (p *Pack) ResolveAttack(a *Attack, roller *dice.Roller, log *explain.Log) (AttackResult, *RolledAttack, error) {
	planned, err := p.planAttack(a, log)
	if err != nil {
		return AttackResult{}, nil, err
	}
	rolled := &planned.record
	if rolled.Attack, err = p.roll(planned.attack, roller, log); err != nil {
		return AttackResult{}, nil, err
	}
	if rolled.Defense, err = p.roll(planned.defense, roller, log); err != nil {
		return AttackResult{}, nil, err
	}
	result, err := rolled.settle(p, a.Target, roller, log)
	p.updateActing(a.Combat)
	return result, rolled, err
}

// damage is what a hit deals before resistance. A narrow burst adds to it after the comparison with armour (SR-8).
func (t *RolledAttack) damage(p *Pack, netHits int, log *explain.Log) (int, DamageType) {
	damage := log.Figure(ruleDamage, t.Damage+netHits, "attack.damage", explain.Int("weapon", t.Damage), explain.Int("net", netHits))
	kind, stopped := t.Type, damage <= t.Armor
	if p.Attacks.BurstCountsAgainstArmor {
		stopped = damage+t.BurstDamage <= t.Armor
	}
	switch {
	case t.AgainstVehicle && stopped:
		log.Note(ruleDamage, "attack.bounces", explain.Int("armor", t.Armor))
		return 0, kind
	case t.AgainstVehicle && kind == Stun && p.Vehicles.IgnoreStun:
		log.Note(ruleDamage, "attack.no_stun_track")
		return 0, kind
	case t.AgainstVehicle:
		kind = Physical
	case stopped && kind == Physical && p.Attacks.ArmorTurnsToStun:
		kind = Stun
		log.Note(ruleDamage, "attack.turns_to_stun", explain.Int("armor", t.Armor))
	}
	return damage + log.Bonus(ruleDamage, t.BurstDamage, "attack.narrow"), kind
}

// settle judges the attack, rolls the resistance if it is needed and not known, and marks the target.
func (t *RolledAttack) settle(p *Pack, target Target, roller *dice.Roller, log *explain.Log) (AttackResult, error) {
	var result AttackResult
	result.Attack, result.Defense = p.clash(p.toHit(), t.Attack, t.Defense)
	noteGlitch(result.Defense, "defense", log)
	log.Figure(ruleDamage, result.NetHits(), "net_hits")
	if result.Attack.Success {
		result.Damage, result.Type = t.damage(p, result.NetHits(), log)
	}
	if result.Damage > 0 {
		if err := t.rollResistance(p, target.Opponent, roller, log); err != nil {
			return result, err
		}
		boxes, verdict := p.boxesLeft(result.Damage, *t.Resistance)
		noteGlitch(verdict, purposeResistance, log)
		result.Resistance = &verdict
		result.Boxes = log.Figure(ruleDamage, boxes, "resistance.left", explain.Int("damage", result.Damage), result.Type.term())
	}
	result.Condition = t.mark(p, target, result.Boxes, result.Type, log)
	switch ending := result.Attack.glitchTerm(); {
	case !result.Attack.Success:
		log.Conclude("attack.miss.summary", explain.Int("hits", result.Attack.Hits), explain.Int("against", result.Defense.Hits), ending)
	case result.Boxes == 0:
		log.Conclude("attack.harmless.summary", ending)
	default:
		log.Conclude("attack.summary", explain.Int("boxes", result.Boxes), result.Type.term(), result.Condition.Health.term(), ending)
	}
	return result, nil
}

func (t *RolledAttack) rollResistance(p *Pack, opponent *Runner, roller *dice.Roller, log *explain.Log) error {
	if t.Resistance != nil {
		return nil
	}
	h := p.handOf(t.ResistancePool, opponent, dice.Purpose{Key: purposeResistance})
	// By the time of a correction the point may be gone, and the roll is made without it.
	if boosted, err := p.spendBefore(h, t.ResistanceEdge, log); err == nil {
		h = boosted
	}
	r, err := p.roll(h, roller, log)
	t.Resistance = &r
	return err
}

func (t *RolledAttack) mark(p *Pack, target Target, boxes int, kind DamageType, log *explain.Log) Condition {
	if t.AgainstVehicle {
		before := target.Vehicle.Damage
		condition := p.dent(target.Vehicle, boxes)
		t.Marked = Boxes{Physical: target.Vehicle.Damage - before}
		log.Figure(ruleDamage, target.Vehicle.Damage, "damage.vehicle", explain.Int("track", condition.Tracks.Physical))
		return condition
	}
	before := target.Opponent.Damage
	p.mark(target.Opponent, boxes, kind, log)
	t.Marked = target.Opponent.Damage.minus(before)
	return p.logCondition(target.Opponent, log)
}

func (t *RolledAttack) check() error {
	err := fault.Join(t.Attack.check("attack.roll"), t.Defense.check("attack.defenseRoll"))
	if t.Resistance != nil {
		return fault.Join(err, t.Resistance.check("attack.resistanceRoll"))
	}
	if t.Marked != (Boxes{}) {
		return fault.Join(err, fault.Invalid("attack.marked", "attack.marked_without_roll"))
	}
	return err
}

func (t *RolledAttack) pick(p *Pack, s Spending) (edgeTarget, error) {
	switch s.Role {
	case ActiveRole:
		return edgeTarget{roll: &t.Attack, goal: p.toBeat(p.toHit(), t.Defense)}, nil
	case OpposingRole:
		g := p.toResist(p.toHit(), t.Attack)
		return edgeTarget{roll: &t.Defense, goal: g, usefulHits: g.needed}, nil
	case ResistanceRole:
		attack, defense := p.clash(p.toHit(), t.Attack, t.Defense)
		if damage, _ := t.damage(p, attack.Hits-defense.Hits, nil); attack.Success && damage > 0 && t.Resistance != nil {
			return edgeTarget{roll: t.Resistance, goal: p.resistanceGoal(damage), usefulHits: p.hitsToCancel(damage)}, nil
		}
	default:
	}
	return edgeTarget{}, errNoSuchRoll()
}

func (t *RolledAttack) undo(_ *Pack, s Spending) error {
	switch {
	case t.AgainstVehicle && s.Vehicle == nil:
		return fault.Invalid("vehicle", "field.required")
	case t.AgainstVehicle:
		damage := Boxes{Physical: s.Vehicle.Damage}
		err := rubOut(&damage, t.Marked, "vehicle")
		s.Vehicle.Damage = damage.Physical
		return err
	case s.Opponent == nil:
		return fault.Invalid("opponent", "field.required")
	default:
		return rubOut(&s.Opponent.Damage, t.Marked, "opponent")
	}
}

func (t *RolledAttack) redo(p *Pack, s Spending, roller *dice.Roller, log *explain.Log) (Correction, error) {
	result, err := t.settle(p, Target{s.Opponent, s.Vehicle}, roller, log)
	return Correction{Attack: &result}, err
}
