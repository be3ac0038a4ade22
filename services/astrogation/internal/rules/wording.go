package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// listing is a summary that ends in a list, such as "2 successes, 1 threat". It
// leaves out what counts zero, so each length of list has a text of its own.
type listing struct {
	args   [2 * Kinds]explain.Arg // a count, then what it counts
	length int
}

var listingPlaceholders = [Kinds]struct{ count, what string }{
	{"count1", "what1"}, {"count2", "what2"}, {"count3", "what3"}, {"count4", "what4"}, {"count5", "what5"}, {"count6", "what6"},
}

// The texts of each summary, by the length of its list.
var (
	planSummaries       = []string{"plan.0", "plan.1", "plan.2", "plan.3", "plan.4", "plan.5", "plan.6"}
	poolSummaries       = []string{"check.0", "check.1", "check.2", "check.3", "check.4"}
	jumpSummaries       = []string{"jump.0", "jump.1", "jump.2", "jump.3", "jump.4"}
	failedJumpSummaries = []string{"no_jump.0", "no_jump.1", "no_jump.2", "no_jump.3", "no_jump.4"}
)

func (l *listing) add(count int, what explain.Arg) {
	if count > 0 {
		names := listingPlaceholders[l.length]
		what.Placeholder = names.what
		l.args[2*l.length], l.args[2*l.length+1] = explain.Int(names.count, count), what
		l.length++
	}
}

// conclude sets the summary, whose text may take other arguments before the list.
func (l *listing) conclude(log *explain.Log, keys []string, others ...explain.Arg) {
	log.Conclude(keys[l.length], append(l.args[:2*l.length], others...)...)
}

// conclude sets a summary that lists the dice of a pool.
func (p Pool) conclude(log *explain.Log, keys []string) {
	var dice listing
	for kind := range Kinds {
		dice.add(p[kind], kind.term())
	}
	dice.conclude(log, keys)
}

// conclude sets a summary that lists the symbols which have not cancelled.
func (r Result) conclude(log *explain.Log, keys []string, others ...explain.Arg) {
	var symbols listing
	add := func(symbol Symbol, count int) { symbols.add(count, symbol.term(count)) }
	add(Success, r.NetSuccesses)
	add(Failure, -r.NetSuccesses)
	add(Advantage, r.NetAdvantages)
	add(Threat, -r.NetAdvantages)
	add(Triumph, r.Triumphs)
	add(Despair, r.Despairs)
	symbols.conclude(log, keys, others...)
}

// noteSymbols shows what is to cancel, leaving out a pair that neither side has.
func noteSymbols(crew, gm Marks, log *explain.Log) {
	successes, failures := explain.Int("successes", crew.Primary), explain.Int("failures", gm.Primary)
	advantages, threats := explain.Int("advantages", crew.Secondary), explain.Int("threats", gm.Secondary)
	switch primary, secondary := crew.Primary+gm.Primary > 0, crew.Secondary+gm.Secondary > 0; {
	case primary && secondary:
		log.Note(ruleDice, "dice.symbols", successes, failures, advantages, threats)
	case primary:
		log.Note(ruleDice, "dice.successes", successes, failures)
	case secondary:
		log.Note(ruleDice, "dice.advantages", advantages, threats)
	}
}

// inHours words a travel time for a summary.
func inHours(minutes int) explain.Arg {
	return explain.Decimal("hours", float64(minutes)/minutesPerHour)
}
