package magic

import (
	"context"

	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

func (s *server) PriceSpell(ctx context.Context, req *magicv1.PriceSpellRequest) (*magicv1.PriceSpellResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.PriceSpellResponse, error) {
		quote, err := c.Rules.PriceSpell(castingFrom(req.GetCasting()), c.Log)
		response := &magicv1.PriceSpellResponse{Cost: int32(quote.Cost), Reach: reachOf(quote.Reach)}
		if req.GetCasting().GetCaster() != nil {
			response.Risk = new(int32(quote.Risk))
		}
		return response, fault.Under("casting", err)
	})
}

// maxCastingFaces bounds the answer to a casting, in which every die carries a name. It is five dice for each possible roll.
const maxCastingFaces = 2000

func (s *server) CastSpell(ctx context.Context, req *magicv1.CastSpellRequest) (*magicv1.CastSpellResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.CastSpellResponse, error) {
		if len(req.GetDice().GetFaces()) > maxCastingFaces {
			return nil, fault.At(fault.TooCostly, "dice.faces", "dice.too_many", explain.Int("max", maxCastingFaces))
		}
		result, err := c.Rules.Cast(castingFrom(req.GetCasting()), c.Dice, c.Log)
		return &magicv1.CastSpellResponse{
			Cost:      int32(result.Cost),
			Risk:      int32(result.Risk),
			Success:   result.Success,
			Mishap:    mishapOf(result.Mishap),
			Caster:    casterOf(result.Caster),
			Reach:     reachOf(result.Reach),
			Targets:   game.Map(result.Targets, targetResultOf),
			Observers: game.Map(result.Observers, observerResultOf),
		}, fault.Under("casting", err)
	})
}

func (s *server) GetSpellOdds(ctx context.Context, req *magicv1.GetSpellOddsRequest) (*magicv1.GetSpellOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.GetSpellOddsResponse, error) {
		o, err := c.Rules.SpellOdds(castingFrom(req.GetCasting()), c.Log)
		return &magicv1.GetSpellOddsResponse{
			Odds: spellOddsOf(o), Cost: int32(o.Cost), Risk: int32(o.Risk), Reach: reachOf(o.Reach),
		}, fault.Under("casting", err)
	})
}

func (s *server) AdviseSpell(ctx context.Context, req *magicv1.AdviseSpellRequest) (*magicv1.AdviseSpellResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.AdviseSpellResponse, error) {
		choices, err := c.Rules.AdviseSpell(castingFrom(req.GetCasting()), c.Log)
		return &magicv1.AdviseSpellResponse{Choices: game.Map(choices, scalingChoiceOf)}, fault.Under("casting", err)
	})
}

func (s *server) AdvisePower(ctx context.Context, req *magicv1.AdvisePowerRequest) (*magicv1.AdvisePowerResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.AdvisePowerResponse, error) {
		choices, err := c.Rules.AdvisePower(castingFrom(req.GetCasting()), c.Log)
		return &magicv1.AdvisePowerResponse{Choices: game.Map(choices, powerChoiceOf)}, fault.Under("casting", err)
	})
}

func (s *server) RollResistance(ctx context.Context, req *magicv1.RollResistanceRequest) (*magicv1.RollResistanceResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.RollResistanceResponse, error) {
		resistance := req.GetResistance()
		attempt, err := c.Rules.RollResistance(int(resistance.GetSpellLevel()), targetFrom(resistance.GetTarget()), c.Dice, c.Log)
		return &magicv1.RollResistanceResponse{Needed: int32(attempt.Needed), Total: totalOf(attempt), Resisted: attempt.Succeeded}, err
	})
}

func (s *server) GetResistanceOdds(ctx context.Context, req *magicv1.GetResistanceOddsRequest) (*magicv1.GetResistanceOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.GetResistanceOddsResponse, error) {
		resistance := req.GetResistance()
		chances := c.Rules.ResistanceOdds(int(resistance.GetSpellLevel()), targetFrom(resistance.GetTarget()), c.Log)
		return &magicv1.GetResistanceOddsResponse{
			Odds: &magicv1.ResistanceOdds{Resisted: chances.Succeeds, Affected: chances.Fails}, Needed: int32(chances.Needed),
		}, nil
	})
}

func (s *server) RollSensing(ctx context.Context, req *magicv1.RollSensingRequest) (*magicv1.RollSensingResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.RollSensingResponse, error) {
		attempt, err := c.Rules.RollSensing(sensingFrom(req.GetSensing()), c.Dice, c.Log)
		return &magicv1.RollSensingResponse{
			Needed: int32(attempt.Needed), Total: totalOf(attempt), Sensed: attempt.Succeeded,
		}, fault.Under("sensing", err)
	})
}

func (s *server) GetSensingOdds(ctx context.Context, req *magicv1.GetSensingOddsRequest) (*magicv1.GetSensingOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.GetSensingOddsResponse, error) {
		chances, err := c.Rules.SensingOdds(sensingFrom(req.GetSensing()), c.Log)
		return &magicv1.GetSensingOddsResponse{
			Odds: &magicv1.SensingOdds{Sensed: chances.Succeeds}, Needed: int32(chances.Needed),
		}, fault.Under("sensing", err)
	})
}
