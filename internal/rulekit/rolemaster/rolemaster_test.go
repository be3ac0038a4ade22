package rolemaster_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
)

var d100 = rolemaster.NewPercentile(5, 96, true)

func TestOpenEndedRolls(t *testing.T) {
	for want, faces := range map[int][]int{
		6: {6}, 95: {95}, 99: {96, 3}, 296: {100, 96, 99, 1}, -45: {5, 50}, -1: {1, 2}, -105: {2, 97, 10},
	} {
		roller := dice.FromTable(faces...)
		total, err := d100.Roll(roller, dice.Purpose{})
		require.NoError(t, err)
		require.NoError(t, roller.Finish())
		assert.Equal(t, want, total, faces)
	}
}

func TestTotals(t *testing.T) {
	totals := d100.Totals()
	assert.InDelta(t, 1, totals.Where(func(int) bool { return true }), 1e-14)
	assert.InDelta(t, 0.01, totals.Of(50), 1e-17)
	assert.Zero(t, totals.Of(96))
	assert.InDelta(t, 2e-4, totals.Of(98), 1e-17)       // 96+2 and 97+1
	assert.InDelta(t, 5e-4, totals.Of(0), 1e-17)        // 1-1 to 5-5
	assert.InDelta(t, 3e-4+1e-6, totals.Of(193), 1e-17) // 98+95, 99+94, 100+93, and 96+96+1
	// Both chains are equally likely and equally long, so they cancel out.
	assert.InDelta(t, 50.5, totals.Mean(), 1e-10)
}

func TestSplit(t *testing.T) {
	// From 51 to 95, and every roll that opens upwards: a roll that opens downwards stays under 5.
	short, reached := d100.Split(func(total int) bool { return total >= 51 })
	assert.InDelta(t, 0.5, short, 1e-14)
	assert.InDelta(t, 0.5, reached, 1e-14)

	// 201 needs two dice of 96 to 100, which leave it 5 away on average: 4 faces of the third die fall short.
	_, reached = d100.Split(func(total int) bool { return total >= 201 })
	assert.InDelta(t, 0.05*0.05*0.96, reached, 1e-16)
}

func TestRounding(t *testing.T) {
	down := rolemaster.NewPercentile(5, 96, false)
	for tenths, want := range map[int][2]int{75: {8, 7}, -75: {-7, -8}, 74: {7, 7}, 76: {8, 8}, -74: {-7, -7}, -76: {-8, -8}, 0: {0, 0}} {
		assert.Equal(t, want, [2]int{d100.Round(tenths, 10), down.Round(tenths, 10)}, tenths)
	}
}
