package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) RollInitiative(ctx context.Context, req *shadowrunv1.RollInitiativeRequest) (*shadowrunv1.RollInitiativeResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.RollInitiativeResponse, error) {
		combat := combatFrom(req.GetInitiative().GetCombat())
		if err := c.Rules.RollInitiative(combat, req.GetInitiative().GetEdgeBeforeRoll(), c.Dice, c.Log); err != nil {
			return nil, fault.Under("initiative", err)
		}
		return &shadowrunv1.RollInitiativeResponse{Combat: combatOf(combat), Order: orderOf(c.Rules, combat)}, nil
	})
}

func (s *server) GetInitiativeOdds(
	ctx context.Context, req *shadowrunv1.GetInitiativeOddsRequest,
) (*shadowrunv1.GetInitiativeOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetInitiativeOddsResponse, error) {
		combat := combatFrom(req.GetInitiative().GetCombat())
		all, err := c.Rules.InitiativeOdds(combat, req.GetInitiative().GetEdgeBeforeRoll(), c.Log)
		return &shadowrunv1.GetInitiativeOddsResponse{Odds: game.Map(all, initiativeOddsOf)}, fault.Under("initiative", err)
	})
}

func (s *server) AdvanceCombat(ctx context.Context, req *shadowrunv1.AdvanceCombatRequest) (*shadowrunv1.AdvanceCombatResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdvanceCombatResponse, error) {
		combat := combatFrom(req.GetCombat())
		if err := c.Rules.Advance(combat, c.Log); err != nil {
			return nil, err
		}
		return &shadowrunv1.AdvanceCombatResponse{Combat: combatOf(combat), Order: orderOf(c.Rules, combat)}, nil
	})
}

func (s *server) SpendCombatEdge(
	ctx context.Context, req *shadowrunv1.SpendCombatEdgeRequest,
) (*shadowrunv1.SpendCombatEdgeResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.SpendCombatEdgeResponse, error) {
		actor := actorFrom(req.GetSpending())
		runner, err := c.Rules.SpendCombatEdge(actor, edgeUses.From(req.GetSpending().GetEdgeUse()), c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("spending", err)
		}
		return &shadowrunv1.SpendCombatEdgeResponse{
			Combat: combatOf(actor.Combat), Order: orderOf(c.Rules, actor.Combat), Runner: runnerOf(runner),
		}, nil
	})
}

func (s *server) GetCombatEdgeOdds(
	ctx context.Context, req *shadowrunv1.GetCombatEdgeOddsRequest,
) (*shadowrunv1.GetCombatEdgeOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetCombatEdgeOddsResponse, error) {
		o, err := c.Rules.CombatEdgeOdds(actorFrom(req.GetSpending()), edgeUses.From(req.GetSpending().GetEdgeUse()), c.Log)
		return &shadowrunv1.GetCombatEdgeOddsResponse{Odds: initiativeOddsOf(o)}, fault.Under("spending", err)
	})
}

func (s *server) DeclareAction(ctx context.Context, req *shadowrunv1.DeclareActionRequest) (*shadowrunv1.DeclareActionResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.DeclareActionResponse, error) {
		declaration := declarationFrom(req.GetDeclaration())
		runner, test, err := c.Rules.Declare(declaration, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("declaration", err)
		}
		response := &shadowrunv1.DeclareActionResponse{
			Combat: combatOf(declaration.Combat), Order: orderOf(c.Rules, declaration.Combat), Runner: runnerOf(runner),
		}
		if test != nil {
			response.Verdict = verdictOf(test.Verdict)
			response.SprintMeters = int32(test.Meters)
			response.Rolled = rolledFor(&test.Rolled, runner)
		}
		return response, nil
	})
}

func (s *server) GetActionOdds(ctx context.Context, req *shadowrunv1.GetActionOddsRequest) (*shadowrunv1.GetActionOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetActionOddsResponse, error) {
		o, err := c.Rules.ActionOdds(declarationFrom(req.GetDeclaration()), c.Log)
		return &shadowrunv1.GetActionOddsResponse{Odds: optional(o, testOddsOf)}, fault.Under("declaration", err)
	})
}

func initiativeOddsOf(o rules.InitiativeOdds) *shadowrunv1.InitiativeOdds {
	return &shadowrunv1.InitiativeOdds{Name: o.Name, ExpectedScore: o.Scores.Mean(), Scores: game.Chances(o.Scores)}
}

func declarationFrom(d *shadowrunv1.Declaration) rules.Declaration {
	return rules.Declaration{
		Actor: actorFrom(d), Specialized: d.GetSpecialized(), Skill: int(d.GetSkill()), Modifiers: game.Modifiers(d.GetModifiers()),
		Threshold: int(d.GetThreshold()), TwoWeapons: d.GetTwoWeapons(), Edge: edgeUses.From(d.GetEdgeUse()),
	}
}
