package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// roster resolves the units of one call, so that a sheet that is given twice, or is also in the combat, is changed in one place.
type roster struct {
	combat *Combat
	seen   []Unit // bodies
}

func newRoster(combat *Combat, first Unit) *roster {
	return &roster{combat: combat, seen: []Unit{{Runner: first.Runner}, {Vehicle: first.Vehicle}}}
}

// resolve returns the unit that a name in the combat or given sheets stand for, and its combatant unless it is an outsider.
func (s *roster) resolve(name string, given Unit, field string) (Unit, *Combatant, error) {
	if s.combat == nil && name != "" {
		return given, nil, fault.Invalid(field, "combat.needed")
	}
	runner, runnerErr := s.once(Unit{Runner: given.Runner})
	vehicle, vehicleErr := s.once(Unit{Vehicle: given.Vehicle})
	given.Runner = runner.Runner
	given.Vehicle = vehicle.Vehicle
	if err := cmp.Or(runnerErr, vehicleErr); err != nil || s.combat == nil {
		return given, nil, err
	}
	return s.combat.resolve(name, given, field)
}

// once returns the first body that was seen with the same sheet id, else the given one.
func (s *roster) once(body Unit) (Unit, error) {
	id := body.party().SheetID
	if id == "" {
		return body, nil
	}
	at := slices.IndexFunc(s.seen, func(other Unit) bool { return other.party().SheetID == id })
	if at < 0 {
		s.seen = append(s.seen, body)
		return body, nil
	}
	if !body.sameAs(s.seen[at]) {
		return body, fault.Invalid("", "sheet.two_states", label("id", id))
	}
	return s.seen[at], nil
}
