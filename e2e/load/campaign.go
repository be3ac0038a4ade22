package load

import (
	"context"
	"crypto/rand"
	"fmt"

	"google.golang.org/grpc/metadata"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// campaign is one table's campaign, as its GM holds it.
type campaign struct{ id, token string }

var rollAction = &campaignv1.Action{Game: &campaignv1.Action_Shadowrun{Shadowrun: &campaignv1.ShadowrunAction{
	Call: &campaignv1.ShadowrunAction_RollTest{RollTest: rollTest.request.(*shadowrunv1.RollTestRequest)},
}}}

func createCampaigns(ctx context.Context, to *client.Client, count int) ([]campaign, error) {
	var campaigns []campaign
	for i := range count {
		request := &campaignv1.CreateCampaignRequest{Name: fmt.Sprintf("Load test %d", i+1)}
		created, err := campaignv1.NewCampaignServiceClient(to.GRPC).CreateCampaign(ctx, request)
		if err != nil {
			return campaigns, err
		}
		campaigns = append(campaigns, campaign{id: created.GetCampaign().GetId(), token: created.GetGmToken()})
	}
	return campaigns, nil
}

func (c campaign) signIn(ctx context.Context) context.Context {
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.token)
}

// roll logs one RollTest, and returns its sequence.
func (c campaign) roll(ctx context.Context, via client.Transport, checked bool) (int32, error) {
	request := &campaignv1.CreateEntryRequest{CampaignId: c.id, RequestId: rand.Text(), Action: rollAction}
	var response campaignv1.CreateEntryResponse
	err := via.Invoke(c.signIn(ctx), campaignv1.CampaignService_CreateEntry_FullMethodName, request, &response)
	if err == nil && checked {
		err = rollTest.check(response.GetEntry().GetResult().GetShadowrun().GetRollTest())
	}
	return response.GetEntry().GetSequence(), err
}

// read reads a page of the log, which must start right after a sequence.
func (c campaign) read(ctx context.Context, via client.Transport, after, size int32) error {
	request := &campaignv1.ListEntriesRequest{CampaignId: c.id, AfterSequence: after, PageSize: size}
	var response campaignv1.ListEntriesResponse
	if err := via.Invoke(c.signIn(ctx), campaignv1.CampaignService_ListEntries_FullMethodName, request, &response); err != nil {
		return err
	}
	if len(response.GetEntries()) == 0 {
		return fmt.Errorf("the log has no entry after %d", after)
	}
	return expect("the first sequence of the page", response.GetEntries()[0].GetSequence(), after+1)
}

func (c campaign) watch(ctx context.Context, to *client.Client, after int32) (*client.Feed, error) {
	return to.REST.Watch(c.signIn(ctx), &campaignv1.WatchEntriesRequest{CampaignId: c.id, AfterSequence: after})
}

func (c campaign) delete(ctx context.Context, to *client.Client) error {
	request := &campaignv1.DeleteCampaignRequest{CampaignId: c.id}
	_, err := campaignv1.NewCampaignServiceClient(to.GRPC).DeleteCampaign(c.signIn(ctx), request)
	return err
}

func expectEvent(feed *client.Feed, sequence int32) error {
	id, _, err := feed.Next()
	if err != nil {
		return err
	}
	return expect("the id of the feed's event", id, fmt.Sprint(sequence))
}
