package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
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

// Rolled is the rolls and the stakes of a test: all that Edge needs to correct it.
type Rolled interface {
	// check refuses a test that could not have happened.
	check() error
	// pick returns the roll that a spending is aimed at.
	pick(p *Pack, s Spending) (stake, error)
	// undo takes the earlier result's effects off the sheets.
	undo(p *Pack, s Spending) error
	// redo judges the test again, and puts its effects on the sheets.
	redo(p *Pack, s Spending, roller *dice.Roller, log *explain.Log) (Correction, error)
}

var _ = []Rolled{&RolledTest{}, &RolledOpposed{}, &RolledInterval{}, &RolledAttack{}, &RolledCasting{}}

// stake is a roll inside a [Rolled], and what hangs on it.
type stake struct {
	roll       *Roll
	goal       goal
	edgeUsed   bool                  // on another roll of the same test
	usefulHits int                   // up to which each hit helps even short of success
	success    func(Verdict) float64 // its chance, where the verdict alone does not settle it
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

// EdgeChoice is a use of Edge on a roll already made, and what it is worth.
type EdgeChoice struct {
	Use  EdgeUse
	Odds TestOdds

	usefulHits float64
}

func errNoSuchRoll() error { return fault.Invalid("role", "edge.no_such_roll") }

// open checks a spending, and finds its roll and who pays.
func (p *Pack) open(s Spending) (stake, *Runner, error) {
	err := fault.Join(fault.Under("rolled", s.Rolled.check()), p.checkRunner("runner", s.Runner), p.checkRunner("opponent", s.Opponent))
	if err != nil {
		return stake{}, nil, err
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
	if *at.roll, err = p.amend(*at.roll, s.Use, payer, roller, log); err != nil {
		return Correction{}, err
	}
	correction, err := s.Rolled.redo(p, s, roller, log)
	correction.Verdict = p.judge(*at.roll, at.goal)
	if s.Combat != nil {
		if test, ok := s.Rolled.(*RolledTest); ok && test.Effect == QuickDraw && correction.Verdict.Success && !before.Success {
			s.Combat.named(s.Runner.Name).draw()
		}
		p.reseat(s.Combat)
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

// EdgeOdds weighs one use of Edge on a roll already made.
func (p *Pack) EdgeOdds(s Spending, log *explain.Log) (TestOdds, error) {
	at, payer, err := p.open(s)
	if err != nil {
		return TestOdds{}, err
	}
	if err := p.checkAmendment(at, s.Use, payer); err != nil {
		return TestOdds{}, err
	}
	scale := p.newScale()
	choice := scale.weighUse(at, s.Use, payer.Edge)
	choice.Odds.conclude(log)
	return choice.Odds, scale.err()
}

// AdviseEdge ranks the uses that are open on a roll already made, against letting it stand.
func (p *Pack) AdviseEdge(s Spending, log *explain.Log) ([]EdgeChoice, error) {
	at, payer, err := p.open(s)
	if err != nil {
		return nil, err
	}
	scale := p.newScale()
	choices := []EdgeChoice{scale.weighUse(at, NoEdge, 0)}
	for _, use := range usesAfterRoll {
		if p.checkAmendment(at, use, payer) == nil {
			choices = append(choices, scale.weighUse(at, use, payer.Edge))
		}
	}
	// The sort is stable, so a point is only advised where it gains something.
	slices.SortStableFunc(choices, func(a, b EdgeChoice) int {
		return cmp.Or(
			cmp.Compare(p.EdgeUses[a.Use].Burns, p.EdgeUses[b.Use].Burns),
			compareChances(b.Odds.Success, a.Odds.Success),
			compareChances(a.Odds.CriticalGlitch, b.Odds.CriticalGlitch),
			compareChances(b.usefulHits, a.usefulHits),
		)
	})
	success := explain.Decimal("success", choices[0].Odds.Success)
	if best := choices[0].Use; best == NoEdge {
		log.Conclude("edge.keep.summary", success)
	} else {
		log.Conclude("edge.advice.summary", explain.Named("use", p.EdgeUses[best].Name), success)
	}
	return choices, scale.err()
}

func (s *scale) weighUse(at stake, use EdgeUse, rating int) EdgeChoice {
	choice := EdgeChoice{Use: use}
	tally := func(r Roll, chance float64) {
		verdict := s.judge(r, at.goal)
		if at.success != nil {
			choice.Odds.Success += chance * at.success(verdict)
			verdict.Success, verdict.CriticalSuccess = false, false
		}
		choice.Odds.add(verdict, chance)
		choice.usefulHits += chance * float64(min(verdict.Hits, at.usefulHits))
	}
	if use == NoEdge {
		tally(*at.roll, 1)
	} else {
		s.eachAmendment(*at.roll, use, rating, 0, tally)
	}
	return choice
}
