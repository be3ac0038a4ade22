package chummer

import (
	"cmp"
	"strings"
)

const (
	archery      = "Archery"
	throwing     = "Throwing Weapons"
	exoticMelee  = "Exotic Melee Weapon"
	exoticRanged = "Exotic Ranged Weapon"
)

// categorySkills is the skill of each category of weapons and of ranges, as Chummer pairs them.
var categorySkills = invert(map[string][]string{
	archery:          {"Bows", "Crossbows", "Light Crossbows", "Medium Crossbows", "Heavy Crossbows"},
	"Automatics":     {"Assault Rifles", "Battle Rifles", "Machine Pistols", "Submachine Guns"},
	"Blades":         {"Blades", "Cyberware Blades"},
	"Clubs":          {"Clubs"},
	"Gunnery":        {"Vehicle Weapons"},
	"Longarms":       {"Shotguns", "Sniper Rifles", "Sports Rifles", "Sporting Rifles"},
	"Pistols":        {"Holdouts", "Hold-Outs", "Light Pistols", "Heavy Pistols", "Tasers"},
	"Unarmed Combat": {"Unarmed", "Cyberware Clubs"},
	"Heavy Weapons": {
		"Assault Cannons", "Grenade Launchers", "Missile Launchers", "Mortar Launchers",
		"Light Machine Guns", "Medium Machine Guns", "Heavy Machine Guns",
	},
	throwing:    {"Throwing Weapons", "Cyberware Throwing Weapons", "Standard Grenade", "Aerodynamic Grenade", "Thrown Knife", "Shuriken"},
	exoticMelee: {"Exotic Melee Weapons", "Cyberware Exotic Melee Weapons"},
	exoticRanged: {
		"Exotic Ranged Weapons", "Flamethrowers", "Laser Weapons", "Cyberware Exotic Ranged Weapons",
		"Cyberware Holdouts", "Cyberware Hold-Outs", "Cyberware Light Pistols", "Cyberware Machine Pistols", "Cyberware Heavy Pistols",
		"Cyberware Submachine Guns", "Cyberware Shotguns", "Cyberware Grenade Launchers", "Cyberware Tasers",
	},
})

func invert(categories map[string][]string) map[string]string {
	skills := map[string]string{}
	for skill, names := range categories {
		for _, category := range names {
			skills[category] = skill
		}
	}
	return skills
}

// skillFor is the skill that a weapon names, or that of its category, or that of its ranges. It is empty if none of them tells.
func skillFor(weapon *element) string {
	category := weapon.get("category")
	fallback := ""
	switch {
	case category == "Cyberware" && weapon.get("type") == "Melee":
		fallback = "Unarmed Combat"
	case category == "Special Weapons":
		fallback = exoticRanged
	}
	byRange := categorySkills[strings.TrimSuffix(weapon.get("range"), " (flechette)")]
	return cmp.Or(weapon.get("useskill"), categorySkills[category], byRange, fallback)
}

// weaponSkill returns the name under which the runner rolls a weapon's skill. An exotic one is learnt for a weapon or a category.
func (im *importer) weaponSkill(weapon *element, skill string) (string, bool) {
	if isExotic(skill) {
		for _, learntFor := range []string{weapon.get("name"), weapon.get("category")} {
			if held, found := im.skillNames[im.skillKey(exoticName(skill, learntFor))]; found {
				return held, true
			}
		}
	}
	return im.rollableSkill(skill)
}
