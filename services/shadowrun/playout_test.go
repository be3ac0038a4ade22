package shadowrun_test

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// throws stands for every face of a d6 in a pool: threes and fours are alike.
var throws = map[int32]float64{1: 1.0 / 6, 2: 1.0 / 6, 3: 2.0 / 6, 5: 1.0 / 6, 6: 1.0 / 6}

// tally is the chance of each named result, from playing out every roll.
type tally struct {
	chances map[string]float64
	cutOff  float64 // the chance of the endless runs of sixes that were not followed
}

func (y *tally) count(name string, happened bool, chance float64) {
	if happened {
		y.chances[name] += chance
	}
}

func (y *tally) bar(name string, value int32, chance float64) {
	y.chances[fmt.Sprint(name, value)] += chance
}

func (y *tally) verdict(v interface {
	GetHits() int32
	GetSuccess() bool
	GetGlitch() bool
	GetCriticalGlitch() bool
	GetCriticalSuccess() bool
}, chance float64,
) {
	y.bar("hits", v.GetHits(), chance)
	y.count("success", v.GetSuccess(), chance)
	y.count("glitch", v.GetGlitch(), chance)
	y.count("critical glitch", v.GetCriticalGlitch(), chance)
	y.count("critical success", v.GetCriticalSuccess(), chance)
}

func (y *tally) agrees(t *rapid.T, name string, chance float64) {
	require.InDelta(t, y.chances[name], chance, y.cutOff+1e-12, name)
}

func (y *tally) agreesWithBars(t *rapid.T, name string, bars []*commonv1.Chance, scale float64) {
	for _, bar := range bars {
		y.agrees(t, fmt.Sprint(name, bar.GetValue()), bar.GetChance()*scale)
	}
}

func (y *tally) agreesWithOdds(t *rapid.T, o *shadowrunv1.TestOdds) {
	y.agreesWithBars(t, "hits", o.GetHits(), 1)
	y.agrees(t, "success", o.GetSuccess())
	y.agrees(t, "glitch", o.GetGlitch())
	y.agrees(t, "critical glitch", o.GetCriticalGlitch())
	y.agrees(t, "critical success", o.GetCriticalSuccess())
}

// playOut feeds a call every sequence of table dice that it asks for.
func playOut[Response any](t *rapid.T, roll func(*commonv1.Dice) (Response, error), count func(*tally, Response, float64)) *tally {
	const rarest = 1e-6
	y := &tally{chances: map[string]float64{}}
	var follow func(faces []int32, chance float64)
	follow = func(faces []int32, chance float64) {
		response, err := roll(&commonv1.Dice{Faces: faces})
		if err == nil {
			count(y, response, chance)
			return
		}
		var refusal *fault.Error
		require.ErrorAs(t, err, &refusal)
		require.Equal(t, fault.MoreDiceNeeded, refusal.Reason, "%v", err)
		purpose := refusal.Metadata["purpose"]
		if purpose == "rule_of_six" && chance < rarest {
			y.cutOff += chance
			return
		}
		for face := int32(1); face <= 6; face++ {
			share := throws[face]
			if purpose == "glitch_loss" {
				share = 1.0 / 6
			}
			if share > 0 {
				follow(append(slices.Clip(faces), face), chance*share)
			}
		}
	}
	follow(nil, 1)
	require.Less(t, y.cutOff, 1e-3)
	return y
}

func between(t *rapid.T, name string, lowest, highest int32) int32 {
	return rapid.Int32Range(lowest, highest).Draw(t, name)
}

func anyPack(t *rapid.T) *commonv1.Options {
	return &commonv1.Options{Pack: rapid.SampledFrom([]string{"house", "sr4a"}).Draw(t, "pack"), Brief: true}
}

// anyGlitchRuling picks between the two ways in which odds count ones.
func anyGlitchRuling(t *rapid.T) *shadowrunv1.Rules {
	if rapid.IntRange(0, 2).Draw(t, "later dice glitch") != 1 {
		return nil
	}
	return &shadowrunv1.Rules{Rulings: &shadowrunv1.Rulings{LaterDiceGlitch: new(true)}}
}

func anyDamageRules(t *rapid.T) *shadowrunv1.Rules {
	return &shadowrunv1.Rules{
		Attacks: &shadowrunv1.AttackRules{ArmorTurnsToStun: new(rapid.Bool().Draw(t, "armor turns to stun"))},
		Tracks: &shadowrunv1.TrackRules{
			BoxesPerHit: new(between(t, "boxes a hit", 1, 2)), WoundsHinderResistance: new(rapid.Bool().Draw(t, "wounds hinder")),
		},
		Rulings: &shadowrunv1.Rulings{TieIsFailure: new(rapid.Bool().Draw(t, "tie is failure"))},
	}
}

func anyEdge(t *rapid.T) shadowrunv1.EdgeUse {
	return rapid.SampledFrom([]shadowrunv1.EdgeUse{
		shadowrunv1.EdgeUse_EDGE_USE_NONE, shadowrunv1.EdgeUse_EDGE_USE_BEFORE_ROLL, shadowrunv1.EdgeUse_EDGE_USE_NONE,
		shadowrunv1.EdgeUse_EDGE_USE_CRITICAL_SUCCESS,
	}).Draw(t, "edge")
}

func anyEdgeAfter(t *rapid.T) shadowrunv1.EdgeUse {
	return rapid.SampledFrom([]shadowrunv1.EdgeUse{
		shadowrunv1.EdgeUse_EDGE_USE_AFTER_ROLL, shadowrunv1.EdgeUse_EDGE_USE_REROLL, shadowrunv1.EdgeUse_EDGE_USE_CANCEL_GLITCH,
		shadowrunv1.EdgeUse_EDGE_USE_CRITICAL_SUCCESS,
	}).Draw(t, "use")
}

func lucky() *shadowrunv1.Runner { return &shadowrunv1.Runner{Edge: 1, EdgePoints: 1} }

func anyTeam(t *rapid.T) *shadowrunv1.Teamwork {
	return &shadowrunv1.Teamwork{
		Helpers: []*shadowrunv1.Helper{{Pool: between(t, "helper", 0, 1)}}, LeaderSkill: new(between(t, "skill", 0, 1)),
	}
}
