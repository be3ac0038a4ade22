// Package rights says who a caller is, and what they may read and do.
package rights

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Request is any request about one campaign.
type Request interface {
	proto.Message
	GetCampaignId() string
}

// Call is a request, with the token and the language that came with it.
type Call struct {
	Request  Request
	Token    string
	Language texts.Language
}

// RequestID returns the request's idempotency key, or "".
func (c Call) RequestID() string {
	if r, ok := c.Request.(interface{ GetRequestId() string }); ok {
		return r.GetRequestId()
	}
	return ""
}

func (c Call) asMemberID() string {
	if r, ok := c.Request.(interface{ GetAsMemberId() string }); ok {
		return r.GetAsMemberId()
	}
	return ""
}

// Caller is the sender of a call, with their campaign as it stood when they were authorized.
// Its Member is the one in whose name they act, and whose rights they have.
type Caller struct {
	*store.Table

	Author   campaignv1.Author
	Language texts.Language
}

// NewToken returns a member's token. Its prefix lets people and secret scanners tell what it is.
func NewToken() string { return "pvm_" + chain.Random(24) }

// Identify finds the campaign that a token opens, and its holder.
func Identify(ctx context.Context, db *store.Store, token string, request store.Request) (*store.Table, error) {
	if token == "" {
		return nil, fault.New(fault.Unauthenticated, "token.missing").With("credential", "token")
	}
	table, err := db.Table(ctx, chain.Hash(token), request)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fault.New(fault.Unauthenticated, "token.unknown").With("credential", "token")
	}
	return table, err
}

// Authorize checks a call's token against the campaign that it names, and applies its asMemberId.
func Authorize(ctx context.Context, db *store.Store, call Call) (*Caller, error) {
	memberID := call.asMemberID()
	table, err := Identify(ctx, db, call.Token, store.Request{ID: call.RequestID(), MemberID: memberID})
	if err != nil {
		return nil, err
	}
	if table.Campaign.GetId() != call.Request.GetCampaignId() {
		return nil, fault.New(fault.PermissionDenied, "token.other_campaign")
	}
	caller := &Caller{Table: table, Author: campaignv1.Author_AUTHOR_ACTOR, Language: call.Language}
	if memberID == "" || caller.Is(memberID) {
		return caller, nil
	}
	if err := caller.RequireGM("asMemberId"); err != nil {
		return nil, err
	}
	caller.Author = campaignv1.Author_AUTHOR_GM
	caller.Member, err = FindMember(ctx, db, caller, "asMemberId", memberID)
	return caller, err
}

// FindMember returns the member of the caller's campaign whom a request names in field.
func FindMember(ctx context.Context, db *store.Store, caller *Caller, field, id string) (*campaignv1.Member, error) {
	member, err := db.Member(ctx, caller.Campaign.GetId(), id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fault.At(fault.NotFound, field, "member.unknown", explain.Text("got", spelling.Clip(id)))
	}
	return member, err
}
