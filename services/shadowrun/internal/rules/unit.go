package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Party says who a runner or a vehicle is, with none of their figures.
type Party struct{ Name, SheetID string }

// is tells whether two parties are known to be one: by their sheet ids if both have one, else by their names.
func (a Party) is(b Party) bool {
	if a.SheetID != "" && b.SheetID != "" {
		return a.SheetID == b.SheetID
	}
	return a.Name != "" && spelling.Fold(a.Name) == spelling.Fold(b.Name)
}

// mayBe is [Party.is], but also true when a missing name leaves nothing to compare.
func (a Party) mayBe(b Party) bool {
	if a.SheetID != "" && b.SheetID != "" {
		return a.SheetID == b.SheetID
	}
	return a.Name == "" || b.Name == "" || a.is(b)
}

// label names a party in a text, or uses a term if it has no name.
func (a Party) label(placeholder, unnamed string) explain.Arg {
	if a.Name == "" {
		return explain.Term(placeholder, unnamed)
	}
	return label(placeholder, a.Name)
}

// Unit is a runner; or a vehicle, with the runner who controls it if there is one. Damage goes on the vehicle if there is one.
type Unit struct {
	Runner  *Runner
	Vehicle *Vehicle
	Control Control // none for the default of [Unit.control]
}

func (u Unit) isEmpty() bool { return u.Runner == nil && u.Vehicle == nil }

func (u Unit) party() Party {
	if u.Vehicle != nil {
		return u.Vehicle.party()
	}
	return u.Runner.party()
}

func (u Unit) who() explain.Arg {
	if u.Vehicle != nil {
		return u.party().label("who", "vehicle.unnamed")
	}
	return who(u.Runner)
}

// control is how a vehicle is controlled: unless that is given, by its own Pilot, or at the wheel if it has a runner (SR-9).
func (u Unit) control() Control {
	if u.Runner == nil {
		return cmp.Or(u.Control, Autonomous)
	}
	return cmp.Or(u.Control, Manual)
}

// body is the unit without its controller. Two units take damage on one sheet if their bodies are equal.
func (u Unit) body() Unit {
	if u.Vehicle != nil {
		return Unit{Vehicle: u.Vehicle}
	}
	return Unit{Runner: u.Runner}
}

// sameAs tells whether two units show one runner or one vehicle in one state.
func (u Unit) sameAs(other Unit) bool {
	if u.Vehicle != nil || other.Vehicle != nil {
		return u.Vehicle != nil && other.Vehicle != nil && u.Vehicle.sameAs(other.Vehicle)
	}
	return u.Runner.sameAs(other.Runner)
}

// copied is the unit with sheets of its own, which can take damage and spend Edge without changing the originals.
func (u Unit) copied() Unit {
	if u.Runner != nil {
		u.Runner = new(*u.Runner)
	}
	if u.Vehicle != nil {
		u.Vehicle = new(*u.Vehicle)
	}
	return u
}

func (u Unit) weapons() []Weapon {
	switch {
	case u.Vehicle != nil:
		return u.Vehicle.Weapons
	case u.Runner != nil:
		return u.Runner.Weapons
	default:
		return nil
	}
}

func (p *Pack) unitCondition(u Unit) Condition {
	if u.Vehicle != nil {
		return p.vehicleCondition(u.Vehicle)
	}
	return p.condition(u.Runner)
}

// checkUnitAble refuses a wreck, and a runner or a controller who is in no state to act (SR-8).
func (p *Pack) checkUnitAble(u Unit) error {
	if u.Vehicle != nil && p.vehicleCondition(u.Vehicle).Health != Active {
		return fault.Forbidden(ruleDamage, "vehicle.wrecked")
	}
	return p.checkAble(u.Runner)
}
