package notation_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/notation"
)

var typed = map[string]string{
	"3d6+2": "3d6 + 2", "3D6 + 2": "3d6 + 2", " 3 d 6\u00a0+\t2\r\n": "3d6 + 2", "３ｄ６＋２": "3d6 + 2",
	"d100": "1d100", "d%": "1d100", "D %": "1d100", "1d100 - 15": "1d100 - 15", "1d100 − 15": "1d100 - 15", "d100–15": "1d100 - 15",
	"2d10+1d4-d6+0": "2d10 + 1d4 - 1d6 + 0", "-d4+10": "-1d4 + 10", "+d20": "1d20", "1d20+-1": "1d20 - 1", "5+d8": "5 + 1d8",
	"d100oe": "1d100oe", "d% OE+35": "1d100oe + 35", "d100 open-ended - 5": "1d100oe - 5", "1D100 sans limite": "1d100oe",
	"d100oe-d100 ouvert": "1d100oe - 1d100oe", "100d256": "100d256",
}

var refused = map[string]string{
	"": "field.empty", " ": "field.empty", "12": "notation.no_dice", "3d6+": "notation.term_missing", "3d6--2": "notation.term_missing",
	"4d6kh3": "notation.unknown", "3d6!": "notation.unknown", "2d6*2": "notation.unknown", "4dF": "notation.unknown",
	"2d6 3": "notation.unknown", "1 0d6": "notation.unknown", "d6²": "notation.unknown", "d6+1.5": "notation.unknown",
	"(2d6)": "notation.unknown", "d": "notation.unknown", "d6,d8": "notation.unknown", "d20+5 fire": "notation.unknown",
	"0d6": "notation.wrong_count", "101d6": "notation.wrong_count", "99999999999999999999d6": "notation.wrong_count",
	"d0": "notation.wrong_sides", "d257": "notation.wrong_sides", "d6+100001": "notation.number_too_large",
	"d20oe": "notation.open_needs_d100", "3d100oe": "notation.too_many_open", "60d6+41d4": "notation.too_many_dice",
	"d6" + strings.Repeat("+1", 20): "notation.too_many_terms",
}

func parse(t *testing.T, text string) notation.Expression {
	t.Helper()
	expression, err := notation.Parse(text)
	require.NoError(t, err, text)
	return expression
}

func TestDiceAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range typed {
		assert.Equal(t, want, parse(t, text).String(), text)
	}
}

func TestAnUnknownFormIsRefusedWhole(t *testing.T) {
	for text, key := range refused {
		_, err := notation.Parse(text)
		var refusal *fault.Error
		require.ErrorAs(t, err, &refusal, text)
		assert.Equal(t, key, refusal.Causes[0].Key, text)
	}
}

func TestTermsTakeTheirDiceFromTheLeft(t *testing.T) {
	terms, total, err := parse(t, "2d6 - d100oe + 3 + d100oe").Roll(dice.FromTable(4, 5, 96, 100, 7, 5, 40))
	require.NoError(t, err)
	assert.Equal(t, (4+5)-(96+100+7)+3+(5-40), total)
	assert.Equal(t, []int{96, 100, 7}, terms[1].Faces)
	assert.Equal(t, -203, terms[1].Value)

	_, _, err = parse(t, "d6").Roll(dice.FromTable(1, 2))
	assert.ErrorContains(t, err, "dice.left_over")
}

// The reference counts the ways to each total in whole numbers, one die at a time.
func TestOddsMatchACount(t *testing.T) {
	for _, text := range []string{"3d6+2", "d1", "d%-15", "2d10-d4-3d7+1", "-2d2", "30d20-d256"} {
		expression := parse(t, text)
		ways, all := map[int]*big.Int{0: big.NewInt(1)}, big.NewInt(1)
		add := func(sign, from, to int) {
			next := map[int]*big.Int{}
			for total, count := range ways {
				for face := from; face <= to; face++ {
					if next[total+sign*face] == nil {
						next[total+sign*face] = new(big.Int)
					}
					next[total+sign*face].Add(next[total+sign*face], count)
				}
			}
			ways = next
			all.Mul(all, big.NewInt(int64(to-from+1)))
		}
		for _, term := range expression {
			sign := map[bool]int{false: 1, true: -1}[term.Subtracted]
			if term.Sides == 0 {
				add(sign, term.Count, term.Count)
			}
			for i := 0; term.Sides > 0 && i < term.Count; i++ {
				add(sign, 1, term.Sides)
			}
		}
		got := expression.Odds()
		for total, count := range ways {
			want, _ := new(big.Rat).SetFrac(count, all).Float64()
			require.InEpsilon(t, want, got.Of(total), 1e-11, "%s = %d", text, total)
		}
		assert.InDelta(t, 1, got.Where(func(total int) bool { return ways[total] != nil }), 1e-12, text)
		assert.InDelta(t, got.Mean(), expression.Mean(), 1e-9, text)
	}
}

func TestOddsOfTheOpenEndedDie(t *testing.T) {
	// 97 is only 96 then 1; 96 cannot come up; 0 is a first die of 1 to 5, then the same face.
	added := parse(t, "d100oe+10").Odds()
	assert.InDelta(t, 0.01, added.Of(60), 1e-15)
	assert.InDelta(t, 0.0001, added.Of(107), 1e-15)
	assert.Zero(t, added.Of(106))
	assert.InDelta(t, 0.0005, added.Of(10), 1e-15)

	subtracted := parse(t, "d2-d100oe").Odds()
	assert.InDelta(t, (0.0001+0.0002)/2, subtracted.Of(-96), 1e-15) // 1 - 97, or 2 - 98
	assert.InDelta(t, 0.0001/2, subtracted.Of(-95), 1e-15)          // 2 - 97
	assert.InDelta(t, 0, parse(t, "d100oe-d100oe").Odds().Mean(), 1e-9)
}

func FuzzParse(f *testing.F) {
	for text := range typed {
		f.Add(text)
	}
	for text := range refused {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expression, err := notation.Parse(text)
		if err != nil {
			var refusal *fault.Error
			require.ErrorAs(t, err, &refusal)
			return
		}
		require.Equal(t, expression, parse(t, expression.String()))
		_, total, err := expression.Roll(dice.FromSeed(text))
		require.NoError(t, err)
		totals := expression.Odds()
		require.Positive(t, totals.Of(total))
		require.InDelta(t, expression.Mean(), totals.Mean(), 1e-9*(1+math.Abs(expression.Mean()))+1e-7)
	})
}

func BenchmarkLargestOdds(b *testing.B) {
	expression, err := notation.Parse("2d100oe+98d256")
	require.NoError(b, err)
	for b.Loop() {
		expression.Odds()
	}
}
