package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// HalfArmorRules says what part of impact armour meets AP "-half" and indirect spells.
type HalfArmorRules struct {
	Divisor  int
	RoundsUp bool
}

// armorKind is which of a target's armours meets a hit.
type armorKind int

const (
	ballisticArmor armorKind = iota
	impactArmor
	halfImpactArmor
)

// armorMetBy tells which armour a weapon meets in a mode (SR-11).
func (p *Pack) armorMetBy(w *Weapon, mode AttackMode) armorKind {
	skill, _ := p.Skills.Find(w.Skill)
	switch {
	case w.HalfArmor:
		return halfImpactArmor
	case w.Impact || skill.Impact || p.Modes[mode].Impact:
		return impactArmor
	default:
		return ballisticArmor
	}
}

// armorOf is a target's armour of one kind. A vehicle has one figure for both (SR-11).
func (p *Pack) armorOf(target Unit, kind armorKind, log *explain.Log) int {
	var armor int
	switch {
	case target.Vehicle != nil:
		armor = target.Vehicle.Armor
	case kind != ballisticArmor && target.Runner.ImpactArmor != nil:
		armor = log.Figure(ruleSkills, *target.Runner.ImpactArmor, "armor.impact")
	default:
		armor = target.Runner.Armor
	}
	if kind != halfImpactArmor {
		return armor
	}
	half := armor / p.HalfArmor.Divisor
	if p.HalfArmor.RoundsUp && armor%p.HalfArmor.Divisor > 0 {
		half++
	}
	return log.Figure(ruleSkills, half, "armor.half", explain.Int("armor", armor))
}
