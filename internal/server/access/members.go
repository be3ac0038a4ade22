package access

import (
	"context"
	"errors"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// MaxOpenMember is the most calls and feeds that one rate-limited member may have open.
const MaxOpenMember = 32

// TokenUse says whether a member's token can replace a key for a call, and who then checks it.
type TokenUse int

// The uses of a token.
const (
	NotAccepted TokenUse = iota
	CheckedByService
	CheckedByGuard
)

// Campaigns is what a guard must know of the campaign service.
type Campaigns struct {
	Service   string              // its full name
	Creation  string              // the full name of the call that counts against the quota
	TokenUses map[string]TokenUse // by a call's full name
	// LookUp asks the service on conn who holds the token in ctx's outgoing metadata.
	LookUp func(ctx context.Context, conn grpc.ClientConnInterface) (campaign, member string, err error)
}

// AdmitMembers has the tokens of a campaign service checked before a call takes a slot, and lets them replace a key.
func (g *Guard) AdmitMembers(campaigns *Campaigns, conn grpc.ClientConnInterface) {
	g.tokens = newTokens(campaigns, conn)
}

// tokenToCheck returns the token of a call that has no key, and whether the guard must check it.
func (g *Guard) tokenToCheck(ctx context.Context, call *rpc.Call) (token string, checked bool) {
	if g.tokens == nil {
		return "", false
	}
	use := g.tokens.campaigns.TokenUses[call.Method.FullName]
	// On a rule call, a token only says who may call and whose rate applies.
	matters := !g.admitsAnonymous() || g.limiters[rpc.Anonymous] != nil || g.limiters[rpc.Member] != nil
	if use == NotAccepted || use == CheckedByGuard && !matters {
		return "", false
	}
	token = bearer.From(call.Header(ctx, bearer.Header))
	// A campaign's call with no token is refused in the service's words, unless the lack of a key comes first.
	return token, token != "" || use == CheckedByService && g.admitsAnonymous()
}

func (g *Guard) admitsAnonymous() bool { return !g.needsKey && !g.invitedOnly }

// admitMember runs a call that has no key, and so far an anonymous caller.
func (g *Guard) admitMember(ctx context.Context, call *rpc.Call, token presented, next rpc.Handler) (any, error) {
	holder, known := g.tokens.recall(token)
	if !known {
		return g.admitNewToken(ctx, call, token, next)
	}
	g.setMember(call, holder)
	response, err := g.charge(ctx, call, func(ctx context.Context, call *rpc.Call) (any, error) {
		if g.tokens.campaigns.TokenUses[call.Method.FullName] == CheckedByGuard {
			if _, err := g.tokens.lookUp(ctx, call, token); err != nil && !g.toleratesOutage(err) {
				return nil, err
			}
		}
		return next(ctx, call)
	})
	// A call may fail before the service reads its token. If such calls left a revoked token known, it could spend its member's allowance.
	if err != nil && (holder.isStale() || statuses.ReasonOf(err) == fault.Unauthenticated) {
		g.tokens.forget(token)
	}
	return response, err
}

// admitNewToken charges the look-up of a token to the caller's address, so that guessing tokens
// costs the database no more than anonymous calls would. It charges the call itself to the member.
func (g *Guard) admitNewToken(ctx context.Context, call *rpc.Call, token presented, next rpc.Handler) (any, error) {
	var holder membership
	response, err := g.charge(ctx, call, func(ctx context.Context, call *rpc.Call) (any, error) {
		found, err := g.tokens.lookUp(ctx, call, token)
		if err != nil && g.toleratesOutage(err) {
			return next(ctx, call)
		}
		holder = found
		return nil, err
	})
	if holder.member == "" { // The call was refused, or has been answered as an anonymous one.
		return response, err
	}
	g.setMember(call, holder)
	return g.charge(ctx, call, next)
}

// setMember leaves the caller in its network's share, so that the members whom one address has made count together.
func (g *Guard) setMember(call *rpc.Call, holder membership) {
	call.Caller.Kind = rpc.Member
	call.Caller.ID = holder.member
	if g.hasShares {
		call.Caller.Holder.Account = holder.campaign
		call.Caller.Holder.Member = holder.member
	}
}

// toleratesOutage tells whether a call may go on although its token could not be looked up: it may if it needs none.
// A call on a campaign still has its token checked by the service. Too many look-ups are no outage, or a flood would skip the check.
func (g *Guard) toleratesOutage(err error) bool {
	return g.admitsAnonymous() && status.Code(err) != codes.Unauthenticated && !errors.Is(err, rpc.ErrOverloaded)
}
