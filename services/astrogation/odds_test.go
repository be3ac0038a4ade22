package astrogation

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

const exact = 1e-12

func TestEveryFace(t *testing.T) {
	pack := packWith(t, "{}")
	for name, faces := range map[string]string{
		"proficiency": "- s s ss ss a sa sa sa aa aa T",
		"ability":     "- s s ss a a sa aa",
		"boost":       "- - s sa aa a",
		"challenge":   "- f f ff ff t t ft ft tt tt D",
		"difficulty":  "- f ff t t t tt ft",
		"setback":     "- - f f t t",
	} {
		for i, face := range strings.Fields(faces) {
			n := func(symbol string) int { return strings.Count(face, symbol) }
			roller := dice.FromTable(i + 1)
			roll, err := pack.RollPool(rules.TypedCheck{Notation: name}, roller, nil)
			require.NoError(t, err)
			assert.Len(t, strings.Fields(faces), roller.Rolled()[0].Sides)
			assert.Equal(t, rules.Result{
				NetSuccesses: n("s") + n("T") - n("f") - n("D"), NetAdvantages: n("a") - n("t"), Triumphs: n("T"), Despairs: n("D"),
			}, roll.Result, "%s, face %d", name, i+1)
		}
	}
}

func TestJointOfFourteenDice(t *testing.T) {
	o, err := packWith(t, "{}").PoolOdds(rules.TypedCheck{Notation: fourteenDice}, true, nil)
	require.NoError(t, err)
	assert.Len(t, o.Joint, 4126)
	at := slices.IndexFunc(o.Joint, func(r rules.ResultChance) bool { return r.Result == rules.Result{NetSuccesses: 1} })
	assert.InDelta(t, 0.0184849965660, o.Joint[at].Chance, 1e-13)
}

// Cancelling merges results, so the early refusal must not count the pairs of the two sides.
func TestJointIsRefusedOnlyPastItsLimit(t *testing.T) {
	pack := packWith(t, `{"symbols": {"triumphsCancelDespairs": true}}`)
	o, err := pack.PoolOdds(rules.TypedCheck{Notation: "8y 8r"}, true, nil)
	require.NoError(t, err)
	sum := 0.0
	for _, outcome := range o.Joint {
		sum += outcome.Chance
	}
	assert.InDelta(t, 1, sum, exact)

	_, err = pack.PoolOdds(rules.TypedCheck{Notation: "20y 10g 20r 10p"}, true, nil)
	assert.ErrorContains(t, err, "odds.too_many_outcomes")
}

// The means are sums over single dice: a yellow one shows 10 successes on its 12 faces, and so on.
func TestOddsOfTheLargestPools(t *testing.T) {
	pack := packWith(t, "{}")
	for notation, meanSuccesses := range map[string]float64{
		"20y 20g 20b":     20 * (10.0/12 + 5.0/8 + 2.0/6),
		"20r 20p 20k":     -20 * (9.0/12 + 4.0/8 + 2.0/6),
		"20y 10g 20r 10p": 20*(10.0-9)/12 + 10*(5.0-4)/8,
	} {
		o, err := pack.PoolOdds(rules.TypedCheck{Notation: notation}, false, nil)
		require.NoError(t, err, notation)
		assert.InDelta(t, meanSuccesses, o.NetSuccesses.Mean(), 1e-9, notation)
	}
}

func symbols() *rapid.Generator[rules.Symbols] {
	return rapid.Custom(func(t *rapid.T) (drawn rules.Symbols) {
		count := rapid.SampledFrom([]int{0, 0, 0, 1, 2})
		for side := range drawn {
			drawn[side] = rules.SideSymbols{
				Primary: count.Draw(t, "primary"), Secondary: count.Draw(t, "secondary"),
				Critical: count.Draw(t, "critical"),
			}
		}
		return drawn
	})
}

// enumerate rolls every combination of faces, and tallies the results and the successes.
func enumerate(t *rapid.T, pack *rules.Pack, check rules.TypedCheck) (results map[rules.Result]float64, success float64) {
	var sides []int
	combinations := 1
	for kind, count := range check.Pool {
		for range count {
			sides, combinations = append(sides, len(pack.Faces[kind])), combinations*len(pack.Faces[kind])
		}
	}
	results = map[rules.Result]float64{}
	for combination := range combinations {
		faces := make([]int, len(sides))
		for i, n := range sides {
			faces[i], combination = combination%n+1, combination/n
		}
		roll, err := pack.RollPool(check, dice.FromTable(faces...), nil)
		require.NoError(t, err)
		results[roll.Result] += 1 / float64(combinations)
		if roll.Success {
			success += 1 / float64(combinations)
		}
	}
	return results, success
}

func TestOddsAgreeWithEveryRoll(t *testing.T) {
	packs := []*rules.Pack{
		packWith(t, "{}"),
		packWith(t, `{"symbols": {"successesNeeded": 2, "triumphIsSuccess": false, "triumphsCancelDespairs": true}}`),
		packWith(t, `{"dice": [{"id": "DIE_KIND_SETBACK", "table": {"faces": [{"threats": 2}, {"failures": 1, "despairs": 1}]}}]}`),
	}
	rapid.Check(t, func(t *rapid.T) {
		pack := packs[rapid.IntRange(0, len(packs)-1).Draw(t, "pack")]
		check := rules.TypedCheck{Pool: new(rules.Pool), Adjustments: []rules.Adjustment{
			{AddSymbols: symbols().Draw(t, "added"), RemoveSymbols: symbols().Draw(t, "removed")},
		}}
		for _, kind := range rapid.SliceOfN(rapid.IntRange(0, int(rules.Kinds)-1), 1, 4).Draw(t, "dice") {
			check.Pool[kind]++
		}
		results, success := enumerate(t, pack, check)
		chanceOf := func(test func(rules.Result) bool) (sum float64) {
			for result, chance := range results {
				if test(result) {
					sum += chance
				}
			}
			return sum
		}

		o, err := pack.PoolOdds(check, true, nil)
		require.NoError(t, err)
		require.InDelta(t, success, o.Success, exact)
		require.InDelta(t, chanceOf(func(r rules.Result) bool { return r.NetAdvantages > 0 }), o.Advantage, exact)
		require.InDelta(t, chanceOf(func(r rules.Result) bool { return r.NetAdvantages < 0 }), o.Threat, exact)
		require.InDelta(t, chanceOf(func(r rules.Result) bool { return r.Triumphs > 0 }), o.Triumph, exact)
		require.InDelta(t, chanceOf(func(r rules.Result) bool { return r.Despairs > 0 }), o.Despair, exact)
		require.Len(t, o.Joint, len(results))
		for _, outcome := range o.Joint {
			require.InDelta(t, results[outcome.Result], outcome.Chance, exact, "%+v", outcome.Result)
		}
		for i, chance := range o.Grid.Chances {
			successes, advantages := o.Grid.NetSuccesses.Min+i/o.Grid.Width(), o.Grid.NetAdvantages.Min+i%o.Grid.Width()
			require.InDelta(t, chanceOf(func(r rules.Result) bool { return r.NetSuccesses == successes && r.NetAdvantages == advantages }),
				chance, exact)
		}
	})
}
