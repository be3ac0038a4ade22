package astrogation

import (
	"context"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

func (s *server) PlanJump(ctx context.Context, req *astrogationv1.PlanJumpRequest) (*astrogationv1.PlanJumpResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.PlanJumpResponse, error) {
		plan, err := c.Rules.PlanJump(new(jumpFrom(req.GetJump())), c.Log)
		return &astrogationv1.PlanJumpResponse{
			Pool:                   poolOf(plan.Pool),
			Changes:                game.Map(plan.Changes, poolChangeOf),
			AddedSymbols:           symbolsOf(plan.Added),
			RemovedSymbols:         symbolsOf(plan.Removed),
			CalculationRoundsRange: spanOf(plan.RoundsRange),
			TravelMinutesRange:     spanOf(plan.MinutesRange),
			TravelMinutes:          int32(plan.TravelMinutes),
			Arrival:                bandEnum.Of(plan.Arrival),
			PilotStrain:            int32(plan.Strain),
		}, fault.Under("jump", err)
	})
}

func (s *server) RollJump(ctx context.Context, req *astrogationv1.RollJumpRequest) (*astrogationv1.RollJumpResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.RollJumpResponse, error) {
		jump := jumpFrom(req.GetJump())
		rolled, err := c.Rules.RollJump(&jump, c.Dice, c.Log)
		return &astrogationv1.RollJumpResponse{
			Pool:              poolOf(rolled.Pool),
			Result:            resultOf(rolled.Result),
			Success:           rolled.Success,
			CalculationRounds: int32(rolled.CalculationRounds),
			TravelMinutes:     int32(rolled.TravelMinutes),
			Dice:              rolledDiceOf(rolled.Dice),
			Plot:              plotOf(&rolled.Plot),
			Pilot:             pilotOf(rolled.Pilot),
			Ship:              shipOf(&jump.Ship),
		}, fault.Under("jump", err)
	})
}

func (s *server) GetJumpOdds(ctx context.Context, req *astrogationv1.GetJumpOddsRequest) (*astrogationv1.GetJumpOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.GetJumpOddsResponse, error) {
		o, rounds, err := c.Rules.JumpOdds(new(jumpFrom(req.GetJump())), req.GetWithJoint(), c.Log)
		if err != nil {
			return nil, fault.Under("jump", err)
		}
		return &astrogationv1.GetJumpOddsResponse{Pool: poolOf(o.Pool), Odds: oddsOf(&o), CalculationRounds: game.Chances(rounds)}, nil
	})
}

func (s *server) AdviseJump(ctx context.Context, req *astrogationv1.AdviseJumpRequest) (*astrogationv1.AdviseJumpResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.AdviseJumpResponse, error) {
		choices, err := c.Rules.AdviseJump(new(jumpFrom(req.GetJump())), c.Log)
		return &astrogationv1.AdviseJumpResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("jump", err)
	})
}

func (s *server) AdviseSymbols(ctx context.Context, req *astrogationv1.AdviseSymbolsRequest) (*astrogationv1.AdviseSymbolsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.AdviseSymbolsResponse, error) {
		advice, err := c.Rules.AdviseSymbols(spendingFrom(req.GetSpending()), c.Log)
		return &astrogationv1.AdviseSymbolsResponse{
			SymbolsLeft: unspentOf(advice.Left),
			Crew:        sideOffersOf(advice.Sides[rules.Crew]),
			Gm:          sideOffersOf(advice.Sides[rules.GM]),
		}, fault.Under("spending", err)
	})
}

func (s *server) SpendSymbols(ctx context.Context, req *astrogationv1.SpendSymbolsRequest) (*astrogationv1.SpendSymbolsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.SpendSymbolsResponse, error) {
		outcome, err := c.Rules.Spend(spendingFrom(req.GetSpending()), c.Log)
		return &astrogationv1.SpendSymbolsResponse{
			Success:           outcome.Success,
			CalculationRounds: int32(outcome.CalculationRounds),
			TravelMinutes:     int32(outcome.TravelMinutes),
			Arrival:           bandEnum.Of(outcome.Arrival),
			PulledOut:         outcome.PulledOut,
			Events:            game.Map(outcome.Events, eventOf),
			SymbolsLeft:       unspentOf(outcome.Left),
			Ship:              shipOf(&outcome.Ship),
			Plot:              plotOf(&outcome.Plot),
		}, fault.Under("spending", err)
	})
}

func (s *server) MaintainShip(ctx context.Context, req *astrogationv1.MaintainShipRequest) (*astrogationv1.MaintainShipResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.MaintainShipResponse, error) {
		ship, err := rules.Maintain(maintenanceFrom(req.GetMaintenance()), c.Log)
		return &astrogationv1.MaintainShipResponse{Ship: shipOf(&ship)}, err
	})
}

func (s *server) RollPool(ctx context.Context, req *astrogationv1.RollPoolRequest) (*astrogationv1.RollPoolResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.RollPoolResponse, error) {
		roll, err := c.Rules.RollPool(checkFrom(req.GetCheck()), c.Dice, c.Log)
		return &astrogationv1.RollPoolResponse{
			Pool: poolOf(roll.Pool), Result: resultOf(roll.Result), Success: roll.Success, Dice: rolledDiceOf(roll.Dice),
		}, fault.Under("check", err)
	})
}

func (s *server) GetPoolOdds(ctx context.Context, req *astrogationv1.GetPoolOddsRequest) (*astrogationv1.GetPoolOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.GetPoolOddsResponse, error) {
		o, err := c.Rules.PoolOdds(checkFrom(req.GetCheck()), req.GetWithJoint(), c.Log)
		if err != nil {
			return nil, fault.Under("check", err)
		}
		return &astrogationv1.GetPoolOddsResponse{Pool: poolOf(o.Pool), Odds: oddsOf(&o)}, nil
	})
}
