package rules

import (
	"cmp"
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

const (
	ruleTests        explain.Rule = "SR-1"
	ruleOpposed      explain.Rule = "SR-2"
	ruleExtended     explain.Rule = "SR-3"
	ruleTeamwork     explain.Rule = "SR-4"
	ruleEdge         explain.Rule = "SR-5"
	ruleInitiative   explain.Rule = "SR-6"
	ruleActions      explain.Rule = "SR-7"
	ruleDamage       explain.Rule = "SR-8"
	ruleVehicles     explain.Rule = "SR-9"
	ruleSpells       explain.Rule = "SR-10"
	ruleSkills       explain.Rule = "SR-11"
	ruleCombatSpells explain.Rule = "SR-12"
	ruleRecovery     explain.Rule = "SR-13"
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

// These limits keep the largest answer of any call under gRPC's default of 4 MiB.
const (
	maxModifiers   = 1000 // of all the helpers, or of all the spells and targets
	maxHelperRolls = 1000 // in one call of an extended test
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

	Skills    rows.Catalog[SkillRule]
	SkillUses SkillUses
	HalfArmor HalfArmorRules

	RecoveryRaisesDead bool
}

// nameOr names an item of a list by its place, if it has no name.
func nameOr(name string, index int) string { return cmp.Or(name, "#"+strconv.Itoa(index+1)) }

// label shows a user's name in a text. A long one is cut, since the working repeats it many times.
func label(placeholder, name string) explain.Arg {
	return explain.Text(placeholder, spelling.Clip(name))
}

// listLabel is [explain.Names] for users' names, which are the same text in every language.
func listLabel(placeholder string, names []string) explain.Arg {
	named := make([]explain.Name, len(names))
	for i, name := range names {
		named[i].English = name
	}
	return explain.Text(placeholder, explain.Names(placeholder, named).Text)
}

func checkModifierCount(field string, count int) error {
	if count > maxModifiers {
		return fault.Invalid(field, "limit.modifiers", explain.Int("max", maxModifiers))
	}
	return nil
}

// underItem places a refusal's fields below one item of a list.
func underItem(list string, index int, err error) error {
	if err == nil {
		return nil
	}
	return fault.Under(fault.Item(list, index), err)
}
