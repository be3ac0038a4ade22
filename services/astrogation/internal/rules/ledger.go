package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Purchase is one effect, bought once or more.
type Purchase struct {
	Effect  string
	Times   int
	PayWith Symbol
}

// line is a purchase whose effect has been found in the pack.
type line struct {
	effect *Effect
	times  int
	symbol Symbol
}

// ledger keeps the account of a result: what it has bought, and what it has left.
// Symbols leave the purse only in [ledger.buy], so none is spent twice (AST-7).
type ledger struct {
	course

	success bool
	purse   Purse
	lines   []line
	total   Impact
}

// buyAll pays for purchases, and returns them with what paid. Those with the
// fewest ways to pay go first, and then the cheapest, so that no purchase
// takes a symbol that another cannot do without.
func (l *ledger) buyAll(field string, purchases []Purchase, log *explain.Log) ([]line, error) {
	wanted := make([]line, len(purchases))
	for i, purchase := range purchases {
		effect, err := l.pack.EffectsByName.Required("effect", purchase.Effect)
		if err != nil {
			return nil, fault.Under(fault.Item(field, i), err)
		}
		wanted[i] = line{effect, purchase.Times, purchase.PayWith}
		if len(l.waysToPay(wanted[i])) == 0 {
			return nil, fault.Forbidden(ruleSpending, "spend.wrong_symbol", explain.Named("effect", effect.Name), purchase.PayWith.priceTerm(0))
		}
	}
	slices.SortStableFunc(wanted, func(a, b line) int {
		first, second := l.waysToPay(a), l.waysToPay(b)
		return cmp.Or(cmp.Compare(len(first), len(second)), cmp.Compare(first[0].Count, second[0].Count))
	})
	var paid []line
	for _, want := range wanted {
		bought, err := l.buy(want, log)
		if err != nil {
			return nil, err
		}
		paid = append(paid, bought...)
	}
	return paid, nil
}

func (l *ledger) waysToPay(want line) []Payment {
	return slices.DeleteFunc(l.pack.payments(want.effect.Row), func(way Payment) bool {
		return want.symbol != AnySymbol && way.Symbol != want.symbol
	})
}

// affordable tells how many times the purse pays, by all these ways together.
func (l *ledger) affordable(ways []Payment) int {
	times := 0
	for _, way := range ways {
		times += l.purse[way.Symbol] / way.Count
	}
	return times
}

// buy pays for one purchase in full, or changes nothing (AST-7).
func (l *ledger) buy(want line, log *explain.Log) ([]line, error) {
	if err := l.checkAllowed(want.effect, want.times); err != nil {
		return nil, err
	}
	name, ways := explain.Named("effect", want.effect.Name), l.waysToPay(want)
	if can := l.affordable(ways); can < want.times {
		return nil, fault.Forbidden(ruleSpending, "spend.unaffordable", name, explain.Int("wanted", want.times),
			explain.Int("can", can), explain.Int("count", ways[0].Count), ways[0].Symbol.priceTerm(ways[0].Count))
	}
	l.total = l.total.with(&want.effect.Impact, want.times)
	var paid []line
	for _, way := range ways {
		times := min(want.times, l.purse[way.Symbol]/way.Count)
		if times == 0 {
			continue
		}
		cost := times * way.Count
		l.purse[way.Symbol] -= log.Figure(ruleSpending, cost, "spend.bought", name, explain.Int("times", times), way.Symbol.priceTerm(cost))
		want.times -= times
		paid = append(paid, line{want.effect, times, way.Symbol})
	}
	l.lines = merge(l.lines, paid)
	return paid, nil
}

// checkAllowed refuses an effect that this jump cannot have, or that conflicts with one already bought (AST-7).
func (l *ledger) checkAllowed(effect *Effect, times int) error {
	name, rules := explain.Named("effect", effect.Name), &l.pack.Spending
	switch {
	case effect.Row.Table == TravelTable && rules.TravelNeedsSuccess && !l.success:
		return fault.Forbidden(ruleSpending, "spend.needs_success", name)
	case effect.CalculationTime == MicroJump && l.Distance > rules.MaxMicroJumpDistance:
		return fault.Forbidden(ruleSpending, "spend.too_far", name, explain.Named("distance", l.distance.Name))
	case times > 1 && !effect.Row.Repeatable:
		return fault.Forbidden(ruleSpending, "spend.once", name)
	}
	for _, earlier := range l.lines {
		usesUpRow := earlier.effect.Row == effect.Row && !effect.Row.Repeatable
		sharesGroup := effect.ExclusiveGroup != "" && earlier.effect.ExclusiveGroup == effect.ExclusiveGroup
		switch {
		case earlier.effect == effect && usesUpRow:
			return fault.Forbidden(ruleSpending, "spend.once", name)
		case earlier.effect != effect && (usesUpRow || sharesGroup):
			return fault.Forbidden(ruleSpending, "spend.conflict", name, explain.Named("other", earlier.effect.Name))
		}
	}
	return nil
}

// merge adds lines to others, keeping one for each effect and symbol.
func merge(lines, added []line) []line {
	for _, next := range added {
		at := slices.IndexFunc(lines, func(l line) bool { return l.effect == next.effect && l.symbol == next.symbol })
		if at < 0 {
			lines = append(lines, next)
		} else {
			lines[at].times += next.times
		}
	}
	return lines
}

func purchasesOf(lines []line) []Purchase {
	purchases := make([]Purchase, len(lines))
	for i, l := range lines {
		purchases[i] = Purchase{Effect: l.effect.ID, Times: l.times, PayWith: l.symbol}
	}
	return purchases
}
