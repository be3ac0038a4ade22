package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// InCombat places a call in a combat. All of it may be absent.
type InCombat struct {
	Combat    *Combat
	Combatant string // a name or a sheet id
	Action    string // to take from their pass
}

// Actor is a unit given by its sheets, by a name in a combat, or both.
type Actor struct {
	InCombat
	Unit
}

// holding finds the combatant who is a party. It accepts no combat at all.
func (c *Combat) holding(party Party) *Combatant {
	if c == nil {
		return nil
	}
	for _, one := range c.Combatants {
		if party.is(one.Party()) {
			return one
		}
	}
	return nil
}

// named finds a combatant by name, else by sheet id.
func (c *Combat) named(name string) *Combatant {
	return cmp.Or(c.holding(Party{Name: name}), c.holding(Party{SheetID: name}))
}

func (c *Combat) require(name, field string) (*Combatant, error) {
	if one := c.named(name); one != nil {
		return one, nil
	}
	nearest := spelling.Nearest(name, namesOf(c.Combatants))
	return nil, fault.Invalid(field, "combat.unknown", label("got", name), explain.Text("nearest", nearest))
}

// replaceSheet makes a given runner or vehicle the combatant's own. It keeps the name and the id that the given sheet lacks.
func (c *Combatant) replaceSheet(body Unit, field string) error {
	own := c.Party()
	switch {
	case body.isEmpty():
	case !own.mayBe(body.party()) || (c.Vehicle == nil) != (body.Vehicle == nil):
		return fault.Invalid(field, "combat.other_sheet", body.who())
	case c.Vehicle != nil:
		*c.Vehicle = *body.Vehicle
		c.Vehicle.Name = cmp.Or(c.Vehicle.Name, own.Name)
		c.Vehicle.SheetID = cmp.Or(c.Vehicle.SheetID, own.SheetID)
	default:
		*c.Runner = *body.Runner
		c.Runner.Name = cmp.Or(c.Runner.Name, own.Name)
		c.Runner.SheetID = cmp.Or(c.Runner.SheetID, own.SheetID)
	}
	return nil
}

// resolve finds a combatant by name, else by the given sheets, which replace the combat's copies.
// Sheets that name nobody in the combat are an outsider's: they come back as they are, with no combatant.
func (c *Combat) resolve(name string, given Unit, field string) (Unit, *Combatant, error) {
	one := cmp.Or(c.holding(given.Vehicle.party()), c.holding(given.Runner.party()))
	if name != "" {
		var err error
		one, err = c.require(name, field)
		if err != nil {
			return given, nil, err
		}
	}
	switch {
	case one == nil:
		return given, nil, nil
	case one.Vehicle != nil:
		return one.unit(), one, one.replaceCrew(given, field)
	}
	err := one.replaceSheet(Unit{Runner: given.Runner}, field)
	given.Runner = one.Runner
	if listed := c.holding(given.Vehicle.party()); err == nil && listed != nil {
		err = listed.replaceSheet(Unit{Vehicle: given.Vehicle}, field)
		given.Vehicle = listed.Vehicle
	}
	return given, one, err
}

// replaceCrew is [Combatant.replaceSheet] for a vehicle and its controller.
func (c *Combatant) replaceCrew(given Unit, field string) error {
	switch {
	case given.Control != NoControl && given.Control != c.unit().control():
		return fault.Invalid(field, "combat.other_control", c.who())
	case given.Runner == nil:
	case c.controller == nil:
		return fault.Invalid(field, "combat.other_control", c.who())
	default:
		if err := c.controller.replaceSheet(Unit{Runner: given.Runner}, field); err != nil {
			return err
		}
	}
	return c.replaceSheet(Unit{Vehicle: given.Vehicle}, field)
}

// find checks an actor's sheets, and finds them in their combat if they have one: by name, by their sheets, or as the one acting.
func (p *Pack) find(a Actor) (Unit, *Combatant, error) {
	if a.Combat == nil {
		if a.Combatant != "" || a.Action != "" {
			return a.Unit, nil, fault.Invalid("combat", "field.required")
		}
		return a.Unit, nil, p.checkRunner("runner", a.Runner)
	}
	if err := fault.Join(p.checkCombat(a.Combat), p.checkRunner("runner", a.Runner)); err != nil {
		return a.Unit, nil, err
	}
	u, one, err := a.Combat.resolve(a.Combatant, a.Unit, "combatant")
	if err != nil || one != nil {
		return u, one, err
	}
	name := cmp.Or(a.Runner.party().Name, a.Runner.party().SheetID)
	if name == "" {
		acting := a.Combat.at(Acting)
		if len(acting) != 1 {
			return u, nil, fault.Invalid("combatant", "combat.name_needed", explain.Int("acting", len(acting)))
		}
		name = acting[0].name()
	}
	return a.Combat.resolve(name, a.Unit, "combatant")
}

// findAndAct is [Pack.find], and then takes the actor's action if they name one.
func (p *Pack) findAndAct(a Actor, log *explain.Log) (Unit, error) {
	u, one, err := p.find(a)
	if err != nil || a.Action == "" {
		return u, err
	}
	action, err := p.Actions.Required("action", a.Action)
	if err != nil {
		return u, err
	}
	if action.rolls() || action.Effect == Attacks {
		return u, fault.Invalid("action", "action.has_own_call", explain.Named("action", action.Name))
	}
	return u, p.take(a.Combat, one, action, log)
}

// bodyOf returns the one runner or vehicle that a call changes, who must be named, in a combat or out of one.
func (p *Pack) bodyOf(a Actor) (Unit, error) {
	switch {
	case a.Runner != nil && a.Vehicle != nil:
		return Unit{}, fault.Invalid("vehicle", "field.excludes", explain.Text("other", "runner"))
	case a.Combat == nil && a.Combatant != "":
		return Unit{}, fault.Invalid("combatant", "combat.needed")
	case a.Combat == nil && a.isEmpty():
		return Unit{}, fault.Invalid("runner", "field.required")
	case a.Combat == nil:
		return a.Unit, p.checkRunner("runner", a.Runner)
	}
	if err := fault.Join(p.checkCombat(a.Combat), p.checkRunner("runner", a.Runner)); err != nil {
		return Unit{}, err
	}
	name := cmp.Or(a.Combatant, a.party().Name, a.party().SheetID)
	if name == "" {
		return Unit{}, fault.Invalid("combatant", "field.required")
	}
	one, err := a.Combat.require(name, "combatant")
	if err != nil {
		return Unit{}, err
	}
	return one.unit().body(), one.replaceSheet(a.Unit, "combatant")
}

// runnerOf is [Pack.bodyOf] for a call that only a runner can make.
func (p *Pack) runnerOf(a Actor) (*Runner, error) {
	u, err := p.bodyOf(a)
	if err == nil && u.Vehicle != nil {
		return nil, fault.Invalid("combatant", "combat.not_a_runner", u.who())
	}
	return u.Runner, err
}
