package rpc

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/share"
)

// RequestIDHeader carries a call's id. It comes back as a header on REST, and
// as a trailer on gRPC, where a response header would turn the client's retries off.
const RequestIDHeader = "x-request-id"

// CallerHeader is how a gateway tells a service who is calling.
const CallerHeader = "paravent-caller"

// CallerKind says how a caller is known.
type CallerKind string

// The kinds of caller.
const (
	Anonymous CallerKind = "anonymous" // by network address alone
	KeyHolder CallerKind = "key"       // by the name of an API key
	Member    CallerKind = "member"    // by the id of a campaign's member, whose token it holds
)

// Caller is who is calling. It holds no secret, so it may be logged.
type Caller struct {
	Kind CallerKind
	ID   string
	// Holder names the shares that its calls count against. It is zero for a trusted caller.
	Holder share.Holder
}

// String returns a form for logs, such as "key:bot".
func (c Caller) String() string { return string(c.Kind) + ":" + c.ID }

// Encode returns the form that [ParseCaller] reads: that of String, then any holder's names, after commas.
func (c Caller) Encode() string {
	if c.Holder.Trusted() {
		return c.String()
	}
	return strings.Join([]string{c.String(), c.Holder.Network, c.Holder.Account, c.Holder.Member}, ",")
}

// ParseCaller reads what [Caller.Encode] wrote.
func ParseCaller(text string) (Caller, bool) {
	var holder share.Holder
	name, rest, _ := strings.Cut(text, ",")
	holder.Network, rest, _ = strings.Cut(rest, ",")
	holder.Account, holder.Member, _ = strings.Cut(rest, ",")
	kind, id, ok := strings.Cut(name, ":")
	return Caller{Kind: CallerKind(kind), ID: id, Holder: holder}, ok && kind != ""
}

// Call is one RPC on its way through the interceptors. Every RPC here has
// exactly one request, so unary calls and streams share one chain.
type Call struct {
	ID      string
	Method  *Method
	Caller  Caller        // set by the guard
	Request proto.Message // nil until the interceptors have admitted the call
	// Allowance is set by the guard, which has counted the request as one call. It may be nil.
	Allowance Allowance

	host     *Host
	rest     *http.Request // nil unless the call came over REST
	handle   Handler       // reads the request and answers it, after the interceptors
	kept     *keptSlot     // nil unless its slot outlasts its handler
	reserved int64         // its share of the host's bytes for large requests
	received int           // the size of its request, once that has all arrived
	prefix   [5]byte       // of a gRPC request: whether it is compressed, then its size
}

// HolderOrMethod returns the caller's holder, or for a trusted caller, one that stands for its calls of this method.
// It is for work so costly that even a trusted backend's backlog must not hold up other callers, or its own other calls.
func (c *Call) HolderOrMethod() share.Holder {
	if c.Caller.Holder.Trusted() {
		return share.Holder{Account: c.Caller.ID + c.Method.FullName}
	}
	return c.Caller.Holder
}

// Allowance is a rate limit.
type Allowance interface {
	// SpendBatch counts all but the first of a batch's calls against a caller, or refuses the batch.
	SpendBatch(caller string, calls int) error
}

type callKey struct{}

// CallFrom returns the call that ctx belongs to, or nil.
func CallFrom(ctx context.Context) *Call {
	call, _ := ctx.Value(callKey{}).(*Call)
	return call
}

// Header returns the values of one of the call's headers, named in lower case.
func (c *Call) Header(ctx context.Context, name string) []string {
	if c.rest != nil {
		return c.rest.Header.Values(name)
	}
	return metadata.ValueFromIncomingContext(ctx, name)
}

// Peer returns the other end of the call's connection. It comes from the
// socket, so no caller can forge it.
func (c *Call) Peer(ctx context.Context) netip.Addr {
	if c.rest != nil {
		return PeerOf(c.rest)
	}
	return grpcPeer(ctx)
}

func grpcPeer(ctx context.Context) netip.Addr {
	if p, ok := peer.FromContext(ctx); ok {
		if address, ok := p.Addr.(*net.TCPAddr); ok {
			return address.AddrPort().Addr().Unmap()
		}
	}
	return netip.Addr{}
}

// PeerOf returns the other end of a request's connection.
func PeerOf(r *http.Request) netip.Addr {
	address, _ := netip.ParseAddrPort(r.RemoteAddr)
	return address.Addr().Unmap()
}

// NetworkOf names the share that an address counts in. One IPv6 subscriber may be given a whole /48.
func NetworkOf(address netip.Addr) string {
	if address.Is6() {
		network, _ := address.Prefix(48)
		return network.String()
	}
	return address.String()
}

// RequestID returns the id that a caller offers if it is safe in logs and
// headers, and a new one otherwise.
func RequestID(offered []string) string {
	const longest = 64
	if len(offered) > 0 && offered[0] != "" && len(offered[0]) <= longest && !strings.ContainsFunc(offered[0], invalidInID) {
		return offered[0]
	}
	var id [12]byte
	binary.BigEndian.PutUint64(id[:], rand.Uint64())
	binary.BigEndian.PutUint32(id[8:], rand.Uint32())
	return hex.EncodeToString(id[:])
}

func invalidInID(r rune) bool {
	valid := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || strings.ContainsRune("-_.:", r)
	return !valid
}

// run takes a call through the whole chain.
func (h *Host) run(ctx context.Context, call *Call) (any, error) {
	call.host = h
	return h.chain(context.WithValue(ctx, callKey{}, call), call)
}
