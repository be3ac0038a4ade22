// Package mounted serves mounted combat for Rolemaster over gRPC.
package mounted

import (
	"context"
	"embed"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/mounted/internal/rules"
)

//go:embed packs texts
var files embed.FS

type call = game.Call[*rules.Pack]

type server struct {
	mountedv1.UnsafeMountedServiceServer // An RPC without a handler must not compile.

	game *game.Game[*mountedv1.Rules, *rules.Pack]
}

var _ mountedv1.MountedServiceServer = (*server)(nil)

// Bind builds the service.
func Bind(config packs.Config) (rpc.Service, error) {
	g, err := game.New(commonv1.Game_GAME_MOUNTED, files, compile, config)
	if err != nil {
		return rpc.Service{}, err
	}
	return g.Service(&mountedv1.MountedService_ServiceDesc, &server{game: g})
}

func (s *server) GetRules(ctx context.Context, req *mountedv1.GetRulesRequest) (*mountedv1.GetRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &mountedv1.GetRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) MergeRules(ctx context.Context, req *mountedv1.MergeRulesRequest) (*mountedv1.MergeRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &mountedv1.MergeRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) ListPacks(context.Context, *mountedv1.ListPacksRequest) (*mountedv1.ListPacksResponse, error) {
	return &mountedv1.ListPacksResponse{Packs: s.game.Packs.List()}, nil
}

func (s *server) GetTexts(ctx context.Context, req *mountedv1.GetTextsRequest) (*mountedv1.GetTextsResponse, error) {
	language, texts, err := s.game.Templates(ctx, req)
	return &mountedv1.GetTextsResponse{Language: language, Texts: texts}, err
}

func (s *server) RunBatch(ctx context.Context, req *mountedv1.RunBatchRequest) (*mountedv1.RunBatchResponse, error) {
	response := &mountedv1.RunBatchResponse{}
	return response, s.game.RunBatch(ctx, req, response)
}
