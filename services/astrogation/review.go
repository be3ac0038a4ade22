package astrogation

import (
	"context"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

// ReviewSheet refuses nothing beyond the contract's bounds: any pilot can plot a jump, and any ship can be maintained.
func (s *server) ReviewSheet(ctx context.Context, req *astrogationv1.ReviewSheetRequest) (*astrogationv1.ReviewSheetResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*astrogationv1.ReviewSheetResponse, error) {
		if pilot := req.GetSheet().GetPilot(); pilot != nil {
			return &astrogationv1.ReviewSheetResponse{Figures: pilotFiguresOf(c.Rules.ReviewPilot(pilotFrom(pilot), c.Log))}, nil
		}
		ship := shipFrom(req.GetSheet().GetShip())
		return &astrogationv1.ReviewSheetResponse{Figures: shipFiguresOf(c.Rules.ReviewShip(&ship, c.Log))}, nil
	})
}

func pilotFiguresOf(figures rules.PilotFigures) *astrogationv1.SheetFigures {
	return &astrogationv1.SheetFigures{Pilot: &astrogationv1.PilotFigures{
		Pool:           poolOf(figures.Pool),
		SetbackRemoved: int32(figures.SetbackRemoved),
		Strain:         int32(figures.Strain),
	}}
}

func shipFiguresOf(figures rules.ShipFigures) *astrogationv1.SheetFigures {
	return &astrogationv1.SheetFigures{Ship: &astrogationv1.ShipFigures{
		CanJump:            figures.CanJump,
		AddedDice:          poolOf(figures.AddedDice),
		DifficultyUpgrades: int32(figures.DifficultyUpgrades),
		HyperdriveClass:    figures.HyperdriveClass,
		SystemStrain:       int32(figures.SystemStrain),
		UpsetMinutesLeft:   int32(figures.UpsetMinutes),
	}}
}
