package campaign

import (
	"context"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
)

const longestDeletion = 10 * time.Minute

func (h *handlers) CreateCampaign(ctx context.Context, req *campaignv1.CreateCampaignRequest) (*campaignv1.CreateCampaignResponse, error) {
	draft, err := h.settings.Create(req, languageOf(ctx))
	if err != nil {
		return nil, err
	}
	head, err := h.log.Start(ctx, draft)
	if err != nil {
		return nil, err
	}
	return &campaignv1.CreateCampaignResponse{
		Campaign: draft.Campaign, GmToken: draft.Token, Gm: draft.Member, Head: journal.PublicHead(head),
	}, nil
}

func (h *handlers) GetCampaign(ctx context.Context, req *campaignv1.GetCampaignRequest) (*campaignv1.GetCampaignResponse, error) {
	caller, err := h.log.AuthorizeWithFreshSecret(ctx, callOf(ctx, req))
	if err != nil {
		return nil, err
	}
	return &campaignv1.GetCampaignResponse{Campaign: caller.Campaign, Head: journal.PublicHead(caller.Head)}, nil
}

func (h *handlers) UpdateCampaign(ctx context.Context, req *campaignv1.UpdateCampaignRequest) (*campaignv1.UpdateCampaignResponse, error) {
	written, err := write(ctx, h.log, req, h.settings.Update)
	if err != nil {
		return nil, err
	}
	return &campaignv1.UpdateCampaignResponse{Campaign: written.Caller.Campaign}, nil
}

func (h *handlers) SetRules(ctx context.Context, req *campaignv1.SetRulesRequest) (*campaignv1.SetRulesResponse, error) {
	written, err := write(ctx, h.log, req, h.settings.SetRules)
	if err != nil {
		return nil, err
	}
	return &campaignv1.SetRulesResponse{Campaign: written.Caller.Campaign}, nil
}

func (h *handlers) DeleteCampaign(ctx context.Context, req *campaignv1.DeleteCampaignRequest) (*campaignv1.DeleteCampaignResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	// The deletion goes on if the GM leaves, since its first step revokes the token with which they could ask again.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), longestDeletion)
	defer cancel()
	if err := h.store.DeleteCampaign(ctx, req.GetCampaignId()); err != nil {
		return nil, err
	}
	h.view.Wake(req.GetCampaignId())
	return &campaignv1.DeleteCampaignResponse{}, nil
}
