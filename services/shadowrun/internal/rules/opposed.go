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
	Pool

	OpposingPools []int
	Opposing      Pool // its Dice come from OpposingPools
	RerollTies    bool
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
type RolledOpposed struct{ Active, Opposing Roll }

// OpposedResult is how they come out.
type OpposedResult struct {
	Outcome          Outcome
	Active, Opposing Verdict
}

// NetHits is the active side's lead.
func (r OpposedResult) NetHits() int { return r.Active.Hits - r.Opposing.Hits }

// moreHits are the terms of an opposed test, for either side (SR-2).
var moreHits = contest{netHits: 1}

// RollOpposed rolls the active side, then the other, again and again if ties are to be broken (SR-2).
func (p *Pack) RollOpposed(test OpposedTest, roller *dice.Roller, log *explain.Log) (result OpposedResult, rolled *RolledOpposed, ties int, err error) {
	active, opposing, err := p.planOpposed(test, log)
	if err != nil {
		return result, nil, 0, err
	}
	for rolled = new(RolledOpposed); ; ties++ {
		if rolled.Active, err = p.roll(active, roller, log); err != nil {
			return result, nil, 0, err
		}
		if rolled.Opposing, err = p.roll(opposing, roller, log); err != nil {
			return result, nil, 0, err
		}
		if !test.RerollTies || !canRerollTie(rolled.Active, rolled.Opposing) {
			return rolled.settle(p, log), rolled, ties, nil
		}
		log.Note(ruleOpposed, "opposed.reroll")
	}
}

func (p *Pack) planOpposed(test OpposedTest, log *explain.Log) (active, opposing hand, err error) {
	if err := p.checkOpponent(test.Opposing.Runner, test.Opposing.Edge); err != nil {
		return active, opposing, err
	}
	if active, err = p.build(test.Pool, occasion{Purpose: dice.Purpose{Key: "active"}}, log); err != nil {
		return active, opposing, err
	}
	pool := test.Opposing
	pool.Dice, pool.Edge = slices.Max(test.OpposingPools), NoEdge
	if opposing, err = p.build(pool, occasion{Purpose: dice.Purpose{Key: "opposing"}}, log); err != nil {
		return active, opposing, fault.Under("opposingModifiers", err)
	}
	members := len(test.OpposingPools)
	opposing.dice += log.Bonus(ruleOpposed, p.Group.bonus(members), "opposed.group", explain.Int("members", members))
	opposing, err = p.spendBefore(opposing, test.Opposing.Edge, log)
	return active, opposing, err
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
func canRerollTie(active, opposing Roll) bool {
	return active.hits(0) == opposing.hits(0) && active.Dice+opposing.Dice > 0 && !active.burned() && !opposing.burned()
}

func (p *Pack) oppose(active, opposing Roll) OpposedResult {
	result := OpposedResult{
		Outcome:  Tie,
		Active:   p.judge(active, p.toBeat(moreHits, opposing)),
		Opposing: p.judge(opposing, p.toBeat(moreHits, active)),
	}
	switch {
	case result.Active.Success:
		result.Outcome = Win
	case result.Opposing.Success:
		result.Outcome = Loss
	}
	return result
}

func (t *RolledOpposed) settle(p *Pack, log *explain.Log) OpposedResult {
	result := p.oppose(t.Active, t.Opposing)
	noteGlitch(result.Opposing, "opposing", log)
	log.Figure(ruleOpposed, result.NetHits(), "net_hits")
	log.Conclude("opposed.summary", explain.Int("hits", result.Active.Hits), explain.Int("against", result.Opposing.Hits),
		explain.Term("outcome", outcomeTerms[result.Outcome]), result.Active.glitchTerm())
	return result
}

func (t *RolledOpposed) check() error {
	return fault.Join(t.Active.check("opposed.roll"), t.Opposing.check("opposed.opposingRoll"))
}

func (t *RolledOpposed) pick(p *Pack, s Spending) (edgeTarget, error) {
	switch s.Role {
	case ActiveRole:
		return edgeTarget{roll: &t.Active, goal: p.toBeat(moreHits, t.Opposing)}, nil
	case OpposingRole:
		return edgeTarget{roll: &t.Opposing, goal: p.toBeat(moreHits, t.Active)}, nil
	default:
		return edgeTarget{}, errNoSuchRoll()
	}
}

func (*RolledOpposed) undo(*Pack, Spending) error { return nil }

func (t *RolledOpposed) redo(p *Pack, _ Spending, _ *dice.Roller, log *explain.Log) (Correction, error) {
	return Correction{Opposed: new(t.settle(p, log))}, nil
}
