package rpc

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	_ "google.golang.org/grpc/encoding/gzip" // Callers may compress. This registers the name.
	protocodec "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/grpc/tap"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/texts"
)

const (
	// MinPingInterval is the shortest keepalive interval that a client may use. A shorter one gets a GOAWAY.
	MinPingInterval = 5 * time.Second
	// connectionAge makes clients look up a name again, and so find new replicas. It ends no call.
	connectionAge = 2 * time.Minute
	// maxBuiltinBytes bounds the only requests that grpc-go reads itself, those of health and reflection.
	maxBuiltinBytes = 4 << 10
	// streamWorkers are goroutines that serve call after call: a new one would spend a
	// sixth of its call growing its stack. When all are busy, a call gets a new one.
	streamWorkers = 64
)

// With fixed flow-control windows, gRPC sends no pings to estimate the bandwidth.
// A stream's window still widens for a larger message, once that is being read.
const (
	StreamWindow     = 64 << 10
	ConnectionWindow = 1 << 20
)

// builtinStreams are the streams of health and reflection. They pass the interceptors too.
var builtinStreams = []string{
	grpc_health_v1.Health_Watch_FullMethodName,
	grpc_reflection_v1.ServerReflection_ServerReflectionInfo_FullMethodName,
	grpc_reflection_v1alpha.ServerReflection_ServerReflectionInfo_FullMethodName,
}

// grpcHandlers pass the calls of a gRPC server to a host.
type grpcHandlers struct {
	*Host

	builtin map[string]*Method
}

// NewGRPCServer returns a server of the host's services, with health and reflection.
func (h *Host) NewGRPCServer(options ...grpc.ServerOption) *grpc.Server {
	handlers := grpcHandlers{Host: h, builtin: map[string]*Method{}}
	for _, name := range builtinStreams {
		handlers.builtin[name] = &Method{
			Method: &rpcinfo.Method{FullName: name}, Service: &Service{Texts: texts.Shared()}, Streams: true, slots: h.streams,
		}
	}
	if h.limits.MaxInFlight > 0 && h.limits.MaxStreams > 0 {
		// Well above our limits: past this one a client waits, and is told nothing.
		options = append(options, grpc.MaxConcurrentStreams(uint32(1024+3*len(h.services)*h.limits.MaxInFlight+h.limits.MaxStreams)))
	}
	server := grpc.NewServer(append(options,
		grpc.MaxRecvMsgSize(maxBuiltinBytes),
		grpc.NumStreamWorkers(streamWorkers),
		grpc.StaticStreamWindowSize(StreamWindow),
		grpc.StaticConnWindowSize(ConnectionWindow),
		grpc.MaxHeaderListSize(MaxHeaderBytes),
		grpc.ForceServerCodecV2(answerCodec{encoding.GetCodecV2(protocodec.Name)}),
		grpc.KeepaliveParams(keepalive.ServerParameters{MaxConnectionAge: connectionAge, Time: time.Minute}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: MinPingInterval, PermitWithoutStream: true}),
		grpc.InTapHandle(handlers.limitContext),
		grpc.StreamInterceptor(handlers.stream),
		grpc.UnknownServiceHandler(handlers.refuseUnknown),
	)...)
	for _, service := range h.services {
		desc := *service.Desc
		desc.Methods = nil
		for _, method := range service.Desc.Methods {
			method.Handler = handlers.unary(h.methods[fullName(&service, method.MethodName)])
			desc.Methods = append(desc.Methods, method)
		}
		server.RegisterService(&desc, service.Impl)
	}
	h.registerHealth(server)
	reflection.Register(server)
	return server
}

// limitContext limits a call's life in the transport, the only place that can
// interrupt the wait for a message that never comes.
func (g grpcHandlers) limitContext(ctx context.Context, info *tap.Info) (context.Context, error) {
	method := g.methods[info.FullMethodName]
	switch {
	case g.builtin[info.FullMethodName] != nil:
		ctx, cancel := context.WithCancel(ctx)
		unregister := context.AfterFunc(g.stopping, cancel)
		context.AfterFunc(ctx, func() { unregister() })
		return ctx, nil
	case (method == nil || !method.Streams) && g.needsTimeout(ctx):
		ctx, cancel := context.WithTimeout(ctx, g.limits.CallTimeout)
		_ = cancel // The transport cancels the parent when the call ends.
		return ctx, nil
	default:
		return ctx, nil
	}
}

// serve runs a call. It sends the request id back only if the call fails or the caller offered one.
// A trailer costs a tenth of a call, and by default a success leaves no line in the logs.
func (g grpcHandlers) serve(ctx context.Context, method *Method, handle Handler) (any, error) {
	offered := metadata.ValueFromIncomingContext(ctx, RequestIDHeader)
	call := &Call{ID: RequestID(offered), Method: method, handle: handle}
	response, err := g.run(ctx, call)
	if err != nil || len(offered) > 0 {
		_ = grpc.SetTrailer(ctx, metadata.Pairs(RequestIDHeader, call.ID)) // It fails only once the caller has gone.
	}
	return response, err
}

func (g grpcHandlers) unary(method *Method) grpc.MethodHandler {
	return func(impl any, ctx context.Context, _ func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
		return g.serve(ctx, method, func(ctx context.Context, call *Call) (any, error) {
			answer, err := method.unary(impl, ctx, func(into any) error { return call.readGRPC(ctx, into) }, nil)
			if err != nil {
				return nil, err
			}
			call.followAnswers(ctx)
			return call.reserveGRPC(ctx, answer)
		})
	}
}

func (g grpcHandlers) stream(impl any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	if method := g.builtin[info.FullMethod]; method != nil {
		var ended error // Kept out of the chain, which would turn gRPC's own status into INTERNAL.
		_, refused := g.serve(stream.Context(), method, func(ctx context.Context, call *Call) (any, error) {
			call.followAnswers(ctx)
			ended = handler(impl, reservingStream{ServerStream: stream, call: call})
			if errors.Is(ended, ErrOverloaded) {
				return nil, ended
			}
			return nil, nil
		})
		return cmp.Or(refused, ended)
	}
	method := g.methods[info.FullMethod]
	if method == nil {
		return handler(impl, stream)
	}
	_, err := g.serve(stream.Context(), method, func(ctx context.Context, call *Call) (any, error) {
		if err := call.readGRPC(ctx, method.Request.New().Interface()); err != nil {
			return nil, err
		}
		call.followAnswers(ctx)
		return nil, call.handleStream(ctx, reservingStream{ServerStream: stream, call: call})
	})
	return err
}

// MissingServiceKey is the metadata by which UNKNOWN_METHOD names a service that this process does not host at all.
const MissingServiceKey = "missingService"

func (g grpcHandlers) refuseUnknown(_ any, stream grpc.ServerStream) error {
	name, _ := grpc.MethodFromServerStream(stream)
	refusal := unknownMethod(name)
	service, _, _ := strings.Cut(strings.TrimPrefix(name, "/"), "/")
	if !slices.ContainsFunc(g.services, func(hosted Service) bool { return hosted.Desc.ServiceName == service }) {
		refusal = refusal.With(MissingServiceKey, spelling.Clip(strings.ToValidUTF8(service, "")))
	}
	lang, _ := Language(stream.Context(), nil)
	return statuses.From(refusal, texts.Shared(), lang).Err()
}
