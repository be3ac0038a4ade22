package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

func TestSurplusUpgradesAddADieAndThenTurnIt(t *testing.T) {
	for upgrades, want := range []Pool{{Ability: 1}, {Proficiency: 1}, {Proficiency: 1, Ability: 1}, {Proficiency: 2}} {
		b := builder{pack: &Pack{Crew: CrewRules{SurplusUpgradeAddsDie: true}}, Check: Check{Pool: Pool{Ability: 1}}}
		b.upgrade(cause{source: FromAdjustment}, Crew, upgrades)
		assert.Equal(t, want, b.Pool)
	}
}

func TestARemovedTriumphTakesItsSuccessAlong(t *testing.T) {
	pack := &Pack{Symbols: SymbolRules{SuccessesNeeded: 1, CriticalIsPrimary: [Sides]bool{true, true}}}
	pack.Faces[Proficiency] = []SideSymbols{{Critical: 1}}
	check := Check{Pool: Pool{Proficiency: 2}, Removed: Symbols{Crew: {Critical: 1}, GM: {Secondary: 3}}}
	roll, err := pack.roll(&check, dice.FromTable(1, 1), nil)
	require.NoError(t, err)
	assert.Equal(t, Result{NetSuccesses: 1, Triumphs: 1}, roll.Result)
}

func TestNothingChangesTheTravelOfAMicroJump(t *testing.T) {
	plot := resolvedPlot{
		Plot:     Plot{HyperdriveClass: 3, TravelHours: new(9.0)},
		pack:     &Pack{Time: TimeRules{MicroJumpMinutes: 2, TravelChangePercent: 10, MinTravelPercent: 100}},
		distance: &DistanceRow{Hours: Span{Min: 5, Max: 10}},
	}
	assert.Equal(t, 2, plot.minutes(&Impact{CalculationTime: MicroJump, TravelChanges: 4}, nil))
}

func TestASummaryNamesAnEffectOnceWhateverPaidForIt(t *testing.T) {
	faster := &Effect{}
	faster.Name = explain.Name{English: "Faster"}
	names := effectNames([]purchaseItem{{faster, 2, Advantage}, {faster, 1, Triumph}})
	assert.Equal(t, explain.Named("effects", explain.Name{English: "Faster ×3", French: "Faster ×3"}), names)
}
