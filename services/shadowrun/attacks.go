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
	return answer(ctx, s, req, func(c call) (*shadowrunv1.ResolveAttackResponse, error) {
		attack := attackFrom(req.GetAttack())
		result, rolled, err := c.Rules.ResolveAttack(attack, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("attack", err)
		}
		return &shadowrunv1.ResolveAttackResponse{
			Result: attackResultOf(result), Rolled: rolledFor(rolled, attack.Runner, attack.Target.Runner),
			Runner: runnerOf(attack.Runner), Opponent: runnerOf(attack.Target.Runner), Vehicle: optional(attack.Target.Vehicle, vehicleOf),
			Combat: combatOf(attack.Combat), Order: orderOf(c.Rules, attack.Combat),
		}, nil
	})
}

func (s *server) GetAttackOdds(ctx context.Context, req *shadowrunv1.GetAttackOddsRequest) (*shadowrunv1.GetAttackOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetAttackOddsResponse, error) {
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
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdviseAttackResponse, error) {
		choices, attacks, err := c.Rules.AdviseAttack(attackFrom(req.GetAttack()), c.Log)
		return &shadowrunv1.AdviseAttackResponse{
			Choices: game.Map(choices, choiceOf), AttackChoices: game.Map(attacks, attackChoiceOf),
		}, fault.Under("attack", err)
	})
}

func (s *server) ApplyDamage(ctx context.Context, req *shadowrunv1.ApplyDamageRequest) (*shadowrunv1.ApplyDamageResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.ApplyDamageResponse, error) {
		damage := req.GetDamage()
		victim := actorFrom(damage)
		unit, condition, err := c.Rules.ApplyDamage(victim, int(damage.GetBoxes()), damageTypes.From(damage.GetDamageType()), c.Log)
		if err != nil {
			return nil, fault.Under("damage", err)
		}
		return &shadowrunv1.ApplyDamageResponse{
			Runner: runnerOf(unit.Runner), Vehicle: optional(unit.Vehicle, vehicleOf), Condition: conditionOf(condition),
			Combat: combatOf(victim.Combat), Order: orderOf(c.Rules, victim.Combat),
		}, nil
	})
}

func attackFrom(a *shadowrunv1.Attack) *rules.Attack {
	defense := game.OrEmpty(a.GetDefense())
	attack := &rules.Attack{
		Pool: poolFrom(a, a.GetEdgeUse()), InCombat: inCombatFrom(a),
		AttackingVehicle: vehicleFrom(a.GetAttackingVehicle()), Control: controls.From(a.GetControl()),
		WeaponName: a.GetWeaponName(), WeaponIndex: game.OptionalInt(a.WeaponIndex),
		Mode: attackModes.From(a.GetMode()), Wide: a.GetWideBurst(),
		RangePenalty: int(a.GetRangePenalty()), Aims: int(a.GetAims()), EarlierRounds: int(a.GetEarlierRounds()),
		Target: rules.Unit{
			Runner: runnerFrom(a.GetOpponent()), Vehicle: vehicleFrom(a.GetVehicle()), Control: controls.From(defense.GetControl()),
		},
		OpposingCombatant: a.GetOpposingCombatant(),
		Defense: rules.Defense{
			Dice: game.OptionalInt(defense.Pool), Ratings: ratingsFrom(defense.GetRatings()),
			Modifiers: game.Modifiers(defense.GetModifiers()), Edge: edgeUses.From(defense.GetEdgeUse()),
			Dodging: defense.GetDodging(), Full: defense.GetFullDefense(), Unaware: defense.GetUnaware(),
		},
		Resistance: resistanceFrom(a.GetResistance()),
	}
	if a.GetWeapon() != nil {
		attack.Weapon = new(weaponFrom(a.GetWeapon()))
	}
	return attack
}

func resistanceFrom(r *shadowrunv1.Resistance) rules.Resistance {
	return rules.Resistance{Modifiers: game.Modifiers(r.GetModifiers()), Edge: edgeUses.From(r.GetEdgeUse())}
}

func attackResultOf(r rules.AttackResult) *shadowrunv1.AttackResult {
	return &shadowrunv1.AttackResult{
		Hit: r.Attack.Success, NetHits: int32(r.NetHits()), Attack: verdictOf(r.Attack), Defense: verdictOf(r.Defense),
		Damage: int32(r.Damage), DamageType: damageTypes.Of(r.Type), Resistance: optional(r.Resistance, verdictOf),
		Boxes: int32(r.Boxes), Condition: conditionOf(r.Condition),
	}
}

func attackChoiceOf(c rules.AttackChoice) *shadowrunv1.AttackChoice {
	return &shadowrunv1.AttackChoice{
		Mode: attackModes.Of(c.Mode), WideBurst: c.Wide, AimFirst: c.AimFirst,
		Hit: odds.Clamp(c.Hit), ExpectedBoxes: c.ExpectedBoxes, KnockedOut: odds.Clamp(c.KnockedOut),
	}
}
