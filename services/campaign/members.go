package campaign

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

func (s *handlers) GetMembership(ctx context.Context, _ *campaignv1.GetMembershipRequest) (*campaignv1.GetMembershipResponse, error) {
	table, err := s.identify(ctx, store.Request{})
	if err != nil {
		return nil, err
	}
	return &campaignv1.GetMembershipResponse{CampaignId: table.Campaign.GetId(), Member: table.Member}, nil
}

func (s *handlers) ListMembers(ctx context.Context, req *campaignv1.ListMembersRequest) (*campaignv1.ListMembersResponse, error) {
	if _, err := s.sit(ctx, req); err != nil {
		return nil, err
	}
	members, err := s.store.Members(ctx, req.GetCampaignId())
	return &campaignv1.ListMembersResponse{Members: members}, err
}

func (s *handlers) CreateMember(ctx context.Context, req *campaignv1.CreateMemberRequest) (*campaignv1.CreateMemberResponse, error) {
	var err error
	if req.Name, err = cleanName(req.GetName()); err != nil {
		return nil, err
	}
	token, hash := newToken()
	done, err := s.write(ctx, req, func(ctx context.Context, at *seat) (*draft, error) {
		if err := at.needGM(); err != nil {
			return nil, err
		}
		members, err := s.store.Members(ctx, req.GetCampaignId())
		if err != nil {
			return nil, err
		}
		if len(members) >= s.limits.members {
			return nil, fault.New(fault.CampaignFull, "member.too_many", explain.Int("max", s.limits.members))
		}
		player := &campaignv1.Member{Id: newID(), Name: req.GetName(), Role: campaignv1.Role_ROLE_PLAYER}
		d := announce(&campaignv1.Change{Kind: &campaignv1.Change_MemberCreated{MemberCreated: player}})
		d.Member, d.TokenHash = player, hash
		return d, nil
	})
	if err != nil {
		return nil, err
	}
	body, err := done.entry.body()
	if err != nil {
		return nil, err
	}
	player := body.GetChange().GetMemberCreated()
	if !done.repeated {
		return &campaignv1.CreateMemberResponse{Member: player, Token: token}, nil
	}
	// Only the first token's hash was kept, so a repeat cannot return it.
	replaced, err := s.ReplaceToken(ctx, &campaignv1.ReplaceTokenRequest{CampaignId: req.GetCampaignId(), MemberId: player.GetId()})
	return &campaignv1.CreateMemberResponse{Member: player, Token: replaced.GetToken()}, err
}

func (s *handlers) ReplaceToken(ctx context.Context, req *campaignv1.ReplaceTokenRequest) (*campaignv1.ReplaceTokenResponse, error) {
	response := &campaignv1.ReplaceTokenResponse{}
	_, err := s.write(ctx, req, func(ctx context.Context, at *seat) (d *draft, err error) {
		if req.GetMemberId() != at.Member.GetId() && !at.isGM() {
			return nil, fault.New(fault.PermissionDenied, "token.not_yours")
		}
		if response.Member, err = s.member(ctx, at, "memberId", req.GetMemberId()); err != nil {
			return nil, err
		}
		response.Token, d = replaceToken(response.GetMember())
		return d, nil
	})
	return response, err
}

func replaceToken(member *campaignv1.Member) (token string, d *draft) {
	d = announce(&campaignv1.Change{Kind: &campaignv1.Change_TokenReplaced{TokenReplaced: member}})
	d.Member = member
	token, d.TokenHash = newToken()
	return token, d
}

func (s *handlers) DeleteMember(ctx context.Context, req *campaignv1.DeleteMemberRequest) (*campaignv1.DeleteMemberResponse, error) {
	_, err := s.write(ctx, req, func(ctx context.Context, at *seat) (*draft, error) {
		if err := at.needGM(); err != nil {
			return nil, err
		}
		if req.GetMemberId() == at.Member.GetId() {
			return nil, fault.At(fault.ForbiddenByCampaign, "memberId", "member.is_gm")
		}
		player, err := s.member(ctx, at, "memberId", req.GetMemberId())
		if err != nil {
			return nil, err
		}
		d := announce(&campaignv1.Change{Kind: &campaignv1.Change_MemberDeleted{MemberDeleted: player}})
		d.DeletedMember = player.GetId()
		return d, nil
	})
	return &campaignv1.DeleteMemberResponse{}, err
}
