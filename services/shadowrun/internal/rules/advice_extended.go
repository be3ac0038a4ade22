package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// ExtendedChoice is one way to go on with an extended test, and what it is worth.
type ExtendedChoice struct {
	Rushed    bool
	Strategy  Strategy
	RollsLeft int
	Odds      ExtendedOdds
	EdgeSpent float64 // the chance of it
}

// AdviseExtended ranks rushing and not, each without Edge, with Edge on the next roll, and holding Edge.
func (p *Pack) AdviseExtended(test *ExtendedTest, log *explain.Log) ([]ExtendedChoice, error) {
	paces, err := p.planPaces(test, log)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	var choices []ExtendedChoice
	for _, e := range paces {
		choices = append(choices, e.choice(JustRoll, calc.extendedOdds(e), 0))
		if boosted, ok := p.withEdgeBefore(e.hand); ok && !p.edgeIsUsedUp(e.from) && e.rollsLeft > 0 {
			e.hand = boosted
			choices = append(choices, e.choice(EdgeBefore, calc.extendedOdds(e), 1))
		}
	}
	if err := calc.err(); err != nil {
		return nil, err
	}
	// Holding Edge takes the most work, and the other choices are worth having without it.
	if held := calc.holdingChoices(paces); calc.err() == nil {
		choices = append(choices, held...)
	} else {
		log.Note(ruleEdge, "extended.holding_too_costly")
	}
	slices.SortStableFunc(choices, func(a, b ExtendedChoice) int {
		return cmp.Or(compareChances(b.Odds.Success, a.Odds.Success), compareChances(a.EdgeSpent, b.EdgeSpent),
			compareChances(a.Odds.ExpectedTime, b.Odds.ExpectedTime))
	})
	best := choices[0]
	pace := "extended.pace.steady"
	if best.Rushed {
		pace = "extended.pace.rushed"
	}
	log.Conclude("extended.advice.summary", explain.Term("pace", pace),
		explain.Term("strategy", strategyTerms[best.Strategy]), explain.Decimal("success", best.Odds.Success))
	return choices, nil
}

// planPaces plans a test unhurried, then rushed, with nothing spent by the leader.
func (p *Pack) planPaces(test *ExtendedTest, log *explain.Log) ([]plannedExtended, error) {
	if _, _, err := p.assemble(&test.Test, log); err != nil {
		return nil, err
	}
	var paces []plannedExtended
	helpers := test.Team
	for _, rushed := range []bool{false, true} {
		test.Rushed = rushed
		test.Edge = NoEdge
		test.Team = helpers.copied()
		planned, err := p.planExtended(test, log)
		if err != nil {
			return nil, err
		}
		paces = append(paces, planned)
		log = nil // The pool is the same both ways, so it is explained once.
	}
	return paces, nil
}

func (e plannedExtended) choice(strategy Strategy, o ExtendedOdds, edgeSpent float64) ExtendedChoice {
	return ExtendedChoice{Rushed: e.rushed, Strategy: strategy, RollsLeft: e.rollsLeft, Odds: o, EdgeSpent: edgeSpent}
}
