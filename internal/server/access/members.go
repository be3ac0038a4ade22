package access

import (
	"context"
	"crypto/sha256"
	"errors"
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

// opening is what a member's token does for a call.
type opening int

const (
	closed        opening = iota
	campaignRoute         // the service checks the token itself
	ruleCall              // nothing behind the guard looks at the token
)

// openings holds each campaign's routes, and the rule calls that are not
// actions: whatever rolls or changes state, a member does in the log.
var openings = sync.OnceValue(func() map[string]opening {
	actions := map[protoreflect.FullName]bool{}
	for games, i := (&campaignv1.Action{}).ProtoReflect().Descriptor().Fields(), 0; i < games.Len(); i++ {
		for calls, j := games.Get(i).Message().Fields(), 0; j < calls.Len(); j++ {
			actions[calls.Get(j).Message().FullName()] = true
		}
	}
	open := map[string]opening{}
	for _, method := range rpcinfo.All() {
		name := method.FullName[1:]
		if strings.HasPrefix(name, campaignv1.CampaignService_ServiceDesc.ServiceName) {
			open[method.FullName] = campaignRoute
		} else if rpcinfo.GameOf(name) != commonv1.Game_GAME_UNSPECIFIED && !actions[method.Descriptor.Input().FullName()] {
			open[method.FullName] = ruleCall
		}
	}
	delete(open, campaignv1.CampaignService_CreateCampaign_FullMethodName)
	return open
})

// members asks the campaign service whose a token is.
type members struct {
	campaigns campaignv1.CampaignServiceClient
	// known only picks the allowance that a call is charged to. It lets nobody in.
	known *lru.Cache[[sha256.Size]byte, string]
}

// AdmitMembers lets the tokens of a campaign service stand in for a key. Where
// nobody needs a key or has a limit, there is no reason to ask whose they are.
func (g *Guard) AdmitMembers(campaigns grpc.ClientConnInterface) {
	if g.needsKey || g.limiters[rpc.Anonymous] != nil || g.limiters[rpc.Member] != nil {
		known, _ := lru.New[[sha256.Size]byte, string](maxKnown) // Only a size below 1 fails.
		g.members = &members{campaigns: campaignv1.NewCampaignServiceClient(campaigns), known: known}
	}
}

// tokenFor returns the call's token, if the call is one that a token opens.
func (g *Guard) tokenFor(ctx context.Context, call *rpc.Call) string {
	if g.members == nil || openings()[call.Method.FullName] == closed {
		return ""
	}
	return bearer.From(call.Header(ctx, bearer.Header))
}

// admitMember charges a token that it has not met to the caller's address, so
// that guessing costs the database no more than a stranger's calls would.
func (g *Guard) admitMember(ctx context.Context, call *rpc.Call, token string, next rpc.Handler) (any, error) {
	hash := sha256.Sum256([]byte(token))
	id, known := g.members.known.Get(hash)
	if call.Caller = (rpc.Caller{Kind: rpc.Member, ID: id}); !known {
		call.Caller = g.stranger(ctx, call)
	}
	response, err := g.charge(ctx, call, func(ctx context.Context, call *rpc.Call) (any, error) {
		if known && openings()[call.Method.FullName] == campaignRoute {
			return next(ctx, call)
		}
		id, err := g.members.whose(ctx, call, token)
		switch {
		case err == nil && !known:
			g.members.known.Add(hash, id)
			call.Caller = rpc.Caller{Kind: rpc.Member, ID: id}
			return nil, errMet
		case err == nil || !g.needsKey && status.Code(err) == codes.Unavailable: // Anyone may call, so an outage bars nobody.
			return next(ctx, call)
		default:
			return nil, err
		}
	})
	if errors.Is(err, errMet) {
		return g.charge(ctx, call, next)
	}
	if err != nil && statuses.Info(err).GetReason() == string(fault.Unauthenticated) {
		g.members.known.Remove(hash)
	}
	return response, err
}

// errMet hands a call over from its address's allowance to its member's.
var errMet = errors.New("the token is now known")

func (m *members) whose(ctx context.Context, call *rpc.Call, token string) (string, error) {
	ctx = metadata.NewOutgoingContext(ctx, metadata.MD{rpc.LanguageHeader: call.Header(ctx, rpc.LanguageHeader)})
	membership, err := m.campaigns.GetMembership(bearer.With(ctx, token), &campaignv1.GetMembershipRequest{})
	return membership.GetMember().GetId(), err
}
