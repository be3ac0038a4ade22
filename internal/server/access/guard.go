package access

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/share"
)

// MaxOpenAnonymous is the most calls that one rate-limited address may have
// open, so that it cannot fill a service by sending slowly.
const MaxOpenAnonymous = 32

var (
	errNoKey    = fault.New(fault.Unauthenticated, "error.key_missing").With("credential", "api_key")
	errWrongKey = fault.New(fault.Unauthenticated, "error.key_wrong").With("credential", "api_key")
	errNoInvite = fault.New(fault.Unauthenticated, "error.invitation_missing").With("credential", "token")
)

// Guard tells callers apart, and holds each to its limits.
type Guard struct {
	keys     keyring
	proxies  proxies
	hosts    hostPatterns
	limiters map[rpc.CallerKind]*Limiter
	quota    quota
	tokens   *tokens // nil unless the campaign service is hosted

	needsKey       bool
	facesStrangers bool
	hasShares      bool // each caller is held to a share of what is scarce
	trustsNetwork  bool // whoever can connect may call, and not because the server is public
	trustsGateway  bool
	invitedOnly    bool // only this host may call without a member's token
}

// NewGuard returns the guard of a process that means to listen on some
// addresses. It refuses those beyond loopback unless the operator has said who may call.
func NewGuard(config Config, listening ...netip.Addr) (*Guard, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	keys, err := parseKeys(config.APIKeys)
	if err != nil {
		return nil, err
	}
	trusted, err := parseProxies(config.TrustedProxies)
	if err != nil {
		return nil, err
	}
	hosts, err := parseHosts(config.AllowedHosts)
	if err != nil {
		return nil, err
	}
	trustsNetwork := len(keys) == 0 && !config.Public
	address, exposed := config.exposed(listening)
	if exposed && trustsNetwork && !config.PrivateNetwork && !config.LAN {
		return nil, fmt.Errorf("%s is beyond loopback: give --api-keys, or say --public or --private-network", address)
	}
	facesStrangers := config.Public || config.LAN || exposed && !config.PrivateNetwork
	// A rate on loopback is the sign of a reverse proxy, by which strangers call.
	rateChosen := slices.ContainsFunc([]*float64{config.KeyRate, config.MemberRate, config.AnonymousRate}, func(rate *float64) bool {
		return rate != nil && *rate > 0
	})
	return &Guard{
		keys: keys, proxies: trusted, hosts: hosts,
		limiters: map[rpc.CallerKind]*Limiter{
			rpc.KeyHolder: NewLimiter(rateOf(config.KeyRate, facesStrangers, DefaultKeyRate), config.Burst, 0),
			rpc.Anonymous: NewLimiter(rateOf(config.AnonymousRate, facesStrangers, DefaultAnonymousRate), config.Burst, MaxOpenAnonymous),
			rpc.Member:    NewLimiter(rateOf(config.MemberRate, facesStrangers, DefaultMemberRate), config.Burst, MaxOpenMember),
		},
		quota:          newQuota(config, len(keys) > 0, facesStrangers),
		needsKey:       len(keys) > 0 && !config.Public,
		facesStrangers: facesStrangers,
		hasShares:      facesStrangers || rateChosen && !config.PrivateNetwork,
		trustsNetwork:  trustsNetwork,
		trustsGateway:  config.BehindGateway && trustsNetwork,
		invitedOnly:    config.LAN && trustsNetwork,
	}, nil
}

// Intercept is a [rpc.Interceptor].
func (g *Guard) Intercept(next rpc.Handler) rpc.Handler {
	return func(ctx context.Context, call *rpc.Call) (any, error) {
		if g.trustsGateway {
			if caller, ok := rpc.ParseCaller(first(call.Header(ctx, rpc.CallerHeader))); ok {
				call.Caller = caller
				return g.charge(ctx, call, next)
			}
		}
		address := g.address(ctx, call)
		call.Caller = rpc.Caller{Kind: rpc.Anonymous, ID: rateLimitKey(address)}
		if g.isOwnHost(address) {
			return next(ctx, call)
		}
		if g.hasShares {
			call.Caller.Holder.Network = rpc.NetworkOf(address)
		}
		if err := g.checkKey(ctx, call); err != nil {
			return nil, err
		}
		if call.Caller.Kind == rpc.KeyHolder {
			return g.charge(ctx, call, next)
		}
		if token, checked := g.tokenToCheck(ctx, call); checked {
			return g.admitMember(ctx, call, presented{token: token, from: address}, next)
		}
		switch {
		case g.needsKey:
			return nil, errNoKey
		case g.invitedOnly:
			return nil, errNoInvite
		default:
			return g.charge(ctx, call, next)
		}
	}
}

// charge counts a call against its caller's limits, and runs it if they allow.
func (g *Guard) charge(ctx context.Context, call *rpc.Call, next rpc.Handler) (any, error) {
	limiter := g.limiters[call.Caller.Kind]
	if err := limiter.Begin(call.Caller.ID); err != nil {
		return nil, err
	}
	defer limiter.End(call.Caller.ID)
	call.Allowance = limiter
	if g.countsInQuota(call) {
		return g.quota.charge(ctx, call, next)
	}
	return next(ctx, call)
}

// checkKey makes the holder of a call's key its caller. A wrong key
// is refused even where none is needed, so that its holder finds out.
func (g *Guard) checkKey(ctx context.Context, call *rpc.Call) error {
	if len(g.keys) == 0 {
		return nil
	}
	key := first(call.Header(ctx, KeyHeader))
	if key == "" {
		return nil
	}
	name, known := g.keys.nameOf(key)
	if !known {
		return errWrongKey
	}
	call.Caller = rpc.Caller{Kind: rpc.KeyHolder, ID: name}
	if g.hasShares {
		call.Caller.Holder.Account = call.Caller.String()
	}
	return nil
}

// isOwnHost tells whether an address is the computer of a server that is open to its local network.
func (g *Guard) isOwnHost(address netip.Addr) bool { return g.invitedOnly && address.IsLoopback() }

// HolderOfConnection returns whose share a connection counts against. A trusted proxy has none, since it carries everyone's calls.
func (g *Guard) HolderOfConnection(peer netip.Addr) share.Holder {
	if !g.facesStrangers || g.proxies.include(peer) || g.isOwnHost(peer) {
		return share.Holder{}
	}
	return share.Holder{Network: rpc.NetworkOf(peer)}
}

// address returns where a call comes from, beyond any trusted proxies.
func (g *Guard) address(ctx context.Context, call *rpc.Call) netip.Addr {
	address := call.Peer(ctx)
	if g.proxies.include(address) {
		address = g.proxies.client(address, call.Header(ctx, forwardedForHeader))
	}
	return address
}

// AddressOf names the address of an HTTP request for a rate limit, beyond any trusted proxies.
func (g *Guard) AddressOf(r *http.Request) string {
	return rateLimitKey(g.proxies.client(rpc.PeerOf(r), r.Header.Values(forwardedForHeader)))
}

// MayInspect tells whether a request may read metrics and profiles. Where
// strangers can reach the process, it must come from the same host or hold a key.
func (g *Guard) MayInspect(r *http.Request) bool {
	_, known := g.keys.nameOf(r.Header.Get(KeyHeader))
	return known || !g.facesStrangers || rpc.PeerOf(r).IsLoopback()
}

func first(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return values[0]
}
