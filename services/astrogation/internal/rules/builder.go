package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// influence is an adjustment, and what it comes from.
type influence struct {
	cause
	*Adjustment
}

func adjustmentsOf(influences []influence, adjustments []Adjustment) []influence {
	for i := range adjustments {
		by := cause{FromAdjustment, explain.Name{English: adjustments[i].Label}}
		influences = append(influences, influence{by, &adjustments[i]})
	}
	return influences
}

// builder makes a check, and accounts for every change to it.
type builder struct {
	Check

	pack    *Pack
	log     *explain.Log
	changes *[]PoolChange // nil when nobody asks for them
}

// build adds dice, upgrades, downgrades and removes dice, in that order (AST-2).
func (b *builder) build(influences []influence) {
	for _, in := range influences {
		b.add(in.cause, in.Add)
	}
	for _, in := range influences {
		for side := range Sides {
			b.upgrade(in.cause, side, in.Upgrades[side])
		}
	}
	for _, in := range influences {
		for side := range Sides {
			b.downgrade(in.cause, side, in.Downgrades[side])
		}
	}
	for _, in := range influences {
		b.remove(in.cause, in.Remove)
		b.changeSymbols(in.cause, &b.Added, in.AddSymbols, +1)
		b.changeSymbols(in.cause, &b.Removed, in.RemoveSymbols, -1)
	}
}

func (b *builder) add(by cause, dice Pool) {
	for kind := range Kinds {
		if dice[kind] != 0 {
			by.record(b.log, diceStep, dice[kind], kind.term())
		}
	}
	b.apply(by, dice)
}

// remove ignores the dice that the pool does not have (AST-2).
func (b *builder) remove(by cause, dice Pool) {
	for kind := range Kinds {
		dice[kind] = -min(dice[kind], b.Pool[kind])
	}
	b.add(by, dice)
}

// upgrade turns plain dice. With none left it adds one, which the next upgrade turns (AST-2).
func (b *builder) upgrade(by cause, side Side, times int) {
	kinds := sideDice[side]
	turned := min(times, b.Pool[kinds.plain])
	if !b.pack.Crew.SurplusUpgradeAddsDie {
		times = turned
	}
	if times == 0 {
		return
	}
	surplus := times - turned
	var change Pool
	change[kinds.upgraded] = turned + surplus/2
	change[kinds.plain] = surplus%2 - turned
	by.record(b.log, upgradeStep, times, side.term())
	b.apply(by, change)
}

// downgrade turns upgraded dice back, as far as the pool has them (AST-2).
func (b *builder) downgrade(by cause, side Side, times int) {
	kinds := sideDice[side]
	turned := min(times, b.Pool[kinds.upgraded])
	if turned == 0 {
		return
	}
	var change Pool
	change[kinds.upgraded] = -turned
	change[kinds.plain] = turned
	by.record(b.log, downgradeStep, turned, side.term())
	b.apply(by, change)
}

func (b *builder) apply(by cause, change Pool) {
	b.Pool = b.Pool.Plus(change)
	if b.changes != nil && change != (Pool{}) {
		*b.changes = append(*b.changes, by.change(change))
	}
}

// changeSymbols sums symbols into total. The sign is that of their steps.
func (b *builder) changeSymbols(by cause, total *Symbols, symbols Symbols, sign int) {
	if symbols == (Symbols{}) {
		return
	}
	for side := range Sides {
		total[side] = total[side].plus(symbols[side])
		for symbol, count := range symbols[side].Each(side) {
			by.record(b.log, symbolStep, sign*count, symbol.term(count))
		}
	}
}

func (b *builder) checkLimits() error {
	for _, counts := range [...]SideSymbols{b.Added[Crew], b.Added[GM], b.Removed[Crew], b.Removed[GM]} {
		if max(counts.Primary, counts.Secondary, counts.Critical) > MaxSymbols {
			return fault.Invalid("adjustments", "pool.too_many_symbols", explain.Int("max", MaxSymbols))
		}
	}
	return b.Pool.checkSize()
}
