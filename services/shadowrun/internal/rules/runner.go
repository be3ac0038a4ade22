package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Attribute indexes [Runner.Attributes].
type Attribute int

// The attributes.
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
)

// Runner is a character's sheet.
type Runner struct {
	Name, SheetID    string
	Edge, EdgePoints int
	Attributes       [Magic + 1]int
	Dodge, Armor     int
	Damage           Boxes
	Tradition        string
	Sustained        []string
}

func (r *Runner) initiative() int { return r.Attributes[Reaction] + r.Attributes[Intuition] }

// checkRunner refuses a sheet that no play could have led to. It accepts nobody at all.
func (p *Pack) checkRunner(field string, r *Runner) error {
	if r == nil {
		return nil
	}
	if r.EdgePoints > r.Edge {
		return fault.Invalid(fault.Path(field, "edgePoints"), "runner.points_above_rating",
			explain.Int("points", r.EdgePoints), explain.Int("edge", r.Edge))
	}
	if track := p.track(r.Attributes[Willpower]); r.Damage.Stun > track {
		return fault.Invalid(fault.Path(field, "stunDamage"), "runner.stun_beyond_track", explain.Int("track", track))
	}
	return nil
}

// checkAble refuses a runner who is in no state to act (SR-8).
func (p *Pack) checkAble(r *Runner) error {
	if r == nil {
		return nil
	}
	if health := p.condition(r).Health; health != Active {
		return fault.Forbidden(ruleDamage, "runner.cannot_act", who(r), health.term())
	}
	return nil
}

// who names a runner in a text.
func who(r *Runner) explain.Arg {
	if r.Name == "" {
		return explain.Term("who", "runner.unnamed")
	}
	return explain.Text("who", r.Name)
}
