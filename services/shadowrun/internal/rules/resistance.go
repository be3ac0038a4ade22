package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const purposeResistance = "damage_resistance"

// Resistance is what changes a roll against damage or drain.
type Resistance struct {
	Modifiers []explain.Modifier
	Edge      EdgeUse
}

// RolledDamage is the target's side of an attack or a combat spell: its armour, its resistance, and what was marked on it.
type RolledDamage struct {
	Type           DamageType
	Armor          int // with AP
	AgainstVehicle bool
	Resistance     *Roll // nil until there is damage to resist
	ResistancePool int
	ResistanceEdge EdgeUse
	Marked         Marks

	before *wound // what Marked stands for, during a correction
}

// DamageResult is what a hit comes to.
type DamageResult struct {
	Damage     int
	Type       DamageType
	Resistance *Verdict
	Boxes      int
}

func (r DamageResult) wound() wound { return woundOf(r.Boxes, r.Type) }

// strike is the attacker's side of the damage.
type strike struct {
	base, burst int
	isSpell     bool
	unresisted  bool // neither armour nor a roll stands against it
}

// armorTerms says which armour meets a hit, and what the hit does to it.
type armorTerms struct {
	kind        armorKind
	penetration int
	subject     string // the target's name, where a call has several
}

// buildResistance works out Body + armour, which AP never takes under 0, and records it in d (SR-8). Nobody pays for Edge yet.
func (p *Pack) buildResistance(d *RolledDamage, target Unit, given Resistance, met armorTerms, log *explain.Log) (hand, error) {
	pool := Pool{Modifiers: given.Modifiers}
	var body int
	if target.Vehicle != nil {
		body = target.Vehicle.Body
	} else {
		body = target.Runner.Attributes[Body]
		pool.Runner = target.Runner
	}
	worn := p.armorOf(target, met.kind, log)
	d.Armor = max(worn+met.penetration, 0)
	h, err := p.build(pool, p.againstDamage(dice.Purpose{Key: purposeResistance, Subject: met.subject}, func() int {
		return log.Figure(ruleDamage, body+d.Armor, "resistance.pool", explain.Int("body", body),
			explain.Int("armor", worn), explain.Int("ap", met.penetration))
	}), log)
	if err != nil {
		return h, err
	}
	d.AgainstVehicle = target.Vehicle != nil
	d.ResistancePool = max(h.dice, 0)
	d.ResistanceEdge = given.Edge
	h.runner = target.copied().Runner
	return p.spendBefore(h, given.Edge, nil)
}

// deal is what a hit deals before resistance. A narrow burst adds to it after the comparison with armour (SR-8, SR-12).
func (d *RolledDamage) deal(p *Pack, s strike, netHits int, log *explain.Log) DamageResult {
	damage, net := s.base+netHits, explain.Int("net", netHits)
	if s.isSpell {
		log.Figure(ruleCombatSpells, damage, "spell.damage", explain.Int("force", s.base), net)
	} else {
		log.Figure(ruleDamage, damage, "attack.damage", explain.Int("weapon", s.base), net)
	}
	compared := damage
	if p.Attacks.BurstCountsAgainstArmor {
		compared += s.burst
	}
	stopped := !s.unresisted && compared <= d.Armor
	kind := cmp.Or(d.Type, Physical)
	switch {
	case d.AgainstVehicle && stopped:
		log.Note(ruleDamage, "attack.bounces", explain.Int("armor", d.Armor))
		return DamageResult{}
	case d.AgainstVehicle && kind == Stun && p.Vehicles.IgnoreStun:
		log.Note(ruleDamage, "attack.no_stun_track")
		return DamageResult{}
	case d.AgainstVehicle:
		kind = Physical
	case stopped && kind == Physical && p.Attacks.ArmorTurnsToStun:
		kind = Stun
		log.Note(ruleDamage, "attack.turns_to_stun", explain.Int("armor", d.Armor))
	}
	damage += log.Bonus(ruleDamage, s.burst, "attack.narrow")
	if damage == 0 {
		return DamageResult{}
	}
	return DamageResult{Damage: damage, Type: kind, Boxes: damage}
}

// rollResistance rolls against damage, unless that has been done.
func (d *RolledDamage) rollResistance(p *Pack, payer *Runner, subject string, roller *dice.Roller, log *explain.Log) error {
	if d.Resistance != nil {
		return nil
	}
	h := p.handOf(d.ResistancePool, payer, dice.Purpose{Key: purposeResistance, Subject: subject})
	// By the time of a correction the point may be gone, and the roll is made without it.
	if boosted, err := p.spendBefore(h, d.ResistanceEdge, log); err == nil {
		h = boosted
	}
	r, err := p.roll(h, roller, log)
	d.Resistance = &r
	return err
}

// resist takes the hits of the resistance roll, if there is one, off the damage dealt.
func (d *RolledDamage) resist(p *Pack, dealt DamageResult, log *explain.Log) DamageResult {
	if dealt.Damage == 0 || d.Resistance == nil {
		return dealt
	}
	boxes, verdict := p.boxesLeft(dealt.Damage, *d.Resistance)
	noteGlitch(verdict, purposeResistance, log)
	dealt.Resistance = &verdict
	dealt.Boxes = log.Figure(ruleDamage, boxes, "resistance.left", explain.Int("damage", dealt.Damage), dealt.Type.term())
	return dealt
}

// mark puts a wound on the target in place of the one recorded. A correction that leaves the wound as it was touches nothing.
func (d *RolledDamage) mark(p *Pack, target Unit, w wound, log *explain.Log) {
	if d.before == nil || *d.before != w {
		p.replaceMarks(target, &d.Marked, log, w)
	}
}

// pickResistance is the roll against the damage dealt, as a target for Edge.
func (d *RolledDamage) pickResistance(p *Pack, dealt DamageResult) (edgeTarget, error) {
	if dealt.Damage == 0 || d.Resistance == nil {
		return edgeTarget{}, errNoSuchRoll()
	}
	return edgeTarget{roll: d.Resistance, goal: p.resistanceGoal(dealt.Damage), usefulHits: p.hitsToCancel(dealt.Damage)}, nil
}

func (d *RolledDamage) checkRolls(unresisted bool) error {
	switch {
	case d.Resistance != nil:
		return d.Resistance.check("resistanceRoll")
	case d.Marked.Boxes != (Boxes{}) && !unresisted:
		return fault.Invalid("marked", "attack.marked_without_roll")
	default:
		return nil
	}
}

// victim is the unit that takes the damage, out of sheets that may include a vehicle's controller. It is empty if that sheet is missing.
func (d *RolledDamage) victim(sheets Unit) Unit {
	if d.AgainstVehicle {
		return Unit{Vehicle: sheets.Vehicle}
	}
	return Unit{Runner: sheets.Runner}
}
