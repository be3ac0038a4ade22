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
	known.Options = []*magicv1.SpellOption{{Name: "Forked", Cost: 2, Repeatable: true}}
	known.BaseRisk, known.ClimbingBarred, known.MultiplyingBarred = new(int32(5)), true, true
	caster := &magicv1.Caster{
		SheetId: "s1", Name: "Ælfwine", Level: 4, Race: "Humain", Profession: "Alchemist", Intelligence: 90, Intuition: 80,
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
	learned, err := client.AdvanceStudy(t.Context(),
		&magicv1.AdvanceStudyRequest{Sitting: &magicv1.Sitting{Caster: begun.GetCaster(), Hours: 7}})
	require.NoError(t, err)
	require.Len(t, learned.GetCaster().GetSpells(), 200)

	_, err = begin(learned.GetCaster(), "One too many")
	assert.Equal(t, codes.InvalidArgument, status.Code(err))
	assert.ErrorContains(t, err, "200 spells at most")
}

func TestSheetHoldsFourThousandOptions(t *testing.T) {
	client, caster := start(t), fullSheet(20)
	for _, known := range caster.GetSpells() {
		for i := range 200 {
			known.Spell.Options = append(known.Spell.Options, &magicv1.SpellOption{Name: fmt.Sprint(i)})
		}
	}
	spell := plainSpell("One more", 1)
	request := &magicv1.BeginStudyRequest{Lesson: &magicv1.Lesson{Caster: caster, Source: &magicv1.Lesson_Spell{Spell: spell}}}
	_, err := client.BeginStudy(t.Context(), request)
	require.NoError(t, err)

	spell.Options = []*magicv1.SpellOption{{Name: "Silent"}}
	_, err = client.BeginStudy(t.Context(), request)
	assert.Equal(t, codes.InvalidArgument, status.Code(err))
	assert.ErrorContains(t, err, "4000 options at most")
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
