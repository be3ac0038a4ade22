package dice_test

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

var attack = dice.Purpose{Key: "attack", Subject: "Ghost"}

// The faces come from Python's hmac module. They are a promise: never change them.
func TestSeedsRollTheSameFacesForEver(t *testing.T) {
	for _, c := range []struct {
		seed        string
		sides, skip int
		want        []int
	}{
		{"paravent", 6, 0, []int{5, 6, 5, 3, 1, 6, 2, 2}},
		{"paravent", 100, 0, []int{67, 72, 73, 56}}, // skips the bytes 208 and 206
		{"paravent", 100, 56, []int{86, 52, 25, 56}},
		{"paravent", 256, 397, []int{59, 33, 227}}, // block 12, whose number has two digits
		{"Éowyn", 12, 0, []int{2, 10, 8, 2, 3}},
	} {
		faces, err := dice.FromSeed(c.seed).Roll(c.skip+len(c.want), c.sides, attack)
		require.NoError(t, err)
		assert.Equal(t, c.want, faces[c.skip:], "%s d%d", c.seed, c.sides)
	}
}

// The games roll 4, 5, 6, 8, 12 and 100 sides; house rules can ask for any other size.
func TestEveryDieIsEven(t *testing.T) {
	const rolls = 1_000_000
	sizes := []int{2, 3, 4, 5, 6, 7, 8, 10, 12, 20, 100, 129, 255, 256}
	for _, sides := range sizes {
		t.Run(fmt.Sprint("d", sides), func(t *testing.T) {
			counts, stream := make([]int, sides), dice.NewStream("even "+strconv.Itoa(sides))
			for range rolls {
				counts[stream.Face(sides)-1]++
			}
			expected, chiSquared := float64(rolls)/float64(sides), 0.0
			for _, count := range counts {
				chiSquared += (float64(count) - expected) * (float64(count) - expected) / expected
			}
			// The Wilson-Hilferty bound that a fair die passes 9,999 times in 10,000.
			freedom := float64(sides - 1)
			assert.Less(t, chiSquared, freedom*math.Pow(1-2/(9*freedom)+3.719*math.Sqrt(2/(9*freedom)), 3))
		})
	}
}

func TestNewSeedsHold128BitsAndDiffer(t *testing.T) {
	first, second := dice.NewSeed(), dice.NewSeed()
	assert.Regexp(t, "^[0-9a-f]{32}$", first)
	assert.NotEqual(t, first, second)
}

func refusal(t *testing.T, err error) *fault.Error {
	t.Helper()
	var refused *fault.Error
	require.ErrorAs(t, err, &refused)
	return refused
}

func TestTableDiceAskForTheRestOfAThrow(t *testing.T) {
	_, err := dice.FromTable(4, 2).Roll(5, 6, attack)
	assert.Equal(t, fault.MoreDiceNeeded, refusal(t, err).Reason)
	want := map[string]string{"count": "3", "sides": "6", "purpose": "attack", "subject": "Ghost"}
	assert.Equal(t, want, refusal(t, err).Metadata)
}

func TestTableDiceMustFitTheirDie(t *testing.T) {
	_, err := dice.FromTable(6, 7).Roll(2, 6, attack)
	assert.Equal(t, fault.WrongDice, refusal(t, err).Reason)
	assert.Equal(t, "dice.faces[1]", refusal(t, err).Causes[0].Field)
}

func TestZeroIsAHundredOnAD100Alone(t *testing.T) {
	roller := dice.FromTable(0, 0)
	face, err := roller.One(100, attack)
	require.NoError(t, err)
	assert.Equal(t, 100, face)
	assert.Equal(t, 100, roller.Rolled()[0].Face)

	_, err = roller.One(6, attack)
	assert.Equal(t, fault.WrongDice, refusal(t, err).Reason)
}

func TestTableDiceMustAllBeUsed(t *testing.T) {
	roller := dice.FromTable(6, 1)
	for _, leftOver := range []bool{true, false} {
		_, err := roller.One(6, attack)
		require.NoError(t, err)
		assert.Equal(t, leftOver, roller.Finish() != nil)
	}
	assert.Equal(t, []dice.Die{{Sides: 6, Face: 6, Purpose: attack}, {Sides: 6, Face: 1, Purpose: attack}}, roller.Rolled())
}

func TestOneCallDrawsTenThousandDiceAtMost(t *testing.T) {
	roller := dice.FromSeed("many")
	_, err := roller.Roll(10_000, 6, attack)
	require.NoError(t, err)
	_, err = roller.One(6, attack)
	assert.Equal(t, fault.TooCostly, refusal(t, err).Reason)
}
