package remote

import (
	"context"
	"errors"
	"io"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/emptypb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// forwardedHeaders returns the only headers of a caller that follow its call to another process.
// The campaign service alone gets the API key, which it checks itself for managed campaigns.
func forwardedHeaders(service string) []string {
	if service == campaignv1.CampaignService_ServiceDesc.ServiceName {
		return []string{rpc.LanguageHeader, bearer.Header, access.KeyHeader}
	}
	return []string{rpc.LanguageHeader, bearer.Header}
}

// Forward returns a proxy for the named service that passes each call on to
// conn. Hosted like any service, it gives a remote one the same interceptors,
// reflection and REST routes as a local one.
func Forward(service string, conn grpc.ClientConnInterface) (rpc.Service, error) {
	methods, err := rpcinfo.Methods(protoreflect.FullName(service))
	if err != nil {
		return rpc.Service{}, err
	}
	desc := &grpc.ServiceDesc{ServiceName: service}
	for _, method := range methods {
		f := forwarder{Method: method, service: rpcinfo.ShortName(service), conn: conn, headers: forwardedHeaders(service)}
		name := string(method.Descriptor.Name())
		desc.Metadata = method.Descriptor.ParentFile().Path()
		if method.Descriptor.IsStreamingServer() {
			desc.Streams = append(desc.Streams, grpc.StreamDesc{StreamName: name, Handler: f.stream, ServerStreams: true})
		} else {
			desc.Methods = append(desc.Methods, grpc.MethodDesc{MethodName: name, Handler: f.unary})
		}
	}
	return rpc.Service{Desc: desc, Texts: texts.Shared(), Forwarded: true, Ready: readiness(conn)}, nil
}

// readiness reads a connection's state, so that a health check costs the service nothing.
func readiness(conn grpc.ClientConnInterface) func(context.Context) error {
	network, ok := conn.(*grpc.ClientConn)
	if !ok {
		return nil
	}
	network.Connect()
	return func(context.Context) error {
		if network.GetState() != connectivity.Ready {
			return errors.New("no replica is connected")
		}
		return nil
	}
}

type forwarder struct {
	*rpcinfo.Method

	service string
	conn    grpc.ClientConnInterface
	headers []string
}

//nolint:revive // grpc.MethodHandler fixes the order of the parameters.
func (f forwarder) unary(_ any, ctx context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
	request := f.Request.New().Interface()
	if err := decode(request); err != nil {
		return nil, err
	}
	// An Empty keeps every field as it came, so the answer is passed on without being decoded here.
	response := &emptypb.Empty{}
	if err := f.conn.Invoke(f.outgoing(ctx), f.FullName, request, response); err != nil {
		return nil, f.mapUnavailable(err)
	}
	return response, nil
}

func (f forwarder) stream(_ any, caller grpc.ServerStream) error {
	if err := f.relay(caller); !errors.Is(err, io.EOF) {
		return f.mapUnavailable(err)
	}
	return nil
}

func (f forwarder) relay(caller grpc.ServerStream) error {
	request := f.Request.New().Interface()
	if err := caller.RecvMsg(request); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(f.outgoing(caller.Context()))
	defer cancel()
	source, err := f.conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, f.FullName)
	if err != nil {
		return err
	}
	// A stream that failed gives io.EOF here, and its real error on receiving.
	if err := source.SendMsg(request); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if header, _ := source.Header(); header != nil {
		if err := caller.SendHeader(nil); err != nil {
			return err
		}
	}
	for {
		message := f.Response.New().Interface()
		if err := source.RecvMsg(message); err != nil {
			return err
		}
		if err := caller.SendMsg(message); err != nil {
			return err
		}
	}
}

// mapUnavailable turns a failure to reach the service into an UNAVAILABLE that has its name, and not its address.
func (f forwarder) mapUnavailable(err error) error {
	if connectionLost(err) || wrongServer(err) {
		return rpc.Unavailable(f.service)
	}
	return err
}

func (f forwarder) outgoing(ctx context.Context) context.Context {
	md := metadata.MD{}
	for _, key := range f.headers {
		for _, value := range metadata.ValueFromIncomingContext(ctx, key) {
			md.Append(key, strings.Map(printable, value))
		}
	}
	return metadata.NewOutgoingContext(ctx, md)
}

// printable replaces a character that HTTP allows in a header, but for which gRPC would fail the whole call.
func printable(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case r < ' ' || r > '~':
		return '?'
	default:
		return r
	}
}
