package rules

import (
	"github.com/paravent-rpg/paravent/internal/catalog"
	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// ActionKind is what an action takes from a pass.
type ActionKind int

// The kinds of action.
const (
	Free ActionKind = iota
	Simple
	Complex
)

var kindTerms = [...]string{Free: "action.free", Simple: "action.simple", Complex: "action.complex"}

// Effect is what an action does besides taking its time.
type Effect int

// The effects.
const (
	NoEffect Effect = iota
	Attacks
	Aim
	QuickDraw
	Sprint
	Observe
	FullDefense
	Drive
)

// Action is one row of the catalogue.
type Action struct {
	catalog.Entry

	Kind      ActionKind
	Effect    Effect
	Mode      AttackMode // of an attack, unless that is up to the attacker
	Attribute Attribute  // of an action that rolls
}

func (a Action) rolls() bool {
	return a.Effect == QuickDraw || a.Effect == Sprint || a.Effect == Observe
}

// EffectRules says what aiming, quick draw and sprinting do.
type EffectRules struct {
	AimDice                                int
	QuickDrawThreshold, TwoWeaponThreshold int
	SprintMeters                           int
}

// Budget counts actions of each kind.
type Budget struct{ Free, Simple, Complex int }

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

// Declaration is an action that a combatant takes.
type Declaration struct {
	Actor

	Action string

	// These serve an action that rolls.
	Skill      int
	Modifiers  []explain.Modifier
	Threshold  int
	TwoWeapons bool
	Edge       EdgeUse
}

// Declare takes an action out of a combatant's pass, and rolls its test if it has one (SR-7).
func (p *Pack) Declare(d Declaration, roller *dice.Roller, log *explain.Log) (*Runner, *TestResult, error) {
	one, planned, err := p.planAction(d, log)
	if err != nil {
		return nil, nil, err
	}
	if planned == nil {
		return one.Runner, nil, nil
	}
	result, err := p.resolveTest(planned, roller, log)
	if planned.stakes.Effect == QuickDraw && result.Success {
		one.draw()
		log.Note(ruleActions, "action.drawn")
	}
	return one.Runner, &result, err
}

// ActionOdds checks that an action fits, and weighs its test if it has one.
func (p *Pack) ActionOdds(d Declaration, log *explain.Log) (*TestOdds, error) {
	_, planned, err := p.planAction(d, log)
	if err != nil || planned == nil {
		return nil, err
	}
	s := p.newScale()
	o, err := s.answer(s.testWager(*planned), log)
	return &o, err
}

func (p *Pack) planAction(d Declaration, log *explain.Log) (*Combatant, *plannedTest, error) {
	one, combatErr := p.combatantOf(d.Actor)
	action, actionErr := p.Actions.Required("action", d.Action)
	if err := fault.Join(combatErr, actionErr); err != nil {
		return nil, nil, err
	}
	if err := p.take(d.Combat, one, action, log); err != nil {
		return nil, nil, err
	}
	if !action.rolls() {
		if d.Edge != NoEdge {
			return nil, nil, fault.Invalid("edgeUse", "action.no_roll", explain.Named("action", action.Name))
		}
		log.Conclude("action.summary", who(one.Runner), explain.Named("action", action.Name))
		return one, nil, nil
	}
	test := Test{Threshold: d.Threshold, Pool: Pool{
		Ratings:   &Ratings{Attribute: one.Runner.Attributes[action.Attribute], Skill: d.Skill},
		Modifiers: d.Modifiers, Runner: one.Runner, Edge: d.Edge,
	}}
	switch {
	case action.Effect != QuickDraw || d.Threshold > 0:
	case d.TwoWeapons:
		test.Threshold = p.Effects.TwoWeaponThreshold
	default:
		test.Threshold = p.Effects.QuickDrawThreshold
	}
	planned, err := p.planTest(test, log)
	planned.stakes.Effect = action.Effect
	return one, &planned, err
}

// draw lets the next shot share the action of a quick draw (SR-7).
func (c *Combatant) draw() {
	if c.State != nil && c.State.Stage == Acting && c.hasActed() {
		c.State.QuickDrawn = true
	}
}

// take charges an action to a combatant's pass, or says why it does not fit (SR-7).
func (p *Pack) take(c *Combat, one *Combatant, action Action, log *explain.Log) error {
	if err := p.checkPlace(c, one, action.Kind); err != nil {
		return err
	}
	state, name := one.State, explain.Named("action", action.Name)
	attacks := action.Effect == Attacks && action.Mode != NoMode
	if attacks {
		if err := p.checkRateOfFire(state.Attacks, action.Mode); err != nil {
			return err
		}
	}
	if attacks && state.QuickDrawn && action.Kind == Simple && p.Modes[action.Mode].Rounds > 0 {
		log.Note(ruleActions, "action.with_draw", who(one.Runner), name)
	} else {
		kind := explain.Term("kind", kindTerms[action.Kind])
		if !p.Budget.holds(state.Taken.plus(action.Kind)) {
			return fault.Forbidden(ruleActions, "action.over_budget", name, kind, explain.Int("free", state.Taken.Free),
				explain.Int("simple", state.Taken.Simple), explain.Int("complex", state.Taken.Complex))
		}
		state.Taken = state.Taken.plus(action.Kind)
		log.Note(ruleActions, "action.taken", who(one.Runner), name, kind)
	}
	if attacks {
		state.Attacks = append(state.Attacks, action.Mode)
	}
	state.feel(action)
	return nil
}

// feel applies an action's effect. Any action but a free one ends a quick draw, a full defence and another's aim.
func (s *State) feel(action Action) {
	if action.Kind != Free || action.Effect == Attacks {
		s.QuickDrawn, s.FullDefense = false, false
		if action.Effect != Aim {
			s.Aims = 0
		}
	}
	switch action.Effect {
	case Aim:
		s.Aims = min(s.Aims+1, maxItems)
	case FullDefense:
		s.FullDefense = true
	case Drive:
		s.HasDriven = true
	default:
	}
}

func (p *Pack) checkPlace(c *Combat, one *Combatant, kind ActionKind) error {
	if err := p.checkInTurn(c, one); err != nil {
		return err
	}
	switch passes := p.passes(one); {
	case passes == 0:
		return fault.Forbidden(ruleInitiative, "turn.score_too_low", who(one.Runner))
	case passes < c.Pass:
		return fault.Forbidden(ruleInitiative, "turn.no_action", who(one.Runner), explain.Int("pass", c.Pass))
	case one.State.Stage == Waiting:
		return fault.Forbidden(ruleActions, "action.too_early", who(one.Runner))
	case one.State.Stage == Done && kind != Free:
		return fault.Forbidden(ruleActions, "action.too_late", who(one.Runner))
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
	rule, err := fault.Row(p.Modes, mode, "action")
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
	case rule.isBurst() && bursts >= p.Bursts:
		return fault.Forbidden(ruleActions, "action.burst_limit", explain.Int("max", p.Bursts))
	default:
		return nil
	}
}
