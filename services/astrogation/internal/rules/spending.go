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
	Left    Purse
	Ship    Ship
	Plot    Plot
}

// Spend pays for all the purchases or none, and settles the jump and the ship (AST-6 to AST-8).
func (p *Pack) Spend(s *Spending, log *explain.Log) (Outcome, error) {
	known := s.Ship.knows(s.Plot.Journey)
	l, fresh, err := p.open(s, known, log)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Ending: l.end(&l.total, log), Success: l.success, Left: l.purse, Ship: s.Ship, Plot: l.Plot}
	if outcome.TravelMinutes > math.MaxInt32 {
		return Outcome{}, fault.Invalid("purchases", "travel.too_long", explain.Int("max", math.MaxInt32))
	}
	outcome.Plot.Purchases = purchasesOf(l.lines)
	for _, bought := range l.lines {
		if bought.effect.Event && !slices.Contains(outcome.Events, bought.effect) {
			outcome.Events = append(outcome.Events, bought.effect)
		}
	}
	var news Impact // The ship already bears what earlier calls bought.
	for _, bought := range fresh {
		p.suffer(&outcome.Ship, bought.effect, bought.times, log)
		news = news.with(&bought.effect.Impact, bought.times)
	}
	if err := outcome.Ship.learn(l.Journey, known, &news, log); err != nil {
		return Outcome{}, err
	}
	outcome.conclude(log)
	return outcome, nil
}

// open starts the account of a plot, and pays for its earlier purchases and then for the fresh ones.
func (p *Pack) open(s *Spending, known knowledge, log *explain.Log) (l *ledger, fresh []line, err error) {
	c, err := p.courseOf(s.Plot, &s.Ship, known)
	if err != nil {
		return nil, nil, fault.Under("plot", err)
	}
	l = &ledger{course: c, success: p.Succeeds(c.Result.NetSuccesses), purse: p.purseOf(c.Result)}
	if _, err := l.buyAll("plot.purchases", c.Purchases, nil); err != nil {
		return nil, nil, err
	}
	for symbol, count := range l.purse {
		log.Bonus(ruleSpending, count, "spend.purse", Symbol(symbol).priceTerm(count))
	}
	fresh, err = l.buyAll("purchases", s.Purchases, log)
	return l, fresh, err
}

// courseOf fills in what a plot that was typed in leaves out.
func (p *Pack) courseOf(plot Plot, ship *Ship, known knowledge) (course, error) {
	distance, err := rows.Lookup(p.Distances, plot.Distance, "distance")
	if err != nil {
		return course{}, err
	}
	c := course{Plot: plot, pack: p, distance: distance}
	c.Arrival = cmp.Or(c.Arrival, p.Circumstances.DefaultArrival)
	c.HyperdriveClass = cmp.Or(c.HyperdriveClass, p.classOf(ship))
	c.SavedCalculation = c.SavedCalculation || known.saved && c.StartingRounds == nil
	starts := c.starts()
	if starts.Min != starts.Max {
		return course{}, fault.Invalid("startingRounds", "plot.needs_rounds", explain.Int("min", starts.Min), explain.Int("max", starts.Max))
	}
	if !c.SavedCalculation {
		c.StartingRounds = &starts.Min // so that saving this very calculation does not change it later
	}
	return c, c.checkStartingRounds()
}

// end settles the times and the arrival. A failed check makes no jump, and its calculation time is still spent (AST-6).
func (l *ledger) end(bought *Impact, log *explain.Log) Ending {
	ending := Ending{CalculationRounds: l.rounds(l.starts().Min, bought, log)}
	if !l.success {
		return ending
	}
	ending.TravelMinutes, ending.PulledOut = l.minutes(bought, log), bought.PullsOut
	if ending.Arrival = bought.Arrival; !bought.endsJourney() {
		ending.Arrival = min(max(l.Arrival+Band(bought.Bands), Close), Extreme)
	}
	return ending
}

var bandTerms = [...]string{Close: "band.close", "band.short", "band.medium", "band.long", "band.extreme"}

func (b Band) term() explain.Arg { return explain.Term("band", bandTerms[b]) }

func (o *Outcome) conclude(log *explain.Log) {
	rounds := explain.Int("rounds", o.CalculationRounds)
	hours := inHours(o.TravelMinutes)
	switch {
	case !o.Success:
		log.Conclude("spend.failure.summary", rounds)
	case o.PulledOut:
		log.Conclude("spend.pulled_out.summary", rounds, hours)
	default:
		log.Conclude("spend.arrival.summary", rounds, hours, o.Arrival.term())
	}
}
