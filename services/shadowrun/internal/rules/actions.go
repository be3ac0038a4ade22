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
	Skill     string     // of an action that rolls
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

	// These serve an action that rolls.
	Skill       int
	Modifiers   []explain.Modifier
	Threshold   int
	TwoWeapons  bool
	Specialized bool
	Edge        EdgeUse
}

// Declare takes an action out of a combatant's pass, and rolls its test if it has one (SR-7). It returns the runner who acted, if any.
func (p *Pack) Declare(d Declaration, roller *dice.Roller, log *explain.Log) (*Runner, *TestResult, error) {
	one, planned, err := p.planAction(d, log)
	if err != nil {
		return nil, nil, err
	}
	if planned == nil {
		return one.unit().Runner, nil, nil
	}
	result, err := p.resolveTest(planned, roller, log)
	if planned.record.Effect == QuickDraw && result.Success {
		one.draw()
		log.Note(ruleActions, "action.drawn")
	}
	return one.unit().Runner, &result, err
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
	u, one, combatErr := p.find(d.Actor)
	action, actionErr := p.Actions.Required("action", d.Action)
	if err := fault.Join(combatErr, actionErr); err != nil {
		return nil, nil, err
	}
	if err := p.take(d.Combat, one, action, log); err != nil {
		return nil, nil, err
	}
	name := explain.Named("action", action.Name)
	switch {
	case !action.rolls() && d.Edge != NoEdge:
		return nil, nil, fault.Invalid("edgeUse", "action.no_roll", name)
	case !action.rolls():
		log.Conclude("action.summary", one.who(), name)
		return one, nil, nil
	case u.Vehicle != nil && action.Effect != Observe:
		return nil, nil, fault.Forbidden(ruleVehicles, "action.not_for_vehicles", name)
	case u.Vehicle != nil:
		_, planned, err := p.buildVehicleTest(&VehicleTest{
			Actor: Actor{Unit: Unit{Runner: u.Runner, Vehicle: u.Vehicle, Control: u.control()}}, Task: Perceiving,
			Rigger: Rigger{Perception: d.Skill}, Specialized: d.Specialized, Threshold: d.Threshold, Modifiers: d.Modifiers, Edge: d.Edge,
		}, log)
		return one, &planned, err
	default:
		planned, err := p.planActionTest(d, one, action, log)
		return one, &planned, err
	}
}

// planActionTest builds the test of a runner's quick draw, sprint or observation, with the skill on their sheet (SR-7, SR-11).
func (p *Pack) planActionTest(d Declaration, one *Combatant, action Action, log *explain.Log) (plannedTest, error) {
	ratings, err := p.ratingsFor(one.Runner, action.Skill, action.Attribute, "skill", d.Skill, d.Specialized)
	if err != nil {
		return plannedTest{}, err
	}
	test := &Test{Threshold: d.Threshold, Pool: Pool{Ratings: ratings, Modifiers: d.Modifiers, Runner: one.Runner, Edge: d.Edge}}
	switch {
	case action.Effect != QuickDraw || d.Threshold > 0:
	case d.TwoWeapons:
		test.Threshold = p.Effects.TwoWeaponThreshold
	default:
		test.Threshold = p.Effects.QuickDrawThreshold
	}
	planned, err := p.planTest(test, log)
	planned.record.Effect = action.Effect
	planned.record.Title = action.Name
	if action.Effect == QuickDraw {
		planned.record.Moment = new(d.Combat.momentOf(one))
	}
	return planned, err
}

// Moment is a point in a combatant's turn.
type Moment struct{ Turn, Pass, Actions int }

func (c *Combat) momentOf(one *Combatant) Moment {
	moment := Moment{Turn: c.Turn, Pass: c.Pass}
	if one.State != nil {
		moment.Actions = one.State.Taken.Simple + one.State.Taken.Complex
	}
	return moment
}

// draw lets the next shot share the action of a quick draw (SR-7).
func (c *Combatant) draw() {
	if c.State != nil && c.State.Stage == Acting && c.hasActed() {
		c.State.QuickDrawn = true
	}
}

// applyEffect applies an action's effect. Any action but a free one ends a quick draw, a full defence, and aiming unless it aims.
func (s *State) applyEffect(action Action) {
	if action.Kind != Free || action.Effect == Attacks {
		s.QuickDrawn = false
		s.FullDefense = false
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
