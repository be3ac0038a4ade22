package astrogation

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

const fourteenDice = "yyyggbbrrpppkk"

func benchmarkCall[Request proto.Message, Response any](b *testing.B, call func(context.Context, Request) (Response, error), request Request, text string) {
	b.Helper()
	fromJSON(b, request, text)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := call(b.Context(), request); err != nil {
			b.Fatal(err)
		}
	}
}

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

func BenchmarkGetPoolOdds(b *testing.B) {
	benchmarkCall(b, newServer(b).GetPoolOdds, &astrogationv1.GetPoolOddsRequest{}, `{"check": {"notation": "`+fourteenDice+`"}}`)
}

func BenchmarkRollJump(b *testing.B) {
	benchmarkCall(b, newServer(b).RollJump, &astrogationv1.RollJumpRequest{}, `{"dice": {"seed": "kessel"}, "jump": {
		"pilot": {"intellect": 4, "astrogation": 3}, "ship": {"hyperdriveClass": 2},
		"route": {"originCharts": 1, "destinationCharts": "CHARTS_LITTLE_TRAVELED", "distance": "DISTANCE_TWO_REGIONS", "chartAge": "CHART_AGE_YEARS"}}}`)
}

// richDice gives house rules whose dice have twelve different faces, and fill the tables of odds most densely.
func richDice(withCriticals ...rules.Kind) string {
	var dice []string
	for kind := range rules.Kinds {
		names := [rules.Sides][3]string{{"successes", "advantages", "triumphs"}, {"failures", "threats", "despairs"}}[kind.Side()]
		faces := make([]string, 12)
		for i := range faces {
			critical := 0
			if slices.Contains(withCriticals, kind) {
				critical = i / 9
			}
			faces[i] = fmt.Sprintf(`{%q: %d, %q: %d, %q: %d}`, names[0], i%3, names[1], i/3%3, names[2], critical)
		}
		dice = append(dice, fmt.Sprintf(`{"id": %d, "table": {"faces": [%s]}}`, kind+1, strings.Join(faces, ",")))
	}
	return `{"dice": [` + strings.Join(dice, ",") + `]}`
}

// heavyJump has every choice open, 53 dice for the crew, and a ship full of long names to match.
func heavyJump() string {
	name := strings.Repeat("é", 128)
	journeys := func(more string) string {
		return strings.TrimSuffix(strings.Repeat(fmt.Sprintf(`{"origin": %q, "destination": %q%s},`, name, name, more), 200), ",")
	}
	return `{
		"pilot": {"intellect": 10, "astrogation": 9, "masterStarhopper": true}, "helper": {"astrogation": 10}, "help": "HELP_NONE",
		"ship": {
			"navicomputer": "NAVICOMPUTER_DAMAGED", "damage": "DAMAGE_LIGHT", "upset": {"setback": 1, "minutesLeft": 1},
			"savedCalculations": [` + journeys("") + `], "foundRoutes": [` + journeys(`, "charts": 1`) + `]
		},
		"route": {"origin": "a", "destination": "b", "originCharts": 1, "destinationCharts": 1, "distance": 2},
		"adjustments": [{"addDice": {"proficiency": 10, "ability": 19, "boost": 14}}]
	}`
}

func BenchmarkCostliest(b *testing.B) {
	s, rich := newServer(b), richDice(rules.Proficiency, rules.Challenge)
	for _, c := range []struct{ name, request string }{
		{"one side", `{"check": {"notation": "20y 20g 20b"}}`},
		{"two sides", `{"check": {"notation": "20y 10g 20r 10p"}}`},
		{"joint", `{"check": {"notation": "3y 4g 2b 3r 3p 2k"}, "joint": true}`},
		{"one side of rich faces", `{"check": {"notation": "20y 20g 14b 6r"}, "houseRules": ` + rich + `}`},
		{"two sides of rich faces", `{"check": {"notation": "20y 10g 20r 10p"}, "houseRules": ` + rich + `}`},
	} {
		b.Run("GetPoolOdds/"+c.name, func(b *testing.B) { benchmarkCall(b, s.GetPoolOdds, &astrogationv1.GetPoolOddsRequest{}, c.request) })
	}
	b.Run("GetJumpOdds", func(b *testing.B) {
		benchmarkCall(b, s.GetJumpOdds, &astrogationv1.GetJumpOddsRequest{}, `{"jump": `+heavyJump()+`, "houseRules": `+rich+`}`)
	})
	b.Run("AdviseJump", func(b *testing.B) {
		richest := richDice(rules.Proficiency, rules.Ability, rules.Boost, rules.Challenge, rules.Difficulty, rules.Setback)
		benchmarkCall(b, s.AdviseJump, &astrogationv1.AdviseJumpRequest{}, `{"jump": `+heavyJump()+`, "houseRules": `+richest+`}`)
	})
}
