package rules

import (
	"math/bits"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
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

// UseSet is the uses of Edge that one roll has had.
type UseSet uint16

// SetOf gathers uses into a set. [NoEdge] is none.
func SetOf(uses ...EdgeUse) UseSet {
	var set UseSet
	for _, use := range uses {
		set |= 1 << use
	}
	return set &^ (1 << NoEdge)
}

// List returns the uses, in the order of their constants.
func (s UseSet) List() []EdgeUse {
	var uses []EdgeUse
	for use := BeforeRoll; use <= BurnToSurvive; use++ {
		if s.has(use) {
			uses = append(uses, use)
		}
	}
	return uses
}

func (s UseSet) has(use EdgeUse) bool { return s&(1<<use) != 0 }

func (s UseSet) count() int { return bits.OnesCount16(uint16(s)) }

// EdgeRule is the price of one use, and whether its dice explode.
type EdgeRule struct {
	Name          explain.Name
	Points, Burns int
	RuleOfSix     bool
}

// EdgeRules says when and how often Edge may be used.
type EdgeRules struct {
	UsesPerTest       int
	ExtraPasses       int
	BurningNeedsPoint bool
	OnEveryInterval   bool // of an extended test
	AfterEmptyPool    bool
}

func (p *Pack) errEdgeUsedUp() error {
	if p.Edge.UsesPerTest == 1 {
		return fault.Forbidden(ruleEdge, "edge.second_use")
	}
	return fault.Forbidden(ruleEdge, "edge.too_many_uses", explain.Int("max", p.Edge.UsesPerTest))
}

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

// payable keeps the uses that a runner can pay for.
func (p *Pack) payable(r *Runner, uses ...EdgeUse) []EdgeUse {
	return slices.DeleteFunc(uses, func(use EdgeUse) bool { return !p.canPay(r, use) })
}

// pay takes the price of a use from a runner (SR-5).
func (p *Pack) pay(r *Runner, use EdgeUse, log *explain.Log) error {
	if err := p.checkPayment(r, use); err != nil {
		return err
	}
	rule := p.EdgeUses[use]
	r.Edge -= rule.Burns
	r.EdgePoints = min(r.EdgePoints-rule.Points, r.Edge)
	log.Note(ruleEdge, "edge.paid", explain.Named("use", rule.Name), who(r),
		explain.Int("points", r.EdgePoints), explain.Int("edge", r.Edge))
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
		return h, p.errEdgeUsedUp()
	case use == LongShot && h.dice > 0:
		return h, fault.Forbidden(ruleEdge, "edge.long_shot_with_dice", explain.Int("dice", h.dice))
	case use == BeforeRoll || use == LongShot:
		use = useBefore(h.dice)
	case use != BurnForSuccess:
		return h, fault.Forbidden(ruleEdge, "edge.not_before")
	}
	if h.runner != nil {
		h.edge = use
		h.edgeDice = h.runner.Edge
	}
	return h, p.pay(h.runner, use, log)
}

// withEdgeBefore is the hand as it would be with Edge spent first, if it can be. Nobody pays.
func (p *Pack) withEdgeBefore(h hand) (hand, bool) {
	if h.ruleOfSix || !p.canPay(h.runner, useBefore(h.dice)) || p.checkPurchase(h, BeforeRoll) != nil {
		return h, false
	}
	h.edge = BeforeRoll
	h.edgeDice = h.runner.Edge
	return h, true
}
