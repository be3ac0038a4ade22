package astrogation

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

const fourteenDice = "yyyggbbrrpppkk"

// BenchmarkOddsAgainstSimulation sets exact odds, grid included, against an estimate from 10,000 rolls. Nothing is cached.
func BenchmarkOddsAgainstSimulation(b *testing.B) {
	pack := packWith(b, "{}")
	pool, err := pack.Notation.Parse(fourteenDice)
	require.NoError(b, err)
	exactly, err := pack.PoolOdds(rules.TypedCheck{Pool: &pool}, false, nil)
	require.NoError(b, err)

	b.Run("exact", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := pack.PoolOdds(rules.TypedCheck{Pool: &pool}, false, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("simulated", func(b *testing.B) {
		dice, random := netFaces(pack, pool), rand.New(rand.NewPCG(1, 2))
		var counts tally
		for b.Loop() {
			counts = simulate(dice, random)
		}
		require.InDelta(b, exactly.Success, float64(counts.successes)/simulatedRolls, 0.03)
		require.InDelta(b, exactly.Despair, float64(counts.despairs)/simulatedRolls, 0.03)
	})
}

const (
	simulatedRolls = 10_000
	gridReach      = 14 // seven dice a side, of two symbols at most
)

type tally struct {
	grid                          [2*gridReach + 1][2*gridReach + 1]int32
	successes, triumphs, despairs int
}

// netFaces works out what each face of each die adds, so that the simulation only draws and sums.
func netFaces(pack *rules.Pack, pool rules.Pool) [][]rules.Result {
	var dice [][]rules.Result
	for kind := range rules.Kinds {
		faces := make([]rules.Result, len(pack.Faces[kind]))
		for i, m := range pack.Faces[kind] {
			faces[i] = rules.Result{NetSuccesses: m.Primary + m.Critical, NetAdvantages: m.Secondary, Triumphs: m.Critical}
			if kind.Side() == rules.GM {
				faces[i] = rules.Result{NetSuccesses: -m.Primary - m.Critical, NetAdvantages: -m.Secondary, Despairs: m.Critical}
			}
		}
		for range pool[kind] {
			dice = append(dice, faces)
		}
	}
	return dice
}

// simulate takes one draw of a PCG, the package's fastest generator, for each die, and allocates nothing.
func simulate(dice [][]rules.Result, random *rand.Rand) (counts tally) {
	for range simulatedRolls {
		var sum rules.Result
		for _, faces := range dice {
			face := &faces[random.IntN(len(faces))]
			sum.NetSuccesses += face.NetSuccesses
			sum.NetAdvantages += face.NetAdvantages
			sum.Triumphs += face.Triumphs
			sum.Despairs += face.Despairs
		}
		counts.grid[gridReach+sum.NetSuccesses][gridReach+sum.NetAdvantages]++
		counts.successes += min(max(sum.NetSuccesses, 0), 1)
		counts.triumphs += min(sum.Triumphs, 1)
		counts.despairs += min(sum.Despairs, 1)
	}
	return counts
}
