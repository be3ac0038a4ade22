// Package rpc runs gRPC services behind one chain of interceptors, whether a
// call arrives over gRPC, over REST or from the same process.
//
// The chain runs before the request is read, so that a refusal costs little.
// Outermost first: request id, the policy's observers, error wording, recovery,
// deadline, the policy's guard, load shedding. Only then is the request read,
// validated and handled.
//
// Each way in has a file: grpc.go, rest.go and inprocess.go.
package rpc

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// Service is one gRPC service, ready to be hosted.
type Service struct {
	Desc  *grpc.ServiceDesc
	Impl  any
	Texts *texts.Catalog // words its errors
	// Forwarded marks a proxy for a service in another process, which
	// validates requests itself.
	Forwarded bool
	// Ready says why the service cannot answer now. Nil means that it always can.
	Ready func(context.Context) error
}

// Method is one RPC of a hosted service. For gRPC's own streams, reflection and
// health watches, the contract holds nothing but the full name.
type Method struct {
	*rpcinfo.Method

	Service *Service
	Streams bool

	unary  grpc.MethodHandler
	stream grpc.StreamHandler
	slow   bool // it may wait for a core, so its slots are apart from those of rolls
	slots  *share.Pool
	large  *share.Pool // the bytes of large requests
}

// Handler answers a call. A stream has no response: its handler returns when it ends.
type Handler func(ctx context.Context, call *Call) (any, error)

// Interceptor wraps a handler.
type Interceptor func(next Handler) Handler

// Policy is what a host does about callers. The zero value lets everyone in.
type Policy struct {
	Limits Limits
	// Observers see every call, and its error as the caller will.
	Observers []Interceptor
	// Guard sets Call.Caller, or refuses the call with an error of package fault.
	Guard Interceptor
}

// Host is a set of services and their interceptors. It is a
// [grpc.ClientConnInterface] for callers in the same process.
type Host struct {
	services []Service
	methods  map[string]*Method
	limits   Limits

	chain Handler

	streams *share.Pool
	large   *share.Pool // the bytes of large requests
	unsent  *share.Pool // the bytes of large answers
	waiting *share.Pool // the bytes of those that wait for room in unsent

	draining   atomic.Bool
	stopping   context.Context
	endStreams context.CancelFunc
}

// NewHost hosts services with no limits, observers or guard, for callers in the same process.
func NewHost(logger *slog.Logger, services ...Service) (*Host, error) {
	return Policy{}.NewHost(logger, services...)
}

// NewHost hosts services under the policy.
func (p Policy) NewHost(logger *slog.Logger, services ...Service) (*Host, error) {
	h := &Host{services: services, methods: map[string]*Method{}, limits: p.Limits}
	h.streams = share.NewPool(p.Limits.MaxStreams, quarter)
	if p.Limits.MaxInFlight > 0 {
		h.large = share.NewPool(maxLargeBytes, half)
		h.unsent = share.NewPool(maxUnsentBytes, half)
		h.waiting = share.NewPool(maxUnsentBytes, half)
	}
	h.stopping, h.endStreams = context.WithCancel(context.Background())
	for i := range services {
		if err := h.index(&services[i]); err != nil {
			return nil, err
		}
	}
	all := slices.Concat(p.Observers, []Interceptor{wordErrors(logger), recoverPanics, h.limitTime})
	if p.Guard != nil {
		all = append(all, p.Guard)
	}
	h.chain = chain(append(all, shedLoad))
	return h, nil
}

func chain(outermostFirst []Interceptor) Handler {
	handler := func(ctx context.Context, call *Call) (any, error) { return call.handle(ctx, call) }
	for _, intercept := range slices.Backward(outermostFirst) {
		handler = intercept(handler)
	}
	return handler
}

func (h *Host) index(service *Service) error {
	methods, err := rpcinfo.Methods(protoreflect.FullName(service.Desc.ServiceName))
	if err != nil {
		return err
	}
	// Each service has its own slots, so that one that hangs cannot starve the others.
	quick := share.NewPool(h.limits.MaxInFlight, half)
	// Trusted callers have shares of these too, so the pool is doubled to leave each the whole limit.
	slow := share.NewPool(half*h.limits.MaxInFlight, half)
	for _, method := range methods {
		hosted := &Method{Method: method, Service: service, slots: quick, large: h.roomFor(method)}
		if method.Costly || method.Batch != nil {
			hosted.slow = true
			hosted.slots = slow
		}
		h.methods[method.FullName] = hosted
	}
	for _, desc := range service.Desc.Methods {
		h.methods[fullName(service, desc.MethodName)].unary = desc.Handler
	}
	for _, desc := range service.Desc.Streams {
		method := h.methods[fullName(service, desc.StreamName)]
		method.stream = desc.Handler
		method.Streams = true
		method.slots = h.streams
	}
	return nil
}

// roomFor gives a method with a size limit of its own room for one such request and some small ones, apart from all the others.
func (h *Host) roomFor(method *rpcinfo.Method) *share.Pool {
	if method.MaxRequestBytes == 0 || h.large == nil {
		return h.large
	}
	return share.NewPool(method.MaxRequestBytes+2*maxLargeBytes, half)
}

func fullName(service *Service, method string) string {
	return fmt.Sprintf("/%s/%s", service.Desc.ServiceName, method)
}
