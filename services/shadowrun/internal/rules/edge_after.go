package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// usesAfterRoll are those that act on a result returned earlier (SR-5).
var usesAfterRoll = []EdgeUse{Reroll, AfterRoll, CancelGlitch, BurnForSuccess}

// fits tells whether a use after the roll has anything to act on.
func (p *Pack) fits(use EdgeUse, r Roll) bool {
	switch use {
	case AfterRoll:
		return r.Dice > 0 || r.BoughtHits > 0 || p.Edge.AfterEmptyPool
	case Reroll:
		return r.misses() > 0
	case CancelGlitch:
		return p.judge(r, p.anyHit()).Glitch
	default:
		return true
	}
}

func (p *Pack) checkAmendment(at edgeTarget, use EdgeUse, runner *Runner) error {
	switch {
	case !slices.Contains(usesAfterRoll, use):
		return fault.Invalid("edgeUse", "edge.not_after")
	case at.roll.Edge.has(use) || at.roll.Edge.count()+at.earlierUses >= p.Edge.UsesPerTest:
		return p.errEdgeUsedUp()
	case p.fits(use, *at.roll):
		return p.checkPayment(runner, use)
	case use == AfterRoll:
		return fault.Forbidden(ruleEdge, "edge.nothing_rolled")
	case use == Reroll:
		return fault.Forbidden(ruleEdge, "edge.nothing_missed")
	default:
		return fault.Forbidden(ruleEdge, "edge.no_glitch")
	}
}

// handFor is the dice that a use after the roll throws.
func (p *Pack) handFor(at edgeTarget, use EdgeUse, rating int) hand {
	h := p.handOf(0, nil, dice.Purpose{Key: "edge"})
	h.ruleOfSix = p.EdgeUses[use].RuleOfSix
	if at.rushed {
		h.onesUpTo = p.Extended.RushedFacesUpTo
	}
	switch use {
	case AfterRoll:
		h.dice = rating
	case Reroll:
		h.dice = at.roll.misses()
	default:
	}
	return h
}

// addUse adds a use of Edge to a roll: the dice that it threw, and their waves under the Rule of Six (SR-5).
func (p *Pack) addUse(r *Roll, use EdgeUse, thrown, waves batch) {
	r.Edge |= 1 << use
	switch {
	case use != Reroll:
		p.addLater(r, thrown)
	case p.Glitch.LaterDiceCount:
		r.PoolHits += thrown.hits
		r.Ones = thrown.ones
	default:
		r.PoolHits += thrown.hits
	}
	p.addLater(r, waves)
}

// amend spends Edge on a roll already made, in a way that [Pack.checkAmendment] allows (SR-5).
func (p *Pack) amend(at edgeTarget, use EdgeUse, runner *Runner, roller *dice.Roller, log *explain.Log) error {
	h := p.handFor(at, use, runner.Edge)
	if err := p.pay(runner, use, log); err != nil {
		return err
	}
	faces, err := roller.Roll(h.dice, p.Dice.Sides, h.purpose)
	if err != nil {
		return err
	}
	var thrown, waves batch
	p.countInto(&thrown, faces, h.onesUpTo)
	if thrown.dice > 0 {
		log.Figure(ruleEdge, thrown.hits, "edge.rolled", explain.Int("dice", thrown.dice))
	}
	if h.ruleOfSix {
		waves, err = p.explode(faces, h, roller, log)
	}
	p.addUse(at.roll, use, thrown, waves)
	return err
}
