package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Combat is a fight, turn after turn.
type Combat struct {
	SheetID    string
	Combatants []*Combatant
	Turn       int
	Pass       int // 0 between turns
}

// Combatant is one runner in a combat.
type Combatant struct {
	Runner     *Runner
	Initiative *int // where it is not the runner's
	Passes     int  // 0 for the pack's
	Driving    bool
	State      *State // nil until initiative is rolled
}

// Stage is where a combatant stands in a pass.
type Stage int

// The stages.
const (
	Waiting Stage = iota
	Acting
	Done
)

// State is where a combatant stands in the turn.
type State struct {
	PassState

	InitiativeRoll Roll
	HasDriven      bool
	ExtraPasses    int
	FirstInPass    int

	// These two outlast passes and turns.
	Aims        int
	FullDefense bool
}

// PassState is what each pass starts afresh.
type PassState struct {
	Stage      Stage
	Taken      Budget
	Attacks    []AttackMode
	QuickDrawn bool
}

// Actor is a runner given by a sheet, by a name in a combat, or both.
type Actor struct {
	Combat    *Combat
	Combatant string
	Runner    *Runner
}

func (c *Combat) named(name string) *Combatant {
	name = spelling.Fold(name)
	for _, combatant := range c.Combatants {
		if spelling.Fold(combatant.Runner.Name) == name {
			return combatant
		}
	}
	return nil
}

// at returns those who are at a stage of the pass.
func (c *Combat) at(stage Stage) []*Combatant {
	return slices.DeleteFunc(slices.Clone(c.Combatants), func(one *Combatant) bool { return one.State == nil || one.State.Stage != stage })
}

func namesOf(combatants []*Combatant) []string {
	names := make([]string, len(combatants))
	for i, combatant := range combatants {
		names[i] = combatant.Runner.Name
	}
	return names
}

// enlist finds a combatant, and makes a sheet, if one is given, the combat's own.
func (c *Combat) enlist(name string, sheet *Runner, field string) (*Combatant, error) {
	found := c.named(name)
	if found == nil {
		return nil, fault.Invalid(field, "combat.unknown",
			explain.Text("got", spelling.Clip(name)), explain.Text("nearest", spelling.Nearest(name, namesOf(c.Combatants))))
	}
	if sheet != nil {
		if sheet.Name = cmp.Or(sheet.Name, found.Runner.Name); c.named(sheet.Name) != found {
			return nil, fault.Invalid(field, "combat.other_sheet", who(sheet))
		}
		found.Runner = sheet
	}
	return found, nil
}

// combatantOf checks an actor's combat, and finds them in it: by name, by their sheet's, or as the one who is acting.
func (p *Pack) combatantOf(a Actor) (*Combatant, error) {
	if err := fault.Join(p.checkCombat(a.Combat), p.checkRunner("runner", a.Runner)); err != nil {
		return nil, err
	}
	name := a.Combatant
	if name == "" && a.Runner != nil {
		name = a.Runner.Name
	}
	if name == "" {
		acting := a.Combat.at(Acting)
		if len(acting) != 1 {
			return nil, fault.Invalid("combatant", "combat.name_needed", explain.Int("acting", len(acting)))
		}
		name = acting[0].Runner.Name
	}
	return a.Combat.enlist(name, a.Runner, "combatant")
}

// sheetOf returns the sheet of an actor who must be named, in a combat or out of one.
func (p *Pack) sheetOf(a Actor) (*Runner, error) {
	switch {
	case a.Combat == nil && a.Combatant != "":
		return nil, fault.Invalid("combatant", "combat.needed")
	case a.Combat == nil && a.Runner == nil:
		return nil, fault.Invalid("runner", "field.required")
	case a.Combat == nil:
		return a.Runner, p.checkRunner("runner", a.Runner)
	case a.Combatant == "" && (a.Runner == nil || a.Runner.Name == ""):
		return nil, fault.Invalid("combatant", "field.required")
	}
	combatant, err := p.combatantOf(a)
	if err != nil {
		return nil, err
	}
	return combatant.Runner, nil
}

// checkCombat refuses a combat that no play could have led to.
func (p *Pack) checkCombat(c *Combat) error { return p.checkCombatants(c, false) }

func (p *Pack) checkCombatants(c *Combat, linksAllowed bool) error {
	var errs []error
	if c.Pass > 0 && c.Turn == 0 {
		errs = append(errs, fault.Invalid("pass", "combat.before_first_turn"))
	}
	seen := map[string]bool{}
	for i, combatant := range c.Combatants {
		name := spelling.Fold(combatant.Runner.Name)
		err := p.checkCombatant(c, combatant)
		switch {
		case name == "" && linksAllowed && combatant.Runner.SheetID != "":
			continue // Its figures are on the sheet that it names.
		case name == "":
			err = fault.Invalid("runner.name", "field.required")
		case seen[name]:
			err = fault.Invalid("runner.name", "combat.name_taken", who(combatant.Runner))
		}
		seen[name], errs = true, append(errs, underItem("combatants", i, err))
	}
	return fault.Under("combat", fault.Join(errs...))
}

func (p *Pack) checkCombatant(c *Combat, one *Combatant) error {
	err := p.checkRunner("runner", one.Runner)
	if one.Passes > 0 {
		err = fault.Join(err, rows.CheckRange("passes", one.Passes, 1, p.Initiative.MaxPasses))
	}
	switch state := one.State; {
	case err != nil || state == nil:
		return err
	case c.Turn == 0:
		return fault.Invalid("state", "combat.before_first_turn")
	case state.Stage != Waiting && (c.Pass == 0 || c.Pass > p.passesGiven(one)):
		return fault.Invalid("state.stage", "combat.stage_without_pass", explain.Int("pass", c.Pass))
	case state.Stage == Waiting && state.Taken != Budget{}:
		return fault.Invalid("state.stage", "combat.acted_while_waiting")
	case !p.Budget.holds(state.Taken):
		return fault.Invalid("state", "combat.over_budget")
	case len(state.Attacks) > state.Taken.Free+state.Taken.Simple+state.Taken.Complex:
		return fault.Invalid("state.attacks", "combat.attacks_without_actions")
	case !p.withinRateOfFire(state.Attacks):
		return fault.Invalid("state.attacks", "combat.rate_of_fire")
	case state.QuickDrawn && !one.hasActed():
		return fault.Invalid("state.quickDrawn", "combat.drawn_without_action")
	case state.InitiativeRoll.BoughtHits > 0:
		return fault.Invalid("state.initiativeRoll.boughtHits", "combat.initiative_bought")
	default:
		return state.InitiativeRoll.check("state.initiativeRoll")
	}
}
