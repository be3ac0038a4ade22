package rpc

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding"
	_ "google.golang.org/grpc/encoding/gzip" // Callers may compress. maxFrameBytes bounds the inflated size.
	protocodec "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/tap"
	"google.golang.org/protobuf/proto"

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
	// grpc-go refuses a message past its own limit in its own words, so that limit sits above ours.
	maxFrameBytes = 2 * MaxRequestBytes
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
			Method: &rpcinfo.Method{FullName: name}, Service: &Service{Texts: texts.Shared()}, Streams: true, slots: &h.streams,
		}
	}
	if h.limits.MaxInFlight > 0 && h.limits.MaxStreams > 0 {
		// Well above our limits: past this one a client waits, and is told nothing.
		options = append(options, grpc.MaxConcurrentStreams(uint32(1024+len(h.services)*h.limits.MaxInFlight+h.limits.MaxStreams)))
	}
	server := grpc.NewServer(append(options,
		grpc.MaxRecvMsgSize(maxFrameBytes),
		grpc.NumStreamWorkers(streamWorkers),
		grpc.StaticStreamWindowSize(StreamWindow),
		grpc.StaticConnWindowSize(ConnectionWindow),
		grpc.MaxHeaderListSize(MaxHeaderBytes),
		grpc.ForceServerCodecV2(frameCodec{encoding.GetCodecV2(protocodec.Name)}),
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
	grpc_health_v1.RegisterHealthServer(server, healthServer{host: h})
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
	return func(impl any, ctx context.Context, receive func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
		return g.serve(ctx, method, func(ctx context.Context, call *Call) (any, error) {
			if method.RequestLimit() > MaxRequestBytes {
				return method.unary(impl, ctx, func(into any) error { return call.readOversized(ctx, into) }, nil)
			}
			return method.unary(impl, ctx, func(into any) error { return call.readGRPC(receive, into) }, nil)
		})
	}
}

func (g grpcHandlers) stream(impl any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	if method := g.builtin[info.FullMethod]; method != nil {
		var ended error // Kept out of the chain, which would turn gRPC's own status into INTERNAL.
		_, refused := g.serve(stream.Context(), method, func(context.Context, *Call) (any, error) {
			ended = handler(impl, stream)
			return nil, nil
		})
		return cmp.Or(refused, ended)
	}
	method := g.methods[info.FullMethod]
	if method == nil {
		return handler(impl, stream)
	}
	_, err := g.serve(stream.Context(), method, func(ctx context.Context, call *Call) (any, error) {
		receive := func(into any) error { return g.receiveInTime(stream, into) }
		if err := call.readGRPC(receive, method.Request.New().Interface()); err != nil {
			return nil, err
		}
		return nil, call.handleStream(ctx, stream)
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

// frame is a request that has arrived and is not decoded yet. If the codec
// decoded it, grpc-go would answer a bad one itself, with INTERNAL.
type frame struct{ mem.Buffer }

type frameCodec struct{ encoding.CodecV2 }

func (c frameCodec) Unmarshal(data mem.BufferSlice, into any) error {
	if f, ok := into.(*frame); ok {
		f.Buffer = data.MaterializeToBuffer(mem.DefaultBufferPool())
		return nil
	}
	return c.CodecV2.Unmarshal(data, into)
}

// readGRPC receives, decodes and validates the call's request.
func (c *Call) readGRPC(receive func(any) error, into any) error {
	var f frame
	if err := receive(&f); err != nil {
		return receiveFailure(err)
	}
	defer f.Free()
	if err := c.Reserve(int64(f.Len())); err != nil {
		return err
	}
	return c.decodeGRPC(f.ReadOnlyData(), into)
}

func (c *Call) decodeGRPC(data []byte, into any) error {
	message, _ := into.(proto.Message)
	if err := proto.Unmarshal(data, message); err != nil {
		return Unreadable(err.Error())
	}
	return c.accept(message)
}

// receiveFailure returns INVALID_ARGUMENT if the request cannot be read. grpc-go has
// already answered the caller, so this is for logs and metrics.
func receiveFailure(err error) error {
	switch status.Code(err) {
	case codes.Internal, codes.ResourceExhausted:
		return Unreadable(status.Convert(err).Message())
	default:
		return err
	}
}
