package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) ReviewSheet(ctx context.Context, req *shadowrunv1.ReviewSheetRequest) (*shadowrunv1.ReviewSheetResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.ReviewSheetResponse, error) {
		figures, err := review(c, req.GetSheet())
		return &shadowrunv1.ReviewSheetResponse{Figures: figuresOf(figures)}, fault.Under("sheet", err)
	})
}

func review(c call, sheet *shadowrunv1.Sheet) (rules.Figures, error) {
	switch {
	case sheet.GetRunner() != nil:
		return c.Rules.ReviewRunner(runnerFrom(sheet.GetRunner()), c.Log)
	case sheet.GetVehicle() != nil:
		return c.Rules.ReviewVehicle(vehicleFrom(sheet.GetVehicle()), c.Log)
	case sheet.GetCombat() != nil:
		return c.Rules.ReviewCombat(combatFrom(sheet.GetCombat()), c.Log)
	default:
		return rules.Figures{}, fault.Under("progress", c.Rules.ReviewProgress(progressFrom(sheet.GetProgress()), c.Log))
	}
}

func figuresOf(f rules.Figures) *shadowrunv1.SheetFigures {
	return &shadowrunv1.SheetFigures{Condition: optional(f.Condition, conditionOf), Order: optional(f.Order, turnOrderOf)}
}
