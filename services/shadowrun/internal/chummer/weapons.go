package chummer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// armory is what the weapons of one sheet have in common.
type armory struct {
	vehicle   string // its name, or nothing for the runner
	room      *sheetRoom
	smartlink bool
	inLimb    map[string]bool // the guids of the weapons in a cyberlimb
}

func (im *importer) newRunnerArmory() armory {
	a := armory{room: &im.room, smartlink: im.hasImprovement("Smartlink"), inLimb: map[string]bool{}}
	for _, ware := range im.root.child("cyberwares").descendants("cyberware") {
		// Old saves have the implant, and no improvement for it.
		a.smartlink = a.smartlink || ware.get("name") == "Smartlink"
		if ware.get("limbslot") != "" {
			for _, part := range ware.all("children", "cyberware") {
				a.inLimb[part.get("weaponguid")] = true
			}
		}
	}
	delete(a.inLimb, "")
	return a
}

// readWeapons reads weapons, and those under their barrels.
func (im *importer) readWeapons(saved []*element, a armory) []rules.Weapon {
	var weapons []rules.Weapon
	names := newNameList()
	for _, carrier := range saved {
		for _, e := range slices.Concat([]*element{carrier}, carrier.descendants("weapon")) {
			at := place{sectionWeapon, e.get("name")}
			if a.vehicle != "" {
				at.name = a.vehicle + " / " + at.name
			}
			weapon, ok := im.readWeapon(at, e, a)
			if !ok {
				continue
			}
			weapon.Name = names.add(im.fitText(at, e.get("name")), e.get("weaponname"), weapon)
			if im.admit(at, a.room, len(weapons), weapon.Name, weapon.Skill) {
				weapons = append(weapons, weapon)
			}
		}
	}
	return weapons
}

func (im *importer) readWeapon(at place, e *element, a armory) (rules.Weapon, bool) {
	var w rules.Weapon
	figures := quote("figures", strings.Join([]string{e.get("damage"), e.get("ap"), e.get("mode")}, ", "))
	skill := skillFor(e)
	if a.vehicle == "" {
		var rollable bool
		w.Skill, rollable = im.weaponSkill(e, skill)
		if !rollable {
			im.warn(at, explain.Say("chummer.weapon_skill", quote("category", e.get("category")), figures))
			return w, false
		}
	}
	if !im.readDamage(&w, at, e, a, skill) {
		im.warn(at, explain.Say("chummer.weapon_damage", figures))
		return w, false
	}
	if penetration := plainSigns.Replace(e.get("ap")); strings.EqualFold(penetration, "-half") {
		w.HalfArmor = true
	} else {
		w.ArmorPenetration = im.number(at, e, "ap")
	}
	parts := installedParts(e)
	w.Modes = im.readModes(at, e, parts, skill)
	w.Impact = w.Impact || skill == archery || slices.Contains(w.Modes, rules.Melee) || slices.Contains(w.Modes, rules.Thrown)
	w.RecoilCompensation = im.fit(at, "recoilCompensation", im.readRecoil(at, e, parts), weaponBounds)
	im.addParts(&w, at, parts, a.smartlink)
	if a.vehicle == "" {
		im.addWeaponImprovements(&w, e)
	}
	im.listWeaponLeftovers(at, e)

	w.Damage = im.fit(at, "damage", w.Damage, weaponBounds)
	w.ArmorPenetration = im.fit(at, "armorPenetration", w.ArmorPenetration, modifierBounds)
	w.Bonus = im.fit(at, "bonus", w.Bonus, diceBounds)
	return w, true
}

// damageCode splits "(STR/2+3)P" or "12P(f) (-1/m)" into a formula, a type and effects.
var damageCode = regexp.MustCompile(`^(.*?[\d)]|.*?STR) ?(P or S|P|S)((?: ?\([^()]*\))*)$`)

// blast is the effect of an explosive: "(-2/m)" or "(10m Radius)".
var blast = regexp.MustCompile(`/m\)|Radius`)

