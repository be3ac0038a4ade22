package shadowrun

import (
	"cmp"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func marksOf(m rules.Marks) *shadowrunv1.MarkedBoxes {
	return &shadowrunv1.MarkedBoxes{Physical: int32(m.Physical), Stun: int32(m.Stun), StunOverflow: int32(m.Overflow)}
}

func marksFrom(m *shadowrunv1.MarkedBoxes) rules.Marks {
	return rules.Marks{
		Boxes:    rules.Boxes{Physical: int(m.GetPhysical()), Stun: int(m.GetStun())},
		Overflow: int(min(m.GetStunOverflow(), m.GetPhysical())),
	}
}

// damaging is the record of an attack, or of a combat spell's damage to one target.
type damaging interface {
	GetDamageType() shadowrunv1.DamageType
	GetArmor() int32
	GetAgainstVehicle() bool
	GetResistanceRoll() *shadowrunv1.Roll
	GetResistancePool() int32
	GetResistanceEdgeUse() shadowrunv1.EdgeUse
	GetMarked() *shadowrunv1.MarkedBoxes
}

func rolledDamageFrom(d damaging) rules.RolledDamage {
	rolled := rules.RolledDamage{
		Type: cmp.Or(damageTypes.From(d.GetDamageType()), rules.Physical), Armor: int(d.GetArmor()), AgainstVehicle: d.GetAgainstVehicle(),
		ResistancePool: int(d.GetResistancePool()), ResistanceEdge: edgeUses.From(d.GetResistanceEdgeUse()),
		Marked: marksFrom(d.GetMarked()),
	}
	if d.GetResistanceRoll() != nil {
		rolled.Resistance = new(rollFrom(d.GetResistanceRoll()))
	}
	return rolled
}

func rolledDamageOf(d rules.RolledDamage) *shadowrunv1.RolledDamage {
	return &shadowrunv1.RolledDamage{
		DamageType: damageTypes.Of(d.Type), Armor: int32(d.Armor), AgainstVehicle: d.AgainstVehicle, Marked: marksOf(d.Marked),
		ResistanceRoll: optional(d.Resistance, rollOf), ResistancePool: int32(d.ResistancePool),
		ResistanceEdgeUse: edgeUses.Of(d.ResistanceEdge),
	}
}

func rolledAttackOf(t *rules.RolledAttack) *shadowrunv1.RolledAttack {
	return &shadowrunv1.RolledAttack{
		Roll: rollOf(t.Attack), DefenseRoll: rollOf(t.Defense), ResistanceRoll: optional(t.Resistance, rollOf),
		ResistancePool: int32(t.ResistancePool), ResistanceEdgeUse: edgeUses.Of(t.ResistanceEdge),
		Mode: attackModes.Of(t.Mode), Damage: int32(t.Damage), DamageType: damageTypes.Of(t.Type), BurstDamage: int32(t.BurstDamage),
		Armor: int32(t.Armor), AgainstVehicle: t.AgainstVehicle, Marked: marksOf(t.Marked),
	}
}

func rolledAttackFrom(t *shadowrunv1.RolledAttack) *rules.RolledAttack {
	return &rules.RolledAttack{
		RolledDamage: rolledDamageFrom(t), Attack: rollFrom(t.GetRoll()), Defense: rollFrom(t.GetDefenseRoll()),
		Mode: attackModes.From(t.GetMode()), Damage: int(t.GetDamage()), BurstDamage: int(t.GetBurstDamage()),
	}
}

func rolledSpellOf(s rules.RolledSpell) *shadowrunv1.RolledSpell {
	return &shadowrunv1.RolledSpell{
		Name: s.Name, Force: int32(s.Force), Combat: combatSpells.Of(s.Combat), Sustained: s.Sustained,
		Roll: rollOf(s.Roll), Targets: game.Map(s.Targets, rolledTargetOf),
		Drain: int32(s.Drain), DrainType: damageTypes.Of(s.DrainType), DrainRoll: rollOf(s.DrainRoll),
	}
}

func rolledSpellFrom(s *shadowrunv1.RolledSpell) rules.RolledSpell {
	return rules.RolledSpell{
		Name: s.GetName(), Force: int(s.GetForce()), Combat: combatSpells.From(s.GetCombat()), Sustained: s.GetSustained(),
		Roll: rollFrom(s.GetRoll()), Targets: game.Map(s.GetTargets(), rolledTargetFrom),
		Drain: int(s.GetDrain()), DrainType: cmp.Or(damageTypes.From(s.GetDrainType()), rules.Physical),
		DrainRoll: rollFrom(s.GetDrainRoll()),
	}
}

func rolledTargetOf(t rules.RolledTarget) *shadowrunv1.RolledTarget {
	target := &shadowrunv1.RolledTarget{
		Name: t.Name, Runner: partyOf(t.Runner), Vehicle: partyOf(t.Vehicle), SheetNumber: int32(t.SheetNumber),
		Threshold: int32(t.Threshold), Immune: t.Immune, Damage: optional(t.Damage, rolledDamageOf),
	}
	if t.Threshold == 0 && !t.Immune {
		target.Roll = rollOf(t.Roll)
	}
	return target
}

func rolledTargetFrom(t *shadowrunv1.RolledTarget) rules.RolledTarget {
	target := rules.RolledTarget{
		Name: t.GetName(), Runner: partyFrom(t.GetRunner()), Vehicle: partyFrom(t.GetVehicle()), SheetNumber: int(t.GetSheetNumber()),
		Threshold: int(t.GetThreshold()), Immune: t.GetImmune(), Roll: rollFrom(t.GetRoll()),
	}
	if t.GetDamage() != nil {
		target.Damage = new(rolledDamageFrom(t.GetDamage()))
	}
	return target
}
