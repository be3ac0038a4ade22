package mounted_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"pgregory.net/rapid"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/services/mounted"
)

func start(t testing.TB) mountedv1.MountedServiceClient {
	service, err := mounted.Bind(packs.Config{})
	require.NoError(t, err)
	return mountedv1.NewMountedServiceClient(gatewaytest.Start(t, service).Conn)
}

var attacks = rapid.Custom(func(t *rapid.T) *mountedv1.Attack {
	between := func(lowest, highest int32) int32 { return rapid.Int32Range(lowest, highest).Draw(t, "") }
	return &mountedv1.Attack{
		Rider:          &mountedv1.Rider{OffensiveBonus: between(-30, 150), Riding: between(-60, 120), Grip: mountedv1.Grip(between(1, 6))},
		Mount:          &mountedv1.Mount{TypeBonus: new(between(-15, 30)), SizeBonus: between(-20, 20)},
		Difficulty:     mountedv1.Difficulty(between(1, 5)),
		RidingActivity: between(5, 40),
		Charging:       between(0, 1) == 1,
		Hasted:         between(0, 1) == 1,
		Rearing:        between(0, 1) == 1,
	}
})

// A d100 that opens on a 1 alone can fall in 199 ways: few enough to try them all.
func TestOddsMatchEveryRoll(t *testing.T) {
	client := start(t)
	rules := &mountedv1.Rules{Percentile: &commonv1.PercentileRules{HighFrom: new(int32(101)), LowUpTo: new(int32(1))}}
	for seed := range 4 {
		attack := attacks.Example(seed)
		outcomes, bonuses := map[mountedv1.Outcome]float64{}, map[int32]float64{}
		roll := func(chance float64, faces ...int32) {
			rolled, err := client.ResolveAttack(t.Context(),
				&mountedv1.ResolveAttackRequest{Attack: attack, HouseRules: rules, Dice: &commonv1.Dice{Faces: faces}})
			require.NoError(t, err)
			outcomes[rolled.GetOutcome()] += chance
			bonuses[rolled.GetOffensiveBonus()] += chance
		}
		for face := int32(1); face <= 100; face++ {
			roll(1e-4, 1, face)
			if face > 1 {
				roll(1e-2, face)
			}
		}
		weighed, err := client.GetAttackOdds(t.Context(), &mountedv1.GetAttackOddsRequest{Attack: attack, HouseRules: rules})
		require.NoError(t, err)
		odds := weighed.GetOdds()
		assert.InDelta(t, outcomes[mountedv1.Outcome_OUTCOME_ATTACK], odds.GetAttack(), 1e-12)
		assert.InDelta(t, outcomes[mountedv1.Outcome_OUTCOME_NO_ACTION], odds.GetNoAction(), 1e-12)
		assert.InDelta(t, outcomes[mountedv1.Outcome_OUTCOME_FALL], odds.GetFall(), 1e-12)
		assert.InDelta(t, outcomes[mountedv1.Outcome_OUTCOME_REARING], odds.GetRearing(), 1e-12)
		require.Len(t, odds.GetOffensiveBonuses(), len(bonuses))
		for _, bar := range odds.GetOffensiveBonuses() {
			assert.InDelta(t, bonuses[bar.GetValue()], bar.GetChance(), 1e-12)
		}
	}
}

func TestAdviceRanksEveryLegalShareByItsOdds(t *testing.T) {
	client := start(t)
	for seed := range 6 {
		attack := attacks.Example(seed)
		advice, err := client.AdviseAttack(t.Context(), &mountedv1.AdviseAttackRequest{Attack: attack})
		require.NoError(t, err)
		require.Len(t, advice.GetChoices(), map[bool]int{false: 36, true: 96}[attack.GetHasted()]) // 5% to 40%, or to 100%
		assert.True(t, slices.IsSortedFunc(advice.GetChoices(), func(a, b *mountedv1.ActivityChoice) int {
			return cmp.Compare(b.GetExpectedOffensiveBonus(), a.GetExpectedOffensiveBonus())
		}))
		for _, choice := range advice.GetChoices() {
			chosen := proto.CloneOf(attack)
			chosen.RidingActivity, chosen.Rearing = choice.GetRidingActivity(), false // Advice leaves rearing out.
			weighed, err := client.GetAttackOdds(t.Context(), &mountedv1.GetAttackOddsRequest{Attack: chosen})
			require.NoError(t, err)
			assert.InDelta(t, weighed.GetOdds().GetExpectedOffensiveBonus(), choice.GetExpectedOffensiveBonus(), 1e-9)
			assert.InDelta(t, weighed.GetOdds().GetFall(), choice.GetFall(), 1e-12)
		}
	}
}
