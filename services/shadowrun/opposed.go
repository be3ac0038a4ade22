package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) RollOpposedTest(
	ctx context.Context, req *shadowrunv1.RollOpposedTestRequest,
) (*shadowrunv1.RollOpposedTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.RollOpposedTestResponse, error) {
		test := opposedFrom(req.GetTest())
		roll, err := c.Rules.RollOpposed(test, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("test", err)
		}
		return &shadowrunv1.RollOpposedTestResponse{
			Result: opposedResultOf(roll.Result), TiesRerolled: int32(roll.TiesRerolled),
			Helpers: game.Map(roll.Help.Helpers, helperResultOf), ThresholdIncrease: int32(roll.Help.ThresholdIncrease),
			Combat: combatOf(test.Combat), Order: orderOf(c.Rules, test.Combat),
			Runner: runnerOf(test.Runner), Opponent: runnerOf(test.Opposing.Runner),
			Rolled: rolledFor(roll.Rolled, test.Runner, test.Opposing.Runner),
		}, nil
	})
}

func (s *server) GetOpposedTestOdds(
	ctx context.Context, req *shadowrunv1.GetOpposedTestOddsRequest,
) (*shadowrunv1.GetOpposedTestOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetOpposedTestOddsResponse, error) {
		o, err := c.Rules.OpposedOdds(opposedFrom(req.GetTest()), c.Log)
		return &shadowrunv1.GetOpposedTestOddsResponse{Odds: &shadowrunv1.OpposedOdds{
			Win: odds.Clamp(o.Outcomes[rules.Win]), Tie: odds.Clamp(o.Outcomes[rules.Tie]), Loss: odds.Clamp(o.Outcomes[rules.Loss]),
			NetHits: game.Chances(o.NetHits), Active: testOddsOf(o.Active),
		}}, fault.Under("test", err)
	})
}

func (s *server) AdviseOpposedTest(
	ctx context.Context, req *shadowrunv1.AdviseOpposedTestRequest,
) (*shadowrunv1.AdviseOpposedTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdviseOpposedTestResponse, error) {
		choices, err := c.Rules.AdviseOpposed(opposedFrom(req.GetTest()), c.Log)
		return &shadowrunv1.AdviseOpposedTestResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("test", err)
	})
}

func opposedFrom(test *shadowrunv1.OpposedTest) *rules.OpposedTest {
	return &rules.OpposedTest{
		Test: testFrom(test), RerollTies: test.GetRerollTies(),
		OpposingPools: game.Ints(test.GetOpposingPools()), OpposingCombatant: test.GetOpposingCombatant(),
		Opposing: rules.Pool{
			Ratings: ratingsFrom(test.GetOpposingRatings()), Modifiers: game.Modifiers(test.GetOpposingModifiers()),
			Runner: runnerFrom(test.GetOpponent()), Edge: edgeUses.From(test.GetOpposingEdgeUse()),
		},
	}
}

func opposedResultOf(r rules.OpposedResult) *shadowrunv1.OpposedResult {
	return &shadowrunv1.OpposedResult{
		Outcome: outcomes.Of(r.Outcome), NetHits: int32(r.NetHits),
		Active: verdictOf(r.Active), Opposing: verdictOf(r.Opposing),
	}
}
