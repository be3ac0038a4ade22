// Package shadowrun serves Shadowrun, fourth edition, over gRPC.
package shadowrun

import (
	"context"
	"embed"

	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

//go:embed packs texts
var files embed.FS

type call = game.Call[*rules.Pack]

type server struct {
	shadowrunv1.UnsafeShadowrunServiceServer // An RPC without a handler must not compile.

	game *game.Game[*shadowrunv1.Rules, *rules.Pack]
}

var _ shadowrunv1.ShadowrunServiceServer = (*server)(nil)

// Bind builds the service.
func Bind(config packs.Config) (rpc.Service, error) {
	g, err := game.New(commonv1.Game_GAME_SHADOWRUN, files, compile, config)
	if err != nil {
		return rpc.Service{}, err
	}
	return g.Service(&shadowrunv1.ShadowrunService_ServiceDesc, &server{game: g})
}

// maxSituationBytes bounds a request without its house rules. An answer returns its sheets twice at most,
// in a combat and beside it, which leaves room for the working within gRPC's default limit of 4 MiB.
const maxSituationBytes = 512 << 10

// answer is [game.Answer] for a request that is small enough to be answered.
func answer[Response game.Response](
	ctx context.Context, s *server, req game.Request[*shadowrunv1.Rules], rule func(call) (Response, error),
) (Response, error) {
	if isTooLarge(req) {
		var none Response
		return none, fault.New(fault.RequestTooLarge, "limit.situation", explain.Int("max", maxSituationBytes))
	}
	return game.Answer(ctx, s.game, req, rule)
}

func isTooLarge(req game.Request[*shadowrunv1.Rules]) bool {
	// The commonest call is not measured: with no sheet and no team, the contract's bounds keep it far under the limit.
	if roll, ok := req.(*shadowrunv1.RollTestRequest); ok {
		if test := roll.GetTest(); test.GetRunner() == nil && test.GetCombat() == nil && test.GetTeamwork() == nil {
			return false
		}
	}
	size := proto.Size(req)
	return size > maxSituationBytes && size-proto.Size(req.GetHouseRules()) > maxSituationBytes
}

func (s *server) GetRules(ctx context.Context, req *shadowrunv1.GetRulesRequest) (*shadowrunv1.GetRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &shadowrunv1.GetRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) MergeRules(ctx context.Context, req *shadowrunv1.MergeRulesRequest) (*shadowrunv1.MergeRulesResponse, error) {
	pack, tables, err := s.game.Rules(ctx, req)
	return &shadowrunv1.MergeRulesResponse{Pack: pack, Rules: tables}, err
}

func (s *server) ListPacks(context.Context, *shadowrunv1.ListPacksRequest) (*shadowrunv1.ListPacksResponse, error) {
	return &shadowrunv1.ListPacksResponse{Packs: s.game.Packs.List()}, nil
}

func (s *server) GetTexts(ctx context.Context, req *shadowrunv1.GetTextsRequest) (*shadowrunv1.GetTextsResponse, error) {
	language, texts, err := s.game.Templates(ctx, req)
	return &shadowrunv1.GetTextsResponse{Language: language, Texts: texts}, err
}

func (s *server) ListActions(ctx context.Context, req *shadowrunv1.ListActionsRequest) (*shadowrunv1.ListActionsResponse, error) {
	_, tables, err := s.game.Rules(ctx, req)
	return &shadowrunv1.ListActionsResponse{Actions: tables.GetActions(), Budget: tables.GetBudget()}, err
}

func (s *server) RunBatch(ctx context.Context, req *shadowrunv1.RunBatchRequest) (*shadowrunv1.RunBatchResponse, error) {
	response := &shadowrunv1.RunBatchResponse{}
	return response, s.game.RunBatch(ctx, req, response)
}
