package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// GroupRules says what a group adds to its largest pool.
type GroupRules struct {
	MinMembers        int
	DicePerMember     int
	FirstMemberCounts bool
	MaxDice           int // or 0
}

// OpposedTest is a pool against one opponent or a group.
type OpposedTest struct {
	Test // with no threshold

	OpposingPools     []int
	Opposing          Pool // its Dice come from OpposingPools
	OpposingCombatant string
	RerollTies        bool
}

// Outcome is how an opposed test ends for the active side.
type Outcome int

// The outcomes.
const (
	Win Outcome = iota
	Tie
	Loss
)

var outcomeTerms = [...]string{Win: "opposed.win", Tie: "opposed.tie", Loss: "opposed.loss"}

// RolledOpposed is both rolls of an opposed test.
type RolledOpposed struct {
	Heading

	Active, Opposing Roll
	Increase         int // the hits that the helpers' critical glitches give the other side
}

// OpposedResult is how they come out.
type OpposedResult struct {
	Outcome          Outcome
	Active, Opposing Verdict
	NetHits          int
}

// OpposedRoll is all that [Pack.RollOpposed] did.
type OpposedRoll struct {
	Result       OpposedResult
	Rolled       *RolledOpposed
	Help         Help
	TiesRerolled int
}

type plannedOpposed struct {
	active, opposing hand
	team             team
	heading          Heading
}

// moreHits are the terms of an opposed test for one side, against which so many further hits count (SR-2, SR-4).
func moreHits(handicap int) contest { return contest{netHits: 1, handicap: handicap} }

// RollOpposed rolls the helpers, the active side and the other; the last two again and again if ties are to be broken (SR-2, SR-4).
func (p *Pack) RollOpposed(test *OpposedTest, roller *dice.Roller, log *explain.Log) (OpposedRoll, error) {
	planned, err := p.planOpposed(test, log)
	if err != nil {
		return OpposedRoll{}, err
	}
	help, err := p.rollHelp(planned.team, roller, log)
	if err != nil {
		return OpposedRoll{}, err
	}
	planned.active.dice += help.Dice
	rolled := &RolledOpposed{Heading: planned.heading, Increase: help.ThresholdIncrease}
	for ties := 0; ; ties++ {
		rolled.Active, err = p.roll(planned.active, roller, log)
		if err != nil {
			return OpposedRoll{}, err
		}
		rolled.Opposing, err = p.roll(planned.opposing, roller, log)
		if err != nil {
			return OpposedRoll{}, err
		}
		if !test.RerollTies || !canRerollTie(rolled.Active, rolled.Opposing, rolled.Increase) {
			p.updateActing(test.Combat)
			return OpposedRoll{Result: rolled.settle(p, log), Rolled: rolled, Help: help, TiesRerolled: ties}, nil
		}
		log.Note(ruleOpposed, "opposed.reroll")
	}
}

func (p *Pack) planOpposed(test *OpposedTest, log *explain.Log) (planned plannedOpposed, err error) {
	leader, sheets, err := p.assemble(&test.Test, log)
	if err != nil {
		return planned, err
	}
	if sheets == nil {
		sheets = newRoster(test.Combat, leader)
	}
	other, _, err := sheets.resolve(test.OpposingCombatant, Unit{Runner: test.Opposing.Runner}, "opposingCombatant")
	if err != nil {
		return planned, err
	}
	test.Opposing.Runner = other.Runner
	if err := cmp.Or(p.checkOpponent(other.Runner, test.Opposing.Edge), p.checkOpposingPool(test)); err != nil {
		return planned, err
	}
	planned.heading = headingOf(leader, other, test.Ratings.skillTitle())
	planned.team, err = p.buildTeam(test.Team, test.Ratings, p.Teamwork.ThresholdIncrease, log)
	if err != nil {
		return planned, err
	}
	planned.active, err = p.build(test.Pool, occasion{Purpose: dice.Purpose{Key: "active"}}, log)
	if err != nil {
		return planned, err
	}
	planned.opposing, err = p.buildOpposing(test, log)
	return planned, err
}

