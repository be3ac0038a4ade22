package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// takeAttack charges an attack to its combat, which knows the aims, the rounds fired and who is on full defence (SR-7).
func (p *Pack) takeAttack(a *Attack, log *explain.Log) error {
	if err := a.checkCombatFields(); err != nil || a.Combat == nil {
		return err
	}
	attacker, err := p.combatantOf(Actor{a.Combat, a.Combatant, a.Runner})
	if err != nil {
		return err
	}
	action, err := p.actionOf(a)
	if err != nil {
		return err
	}
	if err := a.findTarget(attacker); err != nil {
		return err
	}
	a.Runner = attacker.Runner
	if state := attacker.State; state != nil {
		a.Aims = state.Aims
		for _, earlier := range state.Attacks {
			a.EarlierRounds += p.Modes[earlier].Rounds
		}
	}
	return p.take(a.Combat, attacker, action, log)
}

func (a *Attack) checkCombatFields() error {
	switch {
	case a.Combat == nil && cmp.Or(a.Combatant, a.OpposingCombatant, a.Action) != "":
		return fault.Invalid("combat", "field.required")
	case a.Combat != nil && a.Aims > 0:
		return fault.Invalid("aims", "field.excludes", explain.Text("other", "combat"))
	case a.Combat != nil && a.EarlierRounds > 0:
		return fault.Invalid("earlierRounds", "field.excludes", explain.Text("other", "combat"))
	default:
		return nil
	}
}

func (p *Pack) actionOf(a *Attack) (Action, error) {
	if a.Action == "" {
		at := slices.IndexFunc(p.Actions.Rows(), func(action Action) bool { return action.Effect == Attacks && action.Mode == a.Mode })
		if at < 0 {
			return Action{}, fault.Invalid("action", "field.required")
		}
		return p.Actions.Rows()[at], nil
	}
	action, err := p.Actions.Required("action", a.Action)
	if err == nil && (action.Effect != Attacks || cmp.Or(action.Mode, a.Mode) != a.Mode) {
		err = fault.Invalid("action", "attack.wrong_action", explain.Named("action", action.Name), explain.Named("mode", p.Modes[a.Mode].Name))
	}
	action.Mode = a.Mode
	return action, err
}

// findTarget looks for the opponent in the combat. One who is given only by a sheet may be an outsider.
func (a *Attack) findTarget(attacker *Combatant) error {
	name := a.OpposingCombatant
	if name == "" && a.Opponent != nil && a.Combat.named(a.Opponent.Name) != nil {
		name = a.Opponent.Name
	}
	if name == "" {
		return nil
	}
	target, err := a.Combat.enlist(name, a.Opponent, "opposingCombatant")
	if err != nil {
		return err
	}
	if target == attacker {
		return fault.Invalid("opposingCombatant", "attack.self")
	}
	a.Opponent = target.Runner
	a.Defense.Full = a.Defense.Full || target.State != nil && target.State.FullDefense
	return nil
}
