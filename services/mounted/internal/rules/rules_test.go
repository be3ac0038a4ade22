package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// smallPack has a manoeuvre table of two rows: a fall below 50, and 60% from there.
func smallPack() *Pack {
	return &Pack{
		D100:      rolemaster.NewPercentile(0, 101, true),
		Grips:     map[GripID]Grip{0: {}},
		Gaits:     map[GaitID]Gait{0: {OffensiveBonus: -20}, 1: {OffensiveBonus: -50}},
		Round:     RoundRules{Activity: 100, Riding: rows.Bounds{Min: 5, Max: 6}, Columns: []ActivityColumn{{Share: 5}}},
		Maneuvers: []ManeuverRow{{Cells: [5]Cell{{Outcome: Falls}}}, {From: 50, Cells: [5]Cell{{Percent: 60}}}},
		Shots:     ShotRules{BestOffensiveBonus: -20, MaxOffsetPercent: 100, Activity: 30},
	}
}

func TestAdviceNeverPrefersALostShotToANegativeBonus(t *testing.T) {
	choices, err := smallPack().AdviseShot(Shot{}, nil)
	require.NoError(t, err)
	assert.Equal(t, Choice{AttackActivity: 30, ExpectedOffensiveBonus: -20, Attack: 1}, choices[0])
}

func TestAdviceOffersNoRidingWhenNoShareFits(t *testing.T) {
	pack := smallPack()
	pack.Shots.Activity = 100
	choices, err := pack.AdviseShot(Shot{Gait: 1}, nil)
	require.NoError(t, err)
	assert.Equal(t, []Choice{{AttackActivity: 100, ExpectedOffensiveBonus: -50, Attack: 1}}, choices)
}

func TestOnlyARiderWhoStaysInTheSaddleRollsTheAttack(t *testing.T) {
	shot := Shot{Gait: 1, Ride: Ride{Activity: 5, RollAttack: true}}
	fallen, err := smallPack().ResolveShot(shot, dice.FromTable(49), nil)
	require.NoError(t, err)
	assert.Nil(t, fallen.Main.AttackTotal)

	seated, err := smallPack().ResolveShot(shot, dice.FromTable(50, 70), nil)
	require.NoError(t, err)
	assert.Equal(t, new(70-32), seated.Main.AttackTotal)
}
