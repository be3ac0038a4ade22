package chummer

import (
	"cmp"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// abbreviations are Chummer's names for the attributes.
var abbreviations = [...]string{
	rules.Body: "BOD", rules.Agility: "AGI", rules.Reaction: "REA", rules.Strength: "STR", rules.Charisma: "CHA", rules.Intuition: "INT",
	rules.Logic: "LOG", rules.Willpower: "WIL", rules.Magic: "MAG", rules.Resonance: "RES", rules.EdgeRating: "EDG",
}

func (im *importer) self() place { return place{sectionCharacter, im.runner.Name} }

// readAttributes reads the name, the attributes and the passes.
func (im *importer) readAttributes() {
	r := im.runner
	name := cmp.Or(nonBlank(im.root.get("alias")), nonBlank(im.root.get("name")))
	r.Name = im.fitText(place{sectionCharacter, name}, name)
	if name == "" {
		im.warn(im.self(), explain.Say("chummer.no_name"))
	}

	saved := map[string]*element{}
	for _, e := range im.root.all("attributes", "attribute") {
		saved[e.get("name")] = e
	}
	// Most mundane characters have a Magic and a Resonance in the save, which do not count.
	disabled := map[rules.Attribute]bool{rules.Magic: !im.root.is("magenabled"), rules.Resonance: !im.root.is("resenabled")}
	im.attributes = map[string]int{}
	for attribute := rules.Body; attribute <= rules.Resonance; attribute++ {
		abbreviation := abbreviations[attribute]
		if disabled[attribute] {
			im.attributes[abbreviation], _ = parseNumber(saved[abbreviation].get("totalvalue"))
			continue
		}
		im.attributes[abbreviation] = im.attributeTotal(abbreviation, saved[abbreviation])
		r.Attributes[attribute] = im.fit(im.self(), abbreviation, im.attributes[abbreviation], ratingBounds)
	}

	left := im.attributeTotal("EDG", saved["EDG"])
	im.attributes["EDG"] = left
	r.Edge = im.fit(im.self(), "edge", left+max(im.improvement(spentEdge), 0), edgeBounds)
	r.EdgePoints = min(max(left, 0), r.Edge)

	passes := 1 + im.improvement("InitiativePass") + im.improvement("InitiativePassAdd")
	r.Passes = im.fit(im.self(), "passes", passes, bounds{1, im.pack.Initiative.MaxPasses})
}

func (im *importer) attributeTotal(abbreviation string, e *element) int {
	at := place{sectionCharacter, abbreviation}
	switch {
	case e.get("totalvalue") != "":
		return im.number(at, e, "totalvalue")
	case e.get("value") != "":
		im.warn(at, explain.Say("chummer.no_total"))
		return im.number(at, e, "value")
	default:
		im.warn(at, explain.Say("chummer.missing"))
		return 0
	}
}

// readTracks reads what changes the tracks, and the boxes marked on them.
func (im *importer) readTracks() error {
	r := im.runner
	at := im.self()
	r.ExtraBoxes.Physical = im.fit(at, "extraPhysicalBoxes", im.improvement("PhysicalCM"), extraBoxesBounds)
	r.ExtraBoxes.Stun = im.fit(at, "extraStunBoxes", im.improvement("StunCM"), extraBoxesBounds)
	r.PainTolerance = im.fit(at, "painTolerance", im.improvement("CMThresholdOffset"), ratingBounds)
	if change := im.improvement("CMThreshold"); change != 0 {
		r.BoxesPerWound = im.fit(at, "boxesPerWound", im.pack.Tracks.BoxesPerWound+change, boxesPerWoundBounds)
	}
	// A review keeps an index in the runner, so it gets a copy.
	unhurt := *r
	figures, err := im.pack.ReviewRunner(&unhurt, new(explain.Log))
	if err != nil {
		return err
	}
	r.Damage.Physical = im.fit(at, "physicalDamage", im.number(at, im.root, "physicalcmfilled"), boxesBounds)
	r.Damage.Stun = im.fit(at, "stunDamage", im.number(at, im.root, "stuncmfilled"), bounds{0, figures.Condition.Tracks.Stun})
	return nil
}

// armorTotal adds up one kind of armour, ballistic or impact.
type armorTotal struct{ best, clothing, added int }

func (t armorTotal) sum() int { return max(t.best, t.clothing) + t.added }

func (im *importer) readArmor() {
	var ballistic, impact armorTotal
	for _, piece := range im.root.all("armors", "armor") {
		at := place{sectionArmor, piece.get("name")}
		if piece.isNot("equipped") {
			im.omit(at, explain.Say("chummer.not_worn", quote("ballistic", piece.get("b")), quote("impact", piece.get("i"))))
			continue
		}
		im.addArmor(&ballistic, at, piece, "b")
		im.addArmor(&impact, at, piece, "i")
	}
	im.runner.Armor = im.fit(im.self(), "armor", ballistic.sum()+im.improvement("BallisticArmor"), ratingBounds)
	im.runner.ImpactArmor = new(im.fit(im.self(), "impactArmor", impact.sum()+im.improvement("ImpactArmor"), ratingBounds))
}

// addArmor counts a piece. One written "+2" adds to the best piece, unless it is clothing, whose layers compete with that.
func (im *importer) addArmor(total *armorTotal, at place, piece *element, field string) {
	rating := im.number(at, piece, field) - im.number(at, piece, field+"damage")
	for _, mod := range piece.all("armormods", "armormod") {
		if !mod.isNot("equipped") {
			rating += im.number(at, mod, field)
		}
	}
	switch written := piece.get(field); {
	case !strings.HasPrefix(written, "+") && !strings.HasPrefix(written, "-"):
		total.best = max(total.best, rating)
	case piece.get("category") == "Clothing":
		total.clothing += rating
	default:
		total.added += rating
	}
}

// readMatrix reads the two figures that a rigger needs: the Command program, and the Matrix Initiative.
func (im *importer) readMatrix() {
	r := im.runner
	gear := append(im.root.child("gears").descendants("gear"), im.root.child("cyberwares").descendants("gear")...)
	command := 0
	for _, program := range append(im.root.all("techprograms", "techprogram"), gear...) {
		if program.get("name") == "Command" {
			command = max(command, im.number(place{sectionGear, "Command"}, program, "rating"))
			im.used[program] = true
		}
	}
	r.Command = im.fit(im.self(), "command", command, ratingBounds)

	intuition := r.Attributes[rules.Intuition]
	initiative := 0
	switch commlink := commlinkInUse(gear); {
	case im.root.is("technomancer"):
		initiative = 2*intuition + 1 + im.improvement("LivingPersonaResponse")
	case commlink != nil:
		initiative = intuition + im.responseOf(commlink) + im.improvement("MatrixInitiative")
	case len(im.root.all("vehicles", "vehicle")) > 0 || im.hasImprovement("MatrixInitiative"):
		im.warn(im.self(), explain.Say("chummer.no_commlink"))
	}
	r.MatrixInitiative = im.fit(im.self(), "matrixInitiative", initiative, ratingBounds)
}

// commlinkInUse is the commlink that is marked as active, or else the only one.
func commlinkInUse(gear []*element) *element {
	var commlinks []*element
	for _, e := range gear {
		if e.get("category") != "Commlink" {
			continue
		}
		if e.is("active") {
			return e
		}
		commlinks = append(commlinks, e)
	}
	if len(commlinks) != 1 {
		return nil
	}
	return commlinks[0]
}

// responseOf is a commlink's Response, or that of its best upgrade.
func (im *importer) responseOf(commlink *element) int {
	response := 0
	for _, part := range append(commlink.all("children", "gear"), commlink) {
		response = max(response, im.number(place{sectionGear, part.get("name")}, part, "response"))
	}
	return response
}
