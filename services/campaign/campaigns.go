package campaign

import (
	"context"
	"time"

	"google.golang.org/grpc/metadata"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
)

const longestDeletion = 10 * time.Minute

func (h *handlers) CreateCampaign(ctx context.Context, req *campaignv1.CreateCampaignRequest) (*campaignv1.CreateCampaignResponse, error) {
	return h.managed.Create(ctx, h.keyName(ctx), req, languageOf(ctx))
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
	if err := h.authorizeDeletion(ctx, req); err != nil {
		return nil, err
	}
	// The deletion goes on if the GM leaves, since its first step revokes the token with which they could ask again.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), longestDeletion)
	defer cancel()
	if err := h.store.DeleteCampaign(ctx, req.GetCampaignId()); err != nil {
		return nil, err
	}
	h.wake(req.GetCampaignId())
	return &campaignv1.DeleteCampaignResponse{}, nil
}

// authorizeDeletion goes by the token if the call has one, so that a platform that adds its key to a player's call lends them nothing.
func (h *handlers) authorizeDeletion(ctx context.Context, req *campaignv1.DeleteCampaignRequest) error {
	if keyName := h.keyName(ctx); keyName != "" && len(metadata.ValueFromIncomingContext(ctx, bearer.Header)) == 0 {
		return h.managed.Authorize(ctx, keyName, req.GetCampaignId())
	}
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return err
	}
	return caller.RequireGM("")
}
