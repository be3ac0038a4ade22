package rules

import (
	"iter"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Symbol is a symbol on a narrative die.
type Symbol int

// The symbols.
const (
	AnySymbol Symbol = iota
	Success
	Advantage
	Triumph
	Failure
	Threat
	Despair
)

var symbolTerms = [...]struct{ one, many string }{
	Success:   {"symbol.success", "symbol.successes"},
	Advantage: {"symbol.advantage", "symbol.advantages"},
	Triumph:   {"symbol.triumph", "symbol.triumphs"},
	Failure:   {"symbol.failure", "symbol.failures"},
	Threat:    {"symbol.threat", "symbol.threats"},
	Despair:   {"symbol.despair", "symbol.despairs"},
}

// term words so many of a symbol.
func (s Symbol) term(count int) explain.Arg {
	if count == 1 {
		return explain.Term("symbol", symbolTerms[s].one)
	}
	return explain.Term("symbol", symbolTerms[s].many)
}

// Each yields the symbols that a side's marks hold, with their counts.
func (m SideSymbols) Each(side Side) iter.Seq2[Symbol, int] {
	symbols := [Sides][3]Symbol{Crew: {Success, Advantage, Triumph}, GM: {Failure, Threat, Despair}}[side]
	return func(yield func(Symbol, int) bool) {
		for i, count := range [...]int{m.Primary, m.Secondary, m.Critical} {
			if count > 0 && !yield(symbols[i], count) {
				return
			}
		}
	}
}

// Unspent is a number of each symbol that can be spent. Its successes are extra ones.
type Unspent [Despair + 1]int

// unspentOf is what a result has to spend (AST-1, AST-7).
func (p *Pack) unspentOf(result Result) Unspent {
	return Unspent{
		Success:   max(result.NetSuccesses-p.Symbols.SuccessesNeeded, 0),
		Advantage: max(result.NetAdvantages, 0),
		Triumph:   result.Triumphs,
		Threat:    max(-result.NetAdvantages, 0),
		Despair:   result.Despairs,
	}
}

// priceTerm words so many of a symbol as a payment, where a success is an extra one.
func (s Symbol) priceTerm(count int) explain.Arg {
	switch {
	case s != Success:
		return s.term(count)
	case count == 1:
		return explain.Term("symbol", "symbol.extra_success")
	default:
		return explain.Term("symbol", "symbol.extra_successes")
	}
}
