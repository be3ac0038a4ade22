package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) SpendEdge(ctx context.Context, req *shadowrunv1.SpendEdgeRequest) (*shadowrunv1.SpendEdgeResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.SpendEdgeResponse, error) {
		spending := spendingFrom(req.GetSpending())
		result, err := c.Rules.SpendEdge(spending, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("spending", err)
		}
		response := &shadowrunv1.SpendEdgeResponse{
			Verdict: verdictOf(result.Verdict), Rolled: rolledOf(spending.Rolled),
			Runner: runnerOf(spending.Runner), Opponent: runnerOf(spending.Opponent), Vehicle: optional(spending.Vehicle, vehicleOf),
			Opposed:  optional(result.Opposed, opposedResultOf),
			Progress: optional(result.Progress, progressOf), Interval: optional(result.Interval, intervalOf),
			Attack:       optional(result.Attack, attackResultOf),
			SprintMeters: int32(result.Simple.Meters), InitiativeScore: game.OptionalInt32(result.Simple.Score),
			Combat: combatOf(spending.Combat), Order: orderOf(c.Rules, spending.Combat),
		}
		if casting := result.Casting; casting != nil {
			response.Spells = game.Map(casting.Spells, spellResultOf)
			response.Condition = conditionOf(casting.Condition)
		}
		return response, nil
	})
}

func (s *server) GetEdgeOdds(ctx context.Context, req *shadowrunv1.GetEdgeOddsRequest) (*shadowrunv1.GetEdgeOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetEdgeOddsResponse, error) {
		o, err := c.Rules.EdgeOdds(spendingFrom(req.GetSpending()), c.Log)
		return &shadowrunv1.GetEdgeOddsResponse{Odds: testOddsOf(o)}, fault.Under("spending", err)
	})
}

func (s *server) AdviseEdge(ctx context.Context, req *shadowrunv1.AdviseEdgeRequest) (*shadowrunv1.AdviseEdgeResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdviseEdgeResponse, error) {
		choices, err := c.Rules.AdviseEdge(spendingFrom(req.GetSpending()), c.Log)
		return &shadowrunv1.AdviseEdgeResponse{Choices: game.Map(choices, func(c rules.EdgeChoice) *shadowrunv1.EdgeChoice {
			return &shadowrunv1.EdgeChoice{EdgeUse: edgeUses.Of(c.Use), Odds: testOddsOf(c.Odds)}
		})}, fault.Under("spending", err)
	})
}

func (s *server) SurviveDeath(ctx context.Context, req *shadowrunv1.SurviveDeathRequest) (*shadowrunv1.SurviveDeathResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.SurviveDeathResponse, error) {
		survivor := actorFrom(req.GetSurvival())
		runner, condition, err := c.Rules.SurviveDeath(survivor, c.Log)
		if err != nil {
			return nil, fault.Under("survival", err)
		}
		return &shadowrunv1.SurviveDeathResponse{
			Runner: runnerOf(runner), Condition: conditionOf(condition),
			Combat: combatOf(survivor.Combat), Order: orderOf(c.Rules, survivor.Combat),
		}, nil
	})
}

func spendingFrom(s *shadowrunv1.EdgeSpending) *rules.Spending {
	spending := &rules.Spending{
		Rolled: rolledFrom(s.GetRolled()), Use: edgeUses.From(s.GetEdgeUse()),
		Role: roles.From(s.GetRole()), Spell: int(s.GetSpellIndex()), Target: int(s.GetTargetIndex()),
		Runner: runnerFrom(s.GetRunner()), Opponent: runnerFrom(s.GetOpponent()),
		Vehicle: vehicleFrom(s.GetVehicle()), Combat: combatFrom(s.GetCombat()),
	}
	for _, runner := range s.GetTargetRunners() {
		spending.TargetSheets = append(spending.TargetSheets, rules.Unit{Runner: runnerFrom(runner)})
	}
	for _, vehicle := range s.GetTargetVehicles() {
		spending.TargetSheets = append(spending.TargetSheets, rules.Unit{Vehicle: vehicleFrom(vehicle)})
	}
	if s.GetProgress() != nil {
		spending.Progress = new(progressFrom(s.GetProgress()))
	}
	return spending
}
