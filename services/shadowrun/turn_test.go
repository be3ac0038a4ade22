package shadowrun_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// anyRunner has little enough in every rating for all of its rolls to be played out.
func anyRunner(t *rapid.T) *shadowrunv1.Runner {
	return &shadowrunv1.Runner{
		Name: "Kit", Edge: 1, EdgePoints: 1, Reaction: 1, Strength: 1,
		Intuition: between(t, "intuition", 0, 1), StunDamage: between(t, "stun", 2, 3),
	}
}

// anyTurn is a runner's place, after an initiative roll that glitched.
func anyTurn(t *rapid.T) *shadowrunv1.Combat {
	return &shadowrunv1.Combat{Turn: 1, Pass: 1, Combatants: []*shadowrunv1.Combatant{{
		Runner: anyRunner(t), Initiative: new(int32(3)),
		State: &shadowrunv1.CombatantState{
			Stage: shadowrunv1.Stage_STAGE_ACTING, InitiativeRoll: &shadowrunv1.Roll{Dice: 3, Ones: 2, PoolHits: between(t, "hits", 0, 1)},
		},
	}}}
}

func countScore[Response turnResponse](y *tally, r Response, chance float64) {
	y.bar("score", r.GetOrder().GetPlaces()[0].GetScore(), chance)
}

func TestOddsAgreeWithInitiative(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options := anyPack(t)
		initiative := &shadowrunv1.Initiative{Combat: &shadowrunv1.Combat{Combatants: []*shadowrunv1.Combatant{{Runner: anyRunner(t)}}}}
		if rapid.Bool().Draw(t, "edge") {
			initiative.EdgeBeforeRoll = []string{"Kit"}
		}
		o, err := s.GetInitiativeOdds(ctx, &shadowrunv1.GetInitiativeOddsRequest{Initiative: initiative, Options: options})
		require.NoError(t, err)
		playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.RollInitiativeResponse, error) {
			return s.RollInitiative(ctx, &shadowrunv1.RollInitiativeRequest{Initiative: initiative, Options: options, Dice: dice})
		}, countScore).agreesWithBars(t, "score", o.GetOdds()[0].GetScores(), 1)
	})
}

func TestOddsAgreeWithEdgeOnInitiative(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options, spending := anyPack(t), &shadowrunv1.CombatEdgeSpending{Combat: anyTurn(t), EdgeUse: anyEdgeAfter(t)}
		o, err := s.GetCombatEdgeOdds(ctx, &shadowrunv1.GetCombatEdgeOddsRequest{Spending: spending, Options: options})
		require.NoError(t, err)
		playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.SpendCombatEdgeResponse, error) {
			return s.SpendCombatEdge(ctx, &shadowrunv1.SpendCombatEdgeRequest{Spending: spending, Options: options, Dice: dice})
		}, countScore).agreesWithBars(t, "score", o.GetOdds().GetScores(), 1)
	})
}

func TestOddsAgreeWithActions(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options := anyPack(t)
		declaration := &shadowrunv1.Declaration{
			Combat: anyTurn(t), Skill: between(t, "skill", 0, 1), EdgeUse: anyEdge(t),
			Action: rapid.SampledFrom([]string{"quick_draw", "sprint", "observe_in_detail"}).Draw(t, "action"),
		}
		o, err := s.GetActionOdds(ctx, &shadowrunv1.GetActionOddsRequest{Declaration: declaration, Options: options})
		require.NoError(t, err)
		playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.DeclareActionResponse, error) {
			return s.DeclareAction(ctx, &shadowrunv1.DeclareActionRequest{Declaration: declaration, Options: options, Dice: dice})
		}, func(y *tally, r *shadowrunv1.DeclareActionResponse, chance float64) {
			y.verdict(r.GetVerdict(), chance)
		}).agreesWithOdds(t, o.GetOdds())
	})
}
