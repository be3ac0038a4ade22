package odds_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

func TestTwoDice(t *testing.T) {
	sum := odds.Die(6).Plus(odds.Die(6))
	for total, ways := range []float64{0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0} {
		assert.InDelta(t, ways/36, sum.Of(total), 1e-15, total)
	}
	assert.InDelta(t, 7, sum.Mean(), 1e-12)
	assert.InDelta(t, 6.0/36, sum.Where(func(total int) bool { return total >= 10 }), 1e-15)
}

func TestMapGrowsBothWaysAndSkipsGaps(t *testing.T) {
	mapped := odds.Die(4).Map(func(face int) int { return []int{0, 10, -5, 0}[face-1] })
	assert.Equal(t, map[int]float64{-5: 0.25, 0: 0.5, 10: 0.25}, maps.Collect(mapped.All()))
}
