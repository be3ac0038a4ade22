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

func (r Role) isOpponents() bool { return r == OpposingRole || r == ResistanceRole }

// Rolled is the rolls and the figures of a test: all that Edge needs to correct it.
type Rolled interface {
	// Parties says who took part.
	Parties() *Heading
	// check refuses a test that could not have happened.
	check() error
	// pick returns the roll that a spending is aimed at.
	pick(p *Pack, s *Spending) (edgeTarget, error)
	// prepare checks that the sheets which may change are there, and notes the result as it stands.
	prepare(p *Pack, s *Spending) error
	// redo judges the test again, and changes on the sheets only what now differs.
	redo(p *Pack, s *Spending, roller *dice.Roller, log *explain.Log) (Correction, error)
}

var _ = []Rolled{&RolledTest{}, &RolledOpposed{}, &RolledInterval{}, &RolledAttack{}, &RolledCasting{}}

// edgeTarget is the roll inside a [Rolled] that Edge acts on, and what it must achieve.
type edgeTarget struct {
	roll        *Roll
	goal        goal
	rushed      bool
	earlierUses int                   // of Edge, on other rolls of the same test
	usefulHits  int                   // up to which each hit helps even short of success
	success     func(Verdict) float64 // its chance, where the verdict alone does not settle it
}

// Spending is a use of Edge on a roll already made, with the sheets as they are now.
type Spending struct {
	Rolled        Rolled
	Use           EdgeUse
	Role          Role
	Spell, Target int

	Runner, Opponent *Runner
	Vehicle          *Vehicle
	TargetSheets     []Unit // of a casting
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
	Casting  *CastingResult
}

func errNoSuchRoll() error { return fault.Invalid("role", "edge.no_such_roll") }

// open checks a spending, and finds its sheets, its roll and who pays.
func (p *Pack) open(s *Spending) (edgeTarget, *Runner, error) {
	err := fault.Join(fault.Under("rolled", s.Rolled.check()), p.checkRunner("runner", s.Runner), p.checkRunner("opponent", s.Opponent))
	for _, sheet := range s.TargetSheets {
		err = cmp.Or(err, p.checkRunner("targetRunners", sheet.Runner))
	}
	if err == nil && s.Combat != nil {
		err = p.checkCombat(s.Combat)
	}
	if err != nil {
		return edgeTarget{}, nil, err
	}
	at, err := s.Rolled.pick(p, s)
	if err != nil {
		return at, nil, err
	}
	if err := s.findSheets(); err != nil {
		return at, nil, err
	}
	payer, field := s.Runner, "runner"
	if s.Role.isOpponents() {
		payer = s.Opponent
		field = "opponent"
	}
	if payer == nil {
		return at, nil, fault.Invalid(field, "edge.needs_runner")
	}
	return at, payer, nil
}

// findSheets fills in, from the combat, the sheets that the spending does not give.
func (s *Spending) findSheets() error {
	parties := s.Rolled.Parties()
	runner, err := s.present(parties.Runner, Unit{Runner: s.Runner}, "runner")
	if err != nil {
		return err
	}
	s.Runner = runner.Runner
	if casting, ok := s.Rolled.(*RolledCasting); ok {
		return casting.findTargets(s)
	}
	return s.findOtherSide(parties.Opponent, parties.Vehicle)
}

func (s *Spending) findOtherSide(runner, vehicle Party) error {
	opponent, opponentErr := s.present(runner, Unit{Runner: s.Opponent}, "opponent")
	target, vehicleErr := s.present(vehicle, Unit{Vehicle: s.Vehicle}, "vehicle")
	s.Opponent = opponent.Runner
	s.Vehicle = target.Vehicle
	if s.Opponent != nil && s.Opponent.SheetID != "" && s.Opponent.SheetID == s.Runner.party().SheetID {
		s.Opponent = s.Runner
	}
	return fault.Join(opponentErr, vehicleErr)
}

// present returns a party's sheet as it is now: the given one, which replaces the combat's copy, else that copy, else none.
func (s *Spending) present(party Party, given Unit, field string) (Unit, error) {
	if !party.mayBe(given.party()) {
		return given, fault.Invalid(field, "edge.other_sheet", party.label("who", "runner.unnamed"))
	}
	one := s.Combat.holding(cmp.Or(party, given.party()))
	if one == nil {
		return given, nil
	}
	return one.unit().body(), one.replaceSheet(given, field)
}

// SpendEdge changes one roll of s.Rolled, and corrects all that followed from it (SR-5).
func (p *Pack) SpendEdge(s *Spending, roller *dice.Roller, log *explain.Log) (Correction, error) {
	at, payer, err := p.open(s)
	if err != nil {
		return Correction{}, err
	}
	if err := cmp.Or(p.checkAmendment(at, s.Use, payer), s.Rolled.prepare(p, s)); err != nil {
		return Correction{}, err
	}
	if err := p.amend(at, s.Use, payer, roller, log); err != nil {
		return Correction{}, err
	}
	s.Rolled.Parties().corrected = true
	correction, err := s.Rolled.redo(p, s, roller, log)
	correction.Verdict = p.judge(*at.roll, at.goal)
	p.updateActing(s.Combat)
	return correction, err
}
