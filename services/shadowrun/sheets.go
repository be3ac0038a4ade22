package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) ReviewSheet(ctx context.Context, req *shadowrunv1.ReviewSheetRequest) (*shadowrunv1.ReviewSheetResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.ReviewSheetResponse, error) {
		figures, err := review(c, req.GetSheet())
		return &shadowrunv1.ReviewSheetResponse{Figures: figuresOf(figures)}, fault.Under("sheet", err)
	})
}

func (s *server) RestoreRunner(ctx context.Context, req *shadowrunv1.RestoreRunnerRequest) (*shadowrunv1.RestoreRunnerResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.RestoreRunnerResponse, error) {
		granted := restorationFrom(req.GetRestoration())
		result, err := c.Rules.Restore(granted, c.Log)
		if err != nil {
			return nil, fault.Under("restoration", err)
		}
		return &shadowrunv1.RestoreRunnerResponse{
			Runner: runnerOf(result.Unit.Runner), Vehicle: optional(result.Unit.Vehicle, vehicleOf),
			Physical: int32(result.Recovered.Physical), Stun: int32(result.Recovered.Stun), EdgePoints: int32(result.Recovered.EdgePoints),
			Condition: conditionOf(result.Condition), Combat: combatOf(granted.Combat), Order: orderOf(c.Rules, granted.Combat),
		}, nil
	})
}

func restorationFrom(r *shadowrunv1.Restoration) rules.Restoration {
	return rules.Restoration{
		Actor: actorFrom(r), AllPhysical: r.GetAllPhysical(), AllStun: r.GetAllStun(), AllEdge: r.GetAllEdge(),
		Amount: rules.Recovery{
			Boxes: rules.Boxes{Physical: int(r.GetPhysical()), Stun: int(r.GetStun())}, EdgePoints: int(r.GetEdgePoints()),
		},
	}
}

func review(c call, sheet *shadowrunv1.Sheet) (rules.Figures, error) {
	switch {
	case sheet.GetRunner() != nil:
		return c.Rules.ReviewRunner(runnerFrom(sheet.GetRunner()), c.Log)
	case sheet.GetVehicle() != nil:
		return c.Rules.ReviewVehicle(vehicleFrom(sheet.GetVehicle()), c.Log), nil
	case sheet.GetCombat() != nil:
		return c.Rules.ReviewCombat(combatFrom(sheet.GetCombat()), c.Log)
	default:
		return rules.Figures{}, fault.Under("progress", c.Rules.ReviewProgress(progressFrom(sheet.GetProgress()), c.Log))
	}
}

func figuresOf(f rules.Figures) *shadowrunv1.SheetFigures {
	return &shadowrunv1.SheetFigures{
		Condition: optional(f.Condition, conditionOf), Order: optional(f.Order, turnOrderOf),
		Initiative: int32(f.Initiative), Passes: int32(f.Passes), DefenseDice: int32(f.DefenseDice),
		Attributes: game.Map(f.Attributes, attributeFiguresOf), Skills: game.Map(f.Skills, skillFiguresOf),
		Weapons: game.Map(f.Weapons, weaponFiguresOf), Spells: game.Map(f.Spells, spellFiguresOf),
		Combatants: game.Map(f.Combatants, combatantFiguresOf),
	}
}

func combatantFiguresOf(f rules.Figures) *shadowrunv1.CombatantFigures {
	return &shadowrunv1.CombatantFigures{
		Name: f.Party.Name, SheetId: f.Party.SheetID, Condition: optional(f.Condition, conditionOf),
		Weapons: game.Map(f.Weapons, weaponFiguresOf), Spells: game.Map(f.Spells, spellFiguresOf),
	}
}

func attributeFiguresOf(f rules.AttributeFigures) *shadowrunv1.AttributeFigures {
	return &shadowrunv1.AttributeFigures{Attribute: attributes.Of(f.Attribute), Dice: int32(f.Dice)}
}

func skillFiguresOf(f rules.SkillFigures) *shadowrunv1.SkillFigures {
	return &shadowrunv1.SkillFigures{
		Name: game.NameOf(f.Name), Rating: int32(f.Rating), Attribute: attributes.Of(f.Attribute), Dice: game.OptionalInt32(f.Dice),
		Specialization: f.Specialization, SpecializedDice: game.OptionalInt32(f.SpecializedDice),
	}
}

func weaponFiguresOf(f rules.WeaponFigures) *shadowrunv1.WeaponFigures {
	return &shadowrunv1.WeaponFigures{Name: f.Name, Dice: game.OptionalInt32(f.Dice), Modes: game.Map(f.Modes, attackModes.Of)}
}

func spellFiguresOf(f rules.SpellFigures) *shadowrunv1.SpellFigures {
	return &shadowrunv1.SpellFigures{
		Name: f.Name, Dice: game.OptionalInt32(f.Dice), DrainDice: game.OptionalInt32(f.DrainDice),
		DefaultForce: int32(f.DefaultForce), MaxForce: int32(f.MaxForce), MaxStunForce: int32(f.MaxStunForce),
	}
}
