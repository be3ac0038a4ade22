package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// MaxSteps bounds the work of one call for odds or advice. A step is the work of
// adding one chance to a distribution.
const MaxSteps = 5_000_000

const (
	// negligible is the chance under which one outcome among many is left out. Even
	// MaxSteps of them come to less than [odds.Negligible].
	negligible = 1e-22
	// stepsPerJudgement is the steps that it takes to judge a roll and count its verdict.
	stepsPerJudgement = 4
	// sumsPerStep is how many plain sums and products fit in a step.
	sumsPerStep = 4
	// stepsPerKept is what it takes to keep an outcome in a list, sorted or looked up.
	stepsPerKept = 16
)

// rollOutcome is one way for a hand to fall, with its chance. It stands for every
// throw that is judged alike.
type rollOutcome struct {
	roll   Roll
	chance float64
}

// calculator computes the odds of one call, within [MaxSteps]. Once that is spent its
// methods return nothing, and [calculator.err] says so.
type calculator struct {
	*Pack

	left     int
	exploded []odds.Distribution   // the hits that the Rule of Six adds, by the hits of the first throw
	waves    [][]odds.Distribution // the same, then by the misses among the added dice
	known    map[outcomeKey][]rollOutcome
}

type outcomeKey struct {
	throw

	onesUpTo, hitCap int
}

func (p *Pack) newCalculator() *calculator {
	return &calculator{Pack: p, left: MaxSteps, known: map[outcomeKey][]rollOutcome{}}
}

// spend counts steps against the limit, and tells whether the call is still within it.
func (calc *calculator) spend(steps int) bool {
	calc.left -= steps
	return calc.left >= 0
}

func (calc *calculator) err() error {
	if calc.left < 0 {
		return fault.New(fault.TooCostly, "odds.too_costly", explain.Int("max", MaxSteps))
	}
	return nil
}

// outcomesOf lists the ways for a hand to fall: each number of hits, with and without a glitch.
func (calc *calculator) outcomesOf(h hand) []rollOutcome {
	key := outcomeKey{throw: calc.throwOf(h), onesUpTo: h.onesUpTo}
	if key.use != NoEdge {
		key.hitCap = h.hitCap // Without Edge dice, the judge applies it.
	}
	rolls, found := calc.known[key]
	switch {
	case found:
		return rolls
	case calc.Glitch.LaterDiceCount && key.onesUpTo > 0:
		rolls = calc.outcomesWithLaterDice(key)
	default:
		rolls = calc.computeOutcomes(key)
	}
	calc.known[key] = rolls
	return rolls
}

// hitOutcomes is [calculator.outcomesOf] for a roll whose glitches change nothing.
func (calc *calculator) hitOutcomes(h hand) []rollOutcome {
	h.onesUpTo = 0
	return calc.outcomesOf(h)
}

func (calc *calculator) computeOutcomes(key outcomeKey) []rollOutcome {
	size := key.pool + key.edge
	glitches := calc.glitchChances(size, key.onesUpTo)
	if calc.left < 0 {
		return nil
	}
	var clean, glitched odds.Distribution
	edgeDice := binomial(key.edge, calc.hitChance())
	for poolHits, poolChance := range binomial(key.pool, calc.hitChance()) {
		for edgeHits, edgeChance := range edgeDice {
			first := (&Roll{PoolHits: poolHits, EdgeHits: edgeHits}).hits(key.hitCap)
			glitch := glitches[poolHits+edgeHits]
			for added, addedChance := range calc.addedHits(poolHits+edgeHits, key.explodes).All() {
				if !calc.spend(1) {
					return nil
				}
				chance := poolChance * edgeChance * addedChance
				clean.Add(first+added, chance*(1-glitch))
				glitched.Add(first+added, chance*glitch)
			}
		}
	}
	return slices.Concat(representativeRolls(key.throw, 0, clean), representativeRolls(key.throw, calc.onesForGlitch(size), glitched))
}

// representativeRolls makes one roll for each number of hits. Those of a throw with Edge
// are already capped, and count as added hits so as not to be capped again.
func representativeRolls(t throw, ones int, hits odds.Distribution) []rollOutcome {
	var rolls []rollOutcome
	for count, chance := range hits.All() {
		r := Roll{Dice: t.pool + t.edge, Ones: ones, PoolHits: count, BoughtHits: t.bought, Edge: SetOf(t.use)}
		if t.use != NoEdge {
			r.PoolHits = 0
			r.AddedHits = count
		}
		rolls = append(rolls, rollOutcome{r, chance})
	}
	return rolls
}
