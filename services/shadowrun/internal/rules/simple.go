package rules

import (
	"cmp"
	"math"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Test is a pool against a threshold.
type Test struct {
	Pool

	Threshold int // 0 for the pack's
	Team      Team
}

// RolledTest is a roll against a threshold.
type RolledTest struct {
	Roll       Roll
	Threshold  int
	Effect     Effect // of the action that it was rolled for
	Initiative *int   // what its hits add to, if it is rolled for a score
}

// SimpleResult is how a [RolledTest] comes out.
type SimpleResult struct {
	Verdict

	Meters int // of a sprint
	Score  *int
}

// TestResult is the result of a [Test].
type TestResult struct {
	SimpleResult

	Rolled RolledTest
	Help   Help
}

// plannedTest is any test against a threshold, up to the moment of rolling.
type plannedTest struct {
	hand   hand
	team   team
	record RolledTest // without its roll
}

// RollTest rolls the helpers, then the leader (SR-1, SR-4).
func (p *Pack) RollTest(test Test, roller *dice.Roller, log *explain.Log) (TestResult, error) {
	planned, err := p.planTest(test, log)
	if err != nil {
		return TestResult{}, err
	}
	return p.resolveTest(&planned, roller, log)
}

// TestOdds computes the odds of every roll of a test.
func (p *Pack) TestOdds(test Test, log *explain.Log) (TestOdds, error) {
	planned, err := p.planTest(test, log)
	if err != nil {
		return TestOdds{}, err
	}
	calc := p.newCalculator()
	return calc.answer(calc.testQuery(planned), log)
}

// AdviseTest ranks the uses of Edge and the purchases of hits.
func (p *Pack) AdviseTest(test Test, log *explain.Log) ([]Choice, error) {
	test.Pool = test.undecided()
	planned, err := p.planTest(test, log)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	return calc.advise(calc.testQuery(planned), log)
}

func (p *Pack) planTest(test Test, log *explain.Log) (plannedTest, error) {
	helpers, err := p.buildTeam(test.Team, test.Ratings, p.Teamwork.ThresholdIncrease, log)
	if err != nil {
		return plannedTest{}, err
	}
	h, err := p.build(test.Pool, occasion{Purpose: dice.Purpose{Key: purposeTest}}, log)
	return plannedTest{hand: h, team: helpers, record: RolledTest{Threshold: cmp.Or(test.Threshold, p.Dice.DefaultThreshold)}}, err
}

func (p *Pack) resolveTest(planned *plannedTest, roller *dice.Roller, log *explain.Log) (TestResult, error) {
	help, err := p.rollHelp(planned.team, roller, log)
	if err != nil {
		return TestResult{}, err
	}
	h, rolled := planned.hand, planned.record
	h.dice += help.Dice
	rolled.Threshold += help.ThresholdIncrease
	if rolled.Roll, err = p.roll(h, roller, log); err != nil {
		return TestResult{}, err
	}
	return TestResult{SimpleResult: rolled.settle(p, log), Rolled: rolled, Help: help}, nil
}

func (calc *calculator) testQuery(planned plannedTest) oddsQuery {
	w := oddsQuery{hand: planned.hand}
	for _, help := range calc.helpOutcomes(planned.team) {
		w.oppositions = append(w.oppositions, opposition{
			chance: help.chance, helperDice: help.dice, goal: calc.threshold(planned.record.Threshold + help.increase),
		})
	}
	return w
}

func (t *RolledTest) settle(p *Pack, log *explain.Log) SimpleResult {
	result := SimpleResult{Verdict: p.judge(t.Roll, p.threshold(t.Threshold))}
	hits := explain.Int("hits", result.Hits)
	switch {
	case t.Initiative != nil:
		result.Score = new(log.Figure(ruleInitiative, *t.Initiative+result.Hits, "initiative.vehicle", hits))
		log.Conclude("initiative.vehicle.summary", explain.Int("score", *result.Score), result.glitchTerm())
	case t.Effect == Sprint:
		result.Meters = log.Figure(ruleActions, result.Hits*p.Effects.SprintMetersPerHit, "action.sprint", hits)
		log.Conclude("action.sprint.summary", explain.Int("meters", result.Meters), result.glitchTerm())
	case t.Threshold == p.Dice.DefaultThreshold:
		log.Conclude("test", hits, result.term())
	default:
		log.Conclude("test.threshold", hits, explain.Int("threshold", t.Threshold), result.term())
	}
	return result
}

func (t *RolledTest) check() error { return t.Roll.check("simple.roll") }

func (t *RolledTest) pick(p *Pack, s Spending) (edgeTarget, error) {
	if s.Role != ActiveRole {
		return edgeTarget{}, errNoSuchRoll()
	}
	at := edgeTarget{roll: &t.Roll, goal: p.threshold(t.Threshold)}
	if t.Effect == Sprint || t.Initiative != nil {
		at.usefulHits = math.MaxInt
	}
	return at, nil
}

func (*RolledTest) undo(*Pack, Spending) error { return nil }

func (t *RolledTest) redo(p *Pack, _ Spending, _ *dice.Roller, log *explain.Log) (Correction, error) {
	return Correction{Simple: t.settle(p, log)}, nil
}
