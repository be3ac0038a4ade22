package campaign_test

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
)

// roller is a GM who rolls in a new campaign, with no transport.
type roller struct {
	client   campaignv1.CampaignServiceClient
	ctx      context.Context
	campaign string
	rolls    int
}

func inProcess(b *testing.B) campaignv1.CampaignServiceClient {
	host, err := rpc.NewHost(logger(b), open(b, newDatabase(b), ruleServices(b)).Service)
	require.NoError(b, err)
	return campaignv1.NewCampaignServiceClient(host)
}

func newRoller(b *testing.B, client campaignv1.CampaignServiceClient) *roller {
	created, err := client.CreateCampaign(b.Context(), &campaignv1.CreateCampaignRequest{Name: "Bench"})
	require.NoError(b, err)
	return &roller{client: client, ctx: bearer.With(b.Context(), created.GetGmToken()), campaign: created.GetCampaign().GetId()}
}

func (r *roller) roll() error {
	r.rolls++
	request := &campaignv1.CreateEntryRequest{CampaignId: r.campaign, RequestId: fmt.Sprint(r.rolls), Action: rollTwelve()}
	_, err := r.client.CreateEntry(r.ctx, request)
	return err
}

func rollTwelve() *campaignv1.Action {
	call := &campaignv1.ShadowrunAction_RollTest{RollTest: &shadowrunv1.RollTestRequest{Test: &shadowrunv1.Test{Pool: 12}}}
	return &campaignv1.Action{Game: &campaignv1.Action_Shadowrun{Shadowrun: &campaignv1.ShadowrunAction{Call: call}}}
}

func BenchmarkEntriesAcross64Campaigns(b *testing.B) {
	client, rollers := inProcess(b), make([]*roller, 64)
	for i := range rollers {
		rollers[i] = newRoller(b, client)
	}
	b.ResetTimer()
	var begun atomic.Int64
	var writers sync.WaitGroup
	for _, r := range rollers {
		writers.Go(func() {
			for begun.Add(1) <= int64(b.N) {
				assert.NoError(b, r.roll())
			}
		})
	}
	writers.Wait()
}

func BenchmarkAnEntryReaches1000Readers(b *testing.B) {
	r := newRoller(b, inProcess(b))
	readers := make([]grpc.ServerStreamingClient[campaignv1.WatchEntriesResponse], 1000)
	for i := range readers {
		var err error
		readers[i], err = r.client.WatchEntries(r.ctx, &campaignv1.WatchEntriesRequest{CampaignId: r.campaign, AfterSequence: 1})
		require.NoError(b, err)
	}
	for b.Loop() {
		require.NoError(b, r.roll())
		for _, reader := range readers {
			message, err := reader.Recv()
			require.NoError(b, err)
			require.Equal(b, int32(r.rolls+1), message.GetEntry().GetSequence())
		}
	}
}
