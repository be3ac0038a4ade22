package chummer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// itemSections gives the section of each kind of item that no sheet holds, by the name of its element.
var itemSections = map[string]string{
	"quality": "chummer.section.quality", "cyberware": "chummer.section.implant", "power": "chummer.section.power",
	"critterpower": "chummer.section.power", "metamagic": "chummer.section.power", "focus": "chummer.section.focus",
	"spirit": "chummer.section.spirit", "techprogram": "chummer.section.complex_form", "martialart": "chummer.section.martial_art",
	"martialartadvantage": "chummer.section.martial_art", "martialartmaneuver": "chummer.section.martial_art",
	"contact": "chummer.section.contact", "lifestyle": "chummer.section.lifestyle", "gear": sectionGear, "armormod": sectionArmor,
}

// accountedFor are the elements of a character that are read elsewhere, or that only serve to build it.
// The player's name is personal, so it is not even listed.
var accountedFor = []string{
	"name", "alias", "attributes", "skills", "skillgroups", "weapons", "armors", "spells", "improvements", "tradition",
	"physicalcmfilled", "stuncmfilled", "magenabled", "resenabled", "adept", "magician", "technomancer", "magsplitmagician",
	"appversion", "gameedition", "settings", "created", "ignorerules", "buildmethod", "bp", "buildkarma", "metatypebp",
	"metatypecategory", "maxavail", "knowpts", "nuyenbp", "nuyenmaxbp", "playername",
}

// shownTexts are the texts that count as figures. Others may be private notes, so the list only says that they exist.
var shownTexts = []string{"metatype", "metavariant", "movement", "stream"}

// listLeftovers lists all that the save holds and that nothing has read, so that an element unknown to this package is listed too.
func (im *importer) listLeftovers() {
	for _, top := range im.root.items() {
		if top.name == "vehicles" {
			continue // Each one lists its own.
		}
		items := 0
		top.walk(func(e *element) {
			if section, isItem := itemSections[e.name]; isItem && len(e.children) > 0 {
				items++
				im.listItem(section, e)
			}
		})
		if items == 0 && !slices.Contains(accountedFor, top.name) {
			im.listElement(top)
		}
	}
}

// rolledPowers begin the names of the powers that change a fight, and for which Chummer saves no improvement.
var rolledPowers = []string{"Natural Weapon", "Elemental Attack", "Hardened Armor", "Immunity", "Combat Sense"}

func (im *importer) listItem(section string, e *element) {
	at := place{section, e.title()}
	var figures []string
	for _, field := range []string{"rating", "force", "services", "qty", "connection", "loyalty", "months"} {
		if text := e.get(field); text != "" && text != "0" && (field != "qty" || text != "1") {
			figures = append(figures, field+" "+text)
		}
	}
	isPower := e.name == "power" || e.name == "critterpower"
	switch {
	case im.used[e]:
	case e.name == "gear" && autosoftField(&rules.Vehicle{}, e) != nil:
		im.warn(at, explain.Say("chummer.loose_autosoft", quote("rating", e.get("rating"))))
	case isPower && startsWithAny(at.name, rolledPowers):
		im.warn(place{section, ratedTitle(e)}, explain.Say("chummer.power_by_hand"))
	case len(figures) > 0:
		im.omit(at, explain.Say("chummer.rated_item", quote("figures", strings.Join(figures, ", "))))
	default:
		im.omit(at, explain.Say("chummer.item"))
	}
}

func startsWithAny(name string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name, start) })
}

func (im *importer) listElement(e *element) {
	at := place{sectionCharacter, e.name}
	text := e.value()
	_, err := strconv.ParseFloat(text, 64)
	switch {
	case len(e.children) == 0 && slices.Contains([]string{"", "0", "False"}, text):
	case err == nil || slices.Contains(shownTexts, e.name):
		im.omit(at, explain.Say("chummer.figure", quote("value", text)))
	default:
		im.omit(at, explain.Say("chummer.element"))
	}
}
