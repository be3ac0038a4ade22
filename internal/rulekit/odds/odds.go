// Package odds holds exact distributions over whole numbers. Nothing here is
// simulated, and sums run in a fixed order, so equal questions get equal bits.
package odds

import (
	"iter"
	"slices"
)

// Negligible is the most that may be left out of an endless tail.
const Negligible = 1e-15

// Distribution gives each whole number a chance. The zero value is empty. Its
// memory grows with the span of its values, not with their count.
type Distribution struct {
	lowest  int
	chances []float64
}

// Certain is the distribution of a value that is already known.
func Certain(value int) Distribution { return Distribution{lowest: value, chances: []float64{1}} }

// Die is the distribution of one fair die's face.
func Die(sides int) Distribution {
	return Distribution{lowest: 1, chances: slices.Repeat([]float64{1 / float64(sides)}, sides)}
}

// Add gives a value more chance.
func (d *Distribution) Add(value int, chance float64) {
	if len(d.chances) == 0 {
		d.lowest = value
	}
	if below := d.lowest - value; below > 0 {
		d.chances = slices.Concat(make([]float64, below), d.chances)
		d.lowest = value
	}
	if above := value - d.lowest - len(d.chances) + 1; above > 0 {
		d.chances = append(d.chances, make([]float64, above)...)
	}
	d.chances[value-d.lowest] += chance
}

// All yields each possible value with its chance, in rising order.
func (d Distribution) All() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i, chance := range d.chances {
			if chance > 0 && !yield(d.lowest+i, chance) {
				return
			}
		}
	}
}

// Of returns the chance of exactly this value.
func (d Distribution) Of(value int) float64 {
	if i := value - d.lowest; 0 <= i && i < len(d.chances) {
		return d.chances[i]
	}
	return 0
}

// Where returns the chance of a value that passes the test.
func (d Distribution) Where(test func(value int) bool) float64 {
	sum := 0.0
	for value, chance := range d.All() {
		if test(value) {
			sum += chance
		}
	}
	return Clamp(sum)
}

// Mean returns the expected value.
func (d Distribution) Mean() float64 {
	mean := 0.0
	for value, chance := range d.All() {
		mean += float64(value) * chance
	}
	return mean
}

// Map returns the distribution of what a rule makes of each value.
func (d Distribution) Map(rule func(value int) int) Distribution {
	var mapped Distribution
	for value, chance := range d.All() {
		mapped.Add(rule(value), chance)
	}
	return mapped
}

// Plus returns the distribution of the sum of two independent values.
func (d Distribution) Plus(other Distribution) Distribution {
	if len(d.chances) == 0 || len(other.chances) == 0 {
		return Distribution{}
	}
	sum := make([]float64, len(d.chances)+len(other.chances)-1)
	for i, p := range d.chances {
		for j, q := range other.chances {
			sum[i+j] += p * q
		}
	}
	return Distribution{lowest: d.lowest + other.lowest, chances: sum}
}

// Clamp keeps a sum of chances from 0 to 1, which rounding can overstep.
func Clamp(chance float64) float64 { return min(max(chance, 0), 1) }
