package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// A pack in which later dice count towards a glitch needs more than the hits of
// each throw: how many dice it came to, and how many of them are ones.

// weighWithLaterDice is [scale.weighAnew] for such a pack.
func (s *scale) weighWithLaterDice(w weighing) []weighted {
	if !s.afford(judging * w.pool) {
		return nil
	}
	if w.use == NoEdge {
		return s.weighEachOne(w)
	}
	size, edgeDice := w.pool+w.edge, binomial(w.edge, s.hitChance())
	var clean, glitched odds.Distribution
	for poolHits, poolChance := range binomial(w.pool, s.hitChance()) {
		for edgeHits, edgeChance := range edgeDice {
			first := (&Roll{PoolHits: poolHits, EdgeHits: edgeHits}).hits(w.hitCap)
			s.eachEnding(batch{dice: size, hits: poolHits + edgeHits}, w.explodes, w.onesUpTo, poolChance*edgeChance, func(waves batch, ones []float64, chance float64) {
				glitch := 0.0
				for _, enough := range ones[min(s.onesForGlitch(size+waves.dice), len(ones)):] {
					glitch += enough
				}
				clean.Add(first+waves.hits, chance*(1-odds.Clamp(glitch)))
				glitched.Add(first+waves.hits, chance*glitch)
			})
		}
	}
	return slices.Concat(standIns(w.throw, 0, clean), standIns(w.throw, s.onesForGlitch(size), glitched))
}

// weighEachOne keeps every number of ones apart, since Edge may yet add dice to the roll.
func (s *scale) weighEachOne(w weighing) []weighted {
	var rolls []weighted
	for hits, chance := range binomial(w.pool, s.hitChance()) {
		s.eachEnding(batch{dice: w.pool, hits: hits}, false, w.onesUpTo, chance, func(_ batch, ones []float64, chance float64) {
			for count, share := range ones {
				if chance*share > faint && s.afford(2*stepsPerKept) {
					rolls = append(rolls, weighted{Roll{Dice: w.pool, Ones: count, PoolHits: hits, BoughtHits: w.bought}, chance * share})
				}
			}
		})
	}
	return rolls
}

// eachAmendmentWithOnes is [scale.eachAmendment] for such a pack.
func (s *scale) eachAmendmentWithOnes(r Roll, use EdgeUse, h hand, visit func(amended Roll, chance float64)) {
	if !s.afford(judging * (1 + h.dice)) {
		return
	}
	for hits, chance := range binomial(h.dice, s.hitChance()) {
		thrown := batch{dice: h.dice, hits: hits}
		s.eachEnding(thrown, h.ruleOfSix, h.onesUpTo, chance, func(waves batch, ones []float64, chance float64) {
			for count, share := range ones {
				if thrown.ones = count; chance*share > faint && s.afford(judging) {
					amended := r
					s.addUse(&amended, use, thrown, waves)
					visit(amended, chance*share)
				}
			}
		})
	}
}

// eachEnding visits the waves that can follow a throw, with the chance of each number of ones in them both.
func (s *scale) eachEnding(thrown batch, explodes bool, onesUpTo int, chance float64, visit func(waves batch, ones []float64, chance float64)) {
	if chance <= faint {
		return
	}
	for misses, added := range s.wavesAfter(thrown.hits, explodes) {
		missed := thrown.dice - thrown.hits + misses
		if !s.afford(stepsPerKept + missed) {
			return
		}
		ones := s.onesAmong(missed, onesUpTo)
		for hits, share := range added.All() {
			if chance*share > faint && s.afford(judging+missed/sumsPerStep) {
				visit(batch{dice: hits + misses, hits: hits}, ones, chance*share)
			}
		}
	}
}

// wavesAfter is [scale.addedHits], for each number of added dice that miss.
func (s *scale) wavesAfter(hits int, explodes bool) []odds.Distribution {
	if s.waves == nil {
		s.waves = [][]odds.Distribution{{nothingAdded}}
	}
	if !explodes {
		return s.waves[0]
	}
	for len(s.waves) <= hits {
		clean, missed := s.addedByOneHit()
		next := make([]odds.Distribution, len(s.waves)+1)
		for misses, added := range s.waves[len(s.waves)-1] {
			if !s.afford(stepsPerKept * (1 + countOf(added))) {
				return nil
			}
			next[misses], next[misses+1] = either(next[misses], s.sum(added, clean)), s.sum(added, missed)
		}
		s.waves = append(s.waves, next)
	}
	return s.waves[hits]
}
