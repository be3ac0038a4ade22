package campaign

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

func (h *handlers) ListSessions(ctx context.Context, req *campaignv1.ListSessionsRequest) (*campaignv1.ListSessionsResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	from, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	page, next, err := h.finder.Sessions(ctx, caller, from, pageSize(req.GetPageSize(), largestPage))
	return &campaignv1.ListSessionsResponse{Sessions: page, NextPageToken: pageToken(next)}, err
}
