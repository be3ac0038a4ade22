package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Weapon is a weapon's figures.
type Weapon struct {
	Name, Skill        string
	Modes              []AttackMode // none for any
	Damage             int
	Type               DamageType
	ArmorPenetration   int
	RecoilCompensation int
	Bonus              int // dice
	Scope              bool
	HalfArmor, Impact  bool
}

// checkAgreesWith refuses any figure of w that is given, and is not that of the weapon on the sheet.
func (w Weapon) checkAgreesWith(sheet Weapon) error {
	var modesErr error
	if len(w.Modes) > 0 && !slices.Equal(w.Modes, sheet.Modes) {
		modesErr = fault.Invalid("modes", "sheet.disagrees")
	}
	return fault.Join(
		checkAgrees("name", spelling.Fold(w.Name), spelling.Fold(sheet.Name)),
		checkAgrees("skill", spelling.Fold(w.Skill), spelling.Fold(sheet.Skill)),
		modesErr,
		checkAgrees("damage", w.Damage, sheet.Damage),
		checkAgrees("damageType", w.Type, cmp.Or(sheet.Type, Physical)),
		checkAgrees("armorPenetration", w.ArmorPenetration, sheet.ArmorPenetration),
		checkAgrees("recoilCompensation", w.RecoilCompensation, sheet.RecoilCompensation),
		checkAgrees("bonus", w.Bonus, sheet.Bonus),
		checkAgrees("scope", w.Scope, sheet.Scope),
		checkAgrees("halfArmor", w.HalfArmor, sheet.HalfArmor),
		checkAgrees("impact", w.Impact, sheet.Impact),
	)
}

func (w Weapon) listedName() string { return w.Name }

func (w Weapon) sameAs(other Weapon) bool {
	return w.checkAgreesWith(other) == nil && other.checkAgreesWith(w) == nil
}

func (a *Attack) namesWeapon() bool { return a.WeaponIndex != nil || !spelling.IsBlank(a.WeaponName) }

// chooseWeapon takes a weapon from the attacker's sheet, if the attack names one or its own has the name of one (SR-11).
func (p *Pack) chooseWeapon(a *Attack) error {
	if !a.namesWeapon() && a.Weapon != nil && isListed(a.attacker().weapons(), a.Weapon.Name) {
		a.WeaponName = a.Weapon.Name
	}
	if !a.namesWeapon() {
		if a.Weapon == nil {
			return fault.Invalid("weapon", "field.required")
		}
		return nil
	}
	weapon, err := a.carriedWeapon()
	if err == nil && a.Weapon != nil {
		if p.skillKey(a.Weapon.Skill) == p.skillKey(weapon.Skill) {
			a.Weapon.Skill = weapon.Skill // It may be in the other language.
		}
		err = fault.Under("weapon", a.Weapon.checkAgreesWith(weapon))
	}
	a.Weapon = &weapon
	return err
}

func (a *Attack) carriedWeapon() (Weapon, error) {
	carried := a.attacker().weapons()
	switch {
	case a.attacker().isEmpty():
		return Weapon{}, fault.Invalid("runner", "field.required")
	case a.WeaponIndex == nil:
		return findListed(carried, "weaponName", a.WeaponName)
	case *a.WeaponIndex >= len(carried):
		return Weapon{}, fault.Invalid("weaponIndex", "weapon.no_such_index", explain.Int("count", len(carried)))
	default:
		weapon := carried[*a.WeaponIndex]
		return weapon, checkAgrees("weaponName", spelling.Fold(a.WeaponName), spelling.Fold(weapon.Name))
	}
}

// defaultMode is how a weapon is used by an attack that does not say.
func (p *Pack) defaultMode(w *Weapon) AttackMode {
	if len(w.Modes) > 0 {
		return w.Modes[0]
	}
	if skill, _ := p.Skills.Find(w.Skill); skill.Melee {
		return Melee
	}
	return SingleShot
}

// checkMode refuses a mode that the pack or the weapon lacks, and a wide shot that is no burst (SR-8, SR-11).
func (p *Pack) checkMode(a *Attack) error {
	mode, err := rows.Lookup(p.Modes, a.Mode, "mode")
	switch {
	case err != nil:
		return err
	case len(a.Weapon.Modes) > 0 && !slices.Contains(a.Weapon.Modes, a.Mode):
		return fault.Forbidden(ruleSkills, "weapon.lacks_mode", explain.Named("mode", mode.Name))
	case a.Wide && !mode.isBurst():
		return fault.Invalid("wideBurst", "attack.not_a_burst", explain.Named("mode", mode.Name))
	default:
		return nil
	}
}

// useWeaponSkill makes the weapon's skill that of a runner's attack, unless the attack names another (SR-11).
func (p *Pack) useWeaponSkill(a *Attack) error {
	given := a.Ratings != nil || a.Dice != 0
	switch {
	case a.Runner == nil || a.Ratings != nil && !spelling.IsBlank(a.Ratings.SkillName):
		return nil
	case spelling.IsBlank(a.Weapon.Skill) && a.namesWeapon() && !given:
		return fault.Invalid("pool", "weapon.no_skill")
	case spelling.IsBlank(a.Weapon.Skill):
		return nil
	}
	if _, err := p.requireSkill(a.Runner, "weapon.skill", a.Weapon.Skill); err != nil {
		return err
	}
	a.Ratings = cmp.Or(a.Ratings, &Ratings{})
	a.Ratings.SkillName = a.Weapon.Skill
	pool := a.Dice
	a.Dice = 0
	size, err := p.base(a.Pool, nil)
	return cmp.Or(err, checkAgrees("pool", pool, size))
}
