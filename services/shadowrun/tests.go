package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) RollTest(ctx context.Context, req *shadowrunv1.RollTestRequest) (*shadowrunv1.RollTestResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.RollTestResponse, error) {
		test := testFrom(req.GetTest())
		result, err := c.Rules.RollTest(test, c.Dice, c.Log)
		response := &shadowrunv1.RollTestResponse{
			Hits: int32(result.Hits), Success: result.Success, CriticalSuccess: result.CriticalSuccess,
			Glitch: result.Glitch, CriticalGlitch: result.CriticalGlitch,
			Runner:  runnerOf(test.Runner),
			Helpers: game.Map(result.Help.Helpers, helperResultOf), ThresholdIncrease: int32(result.Help.ThresholdIncrease),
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
		converted.Team.Helpers = game.Map(team.GetHelpers(), helperFrom)
	}
	return converted
}

func helperFrom(h *shadowrunv1.Helper) rules.Helper {
	helper := rules.Helper{Name: h.GetName(), Pool: poolFrom(h, h.GetEdgeUse())}
	if h.GetRoll() != nil {
		helper.Made = new(rollFrom(h.GetRoll()))
	}
	return helper
}

func helperResultOf(r rules.HelperResult) *shadowrunv1.HelperResult {
	return &shadowrunv1.HelperResult{Name: r.Name, Verdict: verdictOf(r.Verdict), Runner: runnerOf(r.Runner)}
}
