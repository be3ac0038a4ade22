package rules

import (
	"maps"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/odds"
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

// Helper is one of them.
type Helper struct {
	Pool

	Name string
}

// Help is what the helpers' rolls come to.
type Help struct {
	Verdicts          []Verdict
	Dice              int
	ThresholdIncrease int
}

type team struct {
	hands    []hand
	mostDice int
	increase int // for a critical glitch
}

// aid is [Help] as odds see it.
type aid struct{ dice, increase int }

type weightedAid struct {
	aid

	chance float64
}

func (p *Pack) gather(given Team, leader *Ratings, increase int, log *explain.Log) (team, error) {
	t := team{mostDice: math.MaxInt, increase: increase}
	switch {
	case !p.Teamwork.CappedAtSkill:
	case given.LeaderSkill != nil:
		t.mostDice = *given.LeaderSkill
	case leader != nil:
		t.mostDice = leader.Skill
	}
	for i, helper := range given.Helpers {
		purpose := dice.Purpose{Key: "helper", Subject: nameOr(helper.Name, helper.Runner, i)}
		h, err := p.build(helper.Pool, occasion{Purpose: purpose}, log)
		if err != nil {
			return t, underItem("teamwork.helpers", i, err)
		}
		t.hands = append(t.hands, h)
	}
	return t, nil
}

// addHelper counts one more helper's roll (SR-4).
func (p *Pack) addHelper(t team, a aid, v Verdict) aid {
	a.dice = min(a.dice+v.Hits*p.Teamwork.DicePerHit, t.mostDice)
	if v.CriticalGlitch && (p.Teamwork.GlitchesAddUp || a.increase == 0) {
		a.increase += t.increase
	}
	return a
}

func (p *Pack) rollHelp(t team, roller *dice.Roller, log *explain.Log) (Help, error) {
	var help Help
	if len(t.hands) == 0 {
		return help, nil
	}
	var given aid
	for _, h := range t.hands {
		r, err := p.roll(h, roller, log)
		if err != nil {
			return help, err
		}
		verdict := p.judge(r, p.anyHit())
		help.Verdicts, given = append(help.Verdicts, verdict), p.addHelper(t, given, verdict)
	}
	if given.dice == t.mostDice {
		help.Dice = log.Figure(ruleTeamwork, given.dice, "teamwork.dice_capped")
	} else {
		help.Dice = log.Figure(ruleTeamwork, given.dice, "teamwork.dice")
	}
	help.ThresholdIncrease = log.Bonus(ruleTeamwork, given.increase, "teamwork.critical_glitch")
	return help, nil
}

// weighHelp lists all that a team's rolls can come to, by rising threshold increase.
func (s *scale) weighHelp(t team) []weightedAid {
	aids := []weightedAid{{chance: 1}}
	for _, h := range t.hands {
		rolls, next := s.weigh(h), tallies{}
		if !s.afford(judging * len(aids) * len(rolls)) {
			return nil
		}
		for _, sofar := range aids {
			for _, r := range rolls {
				if chance := sofar.chance * r.chance; chance > faint {
					given := s.addHelper(t, sofar.aid, s.judge(r.roll, s.anyHit()))
					next.at(given.increase).Add(given.dice, chance)
				}
			}
		}
		aids = nil
		for _, increase := range next.keys() {
			for size, chance := range next[increase].All() {
				aids = append(aids, weightedAid{aid{size, increase}, chance})
			}
		}
	}
	return aids
}

// tallies holds a distribution for each increase of a threshold.
type tallies map[int]*odds.Distribution

func (t tallies) at(increase int) *odds.Distribution {
	tally := t[increase]
	if tally == nil {
		tally = new(odds.Distribution)
		t[increase] = tally
	}
	return tally
}

// keys are sorted, so that sums run in a fixed order.
func (t tallies) keys() []int { return slices.Sorted(maps.Keys(t)) }
