package campaign

import (
	"context"

	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

const campaignsPerPage = 50

func (h *handlers) ListCampaigns(ctx context.Context, req *campaignv1.ListCampaignsRequest) (*campaignv1.ListCampaignsResponse, error) {
	limit := pageSize(req.GetPageSize(), campaignsPerPage)
	page, next, err := h.managed.List(ctx, h.keyName(ctx), req.GetLabel(), req.GetPageToken(), limit)
	return &campaignv1.ListCampaignsResponse{Campaigns: page, NextPageToken: next}, err
}

func (h *handlers) ReplaceGmToken(ctx context.Context, req *campaignv1.ReplaceGmTokenRequest) (*campaignv1.ReplaceGmTokenResponse, error) {
	written, err := h.managed.ReplaceGMToken(ctx, h.keyName(ctx), req.GetCampaignId())
	return &campaignv1.ReplaceGmTokenResponse{GmToken: written.Token, Gm: written.Change.GetTokenReplaced()}, err
}

func (h *handlers) WatchCampaigns(
	req *campaignv1.WatchCampaignsRequest, stream grpc.ServerStreamingServer[campaignv1.WatchCampaignsResponse],
) error {
	watcher, err := h.managed.Watch(h.keyName(stream.Context()), req.GetCursor())
	if err != nil {
		return err
	}
	return follow(stream, h.limits.SendTimeout, watcher)
}
