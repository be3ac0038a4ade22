package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// findSides finds an attack's attacker and target in its combat, if it has one. A target given only by a sheet may be an outsider.
func (p *Pack) findSides(a *Attack) (*Combatant, error) {
	if err := a.checkCombatFields(); err != nil {
		return nil, err
	}
	u, attacker, err := p.find(Actor{a.InCombat, a.attacker()})
	if err != nil {
		return nil, err
	}
	a.Runner = u.Runner
	a.AttackingVehicle = u.Vehicle
	a.Control = u.Control
	if err := p.checkRunner("opponent", a.Target.Runner); err != nil {
		return nil, err
	}
	target, defender, err := newRoster(a.Combat, u).resolve(a.OpposingCombatant, a.Target, "opposingCombatant")
	switch {
	case err != nil:
		return nil, err
	case !target.isEmpty() && target.body() == u.body():
		return nil, fault.Invalid("opposingCombatant", "attack.self")
	case u.Vehicle == nil && u.Control != NoControl:
		return nil, fault.Invalid("control", "combat.not_a_vehicle")
	case target.Vehicle == nil && target.Control != NoControl:
		return nil, fault.Invalid("defense.control", "combat.not_a_vehicle")
	}
	a.Target = target
	a.Defense.Full = a.Defense.Full || p.isOnFullDefense(defender)
	return attacker, nil
}

func (a *Attack) checkCombatFields() error {
	switch {
	case a.Combat == nil && a.OpposingCombatant != "":
		return fault.Invalid("combat", "field.required")
	case a.Combat != nil && a.Aims > 0:
		return fault.Invalid("aims", "field.excludes", explain.Text("other", "combat"))
	case a.Combat != nil && a.EarlierRounds > 0:
		return fault.Invalid("earlierRounds", "field.excludes", explain.Text("other", "combat"))
	default:
		return nil
	}
}

// takeAttack charges an attack to its combatant, if it has one, whose state knows the aims and the rounds fired (SR-7).
func (p *Pack) takeAttack(a *Attack, attacker *Combatant, log *explain.Log) error {
	if attacker == nil {
		return nil
	}
	action, err := p.actionOf(a)
	if err != nil {
		return err
	}
	if state := attacker.placeHolder().State; state != nil {
		a.Aims = state.Aims
		for _, earlier := range state.Attacks {
			a.EarlierRounds += p.Modes[earlier].Rounds
		}
	}
	return p.take(a.Combat, attacker, action, log)
}

// actionOf is the action that an attack names, else that of a vehicle's shot, else that of its mode.
func (p *Pack) actionOf(a *Attack) (Action, error) {
	name := a.Action
	if name == "" && a.AttackingVehicle != nil && a.Mode != Melee {
		name = p.Vehicles.AttackAction
	}
	if name == "" {
		action, found := p.actionWith(Attacks, a.Mode)
		if !found {
			return action, fault.Invalid("action", "field.required")
		}
		return action, nil
	}
	action, err := p.Actions.Required("action", name)
	if err == nil && (action.Effect != Attacks || cmp.Or(action.Mode, a.Mode) != a.Mode) {
		err = fault.Invalid("action", "attack.wrong_action",
			explain.Named("action", action.Name), explain.Named("mode", p.Modes[a.Mode].Name))
	}
	action.Mode = a.Mode
	return action, err
}

// actionWith finds the first action of the pack with an effect and a mode.
func (p *Pack) actionWith(effect Effect, mode AttackMode) (Action, bool) {
	for _, action := range p.Actions.Rows() {
		if action.Effect == effect && action.Mode == mode {
			return action, true
		}
	}
	return Action{}, false
}
