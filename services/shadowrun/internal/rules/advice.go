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

// undecided returns the pool with no Edge spent and no hit bought, since advice chooses those.
func (pool Pool) undecided() Pool {
	pool.Edge = NoEdge
	pool.Buy = 0
	return pool
}

// advise ranks the ways to go about an oddsQuery on which nothing is spent or bought yet.
func (calc *calculator) advise(query oddsQuery, log *explain.Log) ([]Choice, error) {
	h := query.hand
	choices := []Choice{{Strategy: JustRoll, Chances: calc.oddsOf(query).Chances}}
	if boosted, ok := calc.withEdgeBefore(h); ok {
		query.hand = boosted
		choices = append(choices, Choice{Strategy: EdgeBefore, EdgeSpent: 1, Chances: calc.oddsOf(query).Chances})
	}
	query.hand = h
	if !h.ruleOfSix && len(calc.payable(h.runner, Reroll, AfterRoll)) > 0 {
		choices = append(choices, calc.holdEdge(query))
	}
	for bought := 1; bought <= calc.affordableHits(h.dice); bought++ {
		query.hand.buy = bought
		if calc.checkPurchase(query.hand, NoEdge) == nil {
			choices = append(choices, Choice{Strategy: BuyHits, BoughtHits: query.hand.buy, Chances: calc.oddsOf(query).Chances})
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		return cmp.Or(compareChances(b.Success, a.Success), compareChances(a.EdgeSpent, b.EdgeSpent), compareChances(a.Glitch, b.Glitch))
	})
	best := choices[0]
	log.Conclude("advice.summary", explain.Term("strategy", strategyTerms[best.Strategy]),
		explain.Decimal("success", best.Success), explain.Decimal("spent", best.EdgeSpent))
	return choices, calc.err()
}

// holdEdge rolls first and, after a failure that Edge could fix, spends it on the use likeliest to succeed (SR-5).
func (calc *calculator) holdEdge(query oddsQuery) Choice {
	choice := Choice{Strategy: HoldEdge}
	runner := query.hand.runner
	uses := calc.payable(runner, Reroll, AfterRoll)
	calc.each(query, func(r Roll, against *opposition, chance float64) {
		verdict := calc.judge(r, against.goal)
		var best Chances
		for _, use := range uses {
			if verdict.Success || !calc.fits(use, r) {
				continue
			}
			var fixed Chances
			calc.eachAmendment(edgeTarget{roll: &r}, use, runner.Edge, negligible/chance, func(amended Roll, after float64) {
				fixed.add(calc.judge(amended, against.goal), chance*after)
			})
			if fixed.Success > best.Success {
				best = fixed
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
