package mounted_test

import (
	"testing"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
)

func BenchmarkResolveAttack(b *testing.B) {
	client, attack := start(b), &mountedv1.Attack{
		Rider: &mountedv1.Rider{
			OffensiveBonus: 108, Riding: 67, QuicknessBonus: 7, ShieldBonus: 25,
			Grip: mountedv1.Grip_GRIP_WEAPON_AND_SHIELD,
		},
		Mount:    &mountedv1.Mount{TypeBonus: new(int32(30)), SizeBonus: 10, DefensiveBonus: new(int32(40))},
		Charging: true, Difficulty: mountedv1.Difficulty_DIFFICULTY_HARD, RidingActivity: 20, Phase: mountedv1.Phase_PHASE_DELIBERATE,
	}
	rules := &mountedv1.Rules{RidingActivity: &mountedv1.Bounds{Max: new(int32(60))}}
	conformance.Benchmark(b, "plain", client.ResolveAttack, &mountedv1.ResolveAttackRequest{Attack: attack})
	conformance.Benchmark(b, "brief", client.ResolveAttack,
		&mountedv1.ResolveAttackRequest{Attack: attack, Options: &commonv1.Options{Brief: true}})
	conformance.Benchmark(b, "house rules", client.ResolveAttack, &mountedv1.ResolveAttackRequest{Attack: attack, HouseRules: rules})
}

// BenchmarkCostliest has the widest d100, the longest tables, the most shares and the most modifiers
// that a request allows, and the widest span of OB.
func BenchmarkCostliest(b *testing.B) {
	client := start(b)
	rules := &mountedv1.Rules{
		Percentile:     &commonv1.PercentileRules{HighFrom: new(int32(91)), LowUpTo: new(int32(10))},
		RidingActivity: &mountedv1.Bounds{Min: new(int32(0)), Max: new(int32(200))},
		Round:          &mountedv1.RoundRules{Activity: new(int32(400))},
		Saddle:         &mountedv1.SaddleRules{BonusesAreScaled: new(true)},
		Activity:       &mountedv1.ActivityTable{},
		Maneuvers:      &mountedv1.ManeuverTable{},
	}
	var modifiers, bonuses []*commonv1.Modifier
	for i := range int32(200) {
		rules.Activity.Columns = append(rules.Activity.Columns, &mountedv1.ActivityColumn{RidingActivity: new(i), RidingBonus: new(i)})
		rules.Maneuvers.Rows = append(rules.Maneuvers.Rows,
			&mountedv1.ManeuverRow{From: new(5*i - 500), Light: &mountedv1.ManeuverCell{Percent: new(i * 5 / 2)}})
		modifiers = append(modifiers, &commonv1.Modifier{Label: "mud", Value: i%2*2 - 1})
		bonuses = append(bonuses, &commonv1.Modifier{Label: "luck", Value: 1000})
	}
	rules.Maneuvers.Rows[0].Light = &mountedv1.ManeuverCell{Outcome: mountedv1.Outcome_OUTCOME_FALL.Enum()}
	attack := &mountedv1.Attack{
		Rider:      &mountedv1.Rider{OffensiveBonus: 1000, Grip: mountedv1.Grip_GRIP_TWO_WEAPONS},
		Difficulty: mountedv1.Difficulty_DIFFICULTY_LIGHT, RidingModifiers: modifiers, OffensiveModifiers: bonuses,
	}
	shot := &mountedv1.Shot{
		Rider: &mountedv1.Rider{OffensiveBonus: 1000, Grip: mountedv1.Grip_GRIP_TWO_HANDED}, Gait: mountedv1.Gait_GAIT_GALLOP,
		Difficulty: mountedv1.Difficulty_DIFFICULTY_LIGHT, RidingModifiers: modifiers, OffensiveModifiers: bonuses,
	}
	conformance.Benchmark(b, "GetAttackOdds", client.GetAttackOdds, &mountedv1.GetAttackOddsRequest{Attack: attack, HouseRules: rules})
	conformance.Benchmark(b, "AdviseAttack", client.AdviseAttack, &mountedv1.AdviseAttackRequest{Attack: attack, HouseRules: rules})
	conformance.Benchmark(b, "GetShotOdds", client.GetShotOdds, &mountedv1.GetShotOddsRequest{Shot: shot, HouseRules: rules})
	conformance.Benchmark(b, "AdviseShot", client.AdviseShot, &mountedv1.AdviseShotRequest{Shot: shot, HouseRules: rules})
}
