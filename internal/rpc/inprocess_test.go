package rpc_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/remote"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/testkit/stubs"
)

// fixedAnswer answers every call with the same message.
type fixedAnswer struct {
	stubs.Stub

	answer *campaignv1.CreateCampaignResponse
}

func (f *fixedAnswer) CreateCampaign(context.Context, *campaignv1.CreateCampaignRequest) (*campaignv1.CreateCampaignResponse, error) {
	return f.answer, nil
}

func TestOnlyAReadOnlyCallerSharesTheHandlersMessages(t *testing.T) {
	attached, err := proto.Marshal(&campaignv1.CreateCampaignResponse{GmToken: "attached"})
	require.NoError(t, err)
	own := &campaignv1.Campaign{Name: "own"}
	impl := &fixedAnswer{answer: &campaignv1.CreateCampaignResponse{Campaign: own}}
	wire.Attach(impl.answer, attached)
	service := impl.Service()
	service.Impl = impl
	host := stubs.Host(t, rpc.Policy{}, service)
	forwarded, err := remote.Forward(service.Desc.ServiceName, stubs.Connect(t, host))
	require.NoError(t, err)
	request := &campaignv1.CreateCampaignRequest{Name: "a"}

	copied, err := campaignv1.NewCampaignServiceClient(host).CreateCampaign(t.Context(), request)
	require.NoError(t, err)
	shared, err := campaignv1.NewCampaignServiceClient(host).CreateCampaign(t.Context(), request, rpc.ReadOnly{})
	require.NoError(t, err)
	proxy := campaignv1.NewCampaignServiceClient(stubs.Host(t, rpc.Policy{}, forwarded))
	relayed, err := proxy.CreateCampaign(t.Context(), request, rpc.ReadOnly{})
	require.NoError(t, err)

	assert.NotSame(t, own, copied.GetCampaign())
	assert.Same(t, own, shared.GetCampaign())
	for _, response := range []proto.Message{copied, shared, relayed} {
		assert.True(t, proto.Equal(&campaignv1.CreateCampaignResponse{Campaign: own, GmToken: "attached"}, response), response)
	}
}
