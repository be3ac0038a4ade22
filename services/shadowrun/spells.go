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
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.CastSpellResponse, error) {
		casting := castingFrom(req.GetCasting())
		results, condition, rolled, err := c.Rules.Cast(casting, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("casting", err)
		}
		spells, runners := game.Map(results, spellResultOf), []*rules.Runner{casting.Runner}
		for i, spell := range casting.Spells {
			for j, target := range spell.Targets {
				if runners = append(runners, target.Runner); target.Edge != rules.NoEdge {
					spells[i].Targets[j].Runner = runnerOf(target.Runner)
				}
			}
		}
		return &shadowrunv1.CastSpellResponse{
			Spells: spells, Runner: runnerOf(casting.Runner), Condition: conditionOf(condition), Rolled: rolledFor(rolled, runners...),
		}, nil
	})
}

func (s *server) GetSpellOdds(ctx context.Context, req *shadowrunv1.GetSpellOddsRequest) (*shadowrunv1.GetSpellOddsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.GetSpellOddsResponse, error) {
		o, err := c.Rules.CastingOdds(castingFrom(req.GetCasting()), c.Log)
		if err != nil {
			return nil, fault.Under("casting", err)
		}
		return &shadowrunv1.GetSpellOddsResponse{Odds: &shadowrunv1.CastingOdds{Spells: game.Map(o.Spells, spellOddsOf), KnockedOut: odds.Clamp(o.KnockedOut)}}, nil
	})
}

func (s *server) AdviseSpell(ctx context.Context, req *shadowrunv1.AdviseSpellRequest) (*shadowrunv1.AdviseSpellResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.AdviseSpellResponse, error) {
		forces, edge, err := c.Rules.AdviseCasting(castingFrom(req.GetCasting()), c.Log)
		return &shadowrunv1.AdviseSpellResponse{Choices: game.Map(forces, forceChoiceOf), StrategyChoices: game.Map(edge, choiceOf)}, fault.Under("casting", err)
	})
}

func (s *server) DropSpell(ctx context.Context, req *shadowrunv1.DropSpellRequest) (*shadowrunv1.DropSpellResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.DropSpellResponse, error) {
		caster := runnerFrom(req.GetDrop().GetRunner())
		err := c.Rules.DropSpell(caster, req.GetDrop().GetSpellName(), c.Log)
		return &shadowrunv1.DropSpellResponse{Runner: runnerOf(caster)}, fault.Under("drop", err)
	})
}

func castingFrom(c *shadowrunv1.Casting) rules.Casting {
	return rules.Casting{
		Runner: runnerFrom(c.GetRunner()), Spells: game.Map(c.GetSpells(), spellFrom), Spellcasting: int(c.GetSpellcasting()),
		Foci: int(c.GetFoci()), Totem: int(c.GetTotem()), BoundSpirits: int(c.GetBoundSpirits()), Visibility: int(c.GetVisibility()),
		Modifiers: game.Modifiers(c.GetModifiers()),
	}
}

func spellFrom(s *shadowrunv1.Spell) rules.Spell {
	spell := rules.Spell{
		Name: s.GetName(), Force: int(s.GetForce()), ResistedWith: rules.Willpower, DrainModifier: int(s.GetDrainModifier()),
		Targets: game.Map(s.GetTargets(), spellTargetFrom), Threshold: int(s.GetThreshold()), Sustained: s.GetSustained(),
		Dice: int(s.GetDice()), Edge: edgeFrom(s.GetEdgeUse()), DrainResistance: resistanceFrom(s.GetDrainResistance()),
	}
	if s.GetKind() == shadowrunv1.SpellKind_SPELL_KIND_PHYSICAL {
		spell.ResistedWith = rules.Body
	}
	return spell
}

func spellTargetFrom(t *shadowrunv1.SpellTarget) rules.SpellTarget {
	return rules.SpellTarget{
		Name: t.GetName(), Runner: runnerFrom(t.GetRunner()), Threshold: int(t.GetThreshold()),
		Counterspelling: int(t.GetCounterspelling()), Modifiers: game.Modifiers(t.GetModifiers()), Edge: edgeFrom(t.GetEdgeUse()),
	}
}

func spellResultOf(r rules.SpellResult) *shadowrunv1.SpellResult {
	result := &shadowrunv1.SpellResult{
		Name: r.Name, Force: int32(r.Force), Verdict: verdictOf(r.Verdict), Sustained: r.Sustained && r.Verdict.Success,
		Drain: int32(r.Drain), DrainType: enumOf[shadowrunv1.DamageType](r.DrainType),
		DrainResistance: verdictOf(r.DrainResistance), DrainBoxes: int32(r.DrainBoxes),
	}
	for i, effect := range r.Effects {
		result.Targets = append(result.Targets, &shadowrunv1.SpellTargetResult{
			Name: r.Targets[i].Name, Affected: effect.Affected, NetHits: int32(effect.NetHits), Resistance: optional(effect.Resistance, verdictOf),
		})
	}
	return result
}

func spellOddsOf(o rules.SpellOdds) *shadowrunv1.SpellOdds {
	return &shadowrunv1.SpellOdds{
		Name: o.Name, Casting: testOddsOf(o.Casting),
		DrainType: enumOf[shadowrunv1.DamageType](o.DrainType), ExpectedDrain: o.Drain.Mean(), Drain: game.Chances(o.Drain),
		Targets: game.Map(o.Targets, func(t rules.TargetOdds) *shadowrunv1.SpellTargetOdds {
			return &shadowrunv1.SpellTargetOdds{Name: t.Name, Affected: odds.Clamp(t.Affected), NetHits: game.Chances(t.NetHits)}
		}),
	}
}

func forceChoiceOf(c rules.ForceChoice) *shadowrunv1.ForceChoice {
	return &shadowrunv1.ForceChoice{
		Force: int32(c.Force), Success: odds.Clamp(c.Success), DrainType: enumOf[shadowrunv1.DamageType](c.DrainType),
		ExpectedDrain: c.ExpectedDrain, KnockedOut: odds.Clamp(c.KnockedOut),
	}
}
