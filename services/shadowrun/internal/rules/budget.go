package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Budget counts actions of each kind.
type Budget struct{ Free, Simple, Complex int }

// BurstRules says how many bursts fit in a pass.
type BurstRules struct{ Any, Long int }

// holds tells whether actions fit in a pass: the free ones, and either simple or complex ones (SR-7).
func (b Budget) holds(taken Budget) bool {
	return taken.Free <= b.Free && taken.Simple <= b.Simple && taken.Complex <= b.Complex && (taken.Simple == 0 || taken.Complex == 0)
}

func (b Budget) plus(kind ActionKind) Budget {
	switch kind {
	case Free:
		b.Free++
	case Simple:
		b.Simple++
	case Complex:
		b.Complex++
	}
	return b
}

func (b Budget) leftTo(state *State) Budget {
	left := Budget{Free: b.Free - state.Taken.Free}
	if state.Stage != Done && state.Taken.Complex == 0 {
		left.Simple = b.Simple - state.Taken.Simple
	}
	if state.Stage != Done && state.Taken.Simple == 0 {
		left.Complex = b.Complex - state.Taken.Complex
	}
	return left
}

// take charges an action to a combatant's pass, or says why it does not fit (SR-7).
func (p *Pack) take(c *Combat, one *Combatant, action Action, log *explain.Log) error {
	if err := p.checkPlace(c, one, action.Kind); err != nil {
		return err
	}
	state := one.placeHolder().State
	name := explain.Named("action", action.Name)
	attacks := action.Effect == Attacks && action.Mode != NoMode
	if attacks {
		if err := p.checkRateOfFire(state.Attacks, action.Mode); err != nil {
			return err
		}
	}
	if attacks && state.QuickDrawn && action.Kind == Simple && p.Modes[action.Mode].Rounds > 0 {
		log.Note(ruleActions, "action.with_draw", one.who(), name)
	} else {
		kind := explain.Term("kind", kindTerms[action.Kind])
		if !p.Budget.holds(state.Taken.plus(action.Kind)) {
			return fault.Forbidden(ruleActions, "action.over_budget", name, kind, explain.Int("free", state.Taken.Free),
				explain.Int("simple", state.Taken.Simple), explain.Int("complex", state.Taken.Complex))
		}
		state.Taken = state.Taken.plus(action.Kind)
		log.Note(ruleActions, "action.taken", one.who(), name, kind)
	}
	if attacks {
		state.Attacks = append(state.Attacks, action.Mode)
	}
	state.applyEffect(action)
	return nil
}

// checkPlace allows an action at its combatant's place, and a free one at any time after it (SR-7).
func (p *Pack) checkPlace(c *Combat, one *Combatant, kind ActionKind) error {
	if err := p.checkInTurn(c, one); err != nil {
		return err
	}
	one = one.placeHolder()
	switch passes := p.passes(one); {
	case passes == 0:
		return fault.Forbidden(ruleInitiative, "turn.score_too_low", one.who())
	case passes < c.Pass:
		return fault.Forbidden(ruleInitiative, "turn.no_action", one.who(), explain.Int("pass", c.Pass))
	case one.State.Stage == Waiting:
		return fault.Forbidden(ruleActions, "action.too_early", one.who())
	case one.State.Stage == Done && kind != Free:
		return fault.Forbidden(ruleActions, "action.too_late", one.who())
	default:
		return nil
	}
}

func (p *Pack) withinRateOfFire(made []AttackMode) bool {
	for i, mode := range made {
		if p.checkRateOfFire(made[:i], mode) != nil {
			return false
		}
	}
	return true
}

// checkRateOfFire holds one more attack to the limits of a pass (SR-7).
func (p *Pack) checkRateOfFire(made []AttackMode, mode AttackMode) error {
	rule, err := rows.Lookup(p.Modes, mode, "action")
	if err != nil {
		return err
	}
	alike, bursts := 0, 0
	for _, earlier := range made {
		if earlier == mode {
			alike++
		}
		if p.Modes[earlier].isBurst() {
			bursts++
		}
	}
	switch {
	case rule.PerPass > 0 && alike >= rule.PerPass:
		return fault.Forbidden(ruleActions, "action.mode_limit", explain.Named("mode", rule.Name), explain.Int("max", rule.PerPass))
	case mode == LongBurst && alike >= p.Bursts.Long:
		return fault.Forbidden(ruleActions, "action.mode_limit", explain.Named("mode", rule.Name), explain.Int("max", p.Bursts.Long))
	case rule.isBurst() && bursts >= p.Bursts.Any:
		return fault.Forbidden(ruleActions, "action.burst_limit", explain.Int("max", p.Bursts.Any))
	default:
		return nil
	}
}
