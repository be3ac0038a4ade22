package magic_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/conformance"
)

func fullSheet(spells int) *magicv1.Caster {
	caster := &magicv1.Caster{Level: 1000, Race: "elf", Profession: "mage", PowerPoints: new(int32(1_000_000))}
	for i := range spells {
		caster.Spells = append(caster.Spells, &magicv1.KnownSpell{Spell: plainSpell(fmt.Sprint("Spell ", i), 1)})
	}
	return caster
}

func TestSheetComesBackWhole(t *testing.T) {
	known := plainSpell("Éclair", 3)
	known.Options = []*magicv1.SpellOption{{Name: "Forked", Cost: 2}}
	known.BaseRisk, known.ClimbingBarred, known.MultiplyingBarred = new(int32(5)), true, true
	caster := &magicv1.Caster{
		Name: "Ælfwine", Level: 4, Race: "Humain", Profession: "Alchemist", Intelligence: 90, Intuition: 80,
		SpellListPoints: new(int32(3)), BaseSpellBonusPerLevel: new(int32(0)), BaseSpellBonus: new(int32(-2)),
		PowerPoints: new(int32(7)), MaxPowerPoints: new(int32(9)), Lists: []string{"Connaissances"}, SpellCapModifier: -1,
		Spells:  []*magicv1.KnownSpell{{Spell: known, LearnedAtLevel: new(int32(0)), Granted: true}},
		Studies: []*magicv1.Study{{Spell: plainSpell("Mist", 1), HoursNeeded: 9, HoursDone: 4, Granted: true}},
	}
	for _, message := range []proto.Message{caster, known, caster.GetSpells()[0], caster.GetStudies()[0]} {
		fields := message.ProtoReflect().Descriptor().Fields()
		for i := range fields.Len() {
			require.True(t, message.ProtoReflect().Has(fields.Get(i)), "this test must set %s", fields.Get(i).FullName())
		}
	}
	spent, err := start(t).SpendPower(t.Context(), &magicv1.SpendPowerRequest{Spending: &magicv1.Spending{Caster: caster, PowerPoints: 2}})
	require.NoError(t, err)
	caster.PowerPoints = new(int32(5))
	assert.True(t, proto.Equal(caster, spent.GetCaster()), "%v", spent.GetCaster())
}

func TestSheetTakesItsLastSpellAndNoMore(t *testing.T) {
	client := start(t)
	begin := func(caster *magicv1.Caster, name string) (*magicv1.BeginStudyResponse, error) {
		return client.BeginStudy(t.Context(), &magicv1.BeginStudyRequest{
			Lesson: &magicv1.Lesson{Caster: caster, Source: &magicv1.Lesson_Spell{Spell: plainSpell(name, 1)}},
		})
	}
	begun, err := begin(fullSheet(199), "The last")
	require.NoError(t, err)
	learned, err := client.AdvanceStudy(t.Context(), &magicv1.AdvanceStudyRequest{Sitting: &magicv1.Sitting{Caster: begun.GetCaster(), Hours: 7}})
	require.NoError(t, err)
	require.Len(t, learned.GetCaster().GetSpells(), 200)

	_, err = begin(learned.GetCaster(), "One too many")
	assert.Equal(t, codes.InvalidArgument, status.Code(err))
	assert.ErrorContains(t, err, "200 spells at most")
}

// crowded has the fullest sheet, and the most targets, observers and modifiers.
func crowded(targets int) *magicv1.Casting {
	casting := &magicv1.Casting{Source: &magicv1.Casting_SpellName{SpellName: "Spell 199"}, Caster: fullSheet(200)}
	for range targets {
		casting.Targets = append(casting.Targets, &magicv1.Target{Level: 1000, ResistanceBonuses: make([]int32, 200)})
	}
	for range 200 {
		casting.Observers = append(casting.Observers, &magicv1.Observer{
			Perception: 1, BaseSpellBonus: 1, Modifiers: slices.Repeat([]*commonv1.Modifier{{Value: 1}}, 5),
		})
	}
	return casting
}

func TestCastingHoldsAThousandModifiers(t *testing.T) {
	client, casting := start(t), crowded(1)
	_, err := client.GetSpellOdds(t.Context(), &magicv1.GetSpellOddsRequest{Casting: casting})
	require.NoError(t, err)

	casting.Targets[0].Modifiers = []*commonv1.Modifier{{}}
	_, err = client.GetSpellOdds(t.Context(), &magicv1.GetSpellOddsRequest{Casting: casting})
	assert.Equal(t, codes.InvalidArgument, status.Code(err))
	assert.ErrorContains(t, err, "1000 modifiers at most")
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

// fillSpellBook gives both a group's book and the sheet the most spells, each with the most options.
func fillSpellBook(casting *magicv1.Casting, rules *magicv1.Rules) {
	for _, known := range casting.GetCaster().GetSpells() {
		spell := known.GetSpell()
		row := &magicv1.SpellRow{
			Id: &spell.Name, List: &spell.List, Difficulty: &spell.Difficulty, BaseCost: &spell.BaseCost,
			Duration: &spell.Duration, Range: &spell.Range, Area: &spell.Area,
		}
		for i := range 200 {
			spell.Options = append(spell.Options, &magicv1.SpellOption{Name: fmt.Sprint(i)})
		}
		for i := range 20 {
			row.Options = append(row.Options, &magicv1.SpellOptionRow{Id: new(fmt.Sprint(i))})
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
		conformance.Benchmark(b, fmt.Sprint("AdvisePower/targets=", targets), client.AdvisePower, &magicv1.AdvisePowerRequest{Casting: casting, HouseRules: rules})
	}
}
