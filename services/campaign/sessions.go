package campaign

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/recap"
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

func (h *handlers) GetRecap(ctx context.Context, req *campaignv1.GetRecapRequest) (*campaignv1.GetRecapResponse, error) {
	reader, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	if req.GetPublicOnly() {
		reader = recap.Onlooker(reader)
	}
	from, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	session, err := h.finder.Session(ctx, reader, req.Session)
	if err != nil {
		return nil, err
	}
	turn, err := h.view.WaitToRead(ctx)
	if err != nil {
		return nil, err
	}
	defer turn.End()
	markdown, next, err := h.recap.Write(ctx, reader, session, from)
	return &campaignv1.GetRecapResponse{Markdown: markdown, Session: session, NextPageToken: pageToken(next)}, err
}
