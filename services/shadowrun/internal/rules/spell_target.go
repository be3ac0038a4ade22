package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// SpellTarget is a runner or a vehicle that resists, or an object with a threshold.
type SpellTarget struct {
	Unit

	Name, Combatant string
	Threshold       int
	Counterspelling int
	Modifiers       []explain.Modifier
	Edge            EdgeUse

	// These serve against an indirect spell.
	FullDefense, Unaware bool
	Resistance           Resistance

	sheetNumber int
}

// RolledTarget is what a spell had to overcome in one target: a threshold, or else a roll.
type RolledTarget struct {
	Name            string
	Runner, Vehicle Party
	SheetNumber     int // which of the casting's different sheets it has, from 1; or 0
	Threshold       int
	Roll            Roll
	Immune          bool
	Damage          *RolledDamage // of a combat spell

	sheets    Unit // as they are in this call, if it has them
	spentEdge bool // in this call
}

type plannedTarget struct {
	resistance hand // against the spell; unused with a threshold
	damage     hand // against an indirect spell's damage, for odds
}

func (t *RolledTarget) resists() bool { return t.Threshold == 0 && !t.Immune }

// victim is the sheet that takes the spell's damage. It is empty if there is no damage or no sheet.
func (t *RolledTarget) victim() Unit {
	if t.Damage == nil {
		return Unit{}
	}
	return t.Damage.victim(t.sheets)
}

// strikeOn is a combat spell's side of its damage. Nothing resists a direct spell's, nor that to an object with no sheet (SR-12).
func (s *RolledSpell) strikeOn(target *RolledTarget) strike {
	return strike{base: s.Force, isSpell: true, unresisted: s.Combat != Indirect || target.SheetNumber == 0}
}

// findTargets gives each target its sheets, which are the same wherever the casting names the same runner or vehicle.
func (p *Pack) findTargets(c *Casting) error {
	sheets := newRoster(c.Combat, Unit{Runner: c.Runner})
	dealsDamage := slices.ContainsFunc(c.Spells, func(s Spell) bool { return s.Combat != NoCombatSpell })
	var bodies []Unit
	for i, spell := range c.Spells {
		var taken []Unit // by this spell
		for j := range spell.Targets {
			target := &spell.Targets[j]
			u, one, err := sheets.resolve(target.Combatant, target.Unit, "combatant")
			if one == nil && dealsDamage {
				u = withEarlierSheet(u, bodies, taken)
			}
			if err == nil && slices.Contains(taken, u.body()) {
				err = fault.Invalid("", "spell.target_twice", u.who())
			}
			if err != nil {
				return underItem("spells", i, underItem("targets", j, err))
			}
			if u.isEmpty() {
				continue
			}
			taken = append(taken, u.body())
			if !slices.Contains(bodies, u.body()) {
				bodies = append(bodies, u.body())
			}
			target.Unit = u
			target.sheetNumber = slices.Index(bodies, u.body()) + 1
			target.FullDefense = target.FullDefense || p.isOnFullDefense(one)
		}
	}
	return nil
}

// withEarlierSheet gives a named target the sheet of an earlier spell's target that is just like it, so that its wounds add up.
func withEarlierSheet(u Unit, earlier, taken []Unit) Unit {
	at := slices.IndexFunc(earlier, func(body Unit) bool {
		return u.party().Name != "" && !slices.Contains(taken, body) && body.sameAs(u)
	})
	switch {
	case at < 0:
	case u.Vehicle != nil:
		u.Vehicle = earlier[at].Vehicle
	default:
		u.Runner = earlier[at].Runner
	}
	return u
}

func (t SpellTarget) check(spell KnownSpell) error {
	rolls := t.Counterspelling > 0 || len(t.Modifiers) > 0 || t.Edge != NoEdge || t.Runner != nil && t.Vehicle == nil
	resistsDamage := len(t.Resistance.Modifiers) > 0 || t.Resistance.Edge != NoEdge
	switch {
	case t.Threshold == 0 && t.isEmpty():
		return fault.Invalid("runner", "spell.target_needed")
	case t.Threshold > 0 && rolls:
		return fault.Invalid("threshold", "spell.object_rolls_nothing")
	case t.Vehicle == nil && t.Control != NoControl:
		return fault.Invalid("control", "combat.not_a_vehicle")
	case resistsDamage && (spell.Combat != Indirect || t.isEmpty()):
		return fault.Invalid("resistance", "spell.no_damage_roll")
	default:
		return nil
	}
}

// planTarget builds a target's rolls against a spell and against its damage, and fills in its record (SR-10, SR-12).
func (p *Pack) planTarget(record *RolledTarget, spell KnownSpell, target SpellTarget, log *explain.Log) (plannedTarget, error) {
	var planned plannedTarget
	err := cmp.Or(target.check(spell), p.checkRunner("runner", target.Runner))
	if err != nil {
		return planned, err
	}
	*record = RolledTarget{
		Name: target.Name, Runner: target.Runner.party(), Vehicle: target.Vehicle.party(), SheetNumber: target.sheetNumber,
		Threshold: target.Threshold, Immune: target.Vehicle != nil && spell.Kind != PhysicalSpell,
		sheets: target.Unit, spentEdge: cmp.Or(target.Edge, target.Resistance.Edge) != NoEdge,
	}
	if spell.Combat != NoCombatSpell {
		record.Damage = &RolledDamage{Type: cmp.Or(spell.DamageType, Physical), AgainstVehicle: target.Vehicle != nil}
	}
	if record.resists() {
		planned.resistance, err = p.buildSpellResistance(spell, target, log)
	}
	if err != nil || spell.Combat != Indirect || record.Immune || target.isEmpty() {
		return planned, err
	}
	met := armorTerms{kind: halfImpactArmor, subject: target.Name}
	planned.damage, err = p.buildResistance(record.Damage, target.Unit, target.Resistance, met, log)
	return planned, fault.Under("resistance", err)
}

// buildSpellResistance works out Body or Willpower, or the defence against an indirect spell, plus counterspelling (SR-10, SR-12).
func (p *Pack) buildSpellResistance(spell KnownSpell, target SpellTarget, log *explain.Log) (hand, error) {
	if spell.Combat == Indirect {
		defense := Defense{Modifiers: target.Modifiers, Edge: target.Edge, Full: target.FullDefense, Unaware: target.Unaware}
		against := threat{purpose: dice.Purpose{Key: purposeDefense, Subject: target.Name}, counterspelling: target.Counterspelling}
		return p.buildDefense(target.Unit, defense, against, log)
	}
	on := occasion{Purpose: dice.Purpose{Key: purposeSpellResistance, Subject: target.Name}, passive: true}
	if target.Vehicle != nil { // The vehicle rolls, whatever state its controller is in.
		on.ignoresWounds = true
		on.ignoresSustained = true
	}
	on.adjust = func() int {
		var size int
		switch {
		case target.Vehicle != nil:
			size = log.Figure(ruleSpells, target.Vehicle.Body, "vehicle.rating", explain.Term("rating", ratingTerms[VehicleBody]))
		case spell.Kind == PhysicalSpell:
			size = log.Figure(ruleSpells, target.Runner.Attributes[Body], "spell.resisted.body")
		default:
			size = log.Figure(ruleSpells, target.Runner.Attributes[Willpower], "spell.resisted.willpower")
		}
		return size + log.Bonus(ruleSpells, target.Counterspelling, "spell.counterspelling")
	}
	return p.build(Pool{Modifiers: target.Modifiers, Runner: target.Runner, Edge: target.Edge}, on, log)
}
