package rpc

import (
	"context"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/texts"
)

type nameEcho struct {
	campaignv1.UnimplementedCampaignServiceServer
}

func (nameEcho) CreateCampaign(_ context.Context, r *campaignv1.CreateCampaignRequest) (*campaignv1.CreateCampaignResponse, error) {
	return &campaignv1.CreateCampaignResponse{Campaign: &campaignv1.Campaign{Name: strings.TrimLeft(r.GetName(), "a")}}, nil
}

func TestAnRPCMayHaveALargerSizeLimit(t *testing.T) {
	const limit = 6 << 20
	// A forwarded service is not validated, so the name may have any length.
	service := Service{Desc: &campaignv1.CampaignService_ServiceDesc, Impl: nameEcho{}, Texts: texts.Shared(), Forwarded: true}
	host, err := Policy{Limits: Limits{MaxInFlight: 4}}.NewHost(slog.New(slog.DiscardHandler), service)
	require.NoError(t, err)
	method := host.methods[campaignv1.CampaignService_CreateCampaign_FullMethodName]
	method.MaxRequestBytes = limit
	method.large = host.roomFor(method.Method)

	client := campaignv1.NewCampaignServiceClient(connect(t, host))

	for _, options := range [][]grpc.CallOption{nil, {grpc.UseCompressor("gzip")}} {
		for _, size := range []int{0, limit - 10} {
			request := &campaignv1.CreateCampaignRequest{Name: strings.Repeat("a", size) + "z"}
			response, err := client.CreateCampaign(t.Context(), request, options...)
			require.NoError(t, err)
			assert.Equal(t, "z", response.GetCampaign().GetName())
		}
		_, err := client.CreateCampaign(t.Context(), &campaignv1.CreateCampaignRequest{Name: strings.Repeat("a", limit)}, options...)
		assert.Equal(t, "REQUEST_TOO_LARGE", statuses.Info(err).GetReason())
		require.ErrorContains(t, err, "6291456")
	}
	assert.Zero(t, method.large.Taken())
}
