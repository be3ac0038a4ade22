package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Combat is a fight, turn after turn.
type Combat struct {
	SheetID    string
	Combatants []*Combatant
	Turn       int
	Pass       int // 0 between turns
}

// Combatant is one runner or one vehicle in a combat.
type Combatant struct {
	Runner     *Runner
	Vehicle    *Vehicle
	Controller string // of the vehicle: a name or a sheet id
	Control    Control
	Side       string
	Initiative *int // where it is not the sheet's
	Passes     int  // 0 for the sheet's
	Driving    bool
	State      *State // nil until initiative is rolled, and for a controlled vehicle

	// [Pack.checkCombat] sets these.
	controller *Combatant
	rigged     *Combatant // the vehicle that this runner has jumped into, else one under their remote control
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

// Party says who a combatant is.
func (c *Combatant) Party() Party { return c.unit().party() }

func (c *Combatant) name() string { return c.Party().Name }

func (c *Combatant) who() explain.Arg { return c.unit().who() }

func (c *Combatant) unit() Unit {
	if c.controller != nil {
		return Unit{Runner: c.controller.Runner, Vehicle: c.Vehicle, Control: c.Control}
	}
	return Unit{Runner: c.Runner, Vehicle: c.Vehicle, Control: c.Control}
}

// placeHolder is the combatant at whose place, and with whose actions, this one acts (SR-9).
func (c *Combatant) placeHolder() *Combatant { return cmp.Or(c.controller, c) }

// isOnFullDefense accepts no combatant at all. A vehicle has its controller's full defence until the controller is down (SR-9).
func (p *Pack) isOnFullDefense(c *Combatant) bool {
	if c == nil {
		return false
	}
	holder := c.placeHolder()
	return holder.State != nil && holder.State.FullDefense && p.checkAble(holder.Runner) == nil
}

// at returns those who are at a stage of the pass.
func (c *Combat) at(stage Stage) []*Combatant {
	return slices.DeleteFunc(slices.Clone(c.Combatants), func(one *Combatant) bool { return one.State == nil || one.State.Stage != stage })
}

func namesOf(combatants []*Combatant) []string {
	names := make([]string, len(combatants))
	for i, combatant := range combatants {
		names[i] = combatant.name()
	}
	return names
}
