package campaign

import (
	"context"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

func (h *handlers) GetMembership(ctx context.Context, _ *campaignv1.GetMembershipRequest) (*campaignv1.GetMembershipResponse, error) {
	table, err := rights.Identify(ctx, h.store, bearer.Token(ctx), store.Request{})
	if err != nil {
		return nil, err
	}
	return &campaignv1.GetMembershipResponse{CampaignId: table.Campaign.GetId(), Member: table.Member}, nil
}

func (h *handlers) ListMembers(ctx context.Context, req *campaignv1.ListMembersRequest) (*campaignv1.ListMembersResponse, error) {
	if _, err := h.authorize(ctx, req); err != nil {
		return nil, err
	}
	all, err := h.store.Members(ctx, req.GetCampaignId())
	return &campaignv1.ListMembersResponse{Members: all}, err
}

func (h *handlers) CreateMember(ctx context.Context, req *campaignv1.CreateMemberRequest) (*campaignv1.CreateMemberResponse, error) {
	req.Name = strings.TrimSpace(req.GetName()) // A repeat may differ by its spaces.
	written, err := write(ctx, h.log, req, h.members.Create)
	if err != nil {
		return nil, err
	}
	player := written.Change.GetMemberCreated()
	if !written.Repeated {
		return &campaignv1.CreateMemberResponse{Member: player, Token: written.Token}, nil
	}
	// Only the first token's hash was kept, so a repeat cannot return it.
	replaced, err := h.ReplaceToken(ctx, &campaignv1.ReplaceTokenRequest{CampaignId: req.GetCampaignId(), MemberId: player.GetId()})
	return &campaignv1.CreateMemberResponse{Member: replaced.GetMember(), Token: replaced.GetToken()}, err
}

func (h *handlers) UpdateMember(ctx context.Context, req *campaignv1.UpdateMemberRequest) (*campaignv1.UpdateMemberResponse, error) {
	written, err := write(ctx, h.log, req, h.members.Rename)
	return &campaignv1.UpdateMemberResponse{Member: written.Change.GetMemberRenamed().GetMember()}, err
}

func (h *handlers) ReplaceToken(ctx context.Context, req *campaignv1.ReplaceTokenRequest) (*campaignv1.ReplaceTokenResponse, error) {
	written, err := write(ctx, h.log, req, h.members.ReplaceToken)
	return &campaignv1.ReplaceTokenResponse{Member: written.Change.GetTokenReplaced(), Token: written.Token}, err
}

func (h *handlers) DeleteMember(ctx context.Context, req *campaignv1.DeleteMemberRequest) (*campaignv1.DeleteMemberResponse, error) {
	_, err := write(ctx, h.log, req, h.members.Delete)
	return &campaignv1.DeleteMemberResponse{}, err
}
