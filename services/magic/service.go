// Package magic serves free-form magic for Middle-earth Role Playing over gRPC.
package magic

import (
	"context"
	"embed"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

//go:embed packs texts
var files embed.FS

type call = game.Call[*rules.Pack]

type server struct {
	magicv1.UnsafeMagicServiceServer // An RPC without a handler must not compile.

	game *game.Game[*magicv1.Rules, *rules.Pack]
}

var _ magicv1.MagicServiceServer = (*server)(nil)

// Bind builds the service.
func Bind(config packs.Config) (rpc.Service, error) {
	g, err := game.New(commonv1.Game_GAME_MAGIC, files, compile, config)
	if err != nil {
		return rpc.Service{}, err
	}
	return g.Service(&magicv1.MagicService_ServiceDesc, &server{game: g})
}

func (s *server) GetRules(ctx context.Context, req *magicv1.GetRulesRequest) (*magicv1.GetRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &magicv1.GetRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) MergeRules(ctx context.Context, req *magicv1.MergeRulesRequest) (*magicv1.MergeRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &magicv1.MergeRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) ListPacks(context.Context, *magicv1.ListPacksRequest) (*magicv1.ListPacksResponse, error) {
	return &magicv1.ListPacksResponse{Packs: s.game.Packs.List()}, nil
}

func (s *server) GetTexts(ctx context.Context, req *magicv1.GetTextsRequest) (*magicv1.GetTextsResponse, error) {
	language, texts, err := s.game.Templates(ctx, req)
	return &magicv1.GetTextsResponse{Language: language, Texts: texts}, err
}

func (s *server) RunBatch(ctx context.Context, req *magicv1.RunBatchRequest) (*magicv1.RunBatchResponse, error) {
	response := &magicv1.RunBatchResponse{}
	return response, s.game.RunBatch(ctx, req, response)
}
