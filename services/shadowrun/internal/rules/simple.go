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
	InCombat

	Threshold int // 0 for the pack's
	Team      Team
}

// RolledTest is a roll against a threshold.
type RolledTest struct {
	Heading

	Roll       Roll
	Threshold  int
	Effect     Effect  // of the action that it was rolled for
	Initiative *int    // what its hits add to, if it is rolled for a score
	Moment     *Moment // of a quick draw

	succeededBefore bool // before the correction under way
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
func (p *Pack) RollTest(test *Test, roller *dice.Roller, log *explain.Log) (TestResult, error) {
	planned, err := p.planTest(test, log)
	if err != nil {
		return TestResult{}, err
	}
	result, err := p.resolveTest(&planned, roller, log)
	p.updateActing(test.Combat)
	return result, err
}

// TestOdds computes the odds of every roll of a test.
func (p *Pack) TestOdds(test *Test, log *explain.Log) (TestOdds, error) {
	planned, err := p.planTest(test, log)
	if err != nil {
		return TestOdds{}, err
	}
	calc := p.newCalculator()
	return calc.answer(calc.testQuery(planned), log)
}

// AdviseTest ranks the uses of Edge and the purchases of hits.
func (p *Pack) AdviseTest(test *Test, log *explain.Log) ([]Choice, error) {
	test.Pool = test.undecided()
	planned, err := p.planTest(test, log)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	return calc.advise(calc.testQuery(planned), log)
}

func (p *Pack) planTest(test *Test, log *explain.Log) (plannedTest, error) {
	planned := plannedTest{record: RolledTest{Threshold: cmp.Or(test.Threshold, p.Dice.DefaultThreshold)}}
	leader, _, err := p.assemble(test, log)
	if err != nil {
		return planned, err
	}
	planned.record.Heading = headingOf(leader, Unit{}, test.Ratings.skillTitle())
	planned.team, err = p.buildTeam(test.Team, test.Ratings, p.Teamwork.ThresholdIncrease, log)
	if err != nil {
		return planned, err
	}
	planned.hand, err = p.build(test.Pool, occasion{Purpose: dice.Purpose{Key: purposeTest}}, log)
	return planned, err
}

// assemble finds a test's leader and helpers, in its combat if it has one, takes its action, and reads its ratings.
// The roster is nil if the leader rolls alone.
func (p *Pack) assemble(test *Test, log *explain.Log) (leader Unit, sheets *roster, err error) {
	leader, err = p.findAndAct(Actor{test.InCombat, Unit{Runner: test.Runner}}, log)
	if err != nil {
		return leader, nil, err
	}
	test.Runner = leader.Runner
	if len(test.Team.Helpers) > 0 {
		sheets = newRoster(test.Combat, leader)
		if err := test.Team.resolve(sheets); err != nil {
			return leader, nil, err
		}
	}
	return leader, sheets, p.readRatings(test.Ratings, test.Runner)
}

func (p *Pack) resolveTest(planned *plannedTest, roller *dice.Roller, log *explain.Log) (TestResult, error) {
	help, err := p.rollHelp(planned.team, roller, log)
	if err != nil {
		return TestResult{}, err
	}
	h := planned.hand
	rolled := planned.record
	h.dice += help.Dice
	rolled.Threshold += help.ThresholdIncrease
	rolled.Roll, err = p.roll(h, roller, log)
	if err != nil {
		return TestResult{}, err
	}
	return TestResult{SimpleResult: rolled.settle(p, log), Rolled: rolled, Help: help}, nil
}

func (calc *calculator) testQuery(planned plannedTest) oddsQuery {
	w := oddsQuery{hand: planned.hand}
	for _, help := range calc.helpOutcomes(planned.team) {
		w.oppositions = append(w.oppositions, opposition{
			chance: help.chance, help: help.aid, goal: calc.threshold(planned.record.Threshold + help.increase),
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
		log.Conclude("initiative.vehicle.summary", t.correction(), t.who(), explain.Int("score", *result.Score), result.glitchTerm())
	case t.Effect == Sprint:
		result.Meters = log.Figure(ruleActions, result.Hits*p.Effects.SprintMetersPerHit, "action.sprint", hits)
		log.Conclude("action.sprint.summary", t.correction(), t.who(), explain.Int("meters", result.Meters), result.glitchTerm())
	case t.Threshold == p.Dice.DefaultThreshold:
		t.conclude(log, "test", hits, result.term())
	default:
		t.conclude(log, "test.threshold", hits, explain.Int("threshold", t.Threshold), result.term())
	}
	return result
}

func (t *RolledTest) check() error { return t.Roll.check("simple.roll") }

func (t *RolledTest) pick(p *Pack, s *Spending) (edgeTarget, error) {
	if s.Role != ActiveRole {
		return edgeTarget{}, errNoSuchRoll()
	}
	at := edgeTarget{roll: &t.Roll, goal: p.threshold(t.Threshold)}
	if t.Effect == Sprint || t.Initiative != nil {
		at.usefulHits = math.MaxInt
	}
	return at, nil
}

func (t *RolledTest) prepare(p *Pack, _ *Spending) error {
	t.succeededBefore = p.judge(t.Roll, p.threshold(t.Threshold)).Success
	return nil
}

func (t *RolledTest) redo(p *Pack, s *Spending, _ *dice.Roller, log *explain.Log) (Correction, error) {
	result := t.settle(p, log)
	one := s.Combat.holding(s.Runner.party())
	inTime := one != nil && (t.Moment == nil || *t.Moment == s.Combat.momentOf(one))
	if t.Effect == QuickDraw && result.Success && !t.succeededBefore && inTime {
		one.draw()
	}
	return Correction{Simple: result}, nil
}
