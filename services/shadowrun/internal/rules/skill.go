package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// SkillRule is one row of the skill table.
type SkillRule struct {
	rows.Entry

	Attribute Attribute
	Untrained bool // a runner who lacks it may default
	Melee     bool
	Impact    bool // its weapons meet impact armour
}

// SkillUses says what a specialization adds, and names the skills that other rules read from a sheet.
type SkillUses struct {
	SpecializationDice                int
	Dodge, Spellcasting               string
	Gunnery, Infiltration, Perception string
}

// Skill is a skill on a runner's sheet.
type Skill struct {
	Name           string
	Rating, Bonus  int
	Attribute      Attribute // none for the pack's
	Specialization string
}

// runnerSkill is a skill as one runner has it: the sheet's figures over the pack's row.
type runnerSkill struct {
	SkillRule

	rating, bonus  int
	specialization string
	onSheet        bool
}

// agreedRating returns the rating that the sheet or the request gives. A sheet that lists the skill decides, even with a 0.
func (s runnerSkill) agreedRating(field string, given int) (int, error) {
	if s.onSheet {
		return s.rating, checkAgrees(field, given, s.rating)
	}
	return agreed(field, given, s.rating)
}

// skillKey is the same for every way to write one skill.
func (p *Pack) skillKey(name string) string { return p.Skills.Key(name) }

// placeOfSkill finds a skill in a runner's list.
func (p *Pack) placeOfSkill(r *Runner, name string) (int, bool) {
	if len(r.Skills) == 0 {
		return 0, false
	}
	if r.skillPlaces == nil {
		r.skillPlaces = make(map[string]int, len(r.Skills))
		for i, skill := range slices.Backward(r.Skills) {
			r.skillPlaces[p.skillKey(skill.Name)] = i
		}
	}
	at, found := r.skillPlaces[p.skillKey(name)]
	return at, found
}

// checkSkills refuses a skill with no name or listed twice, and two different ratings for Dodge.
func (p *Pack) checkSkills(r *Runner) error {
	if at, found := p.placeOfSkill(r, ""); found {
		return fault.Invalid(fault.Item("skills", at)+".name", "field.required")
	}
	for i := 0; len(r.skillPlaces) < len(r.Skills); i++ {
		if first, _ := p.placeOfSkill(r, r.Skills[i].Name); first != i {
			return fault.Invalid(fault.Item("skills", i)+".name", "skill.twice", label("skill", r.Skills[i].Name))
		}
	}
	if at, found := p.placeOfSkill(r, p.SkillUses.Dodge); found {
		_, err := agreed("dodge", r.Dodge, r.Skills[at].Rating)
		return err
	}
	return nil
}

// findSkill looks for a skill on a sheet and in the pack. One that is in neither has a rating of 0 and allows defaulting.
func (p *Pack) findSkill(r *Runner, name string) (runnerSkill, bool) {
	row, inPack := p.Skills.Find(name)
	at, onSheet := p.placeOfSkill(r, name)
	skill := runnerSkill{SkillRule: row, onSheet: onSheet}
	if onSheet {
		own := r.Skills[at]
		skill.rating = own.Rating
		skill.bonus = own.Bonus
		skill.specialization = own.Specialization
		skill.Attribute = cmp.Or(own.Attribute, row.Attribute)
		name = own.Name
	}
	if !inPack {
		skill.Name = explain.Name{English: name, French: name}
		skill.Untrained = true
	}
	if r.Dodge > 0 && p.skillKey(name) == p.skillKey(p.SkillUses.Dodge) {
		skill.rating = r.Dodge
	}
	return skill, inPack || onSheet
}

// requireSkill is [Pack.findSkill] for a name that a user typed: a miss is refused, with the nearest names.
func (p *Pack) requireSkill(r *Runner, field, name string) (runnerSkill, error) {
	skill, found := p.findSkill(r, name)
	if found {
		return skill, nil
	}
	return skill, p.errUnknownSkill(r.Skills, field, name)
}

func (p *Pack) errUnknownSkill(own []Skill, field, name string) error {
	var names []string
	for _, row := range p.Skills.Rows() {
		names = append(names, cmp.Or(row.Name.English, row.ID), cmp.Or(row.Name.French, row.ID))
	}
	for _, skill := range own {
		if _, inPack := p.Skills.Find(skill.Name); !inPack {
			names = append(names, skill.Name)
		}
	}
	slices.Sort(names)
	nearest := spelling.Nearest(name, slices.Compact(names))
	return fault.Invalid(field, "skill.unknown", label("got", name), explain.Text("nearest", nearest))
}

// dodgeDice is what a runner's Dodge adds to a defence.
func (p *Pack) dodgeDice(r *Runner) int {
	dodge, _ := p.findSkill(r, p.SkillUses.Dodge)
	return dodge.rating + dodge.bonus
}

// bestMeleeSkill is the name of the melee skill that gives a runner the most dice, or nothing.
func (p *Pack) bestMeleeSkill(r *Runner) string {
	var best Skill
	for _, own := range r.Skills {
		if row, _ := p.Skills.Find(own.Name); row.Melee && own.Rating+own.Bonus > best.Rating+best.Bonus {
			best = own
		}
	}
	return best.Name
}

// checkSpecialized refuses a specialization that the sheet does not show. A rating given as a number is taken on trust.
func (s runnerSkill) checkSpecialized(specialized bool, rating int) error {
	if specialized && (rating == 0 || s.rating > 0 && spelling.IsBlank(s.specialization)) {
		return fault.Forbidden(ruleSkills, "skill.no_specialization")
	}
	return nil
}
