package access

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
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
	members  *members // nil unless tokens count

	needsKey       bool
	facesStrangers bool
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
		trustsNetwork:  trustsNetwork,
		trustsGateway:  config.BehindGateway && trustsNetwork,
		invitedOnly:    config.LAN && trustsNetwork,
	}, nil
}

// Intercept is a [rpc.Interceptor].
func (g *Guard) Intercept(next rpc.Handler) rpc.Handler {
	return func(ctx context.Context, call *rpc.Call) (any, error) {
		if g.invitedOnly && g.address(ctx, call).IsLoopback() {
			call.Caller = g.anonymous(ctx, call)
			return next(ctx, call)
		}
		caller, err := g.identify(ctx, call)
		lacksCredential := caller.Kind == rpc.Anonymous || errors.Is(err, errNoKey) || errors.Is(err, errNoInvite)
		if token := g.tokenFor(ctx, call); token != "" && lacksCredential {
			return g.admitMember(ctx, call, token, next)
		}
		if err != nil {
			return nil, err
		}
		call.Caller = caller
		return g.charge(ctx, call, next)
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
	if err := g.quota.check(call); err != nil {
		return nil, err
	}
	return next(ctx, call)
}

// identify tries each kind of credential in turn. A wrong one is refused even
// where none is needed, so that its holder finds out.
func (g *Guard) identify(ctx context.Context, call *rpc.Call) (rpc.Caller, error) {
	if g.trustsGateway {
		if caller, ok := rpc.ParseCaller(first(call.Header(ctx, rpc.CallerHeader))); ok {
			return caller, nil
		}
	}
	if len(g.keys) > 0 {
		if key := first(call.Header(ctx, KeyHeader)); key != "" {
			name, known := g.keys.nameOf(key)
			if !known {
				return rpc.Caller{}, errWrongKey
			}
			return rpc.Caller{Kind: rpc.KeyHolder, ID: name}, nil
		}
	}
	if g.needsKey {
		return rpc.Caller{}, errNoKey
	}
	if g.invitedOnly {
		return rpc.Caller{}, errNoInvite
	}
	return g.anonymous(ctx, call), nil
}

// anonymous identifies a caller by its address alone.
func (g *Guard) anonymous(ctx context.Context, call *rpc.Call) rpc.Caller {
	return rpc.Caller{Kind: rpc.Anonymous, ID: rateLimitKey(g.address(ctx, call))}
}

// address returns where a call comes from, beyond any trusted proxies.
func (g *Guard) address(ctx context.Context, call *rpc.Call) netip.Addr {
	address := call.Peer(ctx)
	if g.proxies.include(address) {
		address = g.proxies.client(address, call.Header(ctx, forwardedForHeader))
	}
	return address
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
