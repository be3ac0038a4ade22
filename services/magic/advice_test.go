package magic_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
)

// The house ladders in seconds and in feet, by the number of each rung; 0 has no size.
// Areas are tried as radii here, so that the rungs of targets never suffice.
var ladders = [3][]int32{
	{1: 0, 10, 60, 3600, 86400},
	{1: 0, 0, 10, 20, 50, 100},
	{1: 0, 0, 0, 10, 20, 50, 100, 4921},
}

// cheapest tries every climb and every multiple of each aspect in turn, with no shortcut. It returns 0 for no way.
func cheapest(cost int32, own, wanted []int32) int32 {
	if len(own) == 0 {
		return cost
	}
	ladder, best := ladders[len(ladders)-len(own)], int32(0)
	try := func(size, cost int32) {
		if size < wanted[0] || cost > 10_000 {
			return
		}
		if total := cheapest(cost, own[1:], wanted[1:]); total > 0 && (best == 0 || total < best) {
			best = total
		}
	}
	for rung := own[0]; int(rung) < len(ladder); rung++ {
		try(ladder[rung], cost+rung-own[0])
	}
	for times := int32(2); times*cost <= 10_000; times++ {
		try(times*ladder[own[0]], times*cost)
	}
	return best
}

func TestAdviceIsAsCheapAsBruteForce(t *testing.T) {
	server, answered, multiplied := direct(t), 0, 0
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 0))
		var own, wanted []int32
		for _, ladder := range ladders {
			rung := 1 + random.IntN(len(ladder)-1)
			own, wanted = append(own, int32(rung)), append(wanted, 1+random.Int32N(4*max(ladder[rung], 30)))
		}
		wanted[2] = min(wanted[2], 4921) // The top rung is in metres, and only to the nearest foot here.
		spell := &magicv1.Spell{
			BaseCost: 1 + random.Int32N(5), Duration: magicv1.Duration(own[0]), Range: magicv1.Range(own[1]), Area: magicv1.Area(own[2]),
		}
		casting := &magicv1.Casting{Source: &magicv1.Casting_Spell{Spell: spell}, Caster: &magicv1.Caster{Level: 12}, Goal: &magicv1.Goal{
			Duration: &magicv1.DurationGoal{Least: &magicv1.DurationGoal_Size{Size: &magicv1.Quantity{
				Amount: wanted[0],
				Unit:   magicv1.Unit_UNIT_SECONDS,
			}}},
			Range: &magicv1.RangeGoal{Least: &magicv1.RangeGoal_Size{Size: &magicv1.Quantity{
				Amount: wanted[1],
				Unit:   magicv1.Unit_UNIT_FEET,
			}}},
			Area: &magicv1.AreaGoal{Least: &magicv1.AreaGoal_Size{Size: &magicv1.Quantity{
				Amount: wanted[2],
				Unit:   magicv1.Unit_UNIT_FEET,
			}}},
		}}
		advice, err := server.AdviseSpell(t.Context(), &magicv1.AdviseSpellRequest{Casting: casting})
		best := cheapest(spell.GetBaseCost(), own, wanted)
		if best == 0 {
			require.Error(t, err, "%v", casting)
			continue
		}
		require.NoError(t, err, "%v", casting)
		require.Equal(t, best, advice.GetChoices()[0].GetCost(), "%v", casting)
		answered++
		if advice.GetChoices()[0].GetReach().GetRange().GetTimes() > 1 {
			multiplied++
		}
		for _, choice := range advice.GetChoices() {
			casting.Scaling = choice.GetScaling()
			priced, err := server.PriceSpell(t.Context(), &magicv1.PriceSpellRequest{Casting: casting})
			require.NoError(t, err)
			assert.Equal(t, priced.GetCost(), choice.GetCost())
			assert.Equal(t, priced.GetRisk(), choice.GetRisk())
			assert.True(t, proto.Equal(priced.GetReach(), choice.GetReach()))
		}
	}
	assert.Greater(t, answered, 200)
	assert.Greater(t, multiplied, 20, "multiplying was hardly ever the answer, so it was hardly tested")
}

func TestPowerAdviceRanksEachAmountByItsOdds(t *testing.T) {
	client := start(t)
	for seed := range 10 {
		casting := castings.Example(seed)
		advice, err := client.AdvisePower(t.Context(), &magicv1.AdvisePowerRequest{Casting: casting})
		require.NoError(t, err)
		choices := advice.GetChoices()
		assert.True(t, slices.IsSortedFunc(choices, func(a, b *magicv1.PowerChoice) int {
			return cmp.Compare(b.GetExpectedAffected(), a.GetExpectedAffected())
		}))
		slices.SortFunc(choices, func(a, b *magicv1.PowerChoice) int { return cmp.Compare(a.GetCost(), b.GetCost()) })
		last := choices[len(choices)-1]
		assert.True(t, last.GetRisk() == 100 || last.GetCost() == casting.GetCaster().GetPowerPoints(), "stopped early at %v", last)
		for extra, choice := range choices {
			require.EqualValues(t, extra, choice.GetExtraPower())
			casting.Scaling = &magicv1.Scaling{ExtraPower: choice.GetExtraPower()}
			weighed, err := client.GetSpellOdds(t.Context(), &magicv1.GetSpellOddsRequest{Casting: casting})
			require.NoError(t, err)
			targets := weighed.GetOdds().GetTargets()
			assert.InDeltaSlice(t, []float64{targets[0].GetAffected(), targets[1].GetAffected()}, choice.GetAffected(), 1e-12)
		}
	}
}
