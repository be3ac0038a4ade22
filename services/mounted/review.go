package mounted

import (
	"context"

	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/mounted/internal/rules"
)

func (s *server) ReviewSheet(ctx context.Context, req *mountedv1.ReviewSheetRequest) (*mountedv1.ReviewSheetResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*mountedv1.ReviewSheetResponse, error) {
		if rider := req.GetSheet().GetRider(); rider != nil {
			figures, err := c.Rules.ReviewRider(riderFrom(rider), c.Log)
			return &mountedv1.ReviewSheetResponse{Figures: riderFiguresOf(figures)}, fault.Under("sheet", err)
		}
		figures, err := c.Rules.ReviewMount(mountFrom(req.GetSheet().GetMount()), c.Log)
		return &mountedv1.ReviewSheetResponse{Figures: mountFiguresOf(figures)}, fault.Under("sheet", err)
	})
}

func riderFiguresOf(figures rules.RiderFigures) *mountedv1.SheetFigures {
	return &mountedv1.SheetFigures{Rider: &mountedv1.RiderFigures{
		RidingBonus:            int32(figures.Riding),
		DefensiveBonus:         int32(figures.Defense.Bare),
		ShieldedDefensiveBonus: int32(figures.Defense.Shielded),
		Attacks:                int32(figures.Attacks),
		CanShoot:               figures.CanShoot,
	}}
}

func mountFiguresOf(figures rules.MountFigures) *mountedv1.SheetFigures {
	return &mountedv1.SheetFigures{Mount: &mountedv1.MountFigures{
		RidingBonus:            int32(figures.Riding),
		OffensiveBonus:         int32(figures.Offense),
		ChargingOffensiveBonus: int32(figures.ChargingOffense),
		DefensiveBonus:         int32(figures.Defense),
		RiderDefensiveBonus:    int32(figures.RiderDefense),
	}}
}
