package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/odds"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) RollTest(ctx context.Context, req *shadowrunv1.RollTestRequest) (*shadowrunv1.RollTestResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.RollTestResponse, error) {
		test := testFrom(req.GetTest())
		result, err := c.Rules.RollTest(test, c.Dice, c.Log)
		response := &shadowrunv1.RollTestResponse{
			Hits: int32(result.Hits), Success: result.Success, CriticalSuccess: result.CriticalSuccess,
			Glitch: result.Glitch, CriticalGlitch: result.CriticalGlitch,
			Runner: runnerOf(test.Runner), HelperStates: game.Map(test.Team.Helpers, helperStateOf),
			Helpers: game.Map(result.Help.Verdicts, verdictOf), ThresholdIncrease: int32(result.Help.ThresholdIncrease),
		}
		if haveEdge(test.Runner) {
			response.Rolled = rolledOf(new(result.Rolled))
		}
		return response, fault.Under("test", err)
	})
}

func (s *server) GetTestOdds(ctx context.Context, req *shadowrunv1.GetTestOddsRequest) (*shadowrunv1.GetTestOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.GetTestOddsResponse, error) {
		o, err := c.Rules.TestOdds(testFrom(req.GetTest()), c.Log)
		return &shadowrunv1.GetTestOddsResponse{Odds: testOddsOf(o)}, fault.Under("test", err)
	})
}

func (s *server) AdviseTest(ctx context.Context, req *shadowrunv1.AdviseTestRequest) (*shadowrunv1.AdviseTestResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.AdviseTestResponse, error) {
		choices, err := c.Rules.AdviseTest(testFrom(req.GetTest()), c.Log)
		return &shadowrunv1.AdviseTestResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("test", err)
	})
}

func (s *server) RollOpposedTest(ctx context.Context, req *shadowrunv1.RollOpposedTestRequest) (*shadowrunv1.RollOpposedTestResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.RollOpposedTestResponse, error) {
		test := opposedFrom(req.GetTest())
		result, rolled, ties, err := c.Rules.RollOpposed(test, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("test", err)
		}
		return &shadowrunv1.RollOpposedTestResponse{
			Result: opposedResultOf(result), TiesRerolled: int32(ties),
			Runner: runnerOf(test.Runner), Opponent: runnerOf(test.Opposing.Runner),
			Rolled: rolledFor(rolled, test.Runner, test.Opposing.Runner),
		}, nil
	})
}

func (s *server) GetOpposedTestOdds(ctx context.Context, req *shadowrunv1.GetOpposedTestOddsRequest) (*shadowrunv1.GetOpposedTestOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.GetOpposedTestOddsResponse, error) {
		o, err := c.Rules.OpposedOdds(opposedFrom(req.GetTest()), c.Log)
		return &shadowrunv1.GetOpposedTestOddsResponse{Odds: &shadowrunv1.OpposedOdds{
			Win: odds.Clamp(o.Outcomes[rules.Win]), Tie: odds.Clamp(o.Outcomes[rules.Tie]), Loss: odds.Clamp(o.Outcomes[rules.Loss]),
			NetHits: game.Chances(o.NetHits), Active: testOddsOf(o.Active),
		}}, fault.Under("test", err)
	})
}

func (s *server) AdviseOpposedTest(ctx context.Context, req *shadowrunv1.AdviseOpposedTestRequest) (*shadowrunv1.AdviseOpposedTestResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.AdviseOpposedTestResponse, error) {
		choices, err := c.Rules.AdviseOpposed(opposedFrom(req.GetTest()), c.Log)
		return &shadowrunv1.AdviseOpposedTestResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("test", err)
	})
}

// leading is the situation of a simple, opposed or extended test.
type leading interface {
	pooled
	GetEdgeUse() shadowrunv1.EdgeUse
	GetRuleOfSix() bool
	GetBoughtHits() int32
	GetUnderStress() bool
}

func leadingPoolFrom(test leading) rules.Pool {
	pool := poolFrom(test, test.GetEdgeUse())
	pool.RuleOfSix, pool.Buy, pool.UnderStress = test.GetRuleOfSix(), int(test.GetBoughtHits()), test.GetUnderStress()
	return pool
}

// teamed is the situation of a simple or an extended test.
type teamed interface {
	leading
	GetThreshold() int32
	GetTeamwork() *shadowrunv1.Teamwork
}

func testFrom(test teamed) rules.Test {
	converted := rules.Test{Pool: leadingPoolFrom(test), Threshold: int(test.GetThreshold())}
	if team := test.GetTeamwork(); team != nil {
		converted.Team.LeaderSkill = game.OptionalInt(team.LeaderSkill)
		converted.Team.Helpers = game.Map(team.GetHelpers(), func(helper *shadowrunv1.Helper) rules.Helper {
			return rules.Helper{Name: helper.GetName(), Pool: poolFrom(helper, helper.GetEdgeUse())}
		})
	}
	return converted
}

func helperStateOf(helper rules.Helper) *shadowrunv1.HelperState {
	return &shadowrunv1.HelperState{Runner: runnerOf(helper.Runner)}
}

func opposedFrom(test *shadowrunv1.OpposedTest) rules.OpposedTest {
	return rules.OpposedTest{
		Pool: leadingPoolFrom(test), OpposingPools: game.Ints(test.GetOpposingPools()), RerollTies: test.GetRerollTies(),
		Opposing: rules.Pool{
			Modifiers: game.Modifiers(test.GetOpposingModifiers()), Runner: runnerFrom(test.GetOpponent()), Edge: edgeFrom(test.GetOpposingEdgeUse()),
		},
	}
}

func opposedResultOf(r rules.OpposedResult) *shadowrunv1.OpposedResult {
	return &shadowrunv1.OpposedResult{
		Outcome: enumOf[shadowrunv1.OpposedOutcome](r.Outcome), NetHits: int32(r.NetHits()), Active: verdictOf(r.Active), Opposing: verdictOf(r.Opposing),
	}
}
