package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) RollExtendedTest(
	ctx context.Context, req *shadowrunv1.RollExtendedTestRequest,
) (*shadowrunv1.RollExtendedTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.RollExtendedTestResponse, error) {
		test := extendedFrom(req.GetTest())
		result, err := c.Rules.RollExtended(test, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("test", err)
		}
		return &shadowrunv1.RollExtendedTestResponse{
			Progress: progressOf(result.Progress), Intervals: game.Map(result.Intervals, intervalOf),
			Runner: runnerOf(test.Runner), Helpers: game.Map(result.Helpers, helperResultOf), Rolled: rolledFor(result.Last, test.Runner),
			Combat: combatOf(test.Combat), Order: orderOf(c.Rules, test.Combat),
		}, nil
	})
}

func (s *server) GetExtendedTestOdds(
	ctx context.Context, req *shadowrunv1.GetExtendedTestOddsRequest,
) (*shadowrunv1.GetExtendedTestOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetExtendedTestOddsResponse, error) {
		o, err := c.Rules.ExtendedOdds(extendedFrom(req.GetTest()), c.Log)
		converted := extendedOddsOf(o)
		converted.RollsNeeded = game.Chances(o.Rolls)
		return &shadowrunv1.GetExtendedTestOddsResponse{Odds: converted}, fault.Under("test", err)
	})
}

func (s *server) AdviseExtendedTest(
	ctx context.Context, req *shadowrunv1.AdviseExtendedTestRequest,
) (*shadowrunv1.AdviseExtendedTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdviseExtendedTestResponse, error) {
		choices, err := c.Rules.AdviseExtended(extendedFrom(req.GetTest()), c.Log)
		return &shadowrunv1.AdviseExtendedTestResponse{Choices: game.Map(choices, extendedChoiceOf)}, fault.Under("test", err)
	})
}

func extendedFrom(test *shadowrunv1.ExtendedTest) *rules.ExtendedTest {
	return &rules.ExtendedTest{
		Test: testFrom(test), Rushed: test.GetRushed(), MaxRolls: int(test.GetMaxRolls()),
		Interval: int(test.GetInterval()), Unit: timeUnits.From(test.GetTimeUnit()), Deadline: test.Deadline,
		RunToEnd: test.GetRunToEnd(), Progress: progressFrom(test.GetProgress()),
	}
}

func progressFrom(p *shadowrunv1.Progress) rules.Progress {
	return rules.Progress{
		SheetID: p.GetSheetId(), Rolls: int(p.GetRolls()), Hits: int(p.GetHits()), ThresholdIncrease: int(p.GetThresholdIncrease()),
		Elapsed: p.GetElapsed(), Status: statuses.From(p.GetStatus()), EdgeUseCount: int(p.GetEdgeUseCount()),
	}
}

func progressOf(p rules.Progress) *shadowrunv1.Progress {
	return &shadowrunv1.Progress{
		SheetId: p.SheetID, Rolls: int32(p.Rolls), Hits: int32(p.Hits), ThresholdIncrease: int32(p.ThresholdIncrease),
		Elapsed: p.Elapsed, Status: statuses.Of(p.Status), EdgeUseCount: int32(p.EdgeUseCount),
	}
}

func intervalOf(r rules.IntervalResult) *shadowrunv1.IntervalResult {
	return &shadowrunv1.IntervalResult{Verdict: verdictOf(r.Verdict), HitsLost: int32(r.HitsLost), Total: int32(r.Total)}
}

func extendedOddsOf(o rules.ExtendedOdds) *shadowrunv1.ExtendedOdds {
	return &shadowrunv1.ExtendedOdds{
		Success: odds.Clamp(o.Success), Failure: odds.Clamp(o.Failure), Unfinished: odds.Clamp(o.Unfinished),
		ExpectedRolls: o.Rolls.Mean(), ExpectedTime: o.ExpectedTime,
	}
}

func extendedChoiceOf(c rules.ExtendedChoice) *shadowrunv1.ExtendedChoice {
	return &shadowrunv1.ExtendedChoice{
		Rushed: c.Rushed, Strategy: strategies.Of(c.Strategy), RollsLeft: int32(c.RollsLeft),
		Odds: extendedOddsOf(c.Odds), EdgeSpent: odds.Clamp(c.EdgeSpent),
	}
}