// readDamage reports false for a damage that is no figure, such as "Grenade".
func (im *importer) readDamage(w *rules.Weapon, at place, e *element, a armory, skill string) bool {
	match := damageCode.FindStringSubmatch(e.get("damage"))
	if match == nil {
		return false
	}
	formula, kind, effects := match[1], match[2], strings.TrimSpace(match[3])
	variables := map[string]int{}
	if a.vehicle == "" {
		variables["STR"] = im.runner.Attributes[rules.Strength]
		if skill == throwing {
			variables["STR"] += im.improvement("ThrowSTR")
		}
	}
	damage, ok := evaluate(formula, variables)
	if !ok {
		return false
	}
	w.Damage = damage
	w.Impact = blast.MatchString(effects)
	w.Type = rules.Physical
	switch kind {
	case "S":
		w.Type = rules.Stun
	case "P or S":
		im.warn(at, explain.Say("chummer.either_damage"))
	}
	if effects != "" {
		im.warn(at, explain.Say("chummer.damage_effects", quote("effects", effects)))
	}
	if a.inLimb[e.get("guid")] && strings.Contains(formula, "STR") {
		im.warn(at, explain.Say("chummer.limb_strength"))
	}
	return true
}

// addWeaponImprovements adds what powers, implants and martial arts do for a weapon.
func (im *importer) addWeaponImprovements(w *rules.Weapon, e *element) {
	category := strings.TrimPrefix(e.get("category"), "Cyberware ")
	w.Damage += im.improvements[improvementKey{"WeaponCategoryDV", category}]
	if skill := e.get("useskill"); skill != "" && skill != category {
		w.Damage += im.improvements[improvementKey{"WeaponCategoryDV", skill}]
	}
	bareHanded := e.get("name") == "Unarmed Attack"
	if bareHanded || category == "Cyberware" && !w.HalfArmor {
		w.ArmorPenetration += im.improvement("UnarmedAP")
	}
	if bareHanded {
		w.Damage += im.improvement("UnarmedDV")
		if im.hasImprovement("UnarmedDVPhysical") {
			w.Type = rules.Physical
		}
	}
	if e.get("name") == "Unarmed Attack (Smashing Blow)" {
		w.Damage *= 2
	}
}

// firingModes are the attacks that each of Chummer's modes allows, in the order of the sheet.
var firingModes = map[string][]rules.AttackMode{
	"SS": {rules.SingleShot},
	"SA": {rules.SemiAutomatic},
	"BF": {rules.ShortBurst},
	"FA": {rules.ShortBurst, rules.LongBurst, rules.FullBurst},
}

func (im *importer) readModes(at place, e *element, parts []*element, skill string) []rules.AttackMode {
	switch {
	case e.get("type") == "Melee":
		return []rules.AttackMode{rules.Melee}
	case skill == throwing:
		return []rules.AttackMode{rules.Thrown}
	}
	written := strings.Split(e.get("mode"), "/")
	for _, part := range parts {
		written = append(written, part.get("addmode"))
	}
	var modes []rules.AttackMode
	for _, mode := range written {
		mode = strings.Trim(mode, " *")
		modes = append(modes, firingModes[mode]...)
		if firingModes[mode] == nil && !slices.Contains([]string{"", "0", "-"}, mode) {
			im.warnUnreadable(at, "mode", mode)
		}
	}
	if len(modes) == 0 {
		return []rules.AttackMode{rules.SingleShot} // A bow has no mode.
	}
	slices.Sort(modes)
	return slices.Compact(modes)
}

func (im *importer) listWeaponLeftovers(at place, e *element) {
	if reach := im.number(at, e, "reach"); reach != 0 {
		im.warn(at, explain.Say("chummer.reach", explain.Int("reach", reach)))
	}
	if rounds := im.number(at, e, "fullburst"); rounds > usualFullBurst {
		im.warn(at, explain.Say("chummer.long_full_burst", explain.Int("rounds", rounds)))
	}
	if ammunition := im.items[e.get("ammoloaded")]; ammunition != nil {
		if changes := im.ammunition(ammunition); changes != "" {
			im.warn(at, explain.Say("chummer.ammunition", explain.Text("ammunition", changes)))
		}
	}
	if capacity := e.get("ammo"); capacity != "" && capacity != "0" {
		im.omit(at, explain.Say("chummer.capacity", quote("capacity", capacity)))
	}
}

// usualFullBurst is the rounds of a full burst, for all but high-velocity weapons and miniguns.
const usualFullBurst = 10

// ammunition describes a load that changes its weapon's figures, as in "Ammo: APDS, ap -4". Many weapons may share one.
func (im *importer) ammunition(load *element) string {
	if described, known := im.loads[load]; known {
		return described
	}
	var changes []string
	for _, change := range load.child("weaponbonus").items() {
		changes = append(changes, change.name+" "+change.value())
	}
	im.loads[load] = ""
	if len(changes) > 0 {
		im.loads[load] = cut(load.get("name") + ", " + strings.Join(changes, ", "))
	}
	return im.loads[load]
}
