package remote

import (
	"context"
	"errors"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/testkit/stubs"
	"github.com/paravent-rpg/paravent/internal/texts"
)

const ruleCall = mountedv1.MountedService_ListPacks_FullMethodName

// replica answers any method, and counts its calls.
type replica struct {
	address string
	calls   atomic.Int32
}

func startReplica(t *testing.T, address string, failure func(call int32) error) *replica {
	r := &replica{}
	r.address = stubs.Listen(t, grpc.NewServer(grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
		if err := failure(r.calls.Add(1)); err != nil {
			_ = stream.SendHeader(nil) // The worst case: gRPC itself would no longer retry.
			return err
		}
		return stream.SendMsg(&emptypb.Empty{})
	})), address)
	return r
}

func never(int32) error { return nil }

func connect(t *testing.T, address string, lookUp lookUpFunc) *grpc.ClientConn {
	t.Helper()
	conn, err := dial(address, insecure.NewCredentials(), lookUp)
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

func call(t *testing.T, conn *grpc.ClientConn, method string) error {
	return conn.Invoke(t.Context(), method, &emptypb.Empty{}, &emptypb.Empty{})
}

func TestACallIsSentAgainOnlyIfThatIsSafe(t *testing.T) {
	lostReplica := status.Error(codes.Unavailable, "connection reset")
	overloaded := statuses.From(fault.New(fault.Overloaded, "error.overloaded"), texts.Shared(), texts.English).Err()
	unknown := fault.New(fault.UnknownMethod, "error.internal")
	oldVersion := statuses.From(unknown, texts.Shared(), texts.English).Err()
	otherService := statuses.From(unknown.With(rpc.MissingServiceKey, "campaign"), texts.Shared(), texts.English).Err()
	for name, c := range map[string]struct {
		method         string
		failure        error
		failures, sent int32
		want           codes.Code
	}{
		"lost once":      {ruleCall, lostReplica, 1, 2, codes.OK},
		"lost for good":  {ruleCall, lostReplica, 99, 4, codes.Unavailable},
		"overloaded":     {ruleCall, overloaded, 1, 1, codes.Unavailable},
		"an old version": {ruleCall, oldVersion, 1, 1, codes.Unimplemented},
		"wrong server":   {campaignv1.CampaignService_CreateCampaign_FullMethodName, otherService, 1, 2, codes.OK},
		"it may be done": {campaignv1.CampaignService_CreateCampaign_FullMethodName, lostReplica, 1, 1, codes.Unavailable},
	} {
		r := startReplica(t, "127.0.0.1:0", func(call int32) error {
			if call <= c.failures {
				return c.failure
			}
			return nil
		})
		assert.Equal(t, c.want, status.Code(call(t, connect(t, r.address, net.DefaultResolver.LookupHost), c.method)), name)
		assert.Equal(t, c.sent, r.calls.Load(), name)
	}
}

func TestANameIsFollowedAsItComesAndGoes(t *testing.T) {
	t.Parallel()
	first := startReplica(t, "127.0.0.1:0", never)
	_, port, err := net.SplitHostPort(first.address)
	require.NoError(t, err)
	var named atomic.Pointer[[]string]
	var failedLookUps atomic.Int32
	conn := connect(t, "dns:///mounted:"+port, func(context.Context, string) ([]string, error) {
		if addresses := named.Load(); addresses != nil {
			if len(*addresses) == 0 {
				return nil, &net.DNSError{Err: "no such host", IsNotFound: true}
			}
			return *addresses, nil
		}
		failedLookUps.Add(1)
		return nil, errors.New("server misbehaving")
	})
	eventually := func(what string, holds func() bool) {
		t.Helper()
		require.Eventually(t, holds, time.Minute, 10*time.Millisecond, what)
	}
	require.Equal(t, codes.Unavailable, status.Code(call(t, conn, ruleCall)))

	named.Store(&[]string{"127.0.0.1"})
	eventually("the name appears", func() bool { return call(t, conn, ruleCall) == nil })

	named.Store(nil)
	before := failedLookUps.Load()
	eventually("a look-up fails", func() bool { return failedLookUps.Load() > before })
	require.NoError(t, call(t, conn, ruleCall), "a failed look-up loses no replica")

	named.Store(&[]string{})
	eventually("a name that is gone loses its replicas", func() bool { return status.Code(call(t, conn, ruleCall)) == codes.Unavailable })
	named.Store(&[]string{"127.0.0.1"})
	eventually("the name comes back", func() bool { return call(t, conn, ruleCall) == nil })
}

func TestCallsAreSpreadOverANewReplica(t *testing.T) {
	t.Parallel()
	first := startReplica(t, "127.0.0.1:0", never)
	_, port, err := net.SplitHostPort(first.address)
	require.NoError(t, err)
	if probe, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.2:0"); err != nil {
		t.Skip("this system has one loopback address")
	} else {
		probe.Close()
	}
	second := startReplica(t, "127.0.0.2:"+port, never)
	var lookUps atomic.Int32
	conn := connect(t, "mounted:"+port, func(context.Context, string) ([]string, error) {
		return []string{"127.0.0.1", "127.0.0.2"}[:min(2, lookUps.Add(1))], nil
	})
	reachesSecond := func() bool { return assert.NoError(t, call(t, conn, ruleCall)) && second.calls.Load() > 0 }
	require.Eventually(t, reachesSecond, time.Minute, 10*time.Millisecond)

	first.calls.Store(0)
	for range 10 {
		require.NoError(t, call(t, conn, ruleCall))
	}
	assert.EqualValues(t, 5, first.calls.Load())
}

func TestALostStreamNamesItsServiceAndNotItsAddress(t *testing.T) {
	stub := &stubs.Stub{OnStream: func(feed stubs.Feed) error {
		err := stubs.Send(feed, 1)
		<-feed.Context().Done()
		return err
	}}
	server := stubs.Host(t, rpc.Policy{}, stub.Service()).NewGRPCServer()
	conn := connect(t, stubs.Listen(t, server, "127.0.0.1:0"), net.DefaultResolver.LookupHost)
	forwarded, err := Forward(stub.Service().Desc.ServiceName, conn)
	require.NoError(t, err)
	next := stubs.Watch(t.Context(), t, stubs.Host(t, rpc.Policy{}, forwarded), "a")
	_, err = next()
	require.NoError(t, err)
	// grpc-go lets calls through just before it reports the new state.
	require.Eventually(t, func() bool { return forwarded.Ready(t.Context()) == nil }, time.Minute, time.Millisecond)

	server.Stop()
	_, err = next()
	assert.Equal(t, "the campaign service cannot be reached; try again", status.Convert(err).Message())
	assert.Eventually(t, func() bool { return forwarded.Ready(t.Context()) != nil }, time.Minute, time.Millisecond)
}
