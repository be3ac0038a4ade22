package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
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
	rows.Entry

	Kind      ActionKind
	Effect    Effect
	Mode      AttackMode // of an attack, unless that is up to the attacker
	Attribute Attribute  // of an action that rolls
}

func (a Action) rolls() bool {
	return a.Effect == QuickDraw || a.Effect == Sprint || a.Effect == Observe
}

// EffectRules says what aiming, quick draw, sprinting and full defence do.
type EffectRules struct {
	AimDice                                int
	QuickDrawThreshold, TwoWeaponThreshold int
	SprintMetersPerHit                     int
	DodgeCountsTwice                       bool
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
	if planned.record.Effect == QuickDraw && result.Success {
		one.draw()
		log.Note(ruleActions, "action.drawn")
	}
	return one.Runner, &result, err
}

// ActionOdds checks that an action fits, and computes the odds of its test if it has one.
func (p *Pack) ActionOdds(d Declaration, log *explain.Log) (*TestOdds, error) {
	_, planned, err := p.planAction(d, log)
	if err != nil || planned == nil {
		return nil, err
	}
	calc := p.newCalculator()
	o, err := calc.answer(calc.testQuery(*planned), log)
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
	planned.record.Effect = action.Effect
	return one, &planned, err
}

// draw lets the next shot share the action of a quick draw (SR-7).
func (c *Combatant) draw() {
	if c.State != nil && c.State.Stage == Acting && c.hasActed() {
		c.State.QuickDrawn = true
	}
}

// applyEffect applies an action's effect. Any action but a free one ends a quick draw, a full defence and another's aim.
func (s *State) applyEffect(action Action) {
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
