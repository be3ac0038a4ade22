package access

import (
	"context"
	"crypto/sha256"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const (
	// MaxOpenMember is the most calls and feeds that one rate-limited member may have open.
	MaxOpenMember = 32

	maxKnown = 1 << 14
)

// tokenUse says whether a member's token can replace a key for a call, and who then checks it.
type tokenUse int

const (
	notAccepted tokenUse = iota
	checkedByService
	checkedByGuard
)

// tokenUses accepts a token for the calls on a campaign, and for the rule calls that are not
// actions. A member must send whatever rolls or changes state through the campaign's log.
var tokenUses = sync.OnceValue(func() map[string]tokenUse {
	actions := actionRequests()
	uses := map[string]tokenUse{}
	for _, method := range rpcinfo.All() {
		name := method.FullName[1:]
		if strings.HasPrefix(name, campaignv1.CampaignService_ServiceDesc.ServiceName) {
			uses[method.FullName] = checkedByService
		} else if rpcinfo.GameOf(name) != commonv1.Game_GAME_UNSPECIFIED && !mayAct(method, actions) {
			uses[method.FullName] = checkedByGuard
		}
	}
	delete(uses, campaignv1.CampaignService_CreateCampaign_FullMethodName)
	return uses
})

// mayAct tells whether a rule call is an action, or a batch, which can hold actions.
func mayAct(method *rpcinfo.Method, actions map[protoreflect.FullName]bool) bool {
	return method.Batch != nil || actions[method.Descriptor.Input().FullName()]
}

// actionRequests returns the names of the requests that a campaign's Action can hold.
func actionRequests() map[protoreflect.FullName]bool {
	requests := map[protoreflect.FullName]bool{}
	games := (&campaignv1.Action{}).ProtoReflect().Descriptor().Fields()
	for i := range games.Len() {
		calls := games.Get(i).Message().Fields()
		for j := range calls.Len() {
			requests[calls.Get(j).Message().FullName()] = true
		}
	}
	return requests
}

// members asks the campaign service which member holds a token.
type members struct {
	campaigns campaignv1.CampaignServiceClient
	// known holds member ids by token hash. It only chooses whose limits apply: the token is still checked on every call.
	known *lru.Cache[[sha256.Size]byte, string]
}

// AdmitMembers lets the tokens of a campaign service replace a key. Where
// nobody needs a key or has a limit, there is no reason to look them up.
func (g *Guard) AdmitMembers(campaigns grpc.ClientConnInterface) {
	if g.needsKey || g.invitedOnly || g.limiters[rpc.Anonymous] != nil || g.limiters[rpc.Member] != nil {
		known, _ := lru.New[[sha256.Size]byte, string](maxKnown) // Only a size below 1 fails.
		g.members = &members{campaigns: campaignv1.NewCampaignServiceClient(campaigns), known: known}
	}
}

// tokenFor returns the call's token, if the call accepts one.
func (g *Guard) tokenFor(ctx context.Context, call *rpc.Call) string {
	if g.members == nil || tokenUses()[call.Method.FullName] == notAccepted {
		return ""
	}
	return bearer.From(call.Header(ctx, bearer.Header))
}

// admitMember runs a call that has a token and no key.
func (g *Guard) admitMember(ctx context.Context, call *rpc.Call, token string, next rpc.Handler) (any, error) {
	hash := sha256.Sum256([]byte(token))
	id, known := g.members.known.Get(hash)
	if !known {
		return g.admitNewToken(ctx, call, token, next)
	}
	call.Caller = rpc.Caller{Kind: rpc.Member, ID: id}
	response, err := g.charge(ctx, call, func(ctx context.Context, call *rpc.Call) (any, error) {
		if tokenUses()[call.Method.FullName] == checkedByGuard {
			if _, err := g.members.lookUp(ctx, call, token); err != nil && !g.toleratesOutage(err) {
				return nil, err
			}
		}
		return next(ctx, call)
	})
	if err != nil && statuses.Info(err).GetReason() == string(fault.Unauthenticated) {
		g.members.known.Remove(hash)
	}
	return response, err
}

// admitNewToken charges the look-up of a token to the caller's address, so that guessing tokens
// costs the database no more than anonymous calls would. It charges the call itself to the member.
func (g *Guard) admitNewToken(ctx context.Context, call *rpc.Call, token string, next rpc.Handler) (any, error) {
	call.Caller = g.anonymous(ctx, call)
	var memberID string
	response, err := g.charge(ctx, call, func(ctx context.Context, call *rpc.Call) (any, error) {
		id, err := g.members.lookUp(ctx, call, token)
		if g.toleratesOutage(err) {
			return next(ctx, call)
		}
		memberID = id
		return nil, err
	})
	if memberID == "" { // The call was refused, or has been answered as an anonymous one.
		return response, err
	}
	g.members.known.Add(sha256.Sum256([]byte(token)), memberID)
	call.Caller = rpc.Caller{Kind: rpc.Member, ID: memberID}
	return g.charge(ctx, call, next)
}

// toleratesOutage tells whether a call may go on although its token could not be looked up: it may if it needs none.
func (g *Guard) toleratesOutage(err error) bool {
	return !g.needsKey && !g.invitedOnly && status.Code(err) == codes.Unavailable
}

// lookUp returns the id of the member who holds a token.
func (m *members) lookUp(ctx context.Context, call *rpc.Call, token string) (string, error) {
	ctx = metadata.NewOutgoingContext(ctx, metadata.MD{rpc.LanguageHeader: call.Header(ctx, rpc.LanguageHeader)})
	membership, err := m.campaigns.GetMembership(bearer.With(ctx, token), &campaignv1.GetMembershipRequest{})
	return membership.GetMember().GetId(), err
}
