package magic_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/services/magic"
)

func start(t testing.TB) magicv1.MagicServiceClient {
	service, err := magic.Bind(packs.Config{})
	require.NoError(t, err)
	return magicv1.NewMagicServiceClient(gatewaytest.Start(t, service).Conn)
}

// direct calls the handlers without a connection, for tests that make thousands of calls.
func direct(t *testing.T) magicv1.MagicServiceServer {
	service, err := magic.Bind(packs.Config{})
	require.NoError(t, err)
	server, ok := service.Impl.(magicv1.MagicServiceServer)
	require.True(t, ok)
	return server
}

var brief = &commonv1.Options{Brief: true}

func between(t *rapid.T, lowest, highest int32) int32 {
	return rapid.Int32Range(lowest, highest).Draw(t, "")
}

func plainSpell(name string, cost int32) *magicv1.Spell {
	return &magicv1.Spell{
		Name: name, List: "animals", Difficulty: magicv1.Difficulty_DIFFICULTY_EASY, BaseCost: cost,
		Duration: magicv1.Duration_DURATION_ROUND, Range: magicv1.Range_RANGE_10_FEET, Area: magicv1.Area_AREA_10_FEET,
	}
}

var castings = rapid.Custom(func(t *rapid.T) *magicv1.Casting {
	target := func() *magicv1.Target {
		return &magicv1.Target{Level: between(t, 0, 20), ResistanceBonuses: []int32{between(t, -20, 40), between(t, -20, 40)}}
	}
	level := between(t, 4, 20)
	return &magicv1.Casting{
		Source:   &magicv1.Casting_Spell{Spell: plainSpell("", level+between(t, -3, 4))},
		Caster:   &magicv1.Caster{Level: level, BaseSpellBonus: new(between(t, 0, 30)), PowerPoints: new(between(t, 24, 40))},
		BaseRisk: new(between(t, 11, 40)),
		GmMargin: between(t, -30, 30),
		Targets:  []*magicv1.Target{target(), target()},
	}
})

func TestSpellOddsMatchEveryRoll(t *testing.T) {
	server := direct(t)
	for seed := range 8 {
		casting := castings.Example(seed)
		casting.Targets = nil
		success, minutes, effects := 0.0, 0.0, map[magicv1.Effect]float64{}
		cast := func(faces ...int32) (*magicv1.CastSpellResponse, error) {
			return server.CastSpell(t.Context(),
				&magicv1.CastSpellRequest{Casting: casting, Options: brief, Dice: &commonv1.Dice{Faces: faces}})
		}
		for risk := int32(1); risk <= 100; risk++ {
			if rolled, err := cast(risk); err == nil {
				require.True(t, rolled.GetSuccess())
				success += 1e-2
				continue
			}
			for mishap := int32(1); mishap <= 100; mishap++ {
				rolled, err := cast(risk, mishap)
				require.NoError(t, err)
				effects[rolled.GetMishap().GetEffect()] += 1e-4
				minutes += 1e-4 * float64(rolled.GetMishap().GetMinutes())
			}
		}
		weighed, err := server.GetSpellOdds(t.Context(), &magicv1.GetSpellOddsRequest{Casting: casting})
		require.NoError(t, err)
		odds := weighed.GetOdds()
		assert.InDelta(t, success, odds.GetSuccess(), 1e-12)
		assert.InDelta(t, effects[magicv1.Effect_EFFECT_NONE], odds.GetHarmlessMishap(), 1e-12)
		assert.InDelta(t, effects[magicv1.Effect_EFFECT_STUNNED], odds.GetStunned(), 1e-12)
		assert.InDelta(t, effects[magicv1.Effect_EFFECT_UNCONSCIOUS], odds.GetUnconscious(), 1e-12)
		assert.InDelta(t, effects[magicv1.Effect_EFFECT_COMA], odds.GetComa(), 1e-12)
		assert.InDelta(t, minutes, odds.GetExpectedMinutes(), 1e-6)
	}
}

// chanceOf tries every open-ended d100 of up to three dice. A longer chain ends below -187
// or above 288, where no test here draws its line, so a fourth die of 1 stands for them all.
func chanceOf(succeeds func(dice *commonv1.Dice) bool) float64 {
	var chances func(faces ...int32) float64
	chances = func(faces ...int32) float64 {
		open := len(faces) == 0 || faces[len(faces)-1] >= 96 || len(faces) == 1 && faces[0] <= 5
		if open && len(faces) == 3 {
			return chances(append(faces, 1)...)
		}
		if !open {
			return map[bool]float64{true: 1}[succeeds(&commonv1.Dice{Faces: faces})]
		}
		sum := 0.0
		for face := int32(1); face <= 100; face++ {
			sum += chances(append(faces, face)...)
		}
		return sum / 100
	}
	return chances()
}

func TestResistanceOddsMatchEveryRoll(t *testing.T) {
	server := direct(t)
	for _, bonus := range []int32{-180, -45, 0, 47, 170} {
		resistance := &magicv1.Resistance{SpellLevel: 7, Target: &magicv1.Target{Level: 6, ResistanceBonuses: []int32{bonus}}}
		resisted := chanceOf(func(dice *commonv1.Dice) bool {
			rolled, err := server.RollResistance(t.Context(),
				&magicv1.RollResistanceRequest{Resistance: resistance, Options: brief, Dice: dice})
			require.NoError(t, err)
			return rolled.GetResisted()
		})
		weighed, err := server.GetResistanceOdds(t.Context(), &magicv1.GetResistanceOddsRequest{Resistance: resistance})
		require.NoError(t, err)
		assert.InDelta(t, resisted, weighed.GetOdds().GetResisted(), 1e-12)
		assert.InDelta(t, 1-resisted, weighed.GetOdds().GetAffected(), 1e-12)
	}
}

func TestSensingOddsMatchEveryRoll(t *testing.T) {
	server := direct(t)
	for _, threshold := range []int32{120, 143, 210, 300} {
		sensing := &magicv1.Sensing{
			SpellLevel: 7, Observer: &magicv1.Observer{Perception: 30, BaseSpellBonus: 10},
			Aura: &magicv1.Aura{Plainness: &magicv1.Aura_Threshold{Threshold: threshold}},
		}
		sensed := chanceOf(func(dice *commonv1.Dice) bool {
			rolled, err := server.RollSensing(t.Context(), &magicv1.RollSensingRequest{Sensing: sensing, Options: brief, Dice: dice})
			require.NoError(t, err)
			return rolled.GetSensed()
		})
		weighed, err := server.GetSensingOdds(t.Context(), &magicv1.GetSensingOddsRequest{Sensing: sensing})
		require.NoError(t, err)
		assert.InDelta(t, sensed, weighed.GetOdds().GetSensed(), 1e-12)
	}
}
