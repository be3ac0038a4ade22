// Package serve runs gRPC services behind one chain of interceptors, whether a
// call arrives over the network or from the same process.
package serve

import (
	"context"
	"fmt"
	"log/slog"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/contract"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// MaxRequestBytes is the size limit of a request, on every transport.
const MaxRequestBytes = 1 << 20

// Service is one gRPC service, ready to be hosted.
type Service struct {
	Desc  *grpc.ServiceDesc
	Impl  any
	Texts *texts.Catalog // words its errors
	// Forwarded marks a stand-in for a service in another process, which
	// validates requests itself.
	Forwarded bool
}

// Method is one RPC of a hosted service.
type Method struct {
	*contract.Method

	Service *Service

	unary  grpc.MethodHandler
	stream grpc.StreamHandler
}

// Call is one RPC on its way through the interceptors. Every RPC here has
// exactly one request, so unary calls and streams share one chain.
type Call struct {
	Method  *Method
	Request proto.Message

	handle grpc.UnaryHandler
}

// Handler answers a call. A stream has no response: its handler returns when it ends.
type Handler func(ctx context.Context, call *Call) (any, error)

// Interceptor wraps a handler. It may return plain errors of package fault.
type Interceptor func(next Handler) Handler

// Host is a set of services and their interceptors. It is a
// [grpc.ClientConnInterface] for callers in the same process.
type Host struct {
	services []Service
	methods  map[string]*Method
	chain    Handler
}

// NewHost puts services behind the interceptors.
func NewHost(logger *slog.Logger, services ...Service) (*Host, error) {
	h := &Host{services: services, methods: map[string]*Method{}}
	for i := range services {
		if err := h.index(&services[i]); err != nil {
			return nil, err
		}
	}
	h.chain = func(ctx context.Context, call *Call) (any, error) { return call.handle(ctx, call.Request) }
	outermostFirst := []Interceptor{wordErrors(logger), recoverPanics, validateRequest}
	for _, intercept := range slices.Backward(outermostFirst) {
		h.chain = intercept(h.chain)
	}
	return h, nil
}

func (h *Host) index(service *Service) error {
	methods, err := contract.Methods(protoreflect.FullName(service.Desc.ServiceName))
	if err != nil {
		return err
	}
	for _, method := range methods {
		h.methods[method.FullName] = &Method{Method: method, Service: service}
	}
	for _, desc := range service.Desc.Methods {
		h.methods[fullName(service, desc.MethodName)].unary = desc.Handler
	}
	for _, desc := range service.Desc.Streams {
		h.methods[fullName(service, desc.StreamName)].stream = desc.Handler
	}
	return nil
}

func fullName(service *Service, method string) string {
	return fmt.Sprintf("/%s/%s", service.Desc.ServiceName, method)
}

func (h *Host) interceptUnary(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	method, ours := h.methods[info.FullMethod]
	message, _ := request.(proto.Message)
	if !ours {
		return handler(ctx, request) // health
	}
	return h.chain(ctx, &Call{Method: method, Request: message, handle: handler})
}

func (h *Host) interceptStream(impl any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	method, ours := h.methods[info.FullMethod]
	if !ours {
		return handler(impl, stream) // health and reflection
	}
	request := method.Request.New().Interface()
	if err := stream.RecvMsg(request); err != nil {
		return err
	}
	_, err := h.chain(stream.Context(), &Call{Method: method, Request: request, handle: func(ctx context.Context, _ any) (any, error) {
		return nil, handler(impl, &receivedStream{ServerStream: stream, ctx: ctx, request: request})
	}})
	return err
}

// receivedStream hands a stream's handler the request that the interceptors have already read.
type receivedStream struct {
	grpc.ServerStream

	ctx     context.Context
	request proto.Message
}

func (s *receivedStream) Context() context.Context { return s.ctx }

func (s *receivedStream) RecvMsg(into any) error { return copyMessage(into, s.request) }
