package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Spending is a rolled jump, its ship, and what the table wants to buy next.
type Spending struct {
	Plot      Plot
	Ship      Ship
	Purchases []Purchase
	CrewOnly  bool // the purchases must not be the game master's
}

// Ending is how a jump turns out.
type Ending struct {
	CalculationRounds, TravelMinutes int
	Arrival                          Band // 0 unless the ship gets there, or an effect names a range
	PulledOut                        bool
}

// Outcome is a jump once symbols have been spent on it.
type Outcome struct {
	Ending

	Success bool
	Events  []*Effect
	Left    Unspent
	Ship    Ship
	Plot    Plot
}

// Spend pays for all the purchases or none, and settles the jump and the ship (AST-6 to AST-8).
func (p *Pack) Spend(s *Spending, log *explain.Log) (Outcome, error) {
	known := s.Ship.recordsOf(s.Plot.Journey)
	l, fresh, err := p.startSpending(s, known, log)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Ending: l.end(&l.total, log), Success: l.success, Left: l.unspent, Ship: s.Ship, Plot: l.Plot}
	if outcome.TravelMinutes > math.MaxInt32 {
		return Outcome{}, fault.Invalid("purchases", "travel.too_long", explain.Int("max", math.MaxInt32))
	}
	outcome.Plot.Purchases = purchasesOf(l.items)
	for _, bought := range l.items {
		if bought.effect.Event && !slices.Contains(outcome.Events, bought.effect) {
			outcome.Events = append(outcome.Events, bought.effect)
		}
	}
	var added Impact // The ship already has the effects that earlier calls bought.
	for _, bought := range fresh {
		p.applyToShip(&outcome.Ship, bought.effect, bought.times, log)
		added = added.with(&bought.effect.Impact, bought.times)
	}
	if err := outcome.Ship.record(l.Journey, known, &added, log); err != nil {
		return Outcome{}, err
	}
	outcome.summarize(fresh, log)
	return outcome, nil
}

// startSpending pays again for a plot's earlier purchases, and then for the new ones, which it returns.
func (p *Pack) startSpending(s *Spending, known journeyRecords, log *explain.Log) (l *spendingState, fresh []purchaseItem, err error) {
	c, err := p.resolvePlot(s.Plot, &s.Ship, known)
	if err != nil {
		return nil, nil, fault.Under("plot", err)
	}
	l = &spendingState{resolvedPlot: c, success: p.Succeeds(c.Result.NetSuccesses), unspent: p.unspentOf(c.Result)}
	if _, err := l.buyAll("plot.purchases", c.Purchases, nil); err != nil {
		return nil, nil, err
	}
	for symbol, count := range l.unspent {
		log.Bonus(ruleSpending, count, "spend.purse", Symbol(symbol).priceTerm(count))
	}
	if err := p.checkSide(s); err != nil {
		return nil, nil, err
	}
	fresh, err = l.buyAll("purchases", s.Purchases, log)
	return l, fresh, err
}

// checkSide refuses the crew an effect that threats or despairs can pay for (AST-7). An unknown effect is refused later.
func (p *Pack) checkSide(s *Spending) error {
	isGMs := func(way Payment) bool { return way.Symbol == Threat || way.Symbol == Despair }
	for i, purchase := range s.Purchases {
		effect, err := p.EffectsByName.Required("effect", purchase.Effect)
		if s.CrewOnly && err == nil && slices.ContainsFunc(p.payments(effect.Row), isGMs) {
			return fault.At(fault.PermissionDenied, fault.Item("purchases", i), "spend.gm_only", explain.Named("effect", effect.Name))
		}
	}
	return nil
}

// resolvePlot fills in what a plot that was typed in leaves out.
func (p *Pack) resolvePlot(plot Plot, ship *Ship, known journeyRecords) (resolvedPlot, error) {
	distance, err := rows.Lookup(p.Distances, plot.Distance, "distance")
	if err != nil {
		return resolvedPlot{}, err
	}
	c := resolvedPlot{Plot: plot, pack: p, distance: distance}
	c.Arrival = cmp.Or(c.Arrival, p.Circumstances.DefaultArrival)
	c.HyperdriveClass = cmp.Or(c.HyperdriveClass, p.classOf(ship))
	c.SavedCalculation = c.SavedCalculation || known.saved && c.StartingRounds == nil
	starts := c.starts()
	if starts.Min != starts.Max {
		return resolvedPlot{},
			fault.Invalid("startingRounds", "plot.needs_rounds", explain.Int("min", starts.Min), explain.Int("max", starts.Max))
	}
	if !c.SavedCalculation {
		c.StartingRounds = &starts.Min // so that saving this very calculation does not change it later
	}
	return c, c.checkStartingRounds()
}

// end settles the times and the arrival. A failed check makes no jump, and its calculation time is still spent (AST-6).
func (l *spendingState) end(bought *Impact, log *explain.Log) Ending {
	ending := Ending{CalculationRounds: l.rounds(l.starts().Min, bought, log)}
	if !l.success {
		return ending
	}
	ending.TravelMinutes = l.minutes(bought, log)
	ending.PulledOut = bought.PullsOut
	ending.Arrival = bought.Arrival
	if !bought.endsJourney() {
		ending.Arrival = min(max(l.Arrival+Band(bought.Bands), Close), Extreme)
	}
	return ending
}

var bandTerms = [...]string{Close: "band.close", Short: "band.short", Medium: "band.medium", Long: "band.long", Extreme: "band.extreme"}

func (b Band) term() explain.Arg { return explain.Term("band", bandTerms[b]) }
