package campaign

import (
	"cmp"
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
)

const requestsPerPage = 50

func (h *handlers) CreateRollRequest(
	ctx context.Context, req *campaignv1.CreateRollRequestRequest,
) (*campaignv1.CreateRollRequestResponse, error) {
	req.Visibility = cmp.Or(req.GetVisibility(), journal.Public) // A repeat may spell the default out.
	entry, err := writeEntry(ctx, h, req, h.requests.Create)
	return &campaignv1.CreateRollRequestResponse{Entry: entry}, err
}

func (h *handlers) WithdrawRollRequest(
	ctx context.Context, req *campaignv1.WithdrawRollRequestRequest,
) (*campaignv1.WithdrawRollRequestResponse, error) {
	entry, err := writeEntry(ctx, h, req, h.requests.Withdraw)
	return &campaignv1.WithdrawRollRequestResponse{Entry: entry}, err
}

func (h *handlers) ListRollRequests(
	ctx context.Context, req *campaignv1.ListRollRequestsRequest,
) (*campaignv1.ListRollRequestsResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	after, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	page, next, err := h.requests.List(ctx, caller, req.GetWithClosed(), after, pageSize(req.GetPageSize(), requestsPerPage))
	return &campaignv1.ListRollRequestsResponse{RollRequests: page, NextPageToken: pageToken(next)}, err
}