// checkOpposingPool asks for the opposing pools or the opposing ratings, and reads the ratings.
func (p *Pack) checkOpposingPool(test *OpposedTest) error {
	ratings := test.Opposing.Ratings
	switch {
	case ratings == nil && len(test.OpposingPools) == 0:
		return fault.Invalid("opposingPools", "field.too_few_items", explain.Int("min", 1))
	case ratings != nil && len(test.OpposingPools) > 0:
		return fault.Invalid("opposingRatings", "field.excludes", explain.Text("other", "opposingPools"))
	default:
		return fault.Under("opposingRatings", p.readNamedRatings(ratings, test.Opposing.Runner))
	}
}

func (p *Pack) buildOpposing(test *OpposedTest, log *explain.Log) (hand, error) {
	pool := test.Opposing
	pool.Edge = NoEdge
	members := len(test.OpposingPools)
	if members > 0 {
		pool.Dice = slices.Max(test.OpposingPools)
	}
	h, err := p.build(pool, occasion{Purpose: dice.Purpose{Key: "opposing"}}, log)
	if err != nil {
		return h, fault.Under("opposingModifiers", err)
	}
	members = max(members, 1)
	h.dice += log.Bonus(ruleOpposed, p.Group.bonus(members), "opposed.group", explain.Int("members", members))
	return p.spendBefore(h, test.Opposing.Edge, log)
}

// checkOpponent checks the second runner of a test, whose field [Pack.build] does not know.
func (p *Pack) checkOpponent(opponent *Runner, spends ...EdgeUse) error {
	if opponent == nil && cmp.Or(spends...) != NoEdge {
		return fault.Invalid("opponent", "edge.needs_runner")
	}
	return p.checkRunner("opponent", opponent)
}

// bonus is the dice that a group adds to its largest pool (SR-2).
func (g GroupRules) bonus(members int) int {
	if members < g.MinMembers {
		return 0
	}
	if !g.FirstMemberCounts {
		members--
	}
	return min(members*g.DicePerMember, cmp.Or(g.MaxDice, math.MaxInt))
}

// canRerollTie tells a tie that more dice could break (SR-2).
func canRerollTie(active, opposing Roll, increase int) bool {
	return active.hits(0) == opposing.hits(0)+increase && active.Dice+opposing.Dice > 0 && !active.burned() && !opposing.burned()
}

func (p *Pack) oppose(active, opposing Roll, increase int) OpposedResult {
	result := OpposedResult{
		Outcome:  Tie,
		Active:   p.judge(active, p.toBeat(moreHits(increase), opposing)),
		Opposing: p.judge(opposing, p.toBeat(moreHits(-increase), active)),
	}
	result.NetHits = result.Active.Hits - result.Opposing.Hits - increase
	switch {
	case result.Active.Success:
		result.Outcome = Win
	case result.Opposing.Success:
		result.Outcome = Loss
	}
	return result
}

func (t *RolledOpposed) settle(p *Pack, log *explain.Log) OpposedResult {
	result := p.oppose(t.Active, t.Opposing, t.Increase)
	noteGlitch(result.Opposing, "opposing", log)
	log.Figure(ruleOpposed, result.NetHits, "net_hits")
	t.conclude(log, "opposed.summary", explain.Int("hits", result.Active.Hits), explain.Int("against", result.Opposing.Hits+t.Increase),
		cmp.Or(t.Vehicle, t.Opponent).label("opponent", "opposed.other_side"),
		explain.Term("outcome", outcomeTerms[result.Outcome]), result.Active.glitchTerm())
	return result
}

func (t *RolledOpposed) check() error {
	return fault.Join(t.Active.check("opposed.roll"), t.Opposing.check("opposed.opposingRoll"))
}

func (t *RolledOpposed) pick(p *Pack, s *Spending) (edgeTarget, error) {
	switch s.Role {
	case ActiveRole:
		return edgeTarget{roll: &t.Active, goal: p.toBeat(moreHits(t.Increase), t.Opposing)}, nil
	case OpposingRole:
		return edgeTarget{roll: &t.Opposing, goal: p.toBeat(moreHits(-t.Increase), t.Active)}, nil
	default:
		return edgeTarget{}, errNoSuchRoll()
	}
}

func (*RolledOpposed) prepare(*Pack, *Spending) error { return nil }

func (t *RolledOpposed) redo(p *Pack, _ *Spending, _ *dice.Roller, log *explain.Log) (Correction, error) {
	return Correction{Opposed: new(t.settle(p, log))}, nil
}
