package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Role picks one of the rolls in a test.
type Role int

// The roles.
const (
	ActiveRole Role = iota
	OpposingRole
	ResistanceRole
	DrainRole
)

// Rolled is the rolls and the figures of a test: all that Edge needs to correct it.
type Rolled interface {
	// check refuses a test that could not have happened.
	check() error
	// pick returns the roll that a spending is aimed at.
	pick(p *Pack, s Spending) (edgeTarget, error)
	// undo takes the earlier result's effects off the sheets.
	undo(p *Pack, s Spending) error
	// redo judges the test again, and puts its effects on the sheets.
	redo(p *Pack, s Spending, roller *dice.Roller, log *explain.Log) (Correction, error)
}

var _ = []Rolled{&RolledTest{}, &RolledOpposed{}, &RolledInterval{}, &RolledAttack{}, &RolledCasting{}}

// edgeTarget is a roll inside a [Rolled], and what hangs on it.
type edgeTarget struct {
	roll        *Roll
	goal        goal
	rushed      bool
	earlierUses int                   // of Edge, on other rolls of the same test
	usefulHits  int                   // up to which each hit helps even short of success
	success     func(Verdict) float64 // its chance, where the verdict alone does not settle it
}

// Spending is a use of Edge on a roll already made.
type Spending struct {
	Rolled        Rolled
	Use           EdgeUse
	Role          Role
	Spell, Target int

	Runner, Opponent *Runner
	Vehicle          *Vehicle
	Progress         *Progress
	Combat           *Combat
}

// Correction is a test's result after Edge. Only the part for its kind of test is set.
type Correction struct {
	Verdict Verdict // of the roll that Edge changed

	Simple   SimpleResult
	Opposed  *OpposedResult
	Interval *IntervalResult
	Progress *Progress
	Attack   *AttackResult
	Spells   []SpellResult
}

func errNoSuchRoll() error { return fault.Invalid("role", "edge.no_such_roll") }

// open checks a spending, and finds its roll and who pays.
func (p *Pack) open(s Spending) (edgeTarget, *Runner, error) {
	err := fault.Join(fault.Under("rolled", s.Rolled.check()), p.checkRunner("runner", s.Runner), p.checkRunner("opponent", s.Opponent))
	if err != nil {
		return edgeTarget{}, nil, err
	}
	at, err := s.Rolled.pick(p, s)
	payer, field := s.Runner, "runner"
	if s.Role == OpposingRole || s.Role == ResistanceRole {
		payer, field = s.Opponent, "opponent"
	}
	if err == nil && payer == nil {
		err = fault.Invalid(field, "edge.needs_runner")
	}
	return at, payer, err
}

// SpendEdge changes one roll of s.Rolled, and corrects all that followed from it (SR-5).
func (p *Pack) SpendEdge(s Spending, roller *dice.Roller, log *explain.Log) (Correction, error) {
	at, payer, err := p.open(s)
	if err != nil {
		return Correction{}, err
	}
	if err := cmp.Or(p.checkAmendment(at, s.Use, payer), p.rejoin(s), s.Rolled.undo(p, s)); err != nil {
		return Correction{}, err
	}
	before := p.judge(*at.roll, at.goal)
	if err := p.amend(at, s.Use, payer, roller, log); err != nil {
		return Correction{}, err
	}
	correction, err := s.Rolled.redo(p, s, roller, log)
	correction.Verdict = p.judge(*at.roll, at.goal)
	if s.Combat != nil {
		if test, ok := s.Rolled.(*RolledTest); ok && test.Effect == QuickDraw && correction.Verdict.Success && !before.Success {
			s.Combat.named(s.Runner.Name).draw()
		}
		p.updateActing(s.Combat)
	}
	return correction, err
}

// rejoin makes a spending's runners those of its combat. An opponent may be an outsider.
func (p *Pack) rejoin(s Spending) error {
	if s.Combat == nil {
		return nil
	}
	if err := p.checkCombat(s.Combat); err != nil {
		return err
	}
	if s.Opponent != nil {
		if opponent := s.Combat.named(s.Opponent.Name); opponent != nil {
			opponent.Runner = s.Opponent
		}
	}
	if s.Runner == nil {
		return nil
	}
	_, err := s.Combat.enlist(s.Runner.Name, s.Runner, "runner.name")
	return err
}
