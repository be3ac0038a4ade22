package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/odds"

func (calc *calculator) hitChance() float64 { return calc.faceChance(calc.Dice.HitFrom) }

func (calc *calculator) faceChance(lowest int) float64 {
	return float64(calc.Dice.Sides-lowest+1) / float64(calc.Dice.Sides)
}

// glitchChances gives the chance of a glitch for each number of hits in a first throw.
func (calc *calculator) glitchChances(size, onesUpTo int) []float64 {
	if !calc.spend(size) {
		return nil
	}
	chances := make([]float64, size+1)
	needed := calc.onesForGlitch(size)
	for misses := needed; onesUpTo > 0 && misses <= size && calc.spend(misses); misses++ {
		for _, chance := range calc.onesAmong(misses, onesUpTo)[needed:] {
			chances[size-misses] += chance
		}
		chances[size-misses] = odds.Clamp(chances[size-misses])
	}
	return chances
}

// onesAmong gives the chance of each number of ones among so many dice that missed.
func (calc *calculator) onesAmong(misses, onesUpTo int) []float64 {
	return binomial(misses, float64(onesUpTo)/float64(calc.Dice.HitFrom-1))
}

var nothingAdded = odds.Certain(0)

// addedHits is the distribution of what the Rule of Six adds to a first throw with so many hits.
func (calc *calculator) addedHits(hits int, explodes bool) odds.Distribution {
	if !explodes {
		return nothingAdded
	}
	if calc.exploded == nil {
		calc.exploded = []odds.Distribution{nothingAdded, either(calc.addedByOneHit())}
	}
	for len(calc.exploded) <= hits {
		calc.exploded = append(calc.exploded, calc.sum(calc.exploded[len(calc.exploded)-1], calc.exploded[1]))
	}
	return calc.exploded[hits]
}

// addedByOneHit follows a hit that may be a six: each six is followed by a miss, a plain hit or another six.
// It gives the hits that are added when no die misses, and when the last one does.
func (calc *calculator) addedByOneHit() (clean, missed odds.Distribution) {
	hit, six := calc.hitChance(), calc.faceChance(calc.Dice.ExplodesFrom)
	clean.Add(0, 1-six/hit)
	chance := six / hit
	for sixes := 0; chance > negligible; sixes++ {
		missed.Add(sixes, chance*(1-hit))
		clean.Add(sixes+1, chance*(hit-six))
		chance *= six
	}
	return clean, missed
}

// either joins the chances of two cases that exclude each other.
func either(a, b odds.Distribution) odds.Distribution {
	var joined odds.Distribution
	for _, d := range []odds.Distribution{a, b} {
		for value, chance := range d.All() {
			joined.Add(value, chance)
		}
	}
	return joined
}

// sum adds two independent values, and leaves out the sums whose chance is negligible.
func (calc *calculator) sum(a, b odds.Distribution) odds.Distribution {
	var sum odds.Distribution
	if !calc.spend(countOf(a) * countOf(b) / sumsPerStep) {
		return sum
	}
	for value, chance := range a.Plus(b).All() {
		if chance > negligible {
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
	const least = 1e-290 // Further down, floats are slow, and round to the same few values for ever.
	chances := make([]float64, trials+1)
	likeliest := min(int(float64(trials+1)*success), trials)
	ratio := success / (1 - success)
	total := 1.0
	chances[likeliest] = 1
	for k := likeliest; k < trials && chances[k] > least; k++ {
		chances[k+1] = chances[k] * (ratio * float64(trials-k) / float64(k+1))
		total += chances[k+1]
	}
	for k := likeliest; k > 0 && chances[k] > least; k-- {
		chances[k-1] = chances[k] * (float64(k) / (ratio * float64(trials-k+1)))
		total += chances[k-1]
	}
	for k := range chances {
		chances[k] /= total
	}
	return chances
}
