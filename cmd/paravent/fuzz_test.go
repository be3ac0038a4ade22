package main

import (
	"context"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/testkit/arbitrary"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/campaign"
)

// FuzzEveryCall sends any message to any RPC: some bytes, then a few changes within the contract's bounds.
func FuzzEveryCall(f *testing.F) {
	host := hostEverything(f)
	for i, method := range rpcinfo.All() {
		f.Add(uint8(i), []byte{}, uint64(i), uint8(5))
		for _, request := range examplesOf(f, method) {
			wire, err := proto.Marshal(request)
			require.NoError(f, err)
			f.Add(uint8(i), wire, uint64(i), uint8(0))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, wire []byte, seed uint64, changes uint8) {
		method := rpcinfo.All()[int(which)%len(rpcinfo.All())]
		request := method.Request.New().Interface()
		if proto.Unmarshal(wire, request) != nil {
			t.Skip("gRPC refuses these bytes before any service sees them")
		}
		random := rand.New(rand.NewPCG(seed, 0))
		for range changes % 8 {
			arbitrary.Mutate(random, request)
		}
		ctx := enterCampaign(t, host, request)
		if !method.Descriptor.IsStreamingServer() {
			conformance.CheckCall(ctx, t, host, method, request)
			return
		}
		stream, err := host.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, method.FullName)
		require.NoError(t, err)
		require.NoError(t, stream.SendMsg(request))
		if opened, _ := stream.Header(); opened == nil {
			require.NotEqual(t, codes.Internal, status.Code(stream.RecvMsg(method.Response.New().Interface())), "%v", request)
		}
	})
}

func hostEverything(f *testing.F) *rpc.Host {
	logger := slog.New(slog.DiscardHandler)
	services, err := cli.BindGames(f.Context(), packs.Config{}, games...)
	require.NoError(f, err)
	campaigns, err := campaign.Open(f.Context(), campaign.Config{Database: filepath.Join(f.TempDir(), "fuzz.db")}, logger, services...)
	require.NoError(f, err)
	f.Cleanup(func() { campaigns.Close() })
	host, err := rpc.NewHost(logger, append(services, campaigns.Service)...)
	require.NoError(f, err)
	return host
}

// enterCampaign aims a request at a new campaign, as its GM, so that it is authorized.
func enterCampaign(t *testing.T, host *rpc.Host, request proto.Message) context.Context {
	field := request.ProtoReflect().Descriptor().Fields().ByName("campaign_id")
	if field == nil {
		return t.Context()
	}
	created, err := campaignv1.NewCampaignServiceClient(host).CreateCampaign(t.Context(), &campaignv1.CreateCampaignRequest{Name: "Fuzz"})
	require.NoError(t, err)
	request.ProtoReflect().Set(field, protoreflect.ValueOfString(created.GetCampaign().GetId()))
	return bearer.With(t.Context(), created.GetGmToken())
}

var campaignExamples = map[protoreflect.Name]string{
	"CreateEntry": `{"requestId": "1",
		"action": {"shadowrun": {"rollTest": {"test": {"pool": 4, "runner": {"edge": 2, "edgePoints": 1}}}}}}`,
	"CreateSheet": `{"name": "Iorwen", "state": {"magic": {"caster": {"level": 5}}}}`,
	"SetRules":    `{"game": "mounted", "houseRules": {"mounted": {"mounts": [{"id": "warg"}]}}}`,
}

var scenariosByGame = map[string][]scenario.File{}

// examplesOf returns a few requests that the method answers, from its service's scenarios.
func examplesOf(f *testing.F, method *rpcinfo.Method) []proto.Message {
	const enough = 3
	var bodies [][]byte
	if game := rpcinfo.ShortName(string(method.Descriptor.FullName())); game == "campaign" {
		bodies = append(bodies, []byte(campaignExamples[method.Descriptor.Name()]))
	} else {
		if scenariosByGame[game] == nil {
			scenariosByGame[game] = scenario.Load(f, filepath.Join(repository, "services", game, "testdata"))
		}
		bodies = bodiesFor(f, method, scenariosByGame[game])
	}
	var requests []proto.Message
	for _, body := range slices.Backward(bodies) {
		if request := method.Request.New().Interface(); len(requests) < enough && lenient.JSON(body, request) == nil {
			requests = append(requests, request)
		}
	}
	return requests
}

func bodiesFor(f *testing.F, method *rpcinfo.Method, files []scenario.File) [][]byte {
	var bodies [][]byte
	for _, file := range files {
		for _, c := range file.Cases {
			if c.Route == method.Route && c.Refused == "" {
				body, err := json.Marshal(c.Request)
				require.NoError(f, err)
				bodies = append(bodies, body)
			}
		}
	}
	return bodies
}
