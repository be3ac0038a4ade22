package chummer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// smartlinkDice is what a smartgun adds for a runner who has a smartlink.
const smartlinkDice = 2

// installedParts returns the accessories and modifications that are on a weapon.
func installedParts(weapon *element) []*element {
	parts := slices.Concat(weapon.all("accessories", "accessory"), weapon.all("weaponmods", "weaponmod"))
	return slices.DeleteFunc(parts, func(part *element) bool { return part.isNot("installed") })
}

// addParts adds what the parts do for damage, AP and the pool, and lists those that do nothing on a sheet.
func (im *importer) addParts(w *rules.Weapon, at place, parts []*element, smartlink bool) {
	smartgun := false
	for _, part := range parts {
		name := part.get("name")
		rating := im.number(at, part, "rating")
		damage := im.rated(at, part, "dvbonus", rating)
		penetration := im.rated(at, part, "apbonus", rating)
		dice := im.rated(at, part, "dicepool", rating)
		w.Damage += damage
		w.ArmorPenetration += penetration
		w.Bonus += dice
		counted := damage != 0 || penetration != 0 || dice != 0 || part.get("addmode") != "" || strings.Trim(part.get("rc"), "0") != ""
		switch {
		case strings.HasPrefix(name, "Smartgun System") && smartlink:
			smartgun = true
		case strings.HasPrefix(name, "Imaging Scope"):
			w.Scope = true
		case counted:
		case strings.HasPrefix(name, "Laser Sight"):
			im.warn(at, explain.Say("chummer.part_by_hand", quote("part", name)))
		default:
			im.omit(at, explain.Say("chummer.part_unused", quote("part", name)))
		}
	}
	if smartgun {
		w.Bonus += smartlinkDice
	}
}

// recoilCode is "2", "(1)" or "2(3)". The figure in brackets holds only with a stock or a bipod in use.
var recoilCode = regexp.MustCompile(`^([+-]?\d{1,3}|-)? ?(?:\(([+-]?\d{1,3})\))?$`)

func (im *importer) recoilOf(at place, e *element) (fixed, braced int) {
	match := recoilCode.FindStringSubmatch(e.get("rc"))
	if match == nil {
		im.warnUnreadable(at, "rc", e.get("rc"))
		return 0, 0
	}
	fixed, _ = parseNumber(match[1])
	braced, _ = parseNumber(match[2])
	return fixed, max(fixed, braced)
}

// readRecoil adds up the recoil compensation that always holds. Of the parts in one recoil group, only the best counts.
func (im *importer) readRecoil(at place, weapon *element, parts []*element) int {
	fixed, braced := im.recoilOf(at, weapon)
	type compensation struct{ fixed, braced int }
	best := map[string]compensation{}
	for _, part := range parts {
		group := part.get("rcgroup")
		if group == "" && part.is("included") {
			continue // Before recoil groups, a weapon's own figure counted the parts that it came with.
		}
		partFixed, partBraced := im.recoilOf(at, part)
		if group == "" || group == "0" {
			fixed += partFixed
			braced += partBraced
		} else {
			best[group] = compensation{max(best[group].fixed, partFixed), max(best[group].braced, partBraced)}
		}
	}
	for _, group := range best {
		fixed += group.fixed
		braced += group.braced
	}
	if braced > max(fixed, 0) {
		im.warn(at, explain.Say("chummer.braced", explain.Int("fixed", max(fixed, 0)), explain.Int("braced", braced)))
	}
	return fixed
}
