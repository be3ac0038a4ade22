package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Strategy is a way to go about a roll.
type Strategy int

// The strategies.
const (
	JustRoll Strategy = iota
	EdgeBefore
	HoldEdge
	BuyHits
)

var strategyTerms = [...]string{
	JustRoll: "strategy.roll", EdgeBefore: "strategy.edge_before", HoldEdge: "strategy.hold_edge", BuyHits: "strategy.buy_hits",
}

// Choice is a strategy, and what it is worth.
type Choice struct {
	Chances

	Strategy   Strategy
	BoughtHits int
	EdgeSpent  float64 // the chance of it
}

// undecided strips a pool of the choices that advice is to make.
func (pool Pool) undecided() Pool {
	pool.Edge, pool.Buy = NoEdge, 0
	return pool
}

// advise ranks the ways to go about a wager on which nothing is spent or bought yet.
func (s *scale) advise(w wager, log *explain.Log) ([]Choice, error) {
	h := w.hand
	choices := []Choice{{Strategy: JustRoll, Chances: s.oddsOf(w).Chances}}
	if boosted, ok := s.withEdgeBefore(h); ok {
		w.hand = boosted
		choices = append(choices, Choice{Strategy: EdgeBefore, EdgeSpent: 1, Chances: s.oddsOf(w).Chances})
	}
	if w.hand = h; !h.ruleOfSix && len(s.payable(h.runner, Reroll, AfterRoll)) > 0 {
		choices = append(choices, s.holdEdge(w))
	}
	for w.hand.buy = 1; w.hand.buy <= s.affordableHits(h.dice); w.hand.buy++ {
		if s.checkPurchase(w.hand, NoEdge) == nil {
			choices = append(choices, Choice{Strategy: BuyHits, BoughtHits: w.hand.buy, Chances: s.oddsOf(w).Chances})
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		return cmp.Or(compareChances(b.Success, a.Success), compareChances(a.EdgeSpent, b.EdgeSpent), compareChances(a.Glitch, b.Glitch))
	})
	best := choices[0]
	log.Conclude("advice.summary", explain.Term("strategy", strategyTerms[best.Strategy]),
		explain.Decimal("success", best.Success), explain.Decimal("spent", best.EdgeSpent))
	return choices, s.err()
}

// holdEdge rolls first and, after a failure that Edge could mend, spends it on the likeliest cure (SR-5).
func (s *scale) holdEdge(w wager) Choice {
	choice, runner := Choice{Strategy: HoldEdge}, w.hand.runner
	uses := s.payable(runner, Reroll, AfterRoll)
	s.each(w, func(r Roll, against *prospect, chance float64) {
		verdict := s.judge(r, against.goal)
		var best Chances
		for _, use := range uses {
			if verdict.Success || !s.fits(use, r) {
				continue
			}
			var cured Chances
			s.eachAmendment(stake{roll: &r}, use, runner.Edge, faint/chance, func(amended Roll, after float64) {
				cured.add(s.judge(amended, against.goal), chance*after)
			})
			if cured.Success > best.Success {
				best = cured
			}
		}
		if best.Success == 0 {
			choice.add(verdict, chance)
			return
		}
		choice.EdgeSpent += chance
		choice.Success += best.Success
		choice.CriticalSuccess += best.CriticalSuccess
		choice.Glitch += best.Glitch
		choice.CriticalGlitch += best.CriticalGlitch
	})
	return choice
}

// compareChances orders figures, and takes for equal those that differ only by rounding.
func compareChances(a, b float64) int {
	const finest = 1e-12
	if math.Abs(a-b) <= finest*max(a, b) {
		return 0
	}
	return cmp.Compare(a, b)
}
