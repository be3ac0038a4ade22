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
	// faint is the chance under which one outcome among many is left out. Even
	// MaxSteps of them come to less than [odds.Negligible].
	faint = 1e-22
	// judging is the steps that it takes to judge a roll and count its verdict.
	judging = 4
	// sumsPerStep is how many plain sums and products fit in a step.
	sumsPerStep = 4
	// stepsPerKept is what it takes to keep an outcome in a list, sorted or looked up.
	stepsPerKept = 16
)

// weighted is one way for a hand to fall, with its chance. It stands for every
// throw that is judged alike.
type weighted struct {
	roll   Roll
	chance float64
}

// scale weighs dice for one call, within [MaxSteps]. Once that is spent its
// methods return nothing, and [scale.err] says so.
type scale struct {
	*Pack

	left     int
	exploded []odds.Distribution   // the hits that the Rule of Six adds, by the hits of the first throw
	waves    [][]odds.Distribution // the same, then by the misses among the added dice
	weighed  map[weighing][]weighted
}

type weighing struct {
	throw

	onesUpTo, hitCap int
}

func (p *Pack) newScale() *scale {
	return &scale{Pack: p, left: MaxSteps, weighed: map[weighing][]weighted{}}
}

func (s *scale) afford(steps int) bool {
	s.left -= steps
	return s.left >= 0
}

func (s *scale) err() error {
	if s.left < 0 {
		return fault.New(fault.TooCostly, "odds.too_costly", explain.Int("max", MaxSteps))
	}
	return nil
}

// weigh lists the ways for a hand to fall: each number of hits, with and without a glitch.
func (s *scale) weigh(h hand) []weighted {
	w := weighing{throw: s.throwOf(h), onesUpTo: h.onesUpTo}
	if w.use != NoEdge {
		w.hitCap = h.hitCap // Without Edge dice, the judge applies it.
	}
	rolls, known := s.weighed[w]
	switch {
	case known:
		return rolls
	case s.Glitch.LaterDiceCount && w.onesUpTo > 0:
		rolls = s.weighWithLaterDice(w)
	default:
		rolls = s.weighAnew(w)
	}
	s.weighed[w] = rolls
	return rolls
}

// weighHits is [scale.weigh] for a roll whose glitches change nothing.
func (s *scale) weighHits(h hand) []weighted {
	h.onesUpTo = 0
	return s.weigh(h)
}

func (s *scale) weighAnew(w weighing) []weighted {
	size := w.pool + w.edge
	glitches := s.glitchChances(size, w.onesUpTo)
	if s.left < 0 {
		return nil
	}
	var clean, glitched odds.Distribution
	edgeDice := binomial(w.edge, s.hitChance())
	for poolHits, poolChance := range binomial(w.pool, s.hitChance()) {
		for edgeHits, edgeChance := range edgeDice {
			first := (&Roll{PoolHits: poolHits, EdgeHits: edgeHits}).hits(w.hitCap)
			glitch := glitches[poolHits+edgeHits]
			for added, addedChance := range s.addedHits(poolHits+edgeHits, w.explodes).All() {
				if !s.afford(1) {
					return nil
				}
				chance := poolChance * edgeChance * addedChance
				clean.Add(first+added, chance*(1-glitch))
				glitched.Add(first+added, chance*glitch)
			}
		}
	}
	return slices.Concat(standIns(w.throw, 0, clean), standIns(w.throw, s.onesForGlitch(size), glitched))
}

// standIns makes one roll for each number of hits. Those of a throw with Edge
// are already capped, and count as added hits so as not to be capped again.
func standIns(t throw, ones int, hits odds.Distribution) []weighted {
	var rolls []weighted
	for count, chance := range hits.All() {
		r := Roll{Dice: t.pool + t.edge, Ones: ones, PoolHits: count, BoughtHits: t.bought, Edge: SetOf(t.use)}
		if t.use != NoEdge {
			r.PoolHits, r.AddedHits = 0, count
		}
		rolls = append(rolls, weighted{r, chance})
	}
	return rolls
}
