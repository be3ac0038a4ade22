package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) RollTest(ctx context.Context, req *shadowrunv1.RollTestRequest) (*shadowrunv1.RollTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.RollTestResponse, error) {
		test := testFrom(req.GetTest())
		result, err := c.Rules.RollTest(&test, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("test", err)
		}
		response := &shadowrunv1.RollTestResponse{
			Hits: int32(result.Hits), Success: result.Success, CriticalSuccess: result.CriticalSuccess,
			Glitch: result.Glitch, CriticalGlitch: result.CriticalGlitch,
			Runner:  runnerOf(test.Runner),
			Helpers: game.Map(result.Help.Helpers, helperResultOf), ThresholdIncrease: int32(result.Help.ThresholdIncrease),
			Combat: combatOf(test.Combat), Order: orderOf(c.Rules, test.Combat),
		}
		if haveEdge(test.Runner) {
			response.Rolled = rolledOf(new(result.Rolled))
		}
		return response, nil
	})
}

func (s *server) GetTestOdds(ctx context.Context, req *shadowrunv1.GetTestOddsRequest) (*shadowrunv1.GetTestOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetTestOddsResponse, error) {
		o, err := c.Rules.TestOdds(new(testFrom(req.GetTest())), c.Log)
		return &shadowrunv1.GetTestOddsResponse{Odds: testOddsOf(o)}, fault.Under("test", err)
	})
}

func (s *server) AdviseTest(ctx context.Context, req *shadowrunv1.AdviseTestRequest) (*shadowrunv1.AdviseTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdviseTestResponse, error) {
		choices, err := c.Rules.AdviseTest(new(testFrom(req.GetTest())), c.Log)
		return &shadowrunv1.AdviseTestResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("test", err)
	})
}

// leading is the situation of a simple, opposed or extended test.
type leading interface {
	pooled
	placed
	GetEdgeUse() shadowrunv1.EdgeUse
	GetRuleOfSix() bool
	GetBoughtHits() int32
	GetUnderStress() bool
	GetTeamwork() *shadowrunv1.Teamwork
}

// testFrom also reads the threshold of a test that has one.
func testFrom(test leading) rules.Test {
	converted := rules.Test{Pool: poolFrom(test, test.GetEdgeUse()), InCombat: inCombatFrom(test)}
	converted.RuleOfSix = test.GetRuleOfSix()
	converted.Buy = int(test.GetBoughtHits())
	converted.UnderStress = test.GetUnderStress()
	if against, ok := test.(interface{ GetThreshold() int32 }); ok {
		converted.Threshold = int(against.GetThreshold())
	}
	if team := test.GetTeamwork(); team != nil {
		converted.Team = rules.Team{LeaderSkill: game.OptionalInt(team.LeaderSkill), Helpers: game.Map(team.GetHelpers(), helperFrom)}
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
