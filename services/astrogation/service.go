// Package astrogation serves hyperspace astrogation for Edge of the Empire over gRPC.
package astrogation

import (
	"context"
	"embed"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

//go:embed packs texts
var files embed.FS

type call = game.Call[*rules.Pack]

type server struct {
	astrogationv1.UnsafeAstrogationServiceServer // An RPC without a handler must not compile.

	game *game.Game[*astrogationv1.Rules, *rules.Pack]
}

var _ astrogationv1.AstrogationServiceServer = (*server)(nil)

// Bind builds the service.
func Bind(config packs.Config) (rpc.Service, error) {
	g, err := game.New(commonv1.Game_GAME_ASTROGATION, files, compile, config)
	if err != nil {
		return rpc.Service{}, err
	}
	return g.Service(&astrogationv1.AstrogationService_ServiceDesc, &server{game: g})
}

func (s *server) GetRules(ctx context.Context, req *astrogationv1.GetRulesRequest) (*astrogationv1.GetRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &astrogationv1.GetRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) MergeRules(ctx context.Context, req *astrogationv1.MergeRulesRequest) (*astrogationv1.MergeRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &astrogationv1.MergeRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) ListPacks(context.Context, *astrogationv1.ListPacksRequest) (*astrogationv1.ListPacksResponse, error) {
	return &astrogationv1.ListPacksResponse{Packs: s.game.Packs.List()}, nil
}

func (s *server) GetTexts(ctx context.Context, req *astrogationv1.GetTextsRequest) (*astrogationv1.GetTextsResponse, error) {
	language, texts, err := s.game.Templates(ctx, req)
	return &astrogationv1.GetTextsResponse{Language: language, Texts: texts}, err
}

func (s *server) RunBatch(ctx context.Context, req *astrogationv1.RunBatchRequest) (*astrogationv1.RunBatchResponse, error) {
	response := &astrogationv1.RunBatchResponse{}
	return response, s.game.RunBatch(ctx, req, response)
}
