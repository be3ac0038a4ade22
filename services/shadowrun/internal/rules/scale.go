package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/odds"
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
	exploded []odds.Distribution // the hits that the Rule of Six adds, by the hits of the first throw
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
	if !known {
		rolls = s.weighAnew(w)
		s.weighed[w] = rolls
	}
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
			first := Roll{PoolHits: poolHits, EdgeHits: edgeHits}.hits(w.hitCap)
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
// are already capped, and count as Edge hits so as not to be capped again.
func standIns(t throw, ones int, hits odds.Distribution) []weighted {
	var rolls []weighted
	for count, chance := range hits.All() {
		r := Roll{Dice: t.pool + t.edge, Ones: ones, PoolHits: count, BoughtHits: t.bought, Edge: t.use}
		if t.use != NoEdge {
			r.PoolHits, r.EdgeHits = 0, count
		}
		rolls = append(rolls, weighted{r, chance})
	}
	return rolls
}

func (s *scale) hitChance() float64 { return s.faceChance(s.Dice.HitFrom) }

func (s *scale) faceChance(lowest int) float64 {
	return float64(s.Dice.Sides-lowest+1) / float64(s.Dice.Sides)
}

// glitchChances gives the chance of a glitch for each number of hits in a first throw.
func (s *scale) glitchChances(size, onesUpTo int) []float64 {
	if !s.afford(size) {
		return nil
	}
	chances, needed := make([]float64, size+1), s.onesForGlitch(size)
	oneAmongMisses := float64(onesUpTo) / float64(s.Dice.HitFrom-1)
	for misses := needed; onesUpTo > 0 && misses <= size && s.afford(misses); misses++ {
		for _, chance := range binomial(misses, oneAmongMisses)[needed:] {
			chances[size-misses] += chance
		}
		chances[size-misses] = odds.Clamp(chances[size-misses])
	}
	return chances
}

var nothingAdded = odds.Certain(0)

// addedHits is the distribution of what the Rule of Six adds to a first throw with so many hits.
func (s *scale) addedHits(hits int, explodes bool) odds.Distribution {
	if !explodes {
		return nothingAdded
	}
	if s.exploded == nil {
		s.exploded = []odds.Distribution{nothingAdded, s.addedByOneHit()}
	}
	for len(s.exploded) <= hits {
		s.exploded = append(s.exploded, s.sum(s.exploded[len(s.exploded)-1], s.exploded[1]))
	}
	return s.exploded[hits]
}

// addedByOneHit follows a hit that may be a six: each six is followed by a miss, a plain hit or another six.
func (s *scale) addedByOneHit() odds.Distribution {
	hit, six := s.hitChance(), s.faceChance(s.Dice.ExplodesFrom)
	var added odds.Distribution
	added.Add(0, 1-six/hit)
	for sixes, chance := 0, six/hit; chance > faint; sixes, chance = sixes+1, chance*six {
		added.Add(sixes, chance*(1-hit))
		added.Add(sixes+1, chance*(hit-six))
	}
	return added
}

// sum adds two independent values, and leaves out the faint ends.
func (s *scale) sum(a, b odds.Distribution) odds.Distribution {
	var sum odds.Distribution
	if !s.afford(countOf(a) * countOf(b) / sumsPerStep) {
		return sum
	}
	for value, chance := range a.Plus(b).All() {
		if chance > faint {
			sum.Add(value, chance)
		}
	}
	return sum
}

func countOf(d odds.Distribution) int {
	count := 0
	for range d.All() {
		count++
	}
	return count
}

// binomial gives the chance of each number of successes in so many trials. It
// works outwards from the likeliest number, so that nothing overflows.
func binomial(trials int, success float64) []float64 {
	chances := make([]float64, trials+1)
	likeliest := min(int(float64(trials+1)*success), trials)
	ratio, total := success/(1-success), 1.0
	chances[likeliest] = 1
	for k := likeliest; k < trials; k++ {
		chances[k+1] = chances[k] * (ratio * float64(trials-k) / float64(k+1))
		total += chances[k+1]
	}
	for k := likeliest; k > 0; k-- {
		chances[k-1] = chances[k] * (float64(k) / (ratio * float64(trials-k+1)))
		total += chances[k-1]
	}
	for k := range chances {
		chances[k] /= total
	}
	return chances
}
