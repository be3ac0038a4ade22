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

// Ratings are the attribute and the skill that make a pool, as numbers or as names on the runner's sheet.
type Ratings struct {
	Attribute, Skill    int
	DefaultingForbidden bool

	SkillName                      string
	AttributeName, SecondAttribute Attribute
	Specialized                    bool

	// [Pack.readRatings] sets these.
	title explain.Name // of the skill
	bonus int
}

// runnerSkill is a skill as one runner has it: the sheet's figures over the pack's row.
type runnerSkill struct {
	SkillRule

	rating, bonus  int
	specialization string
}

// skillKey is the same for every way to write one skill.
func (p *Pack) skillKey(name string) string {
	if row, found := p.Skills.Find(name); found {
		name = row.ID
	}
	return spelling.Fold(name)
}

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
	skill := runnerSkill{SkillRule: row}
	at, onSheet := p.placeOfSkill(r, name)
	if onSheet {
		own := r.Skills[at]
		skill.rating, skill.bonus, skill.specialization = own.Rating, own.Bonus, own.Specialization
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
		names = append(names, skill.Name)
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

// ratingsFor is the ratings of a skill that a rule names, whose rating the request may give in a field.
func (p *Pack) ratingsFor(r *Runner, name string, attribute Attribute, field string, given int, specialized bool) (*Ratings, error) {
	skill, _ := p.findSkill(r, name)
	rating, err := agreed(field, given, skill.rating)
	return &Ratings{
		Attribute: r.rating(attribute), Skill: rating, DefaultingForbidden: !skill.Untrained, Specialized: specialized, bonus: skill.bonus,
	}, cmp.Or(err, skill.checkSpecialized(specialized, rating))
}

// readRatings is [Pack.readNamedRatings] for the field that most situations call "ratings".
func (p *Pack) readRatings(ratings *Ratings, r *Runner) error {
	if ratings == nil {
		return nil
	}
	return fault.Under("ratings", p.readNamedRatings(ratings, r))
}

// readNamedRatings fills in the numbers of ratings that are given by name (SR-11). Reading them twice changes nothing.
func (p *Pack) readNamedRatings(ratings *Ratings, r *Runner) error {
	if ratings == nil {
		return nil
	}
	named := !spelling.IsBlank(ratings.SkillName)
	switch {
	case ratings.SecondAttribute != NoAttribute && (named || ratings.Skill > 0):
		return fault.Invalid("secondAttributeName", "skill.two_attributes")
	case ratings.SecondAttribute != NoAttribute && ratings.AttributeName == NoAttribute:
		return fault.Invalid("attributeName", "field.required")
	case !named && ratings.AttributeName == NoAttribute:
		return runnerSkill{}.checkSpecialized(ratings.Specialized, ratings.Skill)
	case r == nil:
		return fault.Invalid("", "skill.needs_runner")
	}
	var skill runnerSkill
	if named {
		var err error
		skill, err = p.requireSkill(r, "skillName", ratings.SkillName)
		if err != nil {
			return err
		}
		ratings.title, ratings.bonus = skill.Name, skill.bonus
		ratings.DefaultingForbidden = ratings.DefaultingForbidden || !skill.Untrained
		ratings.AttributeName = cmp.Or(ratings.AttributeName, skill.Attribute)
	}
	if ratings.AttributeName == NoAttribute {
		return fault.Invalid("attributeName", "skill.needs_attribute", explain.Named("skill", skill.Name))
	}
	attribute, attributeErr := agreed("attribute", ratings.Attribute, r.rating(ratings.AttributeName))
	rating, skillErr := agreed("skill", ratings.Skill, skill.rating)
	ratings.Attribute, ratings.Skill = attribute, rating
	return fault.Join(attributeErr, skillErr, skill.checkSpecialized(ratings.Specialized, rating))
}

// ratedDice adds up ratings that have been read: attribute + skill, defaulting, or attributes alone (SR-1, SR-11).
func (p *Pack) ratedDice(ratings *Ratings, r *Runner, log *explain.Log) (int, error) {
	named := ratings.title != explain.Name{}
	switch {
	case ratings.Skill == 0 && !named && ratings.AttributeName != NoAttribute:
		size := logAttribute(ratings.AttributeName, ratings.Attribute, log)
		if second := ratings.SecondAttribute; second != NoAttribute {
			size += logAttribute(second, r.rating(second), log)
		}
		return size, nil
	case ratings.Skill == 0 && ratings.DefaultingForbidden:
		return 0, fault.Forbidden(ruleTests, "pool.defaulting_forbidden")
	}
	var size int
	switch {
	case named:
		size = logAttribute(ratings.AttributeName, ratings.Attribute, log)
		size += log.Figure(ruleSkills, ratings.Skill, "pool.named", explain.Named("name", ratings.title))
	case ratings.Skill == 0:
		size = log.Figure(ruleTests, ratings.Attribute, "pool.attribute")
	default:
		size = log.Figure(ruleTests, ratings.Attribute+ratings.Skill, "pool.ratings",
			explain.Int("attribute", ratings.Attribute), explain.Int("skill", ratings.Skill))
	}
	if ratings.Skill == 0 {
		size += p.defaulting(log)
	}
	size += log.Bonus(ruleSkills, ratings.bonus, "pool.skill_bonus")
	if ratings.Specialized {
		size += log.Figure(ruleSkills, p.SkillUses.SpecializationDice, "pool.specialization")
	}
	return size, nil
}

func logAttribute(attribute Attribute, rating int, log *explain.Log) int {
	return log.Figure(ruleSkills, rating, "pool.named", explain.Term("name", attributeTerms[attribute]))
}

// skillTitle is the name of the skill that ratings were read from, if any.
func (r *Ratings) skillTitle() explain.Name {
	if r == nil {
		return explain.Name{}
	}
	return r.title
}
