package mounted

import (
	"context"

	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/mounted/internal/rules"
)

func (s *server) ResolveAttack(ctx context.Context, req *mountedv1.ResolveAttackRequest) (*mountedv1.ResolveAttackResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.ResolveAttackResponse, error) {
		result, err := c.Rules.ResolveAttack(attackFrom(req.GetAttack()), c.Dice, c.Log)
		return &mountedv1.ResolveAttackResponse{
			RidingTotal:            int32(result.RidingTotal),
			Outcome:                outcomes.Of(result.Outcome),
			Percent:                int32(result.Percent),
			OffensiveBonus:         int32(result.Main.OffensiveBonus),
			DefensiveBonus:         int32(result.Defense.Bare),
			ShieldedDefensiveBonus: int32(result.Defense.Shielded),
			FoeOffensiveModifier:   int32(result.Main.FoeModifier),
			MountAttack:            mountAttacks.Of(result.MountAttack),
			SecondAttack:           secondAttackOf(result.Second),
			ForgoneOffensiveBonus:  int32(result.Main.Forgone),
			AttackTotal:            game.OptionalInt32(result.Main.AttackTotal),
		}, fault.Under("attack", err)
	})
}

func (s *server) GetAttackOdds(ctx context.Context, req *mountedv1.GetAttackOddsRequest) (*mountedv1.GetAttackOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.GetAttackOddsResponse, error) {
		o, err := c.Rules.AttackOdds(attackFrom(req.GetAttack()), c.Log)
		return &mountedv1.GetAttackOddsResponse{Odds: &mountedv1.AttackOdds{
			Attack:                       o.Outcomes[rules.Attacks],
			NoAction:                     o.Outcomes[rules.NoAction],
			Fall:                         o.Outcomes[rules.Falls],
			Rearing:                      o.Outcomes[rules.Rears],
			MountAttack:                  odds.Clamp(o.MountAttacks[rules.Unchosen] + o.MountAttacks[rules.Chosen]),
			ChosenMountAttack:            o.MountAttacks[rules.Chosen],
			ExpectedOffensiveBonus:       o.Main.Mean(),
			OffensiveBonuses:             chancesOf(o.Main),
			ExpectedSecondOffensiveBonus: o.Second.Mean(),
			SecondOffensiveBonuses:       chancesOf(o.Second),
		}}, fault.Under("attack", err)
	})
}

func (s *server) AdviseAttack(ctx context.Context, req *mountedv1.AdviseAttackRequest) (*mountedv1.AdviseAttackResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.AdviseAttackResponse, error) {
		choices, err := c.Rules.AdviseAttack(attackFrom(req.GetAttack()), c.Log)
		return &mountedv1.AdviseAttackResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("attack", err)
	})
}

func (s *server) ResolveShot(ctx context.Context, req *mountedv1.ResolveShotRequest) (*mountedv1.ResolveShotResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.ResolveShotResponse, error) {
		result, err := c.Rules.ResolveShot(shotFrom(req.GetShot()), c.Dice, c.Log)
		return &mountedv1.ResolveShotResponse{
			RidingTotal:            int32(result.RidingTotal),
			Outcome:                outcomes.Of(result.Outcome),
			Percent:                int32(result.Percent),
			OffensiveBonus:         int32(result.Main.OffensiveBonus),
			DefensiveBonus:         int32(result.Defense.Bare),
			ShieldedDefensiveBonus: int32(result.Defense.Shielded),
			GaitModifier:           int32(result.GaitModifier),
			RidingSkipped:          result.RidingSkipped,
			AttackTotal:            game.OptionalInt32(result.Main.AttackTotal),
		}, fault.Under("shot", err)
	})
}

func (s *server) GetShotOdds(ctx context.Context, req *mountedv1.GetShotOddsRequest) (*mountedv1.GetShotOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.GetShotOddsResponse, error) {
		o, err := c.Rules.ShotOdds(shotFrom(req.GetShot()), c.Log)
		return &mountedv1.GetShotOddsResponse{Odds: &mountedv1.ShotOdds{
			Attack:                 o.Outcomes[rules.Attacks],
			NoAction:               o.Outcomes[rules.NoAction],
			Fall:                   o.Outcomes[rules.Falls],
			ExpectedOffensiveBonus: o.Main.Mean(),
			OffensiveBonuses:       chancesOf(o.Main),
		}}, fault.Under("shot", err)
	})
}

func (s *server) AdviseShot(ctx context.Context, req *mountedv1.AdviseShotRequest) (*mountedv1.AdviseShotResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.AdviseShotResponse, error) {
		choices, err := c.Rules.AdviseShot(shotFrom(req.GetShot()), c.Log)
		return &mountedv1.AdviseShotResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("shot", err)
	})
}

func (s *server) ResolveCritical(ctx context.Context, req *mountedv1.ResolveCriticalRequest) (*mountedv1.ResolveCriticalResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.ResolveCriticalResponse, error) {
		critical := req.GetCritical()
		added := c.Rules.Unbalancing(severities.From(critical.GetSeverity()), critical.GetCharging(), c.Log)
		return &mountedv1.ResolveCriticalResponse{Unbalancing: severities.Of(added)}, nil
	})
}

func (s *server) PreparePairing(ctx context.Context, req *mountedv1.PreparePairingRequest) (*mountedv1.PreparePairingResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.PreparePairingResponse, error) {
		sheet, err := c.Rules.Prepare(pairingFrom(req.GetPairing()), c.Log)
		return &mountedv1.PreparePairingResponse{
			MountOffensiveBonus:         int32(sheet.MountOffense),
			MountChargingOffensiveBonus: int32(sheet.MountChargingOffense),
			MountRidingBonus:            int32(sheet.MountRiding),
			RidingBonus:                 int32(sheet.Riding),
			DefensiveBonus:              int32(sheet.Defense.Bare),
			ShieldedDefensiveBonus:      int32(sheet.Defense.Shielded),
		}, fault.Under("pairing", err)
	})
}
