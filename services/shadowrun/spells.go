package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) CastSpell(ctx context.Context, req *shadowrunv1.CastSpellRequest) (*shadowrunv1.CastSpellResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.CastSpellResponse, error) {
		casting := castingFrom(req.GetCasting())
		result, rolled, err := c.Rules.Cast(casting, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("casting", err)
		}
		runners := []*rules.Runner{casting.Runner}
		for _, spell := range casting.Spells {
			for _, target := range spell.Targets {
				runners = append(runners, target.Runner)
			}
		}
		return &shadowrunv1.CastSpellResponse{
			Spells: game.Map(result.Spells, spellResultOf), Rolled: rolledFor(rolled, runners...),
			Runner: runnerOf(casting.Runner), Condition: conditionOf(result.Condition),
			Combat: combatOf(casting.Combat), Order: orderOf(c.Rules, casting.Combat),
		}, nil
	})
}

func (s *server) GetSpellOdds(ctx context.Context, req *shadowrunv1.GetSpellOddsRequest) (*shadowrunv1.GetSpellOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetSpellOddsResponse, error) {
		o, err := c.Rules.CastingOdds(castingFrom(req.GetCasting()), c.Log)
		if err != nil {
			return nil, fault.Under("casting", err)
		}
		return &shadowrunv1.GetSpellOddsResponse{
			Odds: &shadowrunv1.CastingOdds{Spells: game.Map(o.Spells, spellOddsOf), KnockedOut: odds.Clamp(o.KnockedOut)},
		}, nil
	})
}

func (s *server) AdviseSpell(ctx context.Context, req *shadowrunv1.AdviseSpellRequest) (*shadowrunv1.AdviseSpellResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdviseSpellResponse, error) {
		forces, edge, err := c.Rules.AdviseCasting(castingFrom(req.GetCasting()), c.Log)
		return &shadowrunv1.AdviseSpellResponse{
			Choices: game.Map(forces, forceChoiceOf), StrategyChoices: game.Map(edge, choiceOf),
		}, fault.Under("casting", err)
	})
}

func (s *server) DropSpell(ctx context.Context, req *shadowrunv1.DropSpellRequest) (*shadowrunv1.DropSpellResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.DropSpellResponse, error) {
		actor := actorFrom(req.GetDrop())
		caster, err := c.Rules.DropSpell(actor, req.GetDrop().GetSpellName(), c.Log)
		if err != nil {
			return nil, fault.Under("drop", err)
		}
		return &shadowrunv1.DropSpellResponse{
			Runner: runnerOf(caster), Combat: combatOf(actor.Combat), Order: orderOf(c.Rules, actor.Combat),
		}, nil
	})
}

func castingFrom(c *shadowrunv1.Casting) *rules.Casting {
	return &rules.Casting{
		InCombat: inCombatFrom(c), Runner: runnerFrom(c.GetRunner()), Spells: game.Map(c.GetSpells(), spellFrom),
		Spellcasting: int(c.GetSpellcasting()), Specialized: c.GetSpecialized(), Modifiers: game.Modifiers(c.GetModifiers()),
		Foci: int(c.GetFoci()), Totem: int(c.GetTotem()), BoundSpirits: int(c.GetBoundSpirits()), Visibility: int(c.GetVisibility()),
	}
}

func spellFrom(s *shadowrunv1.Spell) rules.Spell {
	return rules.Spell{
		KnownSpell: spellTraitsFrom(s), Known: s.GetKnownSpell(), Force: int(s.GetForce()), DrainBase: game.OptionalInt(s.DrainBase),
		Targets: game.Map(s.GetTargets(), spellTargetFrom), Threshold: int(s.GetThreshold()),
		Dice: int(s.GetDice()), Edge: edgeUses.From(s.GetEdgeUse()), DrainResistance: resistanceFrom(s.GetDrainResistance()),
	}
}

func spellTargetFrom(t *shadowrunv1.SpellTarget) rules.SpellTarget {
	return rules.SpellTarget{
		Unit: rules.Unit{Runner: runnerFrom(t.GetRunner()), Vehicle: vehicleFrom(t.GetVehicle()), Control: controls.From(t.GetControl())},
		Name: t.GetName(), Combatant: t.GetCombatant(), Threshold: int(t.GetThreshold()),
		Counterspelling: int(t.GetCounterspelling()), Modifiers: game.Modifiers(t.GetModifiers()), Edge: edgeUses.From(t.GetEdgeUse()),
		FullDefense: t.GetFullDefense(), Unaware: t.GetUnaware(), Resistance: resistanceFrom(t.GetResistance()),
	}
}

func spellResultOf(r rules.SpellResult) *shadowrunv1.SpellResult {
	result := &shadowrunv1.SpellResult{
		Name: r.Name, Force: int32(r.Force), Verdict: verdictOf(r.Verdict), Sustained: r.NowSustained,
		Drain: int32(r.Drain), DrainType: damageTypes.Of(r.DrainType),
		DrainResistance: verdictOf(r.DrainResistance), DrainBoxes: int32(r.DrainBoxes),
	}
	for i, effect := range r.Effects {
		result.Targets = append(result.Targets, spellEffectOf(r.Targets[i].Name, effect))
	}
	return result
}

func spellEffectOf(name string, e rules.SpellEffect) *shadowrunv1.SpellTargetResult {
	return &shadowrunv1.SpellTargetResult{
		Name: name, Affected: e.Affected, NetHits: int32(e.NetHits), Resistance: optional(e.Resistance, verdictOf),
		Damage: int32(e.Damage.Damage), DamageType: damageTypes.Of(e.Damage.Type),
		DamageResistance: optional(e.Damage.Resistance, verdictOf), Boxes: int32(e.Damage.Boxes),
		Runner: runnerOf(e.Changed.Runner), Vehicle: optional(e.Changed.Vehicle, vehicleOf), Condition: optional(e.Condition, conditionOf),
	}
}

func spellOddsOf(o rules.SpellOdds) *shadowrunv1.SpellOdds {
	return &shadowrunv1.SpellOdds{
		Name: o.Name, Casting: testOddsOf(o.Casting), Targets: game.Map(o.Targets, targetOddsOf),
		DrainType: damageTypes.Of(o.DrainType), ExpectedDrain: o.Drain.Mean(), Drain: game.Chances(o.Drain),
	}
}

func targetOddsOf(t rules.TargetOdds) *shadowrunv1.SpellTargetOdds {
	return &shadowrunv1.SpellTargetOdds{
		Name: t.Name, Affected: odds.Clamp(t.Affected), NetHits: game.Chances(t.NetHits),
		ExpectedBoxes: t.Damage.Boxes.Mean(), Boxes: game.Chances(t.Damage.Boxes),
		KnockedOut: odds.Clamp(t.Damage.KnockedOut), Dead: odds.Clamp(t.Damage.Dead),
	}
}

func forceChoiceOf(c rules.ForceChoice) *shadowrunv1.ForceChoice {
	return &shadowrunv1.ForceChoice{
		Force: int32(c.Force), Success: odds.Clamp(c.Success), DrainType: damageTypes.Of(c.DrainType),
		ExpectedDrain: c.ExpectedDrain, KnockedOut: odds.Clamp(c.KnockedOut),
		ExpectedBoxes: c.ExpectedBoxes, UsefulBoxes: c.UsefulBoxes, TargetsDown: c.TargetsDown,
	}
}
