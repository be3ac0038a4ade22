package astrogation

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

type price = map[rules.Symbol]int

// prices restates AST-7 apart from the pack, with what a triumph or a despair stands in for.
var prices = func() map[string]price {
	all := map[string]price{}
	add := func(p price, effects ...string) {
		for _, effect := range effects {
			all[effect] = p
		}
	}
	add(price{rules.Advantage: 1, rules.Success: 1, rules.Triumph: 1}, "faster_calculation")
	add(price{rules.Success: 1}, "nearer_arrival")
	add(price{rules.Advantage: 1, rules.Triumph: 1}, "shorter_travel")
	add(price{rules.Triumph: 1}, "minimum_calculation", "micro_jump", "minimum_travel", "minor_route", "minor_discovery")
	add(price{rules.Triumph: 2}, "saved_calculation", "major_route", "major_discovery")
	add(price{rules.Threat: 1, rules.Despair: 1}, "slower_calculation", "longer_travel", "farther_arrival")
	add(price{rules.Threat: 2, rules.Despair: 1}, "minor_upset", "minor_turbulence")
	add(price{rules.Threat: 4, rules.Despair: 1}, "major_upset", "major_turbulence")
	add(price{rules.Despair: 1}, "long_calculation", "asteroid_field", "interdictor", "pirates", "near_battle", "navicomputer_damaged")
	add(price{rules.Despair: 2}, "very_long_calculation", "large_asteroid_field", "inside_battle", "obligation_trap",
		"navicomputer_critical")
	return all
}()

// The bottom of each distance's ranges (AST-3).
var leastRounds, leastHours = []int{1: 1, 1, 5, 9, 15, 21}, []float64{1: 0, 10, 10, 72, 168, 336}

func drawPlot(t *rapid.T) rules.Plot {
	distance := between[rules.Distance](t, "distance", 1, 6)
	return rules.Plot{
		Journey: rules.Journey{Origin: "Corellia", Destination: "Kessel"},
		Result: rules.Result{
			NetSuccesses: between[int](t, "successes", -1, 8), NetAdvantages: between[int](t, "advantages", -12, 12),
			Triumphs: between[int](t, "triumphs", 0, 4), Despairs: between[int](t, "despairs", 0, 4),
		},
		Distance: distance, StartingRounds: &leastRounds[distance],
		GalaxyMapper: rapid.Bool().Draw(t, "mapper"), Emergency: rapid.Bool().Draw(t, "emergency"),
		TravelHours:     rapid.Ptr(rapid.Float64Range(0, 600), true).Draw(t, "hours"),
		HyperdriveClass: rapid.Float64Range(0.1, 20).Draw(t, "class"),
	}
}

func symbolsToSpend(r rules.Result) rules.Unspent {
	return rules.Unspent{
		rules.Success: max(r.NetSuccesses-1, 0), rules.Advantage: max(r.NetAdvantages, 0), rules.Triumph: r.Triumphs,
		rules.Threat: max(-r.NetAdvantages, 0), rules.Despair: r.Despairs,
	}
}

func requireSound(t *rapid.T, outcome rules.Outcome) {
	plot, accounted := outcome.Plot, outcome.Left
	require.GreaterOrEqual(t, slices.Min(accounted[:]), 0)
	floor := 1
	for _, purchase := range plot.Purchases {
		require.Contains(t, prices[purchase.Effect], purchase.PayWith)
		accounted[purchase.PayWith] += purchase.Times * prices[purchase.Effect][purchase.PayWith]
		if purchase.Effect == "micro_jump" {
			floor = 0
		}
	}
	require.Equal(t, symbolsToSpend(plot.Result), accounted, "each symbol is spent once, or left")
	require.GreaterOrEqual(t, outcome.CalculationRounds, floor)
	if outcome.Success && floor > 0 { // A micro-jump has no travel time either.
		require.GreaterOrEqual(t, float64(outcome.TravelMinutes), leastHours[plot.Distance]*plot.HyperdriveClass*60-1e-6)
	}
}

