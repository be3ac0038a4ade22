package astrogation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

func start(tb testing.TB) astrogationv1.AstrogationServiceClient {
	tb.Helper()
	service, err := Bind(packs.Config{})
	require.NoError(tb, err)
	return astrogationv1.NewAstrogationServiceClient(gatewaytest.Start(tb, service).Conn)
}

func BenchmarkRollJump(b *testing.B) {
	conformance.Benchmark(b, "plain", start(b).RollJump, fromJSON(b, &astrogationv1.RollJumpRequest{}, `{"jump": {
		"pilot": {"intellect": 2, "astrogation": 4},
		"route": {"originCharts": "CHARTS_MAJOR_ROUTE", "destinationCharts": "CHARTS_LITTLE_TRAVELED",
			"distance": "DISTANCE_TWO_REGIONS"}}}`))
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

// heavyShip needs every repair, and is full of long names to match.
func heavyShip() string {
	name := strings.Repeat("한", 85) // Hangul is the costliest to fold.
	journeys := func(more string) string {
		return list(200, func(int) string { return fmt.Sprintf(`{"origin": %q, "destination": %q%s}`, name, name, more) })
	}
	return `{
		"navicomputer": "NAVICOMPUTER_DAMAGED", "damage": "DAMAGE_LIGHT", "upset": {"setback": 1, "minutesLeft": 1},
		"savedCalculations": ` + journeys("") + `, "foundRoutes": ` + journeys(`, "charts": 1`) + `
	}`
}

func list(length int, item func(i int) string) string {
	items := make([]string, length)
	for i := range items {
		items[i] = item(i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

// oneSide brings the crew of a heavy jump to 53 dice.
const oneSide = `{"proficiency": 10, "ability": 19, "boost": 14}`

// heavyJump has every choice open.
func heavyJump(addedDice string) string {
	return `{
		"pilot": {"intellect": 10, "astrogation": 9, "masterStarhopper": true}, "helper": {"astrogation": 10}, "help": "HELP_NONE",
		"ship": ` + heavyShip() + `,
		"route": {"origin": "a", "destination": "b", "originCharts": 1, "destinationCharts": 1, "distance": 2},
		"adjustments": [{"addDice": ` + addedDice + `}]
	}`
}

// heavySpending has the most symbols, effects and purchases.
func heavySpending() string {
	const addedEffects = 64 - 29
	effects := list(addedEffects, func(i int) string {
		return fmt.Sprintf(`{"id": "e%d", "calculationRounds": 1, "suggestionPriority": 100}`, i)
	})
	purchases := list(200, func(i int) string { return fmt.Sprintf(`{"effect": "e%d"}`, i%addedEffects) })
	return `{"houseRules": {"spends": [{"id": "calculation_threat", "effects": ` + effects + `}]}, "spending": {
		"plot": {
			"result": {"netSuccesses": 1000, "netAdvantages": -1000, "triumphs": 1000, "despairs": 1000},
			"origin": "a", "destination": "b", "distance": 2, "startingRounds": 4, "purchases": ` + purchases + `
		},
		"ship": ` + heavyShip() + `, "purchases": ` + purchases + `
	}}`
}

func BenchmarkCostliest(b *testing.B) {
	client, rich := start(b), richDice(rules.Proficiency, rules.Challenge)
	for _, c := range []struct{ name, request string }{
		{"one side", `{"check": {"notation": "20y 20g 20b"}}`},
		{"two sides", `{"check": {"notation": "20y 10g 20r 10p"}}`},
		{"joint", `{"check": {"notation": "3y 4g 2b 3r 3p 2k"}, "withJoint": true}`},
		{
			"joint of cancelling criticals",
			`{"check": {"notation": "8y 8r"}, "withJoint": true, "houseRules": {"symbols": {"triumphsCancelDespairs": true}}}`,
		},
		{"one side of rich faces", `{"check": {"notation": "20y 20g 14b 6r"}, "houseRules": ` + rich + `}`},
		{"two sides of rich faces", `{"check": {"notation": "20y 10g 20r 10p"}, "houseRules": ` + rich + `}`},
	} {
		conformance.Benchmark(b, "GetPoolOdds/"+c.name, client.GetPoolOdds, fromJSON(b, &astrogationv1.GetPoolOddsRequest{}, c.request))
	}
	for name, dice := range map[string]string{
		"one side":  oneSide,
		"two sides": `{"proficiency": 11, "ability": 9, "challenge": 20, "difficulty": 5}`,
	} {
		conformance.Benchmark(b, "GetJumpOdds/"+name, client.GetJumpOdds,
			fromJSON(b, &astrogationv1.GetJumpOddsRequest{}, `{"jump": `+heavyJump(dice)+`, "houseRules": `+rich+`}`))
	}
	richest := richDice(rules.Proficiency, rules.Ability, rules.Boost, rules.Challenge, rules.Difficulty, rules.Setback)
	conformance.Benchmark(b, "AdviseJump", client.AdviseJump,
		fromJSON(b, &astrogationv1.AdviseJumpRequest{}, `{"jump": `+heavyJump(oneSide)+`, "houseRules": `+richest+`}`))
	conformance.Benchmark(b, "AdviseSymbols", client.AdviseSymbols, fromJSON(b, &astrogationv1.AdviseSymbolsRequest{}, heavySpending()))
}
