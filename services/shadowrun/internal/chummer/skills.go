package chummer

import (
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// defaultingDice is what Chummer adds to the pool of a skill with no rating.
const defaultingDice = -1

// readSkills reads the active skills first, so that a knowledge skill takes neither their names nor their room.
func (im *importer) readSkills() {
	im.skillNames = map[string]string{}
	saved := im.root.all("skills", "skill")
	for _, knowledge := range []bool{false, true} {
		for _, e := range saved {
			if e.is("knowledge") == knowledge {
				im.readSkill(e)
			}
		}
	}
}

// skillKey is the same for every way to write one skill.
func (im *importer) skillKey(name string) string {
	if row, found := im.pack.Skills.Find(name); found {
		name = row.ID
	}
	return spelling.Fold(name)
}

func (im *importer) readSkill(e *element) {
	name, specialization := im.nameSkill(e)
	at := place{sectionSkill, name}
	row, inPack := im.pack.Skills.Find(name)
	mayDefault := row.Untrained || !inPack
	rating := im.number(at, e, "rating")
	if rating <= 0 && e.is("knowledge") && im.number(at, e, "totalvalue") <= im.attributes[e.get("attribute")] {
		im.omit(at, explain.Say("chummer.unrated_knowledge"))
		return
	}
	bonus := im.skillBonus(at, e, rating, row.Untrained)
	if rating == 0 && bonus == 0 {
		return // Every save lists all the active skills.
	}

	attribute := rules.Attribute(slices.Index(abbreviations[:], e.get("attribute")))
	if attribute <= rules.NoAttribute {
		attribute = row.Attribute
	}
	_, twice := im.skillNames[im.skillKey(cut(name))]
	switch {
	case spelling.IsBlank(cut(name)) || attribute == rules.NoAttribute:
		im.warn(at, explain.Say("chummer.incomplete_skill", explain.Int("rating", rating)))
	case rating <= 0 && !mayDefault:
		im.warn(at, explain.Say("chummer.unrated_skill", quote("pool", e.get("totalvalue"))))
	case twice:
		im.warn(at, explain.Say("chummer.skill_twice", explain.Int("rating", rating)))
	case im.admit(at, &im.room, len(im.runner.Skills), cut(name), cut(specialization)):
		im.addSkill(rules.Skill{
			Name: im.fitText(at, name), Specialization: im.fitText(at, nonBlank(specialization)), Attribute: attribute,
			Rating: im.fit(at, "rating", rating, ratingBounds), Bonus: im.fit(at, "bonus", bonus, skillBonusBounds),
		})
	}
}

func (im *importer) addSkill(skill rules.Skill) {
	key := im.skillKey(skill.Name)
	im.skillNames[key] = skill.Name
	im.runner.Skills = append(im.runner.Skills, skill)
	if key == im.skillKey(im.pack.SkillUses.Dodge) {
		im.runner.Dodge = skill.Rating
	}
}

// nameSkill tells apart the skills that share a name in the save.
func (im *importer) nameSkill(e *element) (name, specialization string) {
	name = e.get("name")
	specialization = e.get("spec")
	_, isActive := im.pack.Skills.Find(name)
	switch {
	case specialization != "" && (e.is("exotic") || isExotic(name) && !e.is("knowledge")):
		// Each exotic weapon is a skill of its own, which Chummer saves as a specialization.
		return exoticName(name, specialization), ""
	case e.is("knowledge") && isActive:
		// Knowing about Chemistry must not roll as the active skill.
		return name + " (Knowledge)", specialization
	default:
		return name, specialization
	}
}

func isExotic(skill string) bool { return strings.Contains(skill, "Exotic ") }

func exoticName(skill, weapon string) string { return skill + " (" + weapon + ")" }

// skillBonus is what the saved pool holds beyond the rating and the attribute. That pool counts wounds, which the rules add themselves.
func (im *importer) skillBonus(at place, e *element, rating int, packDefaults bool) int {
	attribute, known := im.attributes[e.get("attribute")]
	if !known || e.get("totalvalue") == "" {
		return 0
	}
	plain := attribute + rating + im.improvement("ConditionMonitor")
	if rating == 0 {
		plain += defaultingDice
	}
	if pool := im.number(at, e, "totalvalue"); pool > 0 {
		return pool - plain
	}
	// Chummer saves no pool below 0, so the size of the penalty is unknown.
	if plain > 0 && (rating > 0 || packDefaults) {
		im.warn(at, explain.Say("chummer.no_pool"))
	}
	return 0
}

// rollableSkill returns the name under which the runner rolls a skill, trained or by defaulting.
func (im *importer) rollableSkill(name string) (string, bool) {
	if held, found := im.skillNames[im.skillKey(name)]; found {
		return held, true
	}
	row, _ := im.pack.Skills.Find(name)
	return cut(name), row.Untrained && len(name) <= maxNameBytes
}
