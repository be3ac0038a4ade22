package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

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

// ratingsFor is the ratings of a skill that a rule names, whose rating the request may give in a field.
func (p *Pack) ratingsFor(r *Runner, name string, attribute Attribute, field string, given int, specialized bool) (*Ratings, error) {
	skill, _ := p.findSkill(r, name)
	rating, err := skill.agreedRating(field, given)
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
		ratings.title = skill.Name
		ratings.bonus = skill.bonus
		ratings.DefaultingForbidden = ratings.DefaultingForbidden || !skill.Untrained
		ratings.AttributeName = cmp.Or(ratings.AttributeName, skill.Attribute)
	}
	if ratings.AttributeName == NoAttribute {
		return fault.Invalid("attributeName", "skill.needs_attribute", explain.Named("skill", skill.Name))
	}
	attribute, attributeErr := agreed("attribute", ratings.Attribute, r.rating(ratings.AttributeName))
	rating, skillErr := skill.agreedRating("skill", ratings.Skill)
	ratings.Attribute = attribute
	ratings.Skill = rating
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
