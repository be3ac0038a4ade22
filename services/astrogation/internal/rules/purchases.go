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

// purchaseItem is a purchase whose effect has been found in the pack.
type purchaseItem struct {
	effect *Effect
	times  int
	symbol Symbol
}

// spendingState is what a result has bought, and the symbols that it has left.
// Only [spendingState.buy] takes symbols away, so none is spent twice (AST-7).
type spendingState struct {
	resolvedPlot

	success bool
	unspent Unspent
	items   []purchaseItem
	total   Impact
}

// buyAll pays for purchases, and returns them with what paid. Those with the
// fewest ways to pay go first, and then the cheapest, so that no purchase
// takes a symbol that another cannot do without.
func (l *spendingState) buyAll(field string, purchases []Purchase, log *explain.Log) ([]purchaseItem, error) {
	wanted := make([]purchaseItem, len(purchases))
	for i, purchase := range purchases {
		effect, err := l.pack.EffectsByName.Required("effect", purchase.Effect)
		if err != nil {
			return nil, fault.Under(fault.Item(field, i), err)
		}
		wanted[i] = purchaseItem{effect, purchase.Times, purchase.PayWith}
		if len(l.waysToPay(wanted[i])) == 0 {
			symbol := purchase.PayWith.priceTerm(0)
			return nil, fault.Forbidden(ruleSpending, "spend.wrong_symbol", explain.Named("effect", effect.Name), symbol)
		}
	}
	slices.SortStableFunc(wanted, func(a, b purchaseItem) int {
		first := l.waysToPay(a)
		second := l.waysToPay(b)
		return cmp.Or(cmp.Compare(len(first), len(second)), cmp.Compare(first[0].Count, second[0].Count))
	})
	var paid []purchaseItem
	for _, want := range wanted {
		bought, err := l.buy(want, log)
		if err != nil {
			return nil, err
		}
		paid = append(paid, bought...)
	}
	return paid, nil
}

func (l *spendingState) waysToPay(want purchaseItem) []Payment {
	return slices.DeleteFunc(l.pack.payments(want.effect.Row), func(way Payment) bool {
		return want.symbol != AnySymbol && way.Symbol != want.symbol
	})
}

// affordable tells how many purchases the unspent symbols pay for, by all these ways together.
func (l *spendingState) affordable(ways []Payment) int {
	times := 0
	for _, way := range ways {
		times += l.unspent[way.Symbol] / way.Count
	}
	return times
}

// buy pays for one purchase in full, or changes nothing (AST-7).
func (l *spendingState) buy(want purchaseItem, log *explain.Log) ([]purchaseItem, error) {
	if err := l.checkAllowed(want.effect, want.times); err != nil {
		return nil, err
	}
	name := explain.Named("effect", want.effect.Name)
	ways := l.waysToPay(want)
	if can := l.affordable(ways); can < want.times {
		return nil, fault.Forbidden(ruleSpending, "spend.unaffordable", name, explain.Int("wanted", want.times),
			explain.Int("can", can), explain.Int("count", ways[0].Count), ways[0].Symbol.priceTerm(ways[0].Count))
	}
	l.total = l.total.with(&want.effect.Impact, want.times)
	var paid []purchaseItem
	for _, way := range ways {
		times := min(want.times, l.unspent[way.Symbol]/way.Count)
		if times == 0 {
			continue
		}
		cost := times * way.Count
		l.unspent[way.Symbol] -= log.Figure(ruleSpending, cost, "spend.bought", name, explain.Int("times", times),
			way.Symbol.priceTerm(cost))
		want.times -= times
		paid = append(paid, purchaseItem{want.effect, times, way.Symbol})
	}
	l.items = merge(l.items, paid)
	return paid, nil
}

// checkAllowed refuses an effect that this jump cannot have, or that conflicts with one already bought (AST-7).
func (l *spendingState) checkAllowed(effect *Effect, times int) error {
	name := explain.Named("effect", effect.Name)
	rules := &l.pack.Spending
	switch {
	case rules.needsSuccess(effect) && !l.success:
		return fault.Forbidden(ruleSpending, "spend.needs_success", name)
	case effect.CalculationTime == MicroJump && l.Distance > rules.MaxMicroJumpDistance:
		return fault.Forbidden(ruleSpending, "spend.too_far", name, explain.Named("distance", l.distance.Name))
	case times > 1 && !effect.Row.Repeatable:
		return fault.Forbidden(ruleSpending, "spend.once", name)
	}
	for _, earlier := range l.items {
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

// needsSuccess tells whether an effect can only follow a jump that is made (AST-7).
func (r *SpendingRules) needsSuccess(effect *Effect) bool {
	return effect.NeedsSuccess || effect.Row.Table == TravelTable && r.TravelNeedsSuccess
}

// merge adds items to others, keeping one for each effect and symbol.
func merge(items, added []purchaseItem) []purchaseItem {
	for _, next := range added {
		at := slices.IndexFunc(items, func(l purchaseItem) bool { return l.effect == next.effect && l.symbol == next.symbol })
		if at < 0 {
			items = append(items, next)
		} else {
			items[at].times += next.times
		}
	}
	return items
}

func purchasesOf(items []purchaseItem) []Purchase {
	purchases := make([]Purchase, len(items))
	for i, l := range items {
		purchases[i] = Purchase{Effect: l.effect.ID, Times: l.times, PayWith: l.symbol}
	}
	return purchases
}
