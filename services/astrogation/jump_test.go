package astrogation

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

func between[N ~int](t *rapid.T, label string, lowest, highest int) N {
	return N(rapid.IntRange(lowest, highest).Draw(t, label))
}

func drawJump(t *rapid.T) *rules.Jump {
	few := func(label string) int { return between[int](t, label, 0, 2) }
	starhopper := rapid.Bool().Draw(t, "starhopper")
	return &rules.Jump{
		Pilot: rules.Pilot{
			Training:     rules.Training{Intellect: between[int](t, "intellect", 1, 6), Astrogation: between[int](t, "skill", 0, 5)},
			GalaxyMapper: few("mapper"), MasterStarhopper: starhopper,
		},
		Ship: rules.Ship{
			Navicomputer: between[rules.Navicomputer](t, "navicomputer", 0, 4), Damage: between[rules.Damage](t, "damage", 0, 3),
			HyperdriveClass: rapid.Float64Range(0.1, 20).Draw(t, "class"),
			Upset:           rules.Upset{Setback: few("upset"), Minutes: few("minutes")},
		},
		Route: rules.Route{
			OriginCharts: between[rules.Charts](t, "origin", 1, 4), DestinationCharts: between[rules.Charts](t, "destination", 1, 4),
			Distance: between[rules.Distance](t, "distance", 1, 6), ChartAge: between[rules.ChartAge](t, "age", 0, 6),
			Arrival: between[rules.Band](t, "arrival", 0, 5),
		},
		Emergency:           rapid.Bool().Draw(t, "emergency"),
		DestinyPoints:       [rules.Sides]int{between[int](t, "crew", 0, 1), between[int](t, "gm", 0, 1)},
		UseMasterStarhopper: starhopper,
		Adjustments: []rules.Adjustment{{
			Upgrades: [rules.Sides]int{few("up"), few("up")}, Downgrades: [rules.Sides]int{few("down"), few("down")},
			Remove: rules.Pool{rules.Setback: few("setback")}, AddSymbols: symbols().Draw(t, "added"),
			RemoveSymbols: symbols().Draw(t, "removed"),
		}},
	}
}

func TestPlanRollOddsAndAdviceAgree(t *testing.T) {
	pack := packWith(t, "{}")
	rapid.Check(t, func(t *rapid.T) {
		jump := drawJump(t)
		plan, err := pack.PlanJump(jump, nil)
		require.NoError(t, err)
		var sum rules.Pool
		for _, change := range plan.Changes {
			sum = sum.Plus(change.Dice)
		}
		require.Equal(t, plan.Pool, sum, "every die has a source")
		require.Positive(t, plan.Pool[rules.Difficulty]+plan.Pool[rules.Challenge])

		o, rounds, err := pack.JumpOdds(jump, false, nil)
		require.NoError(t, err)
		rolled, err := pack.RollJump(jump, dice.FromSeed(rapid.StringN(1, 8, -1).Draw(t, "seed")), nil)
		require.NoError(t, err)
		require.Equal(t, plan.Pool, o.Pool)
		require.Equal(t, plan.Pool, rolled.Pool)
		require.Positive(t, rounds.Of(rolled.CalculationRounds))
		require.GreaterOrEqual(t, rolled.CalculationRounds, max(plan.RoundsRange.Min, 1))
		require.LessOrEqual(t, rolled.CalculationRounds, plan.RoundsRange.Max)

		unspent, err := pack.Spend(&rules.Spending{Plot: rolled.Plot, Ship: jump.Ship}, nil)
		require.NoError(t, err)
		require.Equal(t, rolled.CalculationRounds, unspent.CalculationRounds)
		require.Equal(t, rolled.TravelMinutes, unspent.TravelMinutes)

		choices, err := pack.AdviseJump(jump, nil)
		require.NoError(t, err)
		planned := choices[slices.IndexFunc(choices, func(c rules.Choice) bool { return c.Change == rules.AsPlanned })]
		require.InDelta(t, o.Success, planned.Success, exact)
		require.InDelta(t, o.Despair, planned.Despair, exact)
		require.InDelta(t, rounds.Mean(), planned.Rounds, exact)
		for i := 1; i < len(choices); i++ {
			require.LessOrEqual(t, choices[i].Success, choices[i-1].Success+exact)
		}
	})
}
