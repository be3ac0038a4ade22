package rules

import (
	"cmp"
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

const (
	ruleTests      explain.Rule = "SR-1"
	ruleOpposed    explain.Rule = "SR-2"
	ruleExtended   explain.Rule = "SR-3"
	ruleTeamwork   explain.Rule = "SR-4"
	ruleEdge       explain.Rule = "SR-5"
	ruleInitiative explain.Rule = "SR-6"
	ruleActions    explain.Rule = "SR-7"
	ruleDamage     explain.Rule = "SR-8"
	ruleVehicles   explain.Rule = "SR-9"
	ruleSpells     explain.Rule = "SR-10"
)

// The bounds of the contract, which state must keep to if it is to be passed back.
const (
	maxPool        = 200
	maxItems       = 200
	maxDamage      = 1000
	maxInterval    = 10_000
	maxIncrease    = 100_000_000
	maxTurn        = 1_000_000
	maxExtraPasses = 20
	maxEdgeUses    = 5000
)

// wholePercent is all of something, in percent.
const wholePercent = 100

// Pack holds every figure and choice of the rules in force.
type Pack struct {
	Dice     DiceRules
	Glitch   GlitchRules
	Buying   BuyingRules
	Group    GroupRules
	Extended ExtendedRules
	Teamwork TeamworkRules

	EdgeUses map[EdgeUse]EdgeRule
	Edge     EdgeRules

	Initiative InitiativeRules
	Budget     Budget
	Bursts     BurstRules
	Actions    rows.Catalog[Action]
	Effects    EffectRules
	Modes      map[AttackMode]ModeRule
	Attacks    AttackRules
	Tracks     TrackRules

	Vehicles VehicleRules

	Spells     SpellRules
	Traditions rows.Catalog[Tradition]
	Sustaining SustainingRules
}

// nameOr names an item of a list by its place, if nothing else does.
func nameOr(name string, runner *Runner, index int) string {
	if name == "" && runner != nil {
		name = runner.Name
	}
	return cmp.Or(name, "#"+strconv.Itoa(index+1))
}

// underItem places a refusal's fields below one item of a list.
func underItem(list string, index int, err error) error {
	if err == nil {
		return nil
	}
	return fault.Under(fault.Item(list, index), err)
}
