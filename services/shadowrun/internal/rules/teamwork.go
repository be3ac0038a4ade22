package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// TeamworkRules says what helpers give and risk.
type TeamworkRules struct {
	DicePerHit                int
	CappedAtSkill             bool
	ThresholdIncrease         int
	ExtendedThresholdIncrease int
	GlitchesAddUp             bool
}

// Team is those who help with a test.
type Team struct {
	Helpers     []Helper
	LeaderSkill *int
}

// copied is the same team with sheets of its own, from which Edge can be taken without harm.
func (t Team) copied() Team {
	t.Helpers = slices.Clone(t.Helpers)
	for i, helper := range t.Helpers {
		if helper.Runner != nil {
			t.Helpers[i].Runner = new(*helper.Runner)
		}
	}
	return t
}

// resolve makes each helper's sheet the one that the rest of the call uses, and bounds the team's modifiers.
func (t Team) resolve(sheets *roster) error {
	modifiers := 0
	for i, helper := range t.Helpers {
		u, _, err := sheets.resolve("", Unit{Runner: helper.Runner}, "runner")
		if err != nil {
			return underItem("teamwork.helpers", i, err)
		}
		t.Helpers[i].Runner = u.Runner
		modifiers += len(helper.Modifiers)
	}
	return checkModifierCount("teamwork.helpers", modifiers)
}

// Helper is one of those who help.
type Helper struct {
	Pool

	Name string
	Made *Roll // their roll, if they have made it already
}

// HelperResult is what one of them did.
type HelperResult struct {
	Name    string
	Verdict Verdict
	Runner  *Runner
}

// Help is what the helpers' rolls come to.
type Help struct {
	Helpers           []HelperResult
	Dice              int
	ThresholdIncrease int
}

type team struct {
	hands    []helping
	mostDice int
	increase int // for a critical glitch
}

// helping is a helper's hand, and the roll that stands in for it if one was made.
type helping struct {
	hand

	made *Roll
}

// aid is the dice that helpers give, and what they add to the threshold.
type aid struct{ dice, increase int }

// buildTeam builds the hands of a team, and caps their dice where the pack does (SR-4).
func (p *Pack) buildTeam(given Team, leader *Ratings, increase int, log *explain.Log) (team, error) {
	t := team{mostDice: math.MaxInt, increase: increase}
	switch {
	case !p.Teamwork.CappedAtSkill:
	case given.LeaderSkill != nil:
		t.mostDice = *given.LeaderSkill
	case leader != nil:
		t.mostDice = leader.Skill
	}
	for i, helper := range given.Helpers {
		purpose := dice.Purpose{Key: "helper", Subject: nameOr(cmp.Or(helper.Name, helper.Runner.party().Name), i)}
		h, err := p.build(helper.Pool, occasion{Purpose: purpose}, log)
		if err := cmp.Or(helper.checkMade(), err); err != nil {
			return t, underItem("teamwork.helpers", i, err)
		}
		t.hands = append(t.hands, helping{h, helper.Made})
	}
	return t, nil
}

func (h Helper) checkMade() error {
	switch {
	case h.Made == nil:
		return nil
	case h.Edge != NoEdge:
		return fault.Invalid("roll", "field.excludes", explain.Text("other", "edgeUse"))
	case h.Made.hits(0) > maxPool:
		return fault.Invalid("roll", "teamwork.too_many_hits", explain.Int("max", maxPool))
	default:
		return h.Made.check("roll")
	}
}

// addHelper counts one more helper's roll (SR-4).
func (p *Pack) addHelper(t team, a aid, v Verdict) aid {
	a.dice = min(a.dice+v.Hits*p.Teamwork.DicePerHit, t.mostDice)
	if v.CriticalGlitch && (p.Teamwork.GlitchesAddUp || a.increase == 0) {
		a.increase += t.increase
	}
	return a
}

// rollHelp rolls each helper in turn (SR-4).
func (p *Pack) rollHelp(t team, roller *dice.Roller, log *explain.Log) (Help, error) {
	var help Help
	if len(t.hands) == 0 {
		return help, nil
	}
	var given aid
	for _, h := range t.hands {
		r, err := p.rollHelper(h, roller, log)
		if err != nil {
			return help, err
		}
		verdict := p.judge(r, p.anyHit())
		help.Helpers = append(help.Helpers, HelperResult{h.purpose.Subject, verdict, h.runner})
		given = p.addHelper(t, given, verdict)
	}
	if given.dice == t.mostDice {
		help.Dice = log.Figure(ruleTeamwork, given.dice, "teamwork.dice_capped")
	} else {
		help.Dice = log.Figure(ruleTeamwork, given.dice, "teamwork.dice")
	}
	help.ThresholdIncrease = log.Bonus(ruleTeamwork, given.increase, "teamwork.critical_glitch")
	return help, nil
}

func (p *Pack) rollHelper(h helping, roller *dice.Roller, log *explain.Log) (Roll, error) {
	if h.made == nil {
		return p.roll(h.hand, roller, log)
	}
	log.Figure(ruleTeamwork, p.judge(*h.made, p.anyHit()).Hits, "teamwork.already_rolled", label("who", h.purpose.Subject))
	return *h.made, nil
}
