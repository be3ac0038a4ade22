package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// checkCombat refuses a combat that no play could have led to, and links each vehicle to its controller.
func (p *Pack) checkCombat(c *Combat) error {
	return fault.Under("combat", p.checkCombatants(c, func(*Combatant) bool { return false }))
}

// checkCombatants is [Pack.checkCombat] for a combat in which the figures of some combatants may be unknown.
func (p *Pack) checkCombatants(c *Combat, isUnknown func(*Combatant) bool) error {
	var errs []error
	if c.Pass > 0 && c.Turn == 0 {
		errs = append(errs, fault.Invalid("pass", "combat.before_first_turn"))
	}
	names, ids := map[string]bool{}, map[string]bool{}
	for i, one := range c.Combatants {
		errs = append(errs, underItem("combatants", i, one.checkIdentity(isUnknown(one), names, ids)))
	}
	if err := fault.Join(errs...); err != nil {
		return err
	}
	complete := !slices.ContainsFunc(c.Combatants, isUnknown)
	for i, one := range c.Combatants {
		errs = append(errs, underItem("combatants", i, c.linkController(one, complete)))
	}
	for i, one := range c.Combatants {
		errs = append(errs, underItem("combatants", i, p.checkCombatant(c, one, complete)))
	}
	return fault.Join(errs...)
}

// checkIdentity asks for one sheet, with a name and a sheet id that are not among those seen so far, and adds them.
func (c *Combatant) checkIdentity(mayBeNameless bool, names, ids map[string]bool) error {
	field := "runner"
	if c.Vehicle != nil {
		field = "vehicle"
	}
	name, id := spelling.Fold(c.name()), c.Party().SheetID
	switch {
	case c.Runner == nil && c.Vehicle == nil:
		return fault.Invalid("runner", "field.required")
	case c.Runner != nil && c.Vehicle != nil:
		return fault.Invalid("vehicle", "combat.runner_and_vehicle")
	case name == "" && !mayBeNameless:
		return fault.Invalid(field+".name", "field.required")
	case name != "" && names[name]:
		return fault.Invalid(field+".name", "combat.name_taken", c.who())
	case id != "" && ids[id]:
		return fault.Invalid(field+".sheetId", "combat.sheet_twice")
	}
	names[name] = true
	ids[id] = true
	return nil
}

// linkController finds the runner who controls a vehicle (SR-9). Unless every name is known, one that is not found passes.
func (c *Combat) linkController(one *Combatant, complete bool) error {
	controlled := !spelling.IsBlank(one.Controller)
	switch {
	case one.Vehicle == nil && (controlled || one.Control != NoControl):
		return fault.Invalid("controller", "combat.not_a_vehicle")
	case !controlled && cmp.Or(one.Control, Autonomous) != Autonomous:
		return fault.Invalid("controller", "field.required")
	case !controlled:
		return nil
	case cmp.Or(one.Control, Autonomous) == Autonomous:
		return fault.Invalid("control", "combat.control_needed")
	case one.Initiative != nil || one.Passes > 0:
		return fault.Invalid("controller", "combat.shares_place")
	case !complete && c.named(one.Controller) == nil:
		return nil
	}
	controller, err := c.require(one.Controller, "controller")
	switch {
	case err != nil:
		return err
	case controller.Runner == nil:
		return fault.Invalid("controller", "combat.not_a_runner", controller.who())
	case one.Control == JumpedIn && controller.isJumpedIn() && controller.rigged != one:
		return fault.Invalid("control", "combat.jumped_in_twice", controller.who())
	case one.Control == JumpedIn || one.Control == Remote && controller.rigged == nil:
		controller.rigged = one
	}
	one.controller = controller
	one.State = nil // A drone that is taken over in mid-turn loses its own place.
	return nil
}

func (c *Combatant) isJumpedIn() bool { return c.rigged != nil && c.rigged.Control == JumpedIn }

func (p *Pack) checkCombatant(c *Combat, one *Combatant, complete bool) error {
	err := p.checkRunner("runner", one.Runner)
	if one.Passes > 0 {
		err = fault.Join(err, rows.CheckRange("passes", one.Passes, 1, p.Initiative.MaxPasses))
	}
	if complete && one.Runner != nil && !one.isJumpedIn() {
		_, disagreement := agreed("passes", one.Passes, one.Runner.Passes)
		err = fault.Join(err, disagreement)
	}
	if err != nil || one.State == nil {
		return err
	}
	// A sheet's passes may be edited in mid-turn, so only those that the combat itself gives can contradict a state.
	mostPasses := cmp.Or(one.Passes, max(p.Initiative.MaxPasses, p.Vehicles.DronePasses)) + one.State.ExtraPasses
	switch state := one.State; {
	case c.Turn == 0:
		return fault.Invalid("state", "combat.before_first_turn")
	case state.Stage != Waiting && (c.Pass == 0 || c.Pass > mostPasses):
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
