package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// twoListPack gives 1 PP a level below a stat of 100, and 3 from there.
func twoListPack() *Pack {
	return &Pack{
		Lists: rows.New([]List{
			{Entry: rows.Entry{ID: "lore"}, Stat: Intelligence},
			{Entry: rows.Entry{ID: "beasts"}, Stat: Intuition},
		}),
		SpellCaps: Bands[int]{{Value: 5}},
		Power:     PowerRules{PerLevel: Bands[int]{{Value: 1}, {From: 100, Value: 3}}},
	}
}

func TestLearningASecondStat(t *testing.T) {
	for name, c := range map[string]struct {
		known, studied string
		held, wantHeld int
		statedMax      *int
		wantLoss       *PowerLoss
	}{
		"a weaker stat lowers the PP held":  {"lore", "beasts", 11, 8, nil, &PowerLoss{12, 8}},
		"PP under the new maximum stay":     {"lore", "beasts", 3, 3, nil, &PowerLoss{12, 8}},
		"PP above the old one are believed": {"lore", "beasts", 20, 20, nil, &PowerLoss{12, 8}},
		"a stronger stat costs nothing":     {"beasts", "lore", 4, 4, nil, nil},
		"a stated maximum stays":            {"lore", "beasts", 12, 12, new(12), nil},
	} {
		caster := Caster{
			Level: 4, Stats: [stats]int{Intelligence: 100}, Lists: []string{c.known}, PowerPoints: &c.held, MaxPowerPoints: c.statedMax,
			Studies: []Study{{Spell: Spell{Name: "Call", List: c.studied}, HoursNeeded: 1}},
		}
		progress, err := twoListPack().AdvanceStudy(Sitting{Caster: caster, Hours: 1}, nil)
		require.NoError(t, err, name)
		assert.Equal(t, c.wantLoss, progress.PowerLoss, name)
		assert.Equal(t, c.wantHeld, progress.Figures.PowerPoints, name)
	}
}

func TestLevelsBelowTheFirstRowAreWorthNothing(t *testing.T) {
	rules := ResistanceRules{EvenNeeded: 50, PerLevel: Bands[int]{{From: 3, Value: 10}, {From: 5, Value: 1}}}
	assert.Equal(t, 50, rules.needed(2, 0))
	assert.Equal(t, 50+10+10+1-10, rules.needed(5, 3))
}
