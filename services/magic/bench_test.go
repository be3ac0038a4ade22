package magic_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
)

func BenchmarkCastSpell(b *testing.B) {
	request := &magicv1.CastSpellRequest{}
	require.NoError(b, protojson.Unmarshal([]byte(`{"casting": {
		"spell": {"baseCost": 2, "duration": "DURATION_ROUND", "range": "RANGE_10_FEET", "area": "AREA_ONE_TARGET"},
		"scaling": {"duration": {"to": "DURATION_HOUR"}, "range": {"times": 3}, "area": {"to": "AREA_TWO_TARGETS"}},
		"caster": {"level": 10, "baseSpellBonus": 20, "powerPoints": 30}}}`), request))
	conformance.Benchmark(b, "plain", start(b).CastSpell, request)
}

// costliestRules has the widest d100, the longest tables, and a risk that never stops advice.
func costliestRules() *magicv1.Rules {
	rules := &magicv1.Rules{
		Percentile: &commonv1.PercentileRules{HighFrom: new(int32(91)), LowUpTo: new(int32(10))},
		Risk:       &magicv1.RiskRules{Min: new(int32(1)), Max: new(int32(99))},
		Resistance: &magicv1.ResistanceRules{Levels: &magicv1.LevelTable{}},
	}
	for i := range int32(200) {
		rules.Resistance.Levels.Rows = append(rules.Resistance.Levels.Rows, &magicv1.LevelRow{From: new(i + 1), PerLevel: new(int32(1))})
	}
	return rules
}

// fillSpellBook gives both a group's book and the sheet the most spells and options, whose names fill the request.
func fillSpellBook(casting *magicv1.Casting, rules *magicv1.Rules) {
	for _, known := range casting.GetCaster().GetSpells() {
		spell := known.GetSpell()
		row := &magicv1.SpellRow{
			Id: &spell.Name, List: &spell.List, Difficulty: &spell.Difficulty, BaseCost: &spell.BaseCost,
			Duration: &spell.Duration, Range: &spell.Range, Area: &spell.Area,
		}
		for i := range 20 {
			name := fmt.Sprint(i, strings.Repeat("한", 33)) // Hangul is the costliest to fold.
			spell.Options = append(spell.Options, &magicv1.SpellOption{Name: name, Cost: 1})
			row.Options = append(row.Options, &magicv1.SpellOptionRow{Id: &name, Cost: new(int32(1))})
		}
		rules.Spells = append(rules.Spells, row)
	}
}

func BenchmarkCostliest(b *testing.B) {
	client, casting, rules := start(b), crowded(200), costliestRules()
	fillSpellBook(casting, rules)
	casting.Goal = &magicv1.Goal{
		Duration: &magicv1.DurationGoal{Least: &magicv1.DurationGoal_Rung{Rung: magicv1.Duration_DURATION_MINUTE}},
		Range:    &magicv1.RangeGoal{Least: &magicv1.RangeGoal_Rung{Rung: magicv1.Range_RANGE_100_FEET}},
		Area:     &magicv1.AreaGoal{Least: &magicv1.AreaGoal_Rung{Rung: magicv1.Area_AREA_100_FEET}},
	}
	conformance.Benchmark(b, "GetSpellOdds", client.GetSpellOdds, &magicv1.GetSpellOddsRequest{Casting: casting, HouseRules: rules})
	conformance.Benchmark(b, "AdviseSpell", client.AdviseSpell, &magicv1.AdviseSpellRequest{Casting: casting, HouseRules: rules})
	conformance.Benchmark(b, "GetResistanceOdds", client.GetResistanceOdds, &magicv1.GetResistanceOddsRequest{
		Resistance: &magicv1.Resistance{SpellLevel: 10_000, Target: casting.GetTargets()[0]}, HouseRules: rules,
	})
	conformance.Benchmark(b, "GetSensingOdds", client.GetSensingOdds, &magicv1.GetSensingOddsRequest{
		Sensing: &magicv1.Sensing{SpellLevel: 10_000, Observer: casting.GetObservers()[0]}, HouseRules: rules,
	})
	for _, targets := range []int{200, 1} {
		casting.Targets, casting.Caster.PowerPoints = casting.GetTargets()[:targets], new(int32(2000/targets))
		conformance.Benchmark(b, fmt.Sprint("AdvisePower/targets=", targets), client.AdvisePower,
			&magicv1.AdvisePowerRequest{Casting: casting, HouseRules: rules})
	}
}
