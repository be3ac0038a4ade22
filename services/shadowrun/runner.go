package shadowrun

import (
	"slices"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func runnerFrom(r *shadowrunv1.Runner) *rules.Runner {
	if r == nil {
		return nil
	}
	return &rules.Runner{
		Name: r.GetName(), SheetID: r.GetSheetId(), Edge: int(r.GetEdge()), EdgePoints: int(r.GetEdgePoints()),
		Attributes: [...]int{
			rules.Body: int(r.GetBody()), rules.Agility: int(r.GetAgility()), rules.Reaction: int(r.GetReaction()),
			rules.Strength: int(r.GetStrength()), rules.Charisma: int(r.GetCharisma()), rules.Intuition: int(r.GetIntuition()),
			rules.Logic: int(r.GetLogic()), rules.Willpower: int(r.GetWillpower()), rules.Magic: int(r.GetMagic()),
			rules.Resonance: int(r.GetResonance()),
		},
		Dodge: int(r.GetDodge()), Armor: int(r.GetArmor()), ImpactArmor: game.OptionalInt(r.ImpactArmor), Passes: int(r.GetPasses()),
		Tradition: r.GetTradition(), Command: int(r.GetCommand()), MatrixInitiative: int(r.GetMatrixInitiative()),
		Skills: game.Map(r.GetSkills(), skillFrom), Weapons: game.Map(r.GetWeapons(), weaponFrom),
		Spells:        game.Map(r.GetSpells(), knownSpellFrom),
		ExtraBoxes:    rules.Boxes{Physical: int(r.GetExtraPhysicalBoxes()), Stun: int(r.GetExtraStunBoxes())},
		Overflow:      game.OptionalInt(r.StunOverflow),
		PainTolerance: int(r.GetPainTolerance()), BoxesPerWound: int(r.GetBoxesPerWound()),
		Damage:    rules.Boxes{Physical: int(r.GetPhysicalDamage()), Stun: int(r.GetStunDamage())},
		Sustained: slices.Clone(r.GetSustainedSpells()), // The rules change it in place.
		Dropped:   slices.Clone(r.GetDroppedSpells()),
	}
}

func runnerOf(r *rules.Runner) *shadowrunv1.Runner {
	if r == nil {
		return nil
	}
	rating := func(attribute rules.Attribute) int32 { return int32(r.Attributes[attribute]) }
	return &shadowrunv1.Runner{
		Name: r.Name, SheetId: r.SheetID, Edge: int32(r.Edge), EdgePoints: int32(r.EdgePoints),
		Body: rating(rules.Body), Agility: rating(rules.Agility), Reaction: rating(rules.Reaction),
		Strength: rating(rules.Strength), Charisma: rating(rules.Charisma), Intuition: rating(rules.Intuition),
		Logic: rating(rules.Logic), Willpower: rating(rules.Willpower), Magic: rating(rules.Magic), Resonance: rating(rules.Resonance),
		Dodge: int32(r.Dodge), Armor: int32(r.Armor), ImpactArmor: game.OptionalInt32(r.ImpactArmor), Passes: absentIfZero(r.Passes),
		Tradition: r.Tradition, Command: int32(r.Command), MatrixInitiative: int32(r.MatrixInitiative),
		Skills: game.Build(r.Skills, fillSkill), Weapons: game.Build(r.Weapons, fillWeapon), Spells: game.Map(r.Spells, knownSpellOf),
		ExtraPhysicalBoxes: int32(r.ExtraBoxes.Physical), ExtraStunBoxes: int32(r.ExtraBoxes.Stun),
		StunOverflow: game.OptionalInt32(r.Overflow), DroppedSpells: r.Dropped,
		PainTolerance: int32(r.PainTolerance), BoxesPerWound: absentIfZero(r.BoxesPerWound),
		PhysicalDamage: int32(r.Damage.Physical), StunDamage: int32(r.Damage.Stun), SustainedSpells: r.Sustained,
	}
}

func skillFrom(s *shadowrunv1.Skill) rules.Skill {
	return rules.Skill{
		Name: s.GetName(), Rating: int(s.GetRating()), Bonus: int(s.GetBonus()),
		Attribute: attributes.From(s.GetAttribute()), Specialization: s.GetSpecialization(),
	}
}

func fillSkill(into *shadowrunv1.Skill, s rules.Skill) {
	*into = shadowrunv1.Skill{
		Name: s.Name, Rating: int32(s.Rating), Bonus: int32(s.Bonus),
		Attribute: attributes.Of(s.Attribute), Specialization: s.Specialization,
	}
}

func weaponFrom(w *shadowrunv1.Weapon) rules.Weapon {
	return rules.Weapon{
		Name: w.GetName(), Skill: w.GetSkill(), Modes: game.Map(w.GetModes(), attackModes.From),
		Damage: int(w.GetDamage()), Type: damageTypes.From(w.GetDamageType()), ArmorPenetration: int(w.GetArmorPenetration()),
		RecoilCompensation: int(w.GetRecoilCompensation()), Bonus: int(w.GetBonus()),
		Scope: w.GetScope(), HalfArmor: w.GetHalfArmor(), Impact: w.GetImpact(),
	}
}

func fillWeapon(into *shadowrunv1.Weapon, w rules.Weapon) {
	*into = shadowrunv1.Weapon{
		Name: w.Name, Skill: w.Skill, Modes: game.Map(w.Modes, attackModes.Of),
		Damage: int32(w.Damage), DamageType: damageTypes.Of(w.Type), ArmorPenetration: int32(w.ArmorPenetration),
		RecoilCompensation: int32(w.RecoilCompensation), Bonus: int32(w.Bonus),
		Scope: w.Scope, HalfArmor: w.HalfArmor, Impact: w.Impact,
	}
}

// spellLike is a spell on a sheet or in a casting.
type spellLike interface {
	GetName() string
	GetKind() shadowrunv1.SpellKind
	GetCombat() shadowrunv1.CombatSpell
	GetDamageType() shadowrunv1.DamageType
	GetDrainModifier() int32
	GetSustained() bool
}

func spellTraitsFrom(s spellLike) rules.KnownSpell {
	return rules.KnownSpell{
		Name: s.GetName(), Kind: spellKinds.From(s.GetKind()), Combat: combatSpells.From(s.GetCombat()),
		DamageType: damageTypes.From(s.GetDamageType()), DrainModifier: int(s.GetDrainModifier()), Sustained: s.GetSustained(),
	}
}

func knownSpellFrom(s *shadowrunv1.KnownSpell) rules.KnownSpell {
	spell := spellTraitsFrom(s)
	spell.DrainBasis = s.GetDrainBasis()
	return spell
}

func knownSpellOf(s rules.KnownSpell) *shadowrunv1.KnownSpell {
	return &shadowrunv1.KnownSpell{
		Name: s.Name, Kind: spellKinds.Of(s.Kind), Combat: combatSpells.Of(s.Combat), DamageType: damageTypes.Of(s.DamageType),
		DrainModifier: int32(s.DrainModifier), DrainBasis: s.DrainBasis, Sustained: s.Sustained,
	}
}