func TestSpendingInTurns(t *testing.T) {
	pack := packWith(t, "{}")
	require.Len(t, pack.Effects, len(prices))
	rapid.Check(t, func(t *rapid.T) {
		spending := rules.Spending{Plot: drawPlot(t)}
		for range 12 {
			spending.Purchases = nil
			advice, err := pack.AdviseSymbols(&spending, nil)
			require.NoError(t, err)
			effect := pack.Effects[between[int](t, "effect", 0, len(pack.Effects)-1)].ID
			times, offered := between[int](t, "times", 1, 6), 0
			for _, offer := range slices.Concat(advice.Sides[rules.Crew].Offers, advice.Sides[rules.GM].Offers) {
				if offer.Effect.ID == effect {
					offered = offer.MaxTimes
				}
			}

			spending.Purchases = slices.Concat(advice.Sides[rules.Crew].Suggestion, advice.Sides[rules.GM].Suggestion)
			suggested, err := pack.Spend(&spending, nil)
			require.NoError(t, err, "the two suggestions go together")
			requireSound(t, suggested)

			spending.Purchases = []rules.Purchase{{Effect: effect, Times: times}}
			outcome, err := pack.Spend(&spending, nil)
			require.Equal(t, times <= offered, err == nil, "exactly what is offered can be bought: %v", err)
			if err == nil {
				requireSound(t, outcome)
				spending.Plot, spending.Ship = outcome.Plot, outcome.Ship
			}
		}
	})
}

// canPay tries every way to pay for some effects.
func canPay(unspent rules.Unspent, effects []string) bool {
	if len(effects) == 0 {
		return true
	}
	for symbol, count := range prices[effects[0]] {
		rest := unspent
		rest[symbol] -= count
		if rest[symbol] >= 0 && canPay(rest, effects[1:]) {
			return true
		}
	}
	return false
}

func TestPaymentIsFoundWheneverThereIsOne(t *testing.T) {
	pack := packWith(t, "{}")
	compatible := []string{
		"faster_calculation", "faster_calculation", "shorter_travel", "shorter_travel", "nearer_arrival", "minimum_travel",
		"saved_calculation",
		"slower_calculation", "longer_travel", "longer_travel", "minor_upset", "major_turbulence", "pirates", "navicomputer_critical",
	}
	rapid.Check(t, func(t *rapid.T) {
		spending := rules.Spending{Plot: drawPlot(t)}
		spending.Plot.Result.NetSuccesses = max(spending.Plot.Result.NetSuccesses, 1)
		var affordable []string
		for _, effect := range rapid.Permutation(compatible).Draw(t, "order") {
			wanted := append(slices.Clone(affordable), effect)
			spending.Purchases = nil
			for _, id := range wanted {
				spending.Purchases = append(spending.Purchases, rules.Purchase{Effect: id, Times: 1})
			}
			_, err := pack.Spend(&spending, nil)
			require.Equal(t, canPay(symbolsToSpend(spending.Plot.Result), wanted), err == nil, "%v: %v", wanted, err)
			if err == nil {
				affordable = wanted
			}
		}
	})
}

func TestAFullShipLosesNothing(t *testing.T) {
	spending := rules.Spending{
		Plot: rules.Plot{
			Journey: rules.Journey{Origin: "a", Destination: "b"}, Result: rules.Result{NetSuccesses: 1, Triumphs: 2}, Distance: 1,
		},
		Purchases: []rules.Purchase{{Effect: "saved_calculation", Times: 1}},
	}
	for i := range 200 {
		spending.Ship.SavedCalculations = append(spending.Ship.SavedCalculations, rules.Journey{Origin: "a", Destination: strconv.Itoa(i)})
	}
	_, err := packWith(t, "{}").Spend(&spending, nil)
	require.ErrorContains(t, err, "ship.list_full")
}
