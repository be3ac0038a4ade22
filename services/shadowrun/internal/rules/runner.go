package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Attribute is one of a runner's attributes.
type Attribute int

// The attributes. All but [EdgeRating] index [Runner.Attributes].
const (
	NoAttribute Attribute = iota
	Body
	Agility
	Reaction
	Strength
	Charisma
	Intuition
	Logic
	Willpower
	Magic
	Resonance
	EdgeRating
)

var attributeTerms = [...]string{
	Body: "attribute.body", Agility: "attribute.agility", Reaction: "attribute.reaction", Strength: "attribute.strength",
	Charisma: "attribute.charisma", Intuition: "attribute.intuition", Logic: "attribute.logic", Willpower: "attribute.willpower",
	Magic: "attribute.magic", Resonance: "attribute.resonance", EdgeRating: "attribute.edge",
}

// Runner is a character's sheet.
type Runner struct {
	Name, SheetID    string
	Edge, EdgePoints int
	Attributes       [Resonance + 1]int
	Dodge, Armor     int
	ImpactArmor      *int // nil for the same as Armor
	Passes           int  // 0 for the pack's
	Tradition        string

	Command, MatrixInitiative int

	Skills  []Skill
	Weapons []Weapon
	Spells  []KnownSpell

	ExtraBoxes    Boxes
	PainTolerance int
	BoxesPerWound int // 0 for the pack's

	Damage    Boxes
	Overflow  *int // the boxes of Stun that have overflowed into Physical; nil if they are not counted
	Sustained []string
	Dropped   []string // the sustained spells that the present knock-out ended

	skillPlaces map[string]int // in Skills, by [Pack.skillKey]; built on first use
}

func (r *Runner) rating(attribute Attribute) int {
	if attribute == EdgeRating {
		return r.Edge
	}
	return r.Attributes[attribute]
}

func (r *Runner) initiative() int { return r.Attributes[Reaction] + r.Attributes[Intuition] }

func (r *Runner) party() Party {
	if r == nil {
		return Party{}
	}
	return Party{Name: r.Name, SheetID: r.SheetID}
}

// sameAs tells whether two sheets show one runner in one state.
func (r *Runner) sameAs(other *Runner) bool {
	return r.party() == other.party() && r.Attributes == other.Attributes && r.Armor == other.Armor &&
		r.Edge == other.Edge && r.EdgePoints == other.EdgePoints && r.Damage == other.Damage
}

// checkRunner refuses a sheet that no play could have led to. It accepts nobody at all.
func (p *Pack) checkRunner(field string, r *Runner) error {
	if r == nil {
		return nil
	}
	if r.EdgePoints > r.Edge {
		return fault.Invalid(fault.Path(field, "edgePoints"), "runner.points_above_rating",
			explain.Int("points", r.EdgePoints), explain.Int("edge", r.Edge))
	}
	if track := p.tracksOf(r).Stun; r.Damage.Stun > track {
		return fault.Invalid(fault.Path(field, "stunDamage"), "runner.stun_beyond_track", explain.Int("track", track))
	}
	if r.Passes > p.Initiative.MaxPasses {
		return rows.CheckRange(fault.Path(field, "passes"), r.Passes, 1, p.Initiative.MaxPasses)
	}
	if len(r.Skills) == 0 {
		return nil
	}
	return fault.Under(field, p.checkSkills(r))
}

// checkAble refuses a runner who is in no state to act (SR-8).
func (p *Pack) checkAble(r *Runner) error {
	if r == nil {
		return nil
	}
	if health := p.condition(r).Health; health != Active {
		return fault.Forbidden(ruleDamage, "runner.cannot_act", who(r), health.term("health"))
	}
	return nil
}

// who names a runner in a text.
func who(r *Runner) explain.Arg { return r.party().label("who", "runner.unnamed") }
