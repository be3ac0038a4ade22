package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// Source is why a pool has a die, or has lost one.
type Source int

// The sources.
const (
	FromPilot Source = iota + 1
	FromBaseDifficulty
	FromChartAge
	FromEmergency
	FromNavicomputer
	FromDamage
	FromArrival
	FromHyperdrive
	FromUpset
	FromSavedCalculation
	FromUnskilledHelp
	FromCrewDestiny
	FromGMDestiny
	FromAdjustment
	FromGalaxyMapper
	FromMasterStarhopper
)

// sources words each source. The first two have steps of their own.
var sources = [...]struct {
	rule explain.Rule
	term string
}{
	FromChartAge:         {ruleChartAge, "source.chart_age"},
	FromEmergency:        {ruleCircumstances, "source.emergency"},
	FromNavicomputer:     {ruleCircumstances, "source.navicomputer"},
	FromDamage:           {ruleCircumstances, "source.damage"},
	FromArrival:          {ruleCircumstances, "source.arrival"},
	FromHyperdrive:       {ruleCircumstances, "source.hyperdrive"},
	FromUpset:            {ruleShip, "source.upset"},
	FromSavedCalculation: {ruleShip, "source.saved_calculation"},
	FromUnskilledHelp:    {rulePool, "source.unskilled_help"},
	FromCrewDestiny:      {rulePool, "source.crew_destiny"},
	FromGMDestiny:        {rulePool, "source.gm_destiny"},
	FromAdjustment:       {rulePool, "source.adjustment"},
	FromGalaxyMapper:     {rulePool, "source.galaxy_mapper"},
	FromMasterStarhopper: {rulePool, "source.master_starhopper"},
}

// PoolChange is what one source did to a pool. A pool is the sum of its changes.
type PoolChange struct {
	Source Source
	Label  string // the game master's
	Dice   Pool
}

// cause is a source, with the name of its row or the game master's label, if it has one.
type cause struct {
	source Source
	detail explain.Name
}

func (c cause) change(dice Pool) PoolChange {
	change := PoolChange{Source: c.source, Dice: dice}
	if c.source == FromAdjustment {
		change.Label = c.detail.English
	}
	return change
}

// step holds the texts of one sort of change, for a cause without and with a detail.
type step struct{ plain, detailed string }

var (
	diceStep      = step{"pool.dice", "pool.dice.detailed"}
	upgradeStep   = step{"pool.upgrade", "pool.upgrade.detailed"}
	downgradeStep = step{"pool.downgrade", "pool.downgrade.detailed"}
	symbolStep    = step{"pool.symbols", "pool.symbols.detailed"}
)

func (c cause) record(log *explain.Log, s step, value int, what explain.Arg) {
	rule := sources[c.source].rule
	source := explain.Term("source", sources[c.source].term)
	if c.detail == (explain.Name{}) {
		log.Figure(rule, value, s.plain, source, what)
	} else {
		log.Figure(rule, value, s.detailed, source, explain.Named("detail", c.detail), what)
	}
}

func (s Side) term() explain.Arg {
	return explain.Term("side", [Sides]string{Crew: "side.crew", GM: "side.gm"}[s])
}
