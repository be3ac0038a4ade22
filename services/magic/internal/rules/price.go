package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// MaxCost is the highest price of a casting, in PP.
const MaxCost = 10_000

// PriceRules is how a casting is priced (MAG-6).
type PriceRules struct {
	MinBaseCost         int
	PerRung             int
	Order               [aspects]Aspect // in which they are changed
	ExtrasAreMultiplied bool
	TargetsMustFitArea  bool
}

// Change climbs one aspect or multiplies it. The zero value leaves it alone.
type Change struct {
	To    RungID
	Times int
}

// Scaling is all that a caster pays for beyond the base cost.
type Scaling struct {
	Changes    [aspects]Change
	ExtraPower int
	Options    []string
}

// Price is what a casting costs, which is also the spell's level, and what that buys.
type Price struct {
	Cost  int
	Reach Reach
}

// chosenSpell is a spell that can be priced, with the options that the caster takes.
type chosenSpell struct {
	pack    *Pack
	spell   Spell
	options []Option
}

// price changes duration, range and area in turn, and adds the extras (MAG-6).
func (r chosenSpell) price(scaling Scaling, log *explain.Log) (Price, error) {
	var errs [aspects]error
	price := Price{Cost: log.Figure(rulePrice, r.spell.BaseCost, "price.base")}
	for aspect, change := range scaling.Changes {
		price.Reach[aspect], errs[aspect] = r.extent(Aspect(aspect), change)
	}
	if err := fault.Join(errs[:]...); err != nil {
		return Price{}, err
	}
	if r.pack.Price.ExtrasAreMultiplied {
		price.Cost += r.extras(scaling.ExtraPower, log)
	}
	for _, aspect := range r.pack.Price.Order {
		if price.Cost > MaxCost {
			break // It can only grow, and three products could overflow.
		}
		price.Cost = r.applyChange(price.Cost, aspect, price.Reach[aspect], log)
	}
	if !r.pack.Price.ExtrasAreMultiplied {
		price.Cost += r.extras(scaling.ExtraPower, log)
	}
	if price.Cost > MaxCost {
		return Price{}, fault.Invalid("scaling", "price.too_high", explain.Int("max", MaxCost))
	}
	if len(r.options) > 0 || scaling.ExtraPower > 0 {
		log.Figure(rulePrice, price.Cost, "price.total")
	}
	return price, nil
}

// ownIndex is the index of the spell's own rung on a ladder.
func (r chosenSpell) ownIndex(aspect Aspect) int {
	return r.pack.Ladders[aspect].index(r.spell.Rungs[aspect])
}

// extent is what a change makes of one aspect, if the rules allow it (MAG-6).
func (r chosenSpell) extent(aspect Aspect, change Change) (Extent, error) {
	own := r.pack.Ladders[aspect][r.ownIndex(aspect)]
	switch {
	case change.To != 0 && change.To != own.ID:
		return r.climb(aspect, change.To)
	case change.Times <= 1:
		return Extent{Rung: own, Times: 1}, nil
	case own.Size.Amount == 0:
		return Extent{}, forbidChange(aspect, "times", explain.Say("scaling.no_size",
			aspect.term(), explain.Named("rung", own.Name)))
	case r.spell.MultiplyingBarred:
		return Extent{}, forbidChange(aspect, "times", explain.Say("scaling.multiplying_barred", aspect.term()))
	default:
		return Extent{Rung: own, Times: change.Times}, nil
	}
}

func (r chosenSpell) climb(aspect Aspect, to RungID) (Extent, error) {
	ladder := r.pack.Ladders[aspect]
	own := r.ownIndex(aspect)
	switch index := ladder.index(to); {
	case index < 0:
		return Extent{}, rows.Missing("scaling." + aspect.field() + ".to")
	case index < own:
		return Extent{}, forbidChange(aspect, "to", explain.Say("scaling.downwards", aspect.term(),
			explain.Named("from", ladder[own].Name), explain.Named("to", ladder[index].Name)))
	case r.spell.ClimbingBarred:
		return Extent{}, forbidChange(aspect, "to", explain.Say("scaling.climbing_barred", aspect.term()))
	default:
		return Extent{Rung: ladder[index], Times: 1}, nil
	}
}

// applyChange returns the cost so far, once one aspect has been changed (MAG-6).
func (r chosenSpell) applyChange(cost int, aspect Aspect, extent Extent, log *explain.Log) int {
	if extent.Times > 1 {
		size := extent.Size()
		return log.Figure(rulePrice, cost*extent.Times, units[size.Unit].multiplied,
			aspect.termFor(size), explain.Int("times", extent.Times), size.arg())
	}
	rungs := r.pack.Ladders[aspect].index(extent.Rung.ID) - r.ownIndex(aspect)
	if rungs == 0 {
		return cost
	}
	return log.Figure(rulePrice, cost+rungs*r.pack.Price.PerRung, aspectKeys[aspect].climbed,
		explain.Int("rungs", rungs), explain.Named("rung", extent.Rung.Name))
}

func (r chosenSpell) extras(extraPower int, log *explain.Log) int {
	sum := 0
	for _, option := range r.options {
		sum += log.Figure(rulePrice, option.Cost, "price.option", explain.Text("option", option.Name))
	}
	return sum + log.Bonus(rulePrice, extraPower, "price.extra_power")
}

// forbidChange refuses a change under MAG-6, and names its field so that a form can mark it. The path starts at the
// request, since [fault.Under] moves only invalid fields.
func forbidChange(aspect Aspect, way string, why explain.Phrase) error {
	cause := fault.Cause{Rule: rulePrice, Field: "casting.scaling." + aspect.field() + "." + way, Phrase: why}
	return &fault.Error{Reason: fault.ForbiddenByRule, Causes: []fault.Cause{cause}}
}
