package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) ResolveAttack(ctx context.Context, req *shadowrunv1.ResolveAttackRequest) (*shadowrunv1.ResolveAttackResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.ResolveAttackResponse, error) {
		attack := attackFrom(req.GetAttack())
		result, rolled, err := c.Rules.ResolveAttack(attack, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("attack", err)
		}
		return &shadowrunv1.ResolveAttackResponse{
			Result: attackResultOf(result), Rolled: rolledFor(rolled, attack.Runner, attack.Opponent),
			Runner: runnerOf(attack.Runner), Opponent: runnerOf(attack.Opponent), Vehicle: optional(attack.Vehicle, vehicleOf),
			Combat: combatOf(attack.Combat), Order: orderOf(c.Rules, attack.Combat),
		}, nil
	})
}

func (s *server) GetAttackOdds(ctx context.Context, req *shadowrunv1.GetAttackOddsRequest) (*shadowrunv1.GetAttackOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.GetAttackOddsResponse, error) {
		o, err := c.Rules.AttackOdds(attackFrom(req.GetAttack()), c.Log)
		return &shadowrunv1.GetAttackOddsResponse{Odds: &shadowrunv1.AttackOdds{
			Hit: odds.Clamp(o.Attack.Success), Attack: testOddsOf(o.Attack), NetHits: game.Chances(o.NetHits),
			Wound: o.Boxes.Where(func(boxes int) bool { return boxes > 0 }), Physical: odds.Clamp(o.Physical),
			ExpectedBoxes: o.Boxes.Mean(), Boxes: game.Chances(o.Boxes),
			KnockedOut: odds.Clamp(o.KnockedOut), Dead: odds.Clamp(o.Dead),
		}}, fault.Under("attack", err)
	})
}

func (s *server) AdviseAttack(ctx context.Context, req *shadowrunv1.AdviseAttackRequest) (*shadowrunv1.AdviseAttackResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.AdviseAttackResponse, error) {
		choices, err := c.Rules.AdviseAttack(attackFrom(req.GetAttack()), c.Log)
		return &shadowrunv1.AdviseAttackResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("attack", err)
	})
}

func (s *server) ApplyDamage(ctx context.Context, req *shadowrunv1.ApplyDamageRequest) (*shadowrunv1.ApplyDamageResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.ApplyDamageResponse, error) {
		damage, victim := req.GetDamage(), actorFrom(req.GetDamage())
		runner, condition, err := c.Rules.ApplyDamage(victim, int(damage.GetBoxes()), enumFrom[rules.DamageType](damage.GetDamageType()), c.Log)
		if err != nil {
			return nil, fault.Under("damage", err)
		}
		return &shadowrunv1.ApplyDamageResponse{
			Runner: runnerOf(runner), Condition: conditionOf(condition), Combat: combatOf(victim.Combat), Order: orderOf(c.Rules, victim.Combat),
		}, nil
	})
}

func attackFrom(a *shadowrunv1.Attack) *rules.Attack {
	weapon, defense := a.GetWeapon(), game.OrEmpty(a.GetDefense())
	return &rules.Attack{
		Pool:   poolFrom(a, a.GetEdgeUse()),
		Target: rules.Target{Opponent: runnerFrom(a.GetOpponent()), Vehicle: vehicleFrom(a.GetVehicle())},
		Weapon: rules.Weapon{
			Damage: int(weapon.GetDamage()), Type: enumFrom[rules.DamageType](weapon.GetDamageType()),
			ArmorPenetration: int(weapon.GetArmorPenetration()), RecoilCompensation: int(weapon.GetRecoilCompensation()), Scope: weapon.GetScope(),
		},
		Mode: rules.AttackMode(a.GetMode()), Wide: a.GetWideBurst(),
		RangePenalty: int(a.GetRangePenalty()), Aims: int(a.GetAims()), EarlierRounds: int(a.GetEarlierRounds()),
		Defense: rules.Defense{
			Dice: game.OptionalInt(defense.Pool), Ratings: ratingsFrom(defense.GetRatings()),
			Modifiers: game.Modifiers(defense.GetModifiers()), Edge: edgeFrom(defense.GetEdgeUse()),
			Dodging: defense.GetDodging(), Full: defense.GetFullDefense(), Unaware: defense.GetUnaware(),
		},
		Resistance: resistanceFrom(a.GetResistance()),
		Combat:     combatFrom(a.GetCombat()), Combatant: a.GetCombatant(), OpposingCombatant: a.GetOpposingCombatant(), Action: a.GetAction(),
	}
}

func resistanceFrom(r *shadowrunv1.Resistance) rules.Resistance {
	return rules.Resistance{Modifiers: game.Modifiers(r.GetModifiers()), Edge: edgeFrom(r.GetEdgeUse())}
}

func attackResultOf(r rules.AttackResult) *shadowrunv1.AttackResult {
	result := &shadowrunv1.AttackResult{
		Hit: r.Attack.Success, NetHits: int32(r.NetHits()), Attack: verdictOf(r.Attack), Defense: verdictOf(r.Defense),
		Damage: int32(r.Damage), Resistance: optional(r.Resistance, verdictOf), Boxes: int32(r.Boxes), Condition: conditionOf(r.Condition),
	}
	if r.Damage > 0 {
		result.DamageType = enumOf[shadowrunv1.DamageType](r.Type)
	}
	return result
}
