// Package members drafts the changes to who is at a table, and to their tokens.
package members

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Service drafts changes to members.
type Service struct {
	Store  *store.Store
	Limits *limits.Limits
}

// Create drafts a new player, with their token.
func (s *Service) Create(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateMemberRequest) (*journal.Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	members, err := s.Store.Members(ctx, caller.Campaign.GetId())
	if err != nil {
		return nil, err
	}
	if len(members) >= s.Limits.Members {
		return nil, fault.New(fault.CampaignFull, "member.too_many", explain.Int("max", s.Limits.Members))
	}
	player := &campaignv1.Member{Id: chain.NewID(), Role: campaignv1.Role_ROLE_PLAYER}
	if err := setName(player, req.GetName(), members); err != nil {
		return nil, err
	}
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_MemberCreated{MemberCreated: player}})
	draft.Member = player
	draft.Token = rights.NewToken()
	return draft, nil
}

// Rename drafts a member's new name.
func (s *Service) Rename(ctx context.Context, caller *rights.Caller, req *campaignv1.UpdateMemberRequest) (*journal.Draft, error) {
	if !caller.MayActFor(req.GetMemberId()) {
		return nil, fault.New(fault.PermissionDenied, "member.not_you")
	}
	member, err := rights.FindMember(ctx, s.Store, caller, "memberId", req.GetMemberId())
	if err != nil {
		return nil, err
	}
	members, err := s.Store.Members(ctx, caller.Campaign.GetId())
	if err != nil {
		return nil, err
	}
	renamed := &campaignv1.MemberRenamed{Member: member, OldName: member.GetName()}
	if err := setName(member, req.GetName(), members); err != nil {
		return nil, err
	}
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_MemberRenamed{MemberRenamed: renamed}})
	draft.RenamedMember = member
	return draft, nil
}

// setName refuses a name that a reader of the log could take for another member's.
func setName(member *campaignv1.Member, name string, members []*campaignv1.Member) error {
	name, err := limits.CleanName(name)
	if err != nil {
		return err
	}
	for _, other := range members {
		if other.GetId() != member.GetId() && spelling.Fold(other.GetName()) == spelling.Fold(name) {
			return fault.Invalid("name", "member.name_taken", explain.Text("name", other.GetName()))
		}
	}
	member.Name = name
	return nil
}

// ReplaceToken drafts a member's new token, which revokes the old one.
func (s *Service) ReplaceToken(ctx context.Context, caller *rights.Caller, req *campaignv1.ReplaceTokenRequest) (*journal.Draft, error) {
	if !caller.MayActFor(req.GetMemberId()) {
		return nil, fault.New(fault.PermissionDenied, "token.not_yours")
	}
	member, err := rights.FindMember(ctx, s.Store, caller, "memberId", req.GetMemberId())
	if err != nil {
		return nil, err
	}
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_TokenReplaced{TokenReplaced: member}})
	draft.Member = member
	draft.Token = rights.NewToken()
	return draft, nil
}

// Delete drafts the removal of a player.
func (s *Service) Delete(ctx context.Context, caller *rights.Caller, req *campaignv1.DeleteMemberRequest) (*journal.Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	if caller.Is(req.GetMemberId()) {
		return nil, fault.At(fault.ForbiddenByCampaign, "memberId", "member.is_gm")
	}
	player, err := rights.FindMember(ctx, s.Store, caller, "memberId", req.GetMemberId())
	if err != nil {
		return nil, err
	}
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_MemberDeleted{MemberDeleted: player}})
	draft.DeletedMember = player.GetId()
	return draft, nil
}
