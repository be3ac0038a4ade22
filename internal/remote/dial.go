// Package remote reaches services that run in other processes.
package remote

import (
	"context"
	"fmt"
	"net"
	"strings"
	"time"

	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
)

// maxResponseBytes is above gRPC's default, since the working of a large request is larger still.
const maxResponseBytes = 32 << 20

// retryPauses are short, so that a service that is down is soon reported.
var retryPauses = []time.Duration{0, 50 * time.Millisecond, 250 * time.Millisecond}

// dial returns a connection that spreads calls over every replica behind a
// HOST:PORT, and passes on the request id, caller and trace of the call being answered.
func dial(address string, transport credentials.TransportCredentials, lookUp lookUpFunc) (*grpc.ClientConn, error) {
	address = strings.TrimPrefix(strings.TrimSpace(address), "dns:///")
	host, port, err := net.SplitHostPort(address)
	if err != nil || host == "" || port == "" {
		return nil, fmt.Errorf("%q is not HOST:PORT", address)
	}
	conn, err := grpc.NewClient(scheme+":///"+address,
		grpc.WithResolvers(replicas{host: host, port: port, lookUp: lookUp}),
		grpc.WithDefaultServiceConfig(`{"loadBalancingConfig": [{"round_robin": {}}]}`),
		grpc.WithTransportCredentials(transport),
		grpc.WithNoProxy(),
		grpc.WithIdleTimeout(0),
		grpc.WithStaticStreamWindowSize(rpc.StreamWindow),
		grpc.WithStaticConnWindowSize(rpc.ConnectionWindow),
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: 100 * time.Millisecond, Multiplier: 1.6, Jitter: 0.2, MaxDelay: time.Second},
			MinConnectTimeout: 2 * time.Second,
		}),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{
			Time: 2 * rpc.MinPingInterval, Timeout: 5 * time.Second, PermitWithoutStream: true,
		}),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxResponseBytes)),
		grpc.WithUnaryInterceptor(invoke),
		grpc.WithStreamInterceptor(openStream),
	)
	if err != nil {
		return nil, fmt.Errorf("dial %s: %w", address, err)
	}
	return conn, nil
}

// invoke sends a call again while [mayRetry] allows it. gRPC's own retries
// would give up on a replica that dies after sending its headers.
func invoke(
	ctx context.Context, method string, request, response any,
	conn *grpc.ClientConn, invoker grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	ctx = propagate(ctx)
	err := invoker(ctx, method, request, response, conn, options...)
	for _, pause := range retryPauses {
		if !mayRetry(method, err) {
			break
		}
		select {
		case <-time.After(pause):
			err = invoker(ctx, method, request, response, conn, options...)
		case <-ctx.Done():
			return err
		}
	}
	return err
}

func openStream(
	ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, streamer grpc.Streamer, options ...grpc.CallOption,
) (grpc.ClientStream, error) {
	return streamer(propagate(ctx), desc, conn, method, options...)
}

// mayRetry allows a second attempt if no service saw the first, or if a rule service was lost, since it stores nothing.
// Any other service may have written something before it was lost.
func mayRetry(method string, err error) bool {
	return wrongServer(err) || connectionLost(err) && rpcinfo.GameOf(method[1:]) != commonv1.Game_GAME_UNSPECIFIED
}

// connectionLost tells the transport's UNAVAILABLE from one that a service chose to send.
func connectionLost(err error) bool {
	return status.Code(err) == codes.Unavailable && statuses.Info(err) == nil
}

// wrongServer tells whether the call reached a server that does not host its service. Docker and Kubernetes
// give a stopped replica's address to another container, sometimes before a look-up shows that it has gone.
func wrongServer(err error) bool {
	if status.Code(err) != codes.Unimplemented {
		return false
	}
	info := statuses.Info(err)
	return info == nil || info.GetMetadata()[rpc.MissingServiceKey] != ""
}

// propagate adds the request id, the caller and the trace of the call being answered to an outgoing call.
func propagate(ctx context.Context) context.Context {
	if call := rpc.CallFrom(ctx); call != nil {
		ctx = metadata.AppendToOutgoingContext(ctx, rpc.RequestIDHeader, call.ID, rpc.CallerHeader, call.Caller.Encode())
	}
	if trace.SpanContextFromContext(ctx).IsValid() {
		parent := propagation.MapCarrier{}
		propagation.TraceContext{}.Inject(ctx, parent)
		for name, value := range parent {
			ctx = metadata.AppendToOutgoingContext(ctx, name, value)
		}
	}
	return ctx
}
