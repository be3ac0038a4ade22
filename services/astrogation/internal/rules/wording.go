package rules

import (
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// The texts of each summary that ends in a list, by the length of that list.
var (
	planSummaries       = []string{"plan.0", "plan.1", "plan.2", "plan.3", "plan.4", "plan.5", "plan.6"}
	pilotSummaries      = []string{"pilot.0", "pilot.1", "pilot.2"}
	poolSummaries       = []string{"check.0", "check.1", "check.2", "check.3", "check.4"}
	jumpSummaries       = []string{"jump.0", "jump.1", "jump.2", "jump.3", "jump.4"}
	failedJumpSummaries = []string{"no_jump.0", "no_jump.1", "no_jump.2", "no_jump.3", "no_jump.4"}
	oddsSummaries       = []string{"odds.0", "odds.1", "odds.2", "odds.3", "odds.4"}
)

// summarize sets a summary that lists the dice of a pool.
func (p Pool) summarize(log *explain.Log, keys []string, others ...explain.Arg) {
	var dice explain.Tally
	for kind := range Kinds {
		dice.Count(p[kind], kind.term())
	}
	dice.Summarize(log, keys, others...)
}

// summarize sets a summary that lists the symbols which have not cancelled.
func (r Result) summarize(log *explain.Log, keys []string, others ...explain.Arg) {
	var symbols explain.Tally
	add := func(symbol Symbol, count int) { symbols.Count(count, symbol.term(count)) }
	add(Success, r.NetSuccesses)
	add(Failure, -r.NetSuccesses)
	add(Advantage, r.NetAdvantages)
	add(Threat, -r.NetAdvantages)
	add(Triumph, r.Triumphs)
	add(Despair, r.Despairs)
	symbols.Summarize(log, keys, others...)
}

// summarize sets a summary that lists the chance of each symbol that can come up.
func (o *Odds) summarize(log *explain.Log) {
	var symbols explain.Tally
	symbols.Chance(o.Advantage, Advantage.term(1))
	symbols.Chance(o.Threat, Threat.term(1))
	symbols.Chance(o.Triumph, Triumph.term(1))
	symbols.Chance(o.Despair, Despair.term(1))
	symbols.Summarize(log, oddsSummaries, explain.Decimal("success", o.Success))
}

// summarize says how the jump ends. After new purchases it names them, and says that it corrects the line of the roll.
func (o *Outcome) summarize(fresh []purchaseItem, log *explain.Log) {
	args := []explain.Arg{
		o.Ship.name(), o.Plot.places(), explain.Int("rounds", o.CalculationRounds), explain.Minutes("time", o.TravelMinutes),
	}
	if o.Arrival != 0 {
		args = append(args, o.Arrival.term())
	}
	if len(fresh) == 0 {
		log.Conclude("outcome."+o.kind(), args...)
		return
	}
	log.Conclude("correction."+o.kind(), append(args, effectNames(fresh))...)
}

// kind is the last part of the key of an outcome's summary. A time of zero has a text that leaves it out.
func (o *Outcome) kind() string {
	instant := o.CalculationRounds == 0
	switch {
	case !o.Success:
		return "failure"
	case o.PulledOut && instant:
		return "instant_pulled_out"
	case o.PulledOut:
		return "pulled_out"
	case o.TravelMinutes == 0 && instant:
		return "instant"
	case o.TravelMinutes == 0:
		return "no_travel"
	default:
		return "arrival"
	}
}

// effectNames lists each effect once, whatever paid for it, as in "Faster calculation ×2, Turbulence".
func effectNames(bought []purchaseItem) explain.Arg {
	var byEffect []purchaseItem
	for _, item := range bought {
		byEffect = merge(byEffect, []purchaseItem{{effect: item.effect, times: item.times}})
	}
	names := make([]explain.Name, len(byEffect))
	for i, item := range byEffect {
		names[i] = item.effect.Name
		if item.times > 1 {
			names[i] = withSuffix(names[i], " ×"+strconv.Itoa(item.times))
		}
	}
	return explain.Names("effects", names)
}

// withSuffix leaves an empty language empty, so that it still falls back on the other.
func withSuffix(name explain.Name, suffix string) explain.Name {
	if name.English != "" {
		name.English += suffix
	}
	if name.French != "" {
		name.French += suffix
	}
	return name
}

// places words the two ends of a jump as "(Corellia → Kessel)", or as "into hyperspace" if neither has a name.
func (j Journey) places() explain.Arg {
	if spelling.IsBlank(j.Origin) && spelling.IsBlank(j.Destination) {
		return explain.Term("places", "unnamed.places")
	}
	return explain.Text("places", "("+placeName(j.Origin)+" → "+placeName(j.Destination)+")")
}

func placeName(name string) string {
	if spelling.IsBlank(name) {
		return "?"
	}
	return name
}

func (p Pilot) name() explain.Arg { return explain.NameOr("pilot", p.Name, "unnamed.pilot") }

func (s *Ship) name() explain.Arg { return explain.NameOr("ship", s.Name, "unnamed.ship") }

// noteSymbols shows what is to cancel, leaving out a pair that neither side has.
func noteSymbols(crew, gm SideSymbols, log *explain.Log) {
	successes := explain.Int("successes", crew.Primary)
	failures := explain.Int("failures", gm.Primary)
	advantages := explain.Int("advantages", crew.Secondary)
	threats := explain.Int("threats", gm.Secondary)
	primary := crew.Primary+gm.Primary > 0
	secondary := crew.Secondary+gm.Secondary > 0
	switch {
	case primary && secondary:
		log.Note(ruleDice, "dice.symbols", successes, failures, advantages, threats)
	case primary:
		log.Note(ruleDice, "dice.successes", successes, failures)
	case secondary:
		log.Note(ruleDice, "dice.advantages", advantages, threats)
	}
}
