package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/chummer"
)

func (s *server) ImportRunner(ctx context.Context, req *shadowrunv1.ImportRunnerRequest) (*shadowrunv1.ImportRunnerResponse, error) {
	lang, err := rpc.Language(ctx, req)
	if err != nil {
		return nil, err
	}
	skippedOf := func(line chummer.Skipped) *shadowrunv1.Skipped {
		return &shadowrunv1.Skipped{
			Kind: s.game.Texts.Word(lang, line.Section), Name: line.Name,
			Reason: s.game.Texts.Word(lang, line.Reason), ReasonKey: line.Reason.Key, NeedsAttention: line.NeedsAttention,
		}
	}
	return game.Answer(ctx, s.game, req, func(c call) (*shadowrunv1.ImportRunnerResponse, error) {
		character, err := chummer.Import(req.GetFile(), c.Rules, c.Log)
		return &shadowrunv1.ImportRunnerResponse{
			Runner:   runnerOf(character.Runner),
			Vehicles: game.Map(character.Vehicles, vehicleOf),
			Skipped:  game.Map(character.Skipped, skippedOf),
		}, fault.Under("file", err)
	})
}
