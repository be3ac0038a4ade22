package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// A pack in which later dice count towards a glitch needs more than the hits of
// each throw: how many dice it came to, and how many of them are ones.

// outcomesWithLaterDice is [calculator.computeOutcomes] for such a pack.
func (calc *calculator) outcomesWithLaterDice(key outcomeKey) []rollOutcome {
	if !calc.spend(stepsPerJudgement * key.pool) {
		return nil
	}
	if key.use == NoEdge {
		return calc.outcomesByOnes(key)
	}
	size := key.pool + key.edge
	edgeDice := binomial(key.edge, calc.hitChance())
	var clean, glitched odds.Distribution
	for poolHits, poolChance := range binomial(key.pool, calc.hitChance()) {
		for edgeHits, edgeChance := range edgeDice {
			first := (&Roll{PoolHits: poolHits, EdgeHits: edgeHits}).hits(key.hitCap)
			thrown := batch{dice: size, hits: poolHits + edgeHits}
			calc.eachEnding(thrown, key.explodes, key.onesUpTo, poolChance*edgeChance, func(waves batch, ones []float64, chance float64) {
				glitch := 0.0
				for _, enough := range ones[min(calc.onesForGlitch(size+waves.dice), len(ones)):] {
					glitch += enough
				}
				clean.Add(first+waves.hits, chance*(1-odds.Clamp(glitch)))
				glitched.Add(first+waves.hits, chance*glitch)
			})
		}
	}
	return slices.Concat(representativeRolls(key.throw, 0, clean), representativeRolls(key.throw, calc.onesForGlitch(size), glitched))
}

// outcomesByOnes keeps every number of ones apart, since Edge may yet add dice to the roll.
func (calc *calculator) outcomesByOnes(key outcomeKey) []rollOutcome {
	var rolls []rollOutcome
	for hits, chance := range binomial(key.pool, calc.hitChance()) {
		calc.eachEnding(batch{dice: key.pool, hits: hits}, false, key.onesUpTo, chance, func(_ batch, ones []float64, chance float64) {
			for count, share := range ones {
				if chance*share > negligible && calc.spend(2*stepsPerKept) {
					rolls = append(rolls, rollOutcome{
						Roll{Dice: key.pool, Ones: count, PoolHits: hits, BoughtHits: key.bought}, chance * share,
					})
				}
			}
		})
	}
	return rolls
}

// eachAmendmentWithOnes is [calculator.eachAmendment] for such a pack.
func (calc *calculator) eachAmendmentWithOnes(r Roll, use EdgeUse, h hand, visit func(amended Roll, chance float64)) {
	if !calc.spend(stepsPerJudgement * (1 + h.dice)) {
		return
	}
	for hits, chance := range binomial(h.dice, calc.hitChance()) {
		thrown := batch{dice: h.dice, hits: hits}
		calc.eachEnding(thrown, h.ruleOfSix, h.onesUpTo, chance, func(waves batch, ones []float64, chance float64) {
			for count, share := range ones {
				thrown.ones = count
				if chance*share > negligible && calc.spend(stepsPerJudgement) {
					amended := r
					calc.addUse(&amended, use, thrown, waves)
					visit(amended, chance*share)
				}
			}
		})
	}
}

// eachEnding visits the waves that can follow a throw, with the chance of each number of ones in them both.
func (calc *calculator) eachEnding(
	thrown batch, explodes bool, onesUpTo int, chance float64, visit func(waves batch, ones []float64, chance float64),
) {
	if chance <= negligible {
		return
	}
	for misses, added := range calc.wavesAfter(thrown.hits, explodes) {
		missed := thrown.dice - thrown.hits + misses
		if !calc.spend(stepsPerKept + missed) {
			return
		}
		ones := calc.onesAmong(missed, onesUpTo)
		for hits, share := range added.All() {
			if chance*share > negligible && calc.spend(stepsPerJudgement+missed/sumsPerStep) {
				visit(batch{dice: hits + misses, hits: hits}, ones, chance*share)
			}
		}
	}
}

// wavesAfter is [calculator.addedHits], for each number of added dice that miss.
func (calc *calculator) wavesAfter(hits int, explodes bool) []odds.Distribution {
	if calc.waves == nil {
		calc.waves = [][]odds.Distribution{{nothingAdded}}
	}
	if !explodes {
		return calc.waves[0]
	}
	for len(calc.waves) <= hits {
		clean, missed := calc.addedByOneHit()
		next := make([]odds.Distribution, len(calc.waves)+1)
		for misses, added := range calc.waves[len(calc.waves)-1] {
			if !calc.spend(stepsPerKept * (1 + countOf(added))) {
				return nil
			}
			next[misses] = either(next[misses], calc.sum(added, clean))
			next[misses+1] = calc.sum(added, missed)
		}
		calc.waves = append(calc.waves, next)
	}
	return calc.waves[hits]
}
