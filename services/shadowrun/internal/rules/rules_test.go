package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
)

func testPack() *Pack {
	return &Pack{
		Dice:       DiceRules{Sides: 6, HitFrom: 5, ExplodesFrom: 6, DefaultThreshold: 1, DefaultingModifier: -1, CriticalMargin: 4},
		Glitch:     GlitchRules{FacesUpTo: 1, Percent: 50, CriticalOnFailure: true},
		Buying:     BuyingRules{DicePerHit: 4},
		Edge:       EdgeRules{UsesPerTest: 1},
		EdgeUses:   map[EdgeUse]EdgeRule{Reroll: {Points: 1}},
		Initiative: InitiativeRules{MinScore: 1, Passes: 1, MaxPasses: 4},
		Budget:     Budget{Free: 1, Simple: 2, Complex: 1},
		Tracks:     TrackRules{BaseBoxes: 8, AttributeDivisor: 2, BoxesPerWound: 3, DicePerWound: 1, BoxesPerHit: 1, StunPerPhysical: 1},
		Sustaining: SustainingRules{Dice: 2, EndsOnKnockOut: true},
		Spells:     SpellRules{MinDice: 1, MinHits: 1},
	}
}

func TestAnOddPoolIsSplitInFavourOfTheFirstSpells(t *testing.T) {
	shares, err := testPack().split(11, []Spell{{}, {Dice: 3}, {}, {}})
	require.NoError(t, err)
	assert.Equal(t, []int{3, 3, 3, 2}, shares)
}

func TestHalfOfArmourFollowsThePacksRounding(t *testing.T) {
	p := testPack()
	target := Unit{Runner: &Runner{Armor: 9, ImpactArmor: new(5)}}
	p.HalfArmor = HalfArmorRules{Divisor: 2}
	assert.Equal(t, 2, p.armorOf(target, halfImpactArmor, nil))
	p.HalfArmor.RoundsUp = true
	assert.Equal(t, 3, p.armorOf(target, halfImpactArmor, nil))
}

func TestAShortenedTrackKeepsOneBox(t *testing.T) {
	assert.Equal(t, Boxes{Physical: 1, Stun: 7}, testPack().tracksOf(&Runner{ExtraBoxes: Boxes{Physical: -20, Stun: -1}}))
}

func TestEdgeOnDrainGivesBackTheSpellThatTheDrainEnded(t *testing.T) {
	caster := &Runner{Edge: 1, EdgePoints: 1, Damage: Boxes{Stun: 8}, Dropped: []string{"Armor"}}
	rolled := &RolledCasting{Marked: Marks{Boxes: Boxes{Stun: 1}}, Spells: []RolledSpell{{
		Name: "Armor", Force: 1, Sustained: true, Roll: Roll{Dice: 1, PoolHits: 1}, Targets: []RolledTarget{{Threshold: 1}},
		Drain: 1, DrainType: Stun, DrainRoll: Roll{Dice: 1},
	}}}
	_, err := testPack().SpendEdge(&Spending{Rolled: rolled, Use: Reroll, Role: DrainRole, Runner: caster}, dice.FromTable(5), nil)
	require.NoError(t, err)
	assert.Equal(t, Boxes{Stun: 7}, caster.Damage)
	assert.Equal(t, []string{"Armor"}, caster.Sustained)
}

func TestEdgeOnAQuickDrawPaysForNoShotAfterALaterAction(t *testing.T) {
	for actions, drawn := range map[int]bool{1: true, 2: false} {
		state := &State{PassState: PassState{Stage: Acting, Taken: Budget{Simple: actions}}}
		kit := &Combatant{Runner: &Runner{Name: "Kit", Edge: 1, EdgePoints: 1}, Initiative: new(1), State: state}
		rolled := &RolledTest{
			Heading: Heading{Runner: Party{Name: "Kit"}}, Roll: Roll{Dice: 1}, Threshold: 1,
			Effect: QuickDraw, Moment: &Moment{Turn: 1, Pass: 1, Actions: 1},
		}
		spending := &Spending{Rolled: rolled, Use: Reroll, Combat: &Combat{Turn: 1, Pass: 1, Combatants: []*Combatant{kit}}}
		_, err := testPack().SpendEdge(spending, dice.FromTable(5), nil)
		require.NoError(t, err)
		assert.Equal(t, drawn, state.QuickDrawn, "after %d actions", actions)
	}
}

func TestASheetIDOutweighsAName(t *testing.T) {
	assert.True(t, Party{Name: "Kit", SheetID: "a"}.is(Party{Name: "Kat", SheetID: "a"}))
	assert.False(t, Party{Name: "Kit", SheetID: "a"}.is(Party{Name: "Kit", SheetID: "b"}))
	assert.True(t, Party{Name: "Zoé", SheetID: "a"}.is(Party{Name: "zoe"}))
	assert.False(t, Party{}.is(Party{}))
}

func TestTwoDiceHaveFourOutcomes(t *testing.T) {
	p := testPack()
	throws := map[Roll]float64{}
	for _, outcome := range p.newCalculator().outcomesOf(p.handOf(2, nil, dice.Purpose{})) {
		throws[outcome.roll] = 36 * outcome.chance
	}
	want := map[Roll]float64{{Dice: 2}: 15, {Dice: 2, Ones: 2}: 1, {Dice: 2, PoolHits: 1}: 16, {Dice: 2, PoolHits: 2}: 4}
	assert.InDeltaMapValues(t, want, throws, 1e-12)
}
