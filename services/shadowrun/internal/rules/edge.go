package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// EdgeUse is a way to spend Edge.
type EdgeUse int

// The uses of SR-5.
const (
	NoEdge EdgeUse = iota
	BeforeRoll
	AfterRoll
	Reroll
	CancelGlitch
	GoFirst
	ExtraPass
	LongShot
	BurnForSuccess
	BurnToSurvive
)

// usesAfterRoll are those that act on a result returned earlier.
var usesAfterRoll = []EdgeUse{Reroll, AfterRoll, CancelGlitch, BurnForSuccess}

// EdgeRule is the price of one use, and whether its dice explode.
type EdgeRule struct {
	Name          explain.Name
	Points, Burns int
	RuleOfSix     bool
}

// EdgeRulings says when Edge may be used, where the rules leave a doubt.
type EdgeRulings struct {
	BurningNeedsPoint bool
	OnEveryInterval   bool // of an extended test
	AfterEmptyPool    bool
}

func errSecondUse() error { return fault.Forbidden(ruleEdge, "edge.second_use") }

func (p *Pack) checkPayment(r *Runner, use EdgeUse) error {
	switch rule, allowed := p.EdgeUses[use]; {
	case !allowed:
		return fault.Forbidden(ruleEdge, "edge.not_allowed")
	case r == nil:
		return fault.Invalid("runner", "edge.needs_runner")
	case r.Edge < max(rule.Burns, 1):
		return fault.Forbidden(ruleEdge, "edge.rating_too_low", who(r), explain.Int("edge", r.Edge))
	case r.EdgePoints < rule.Points, rule.Burns > 0 && p.Edge.BurningNeedsPoint && r.EdgePoints == 0:
		return fault.Forbidden(ruleEdge, "edge.no_points", who(r), explain.Int("points", r.EdgePoints))
	default:
		return nil
	}
}

func (p *Pack) canPay(r *Runner, use EdgeUse) bool { return p.checkPayment(r, use) == nil }

// pay takes the price of a use from a runner (SR-5).
func (p *Pack) pay(r *Runner, use EdgeUse, log *explain.Log) error {
	if err := p.checkPayment(r, use); err != nil {
		return err
	}
	rule := p.EdgeUses[use]
	r.Edge -= rule.Burns
	r.EdgePoints = min(r.EdgePoints-rule.Points, r.Edge)
	log.Note(ruleEdge, "edge.paid", explain.Named("use", rule.Name), who(r), explain.Int("points", r.EdgePoints), explain.Int("edge", r.Edge))
	return nil
}

// useBefore tells what Edge spent beforehand is: on an empty pool, always a long shot (SR-5).
func useBefore(size int) EdgeUse {
	if size <= 0 {
		return LongShot
	}
	return BeforeRoll
}

// spendBefore pays for a use of Edge that comes before the roll, and puts it in the hand.
func (p *Pack) spendBefore(h hand, use EdgeUse, log *explain.Log) (hand, error) {
	switch {
	case use == NoEdge:
		return h, nil
	case h.ruleOfSix:
		return h, errSecondUse()
	case use == LongShot && h.dice > 0:
		return h, fault.Forbidden(ruleEdge, "edge.long_shot_with_dice", explain.Int("dice", h.dice))
	case use == BeforeRoll || use == LongShot:
		use = useBefore(h.dice)
	case use != BurnForSuccess:
		return h, fault.Forbidden(ruleEdge, "edge.not_before")
	}
	if h.runner != nil {
		h.edge, h.edgeDice = use, h.runner.Edge
	}
	return h, p.pay(h.runner, use, log)
}

// withEdgeBefore is the hand as it would be with Edge spent first, if it can be. Nobody pays.
func (p *Pack) withEdgeBefore(h hand) (hand, bool) {
	if h.ruleOfSix || !p.canPay(h.runner, useBefore(h.dice)) || p.checkPurchase(h, BeforeRoll) != nil {
		return h, false
	}
	h.edge, h.edgeDice = BeforeRoll, h.runner.Edge
	return h, true
}

// fits tells whether a use after the roll has anything to act on.
func (p *Pack) fits(use EdgeUse, r Roll) bool {
	switch use {
	case AfterRoll:
		return r.Dice > 0 || r.BoughtHits > 0 || p.Edge.AfterEmptyPool
	case Reroll:
		return r.Dice > r.PoolHits
	case CancelGlitch:
		return p.judge(r, p.anyHit()).Glitch
	default:
		return true
	}
}

func (p *Pack) checkAmendment(at stake, use EdgeUse, runner *Runner) error {
	switch {
	case !slices.Contains(usesAfterRoll, use):
		return fault.Invalid("use", "edge.not_after")
	case at.roll.Edge != NoEdge || at.edgeUsed:
		return errSecondUse()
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

// diceAfter is how many dice a use after the roll throws.
func diceAfter(r Roll, use EdgeUse, rating int) int {
	switch use {
	case AfterRoll:
		return rating
	case Reroll:
		return r.Dice - r.PoolHits
	default:
		return 0
	}
}

// amended is a roll with a use of Edge added, and the hits of that use's dice.
func (r Roll) amended(use EdgeUse, hits, exploded int) Roll {
	r.Edge, r.EdgeHits = use, r.EdgeHits+exploded
	if use == Reroll {
		r.PoolHits += hits
	} else {
		r.EdgeHits += hits
	}
	return r
}

// amend spends Edge on a roll already made, in a way that [Pack.checkAmendment] allows (SR-5).
func (p *Pack) amend(r Roll, use EdgeUse, runner *Runner, roller *dice.Roller, log *explain.Log) (Roll, error) {
	size := diceAfter(r, use, runner.Edge)
	if err := p.pay(runner, use, log); err != nil || size == 0 {
		return r.amended(use, 0, 0), err
	}
	faces, err := roller.Roll(size, p.Dice.Sides, dice.Purpose{Key: "edge"})
	if err != nil {
		return r, err
	}
	hits, exploded := log.Figure(ruleEdge, countFrom(faces, p.Dice.HitFrom), "edge.rolled", explain.Int("dice", size)), 0
	if p.EdgeUses[use].RuleOfSix {
		exploded, err = p.explode(faces, "", roller, log)
	}
	return r.amended(use, hits, exploded), err
}

// eachAmendment visits every roll that [Pack.amend] can make of one, but those rarer than least.
func (s *scale) eachAmendment(r Roll, use EdgeUse, rating int, least float64, visit func(amended Roll, chance float64)) {
	h, explodes := hand{dice: diceAfter(r, use, rating)}, s.EdgeUses[use].RuleOfSix
	if use != Reroll { // Every hit is an Edge hit, so the waves need not be told apart.
		h.ruleOfSix, explodes = explodes, false
	}
	for _, first := range s.weighHits(h) {
		if first.chance < least {
			continue
		}
		hits := first.roll.hits(0)
		for exploded, chance := range s.addedHits(hits, explodes).All() {
			if !s.afford(judging) {
				return
			}
			visit(r.amended(use, hits, exploded), first.chance*chance)
		}
	}
}
