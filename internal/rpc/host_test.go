package rpc_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/remote"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/testkit/stubs"
)

// eachWay runs a test in process, over gRPC, and through a second host that forwards.
func eachWay(t *testing.T, limits rpc.Limits, test func(*testing.T, *stubs.Stub, *rpc.Host, grpc.ClientConnInterface)) {
	for name, reach := range map[string]func(*testing.T, *rpc.Host) grpc.ClientConnInterface{
		"in process": func(_ *testing.T, host *rpc.Host) grpc.ClientConnInterface { return host },
		"gRPC":       func(t *testing.T, host *rpc.Host) grpc.ClientConnInterface { return stubs.Connect(t, host) },
		"forwarded": func(t *testing.T, host *rpc.Host) grpc.ClientConnInterface {
			forwarded, err := remote.Forward(campaignv1.CampaignService_ServiceDesc.ServiceName, stubs.Connect(t, host))
			require.NoError(t, err)
			return stubs.Connect(t, stubs.Host(t, rpc.Policy{}, forwarded))
		},
	} {
		t.Run(name, func(t *testing.T) {
			stub := &stubs.Stub{}
			host := stubs.Host(t, rpc.Policy{Limits: limits}, stub.Service())
			test(t, stub, host, reach(t, host))
		})
	}
}

func reason(err error) string { return statuses.Info(err).GetReason() }

func receive(t *testing.T, next func() (int32, error), want int32) {
	t.Helper()
	got, err := next()
	require.NoError(t, err)
	require.Equal(t, want, got)
}

func sendOneAndWait(feed stubs.Feed) error {
	err := stubs.Send(feed, 1)
	<-feed.Context().Done()
	return err
}

func TestAStreamGivesItsMessagesAndThenItsEnd(t *testing.T) {
	eachWay(t, rpc.Limits{}, func(t *testing.T, stub *stubs.Stub, _ *rpc.Host, conn grpc.ClientConnInterface) {
		ends := make(chan error, 1)
		stub.OnStream = func(feed stubs.Feed) error {
			return errors.Join(stubs.Send(feed, 1), stubs.Send(feed, 2), <-ends)
		}
		french := metadata.AppendToOutgoingContext(t.Context(), rpc.LanguageHeader, "fr")
		for end, want := range map[error]string{nil: io.EOF.Error(), fault.New(fault.Overloaded, "error.overloaded"): "trop occupé"} {
			next := stubs.Watch(french, t, conn, "a")
			receive(t, next, 1)
			receive(t, next, 2)
			ends <- end
			_, err := next()
			require.ErrorContains(t, err, want)
		}
		_, err := stubs.Watch(t.Context(), t, conn, "")()
		assert.Equal(t, "INVALID_FIELD", reason(err))
	})
}

func TestAStreamDecodesFieldsThatWereSentEncoded(t *testing.T) {
	eachWay(t, rpc.Limits{}, func(t *testing.T, stub *stubs.Stub, _ *rpc.Host, conn grpc.ClientConnInterface) {
		encoded, err := proto.Marshal(&campaignv1.WatchEntriesResponse{Entry: &campaignv1.Entry{Sequence: 7}})
		require.NoError(t, err)
		message := &campaignv1.WatchEntriesResponse{}
		message.ProtoReflect().SetUnknown(encoded)
		stub.OnStream = func(feed stubs.Feed) error { return feed.Send(message) }
		receive(t, stubs.Watch(t.Context(), t, conn, "a"), 7)
	})
}

func TestARequestMayBeCompressed(t *testing.T) {
	stub := &stubs.Stub{OnCall: func(context.Context) error { return nil }}
	conn := stubs.Connect(t, stubs.Host(t, rpc.Policy{}, stub.Service()))
	require.NoError(t, stubs.Call(t.Context(), conn, grpc.UseCompressor("gzip")))
	large := &campaignv1.CreateCampaignRequest{Name: strings.Repeat("a", 1<<20)}
	_, err := campaignv1.NewCampaignServiceClient(conn).CreateCampaign(t.Context(), large, grpc.UseCompressor("gzip"))
	assert.Equal(t, "REQUEST_TOO_LARGE", reason(err))
}

func TestAStreamEndsWhenItsReaderLeavesOrTheHostStops(t *testing.T) {
	eachWay(t, rpc.Limits{}, func(t *testing.T, stub *stubs.Stub, host *rpc.Host, conn grpc.ClientConnInterface) {
		ended := make(chan error, 2)
		stub.OnStream = func(feed stubs.Feed) error {
			ended <- sendOneAndWait(feed)
			return nil
		}
		ctx, leave := context.WithCancel(t.Context())
		receive(t, stubs.Watch(ctx, t, conn, "a"), 1)
		leave()
		require.NoError(t, <-ended)

		next := stubs.Watch(t.Context(), t, conn, "a")
		receive(t, next, 1)
		host.EndStreams()
		_, err := next()
		assert.Equal(t, codes.Unavailable, status.Code(err))
		assert.Equal(t, "campaign", statuses.Info(err).GetMetadata()["service"])
	})
}

func TestCallsHaveADeadlineAndStreamsNone(t *testing.T) {
	eachWay(t, rpc.Limits{CallTimeout: time.Hour}, func(t *testing.T, stub *stubs.Stub, _ *rpc.Host, conn grpc.ClientConnInterface) {
		deadlines := make(chan time.Time, 1)
		stub.OnCall = func(ctx context.Context) error {
			deadline, _ := ctx.Deadline()
			deadlines <- deadline
			return nil
		}
		stub.OnStream = func(feed stubs.Feed) error { return stub.OnCall(feed.Context()) }
		for asked, want := range map[time.Duration]time.Duration{9 * time.Hour: time.Hour, 20 * time.Minute: 20 * time.Minute} {
			ctx, cancel := context.WithTimeout(t.Context(), asked)
			require.NoError(t, stubs.Call(ctx, conn))
			cancel()
			assert.WithinDuration(t, time.Now().Add(want), <-deadlines, time.Minute)
		}
		require.NoError(t, stubs.Call(t.Context(), conn))
		assert.WithinDuration(t, time.Now().Add(time.Hour), <-deadlines, time.Minute)
		stubs.Watch(t.Context(), t, conn, "a")
		assert.Zero(t, <-deadlines)
	})
}

func TestOverloadIsRefusedAndPasses(t *testing.T) {
	eachWay(t, rpc.Limits{MaxInFlight: 1, MaxStreams: 1}, func(t *testing.T, stub *stubs.Stub, _ *rpc.Host, conn grpc.ClientConnInterface) {
		stub.OnStream = sendOneAndWait
		receive(t, stubs.Watch(t.Context(), t, conn, "a"), 1)
		_, err := stubs.Watch(t.Context(), t, conn, "a")()
		assert.Equal(t, "OVERLOADED", reason(err))

		stub.OnCall = func(context.Context) error { return stubs.Call(t.Context(), conn) }
		assert.Equal(t, "OVERLOADED", reason(stubs.Call(t.Context(), conn)), "a second call, while the first is in flight")
		stub.OnCall = func(context.Context) error { panic("gives its slot back") }
		for range 2 {
			assert.Equal(t, "INTERNAL", reason(stubs.Call(t.Context(), conn)))
		}
	})
}

func TestAStreamThatSendsNoRequestRunsOutOfTime(t *testing.T) {
	host := stubs.Host(t, rpc.Policy{Limits: rpc.Limits{CallTimeout: time.Millisecond}}, new(stubs.Stub).Service())
	silent, err := stubs.Connect(t, host).
		NewStream(t.Context(), &grpc.StreamDesc{ServerStreams: true}, campaignv1.CampaignService_WatchEntries_FullMethodName)
	require.NoError(t, err)
	assert.Equal(t, "DEADLINE_EXCEEDED", reason(silent.RecvMsg(&campaignv1.WatchEntriesResponse{})))
}

func TestAPanicIsLoggedAndWithheld(t *testing.T) {
	var log bytes.Buffer
	stub := &stubs.Stub{OnCall: func(context.Context) error { panic("the cause") }}
	host, err := rpc.NewHost(slog.New(slog.NewTextHandler(&log, nil)), stub.Service())
	require.NoError(t, err)
	err = stubs.Call(t.Context(), host)
	require.Equal(t, codes.Internal, status.Code(err))
	assert.NotContains(t, err.Error(), "panic")
	assert.Contains(t, log.String(), "panic: the cause")
}

func TestTheRequestIDComesBackAsATrailer(t *testing.T) {
	stub := &stubs.Stub{OnCall: func(context.Context) error { return nil }}
	conn := stubs.Connect(t, stubs.Host(t, rpc.Policy{}, stub.Service()))
	const fresh = "^[0-9a-f]{24}$"
	for offered, want := range map[string]string{
		"turn-7": "^turn-7$", strings.Repeat("z", 64): "^z{64}$", strings.Repeat("z", 65): fresh, "": fresh, `a" b`: fresh,
	} {
		var header, trailer metadata.MD
		ctx := metadata.AppendToOutgoingContext(t.Context(), rpc.RequestIDHeader, offered)
		require.NoError(t, stubs.Call(ctx, conn, grpc.Header(&header), grpc.Trailer(&trailer)))
		assert.Regexp(t, want, strings.Join(trailer[rpc.RequestIDHeader], " "))
		assert.Empty(t, header[rpc.RequestIDHeader])
	}
}

func TestACallerThatOffersNoIDGetsOneWithAFailure(t *testing.T) {
	for want, outcome := range map[string]error{"^$": nil, "^[0-9a-f]{24}$": rpc.Unavailable("magic")} {
		stub := &stubs.Stub{OnCall: func(context.Context) error { return outcome }}
		var trailer metadata.MD
		err := stubs.Call(t.Context(), stubs.Connect(t, stubs.Host(t, rpc.Policy{}, stub.Service())), grpc.Trailer(&trailer))
		assert.Equal(t, outcome == nil, err == nil)
		assert.Regexp(t, want, strings.Join(trailer[rpc.RequestIDHeader], " "))
	}
}

func TestACallMadeForAnotherKeepsItsIDAndCaller(t *testing.T) {
	bot := rpc.Caller{Kind: rpc.KeyHolder, ID: "bot"}
	var seen rpc.Call
	inner := stubs.Host(t, rpc.Policy{}, (&stubs.Stub{OnCall: func(ctx context.Context) error {
		seen = *rpc.CallFrom(ctx)
		return nil
	}}).Service())
	guard := func(next rpc.Handler) rpc.Handler {
		return func(ctx context.Context, call *rpc.Call) (any, error) {
			assert.Nil(t, call.Request, "the guard runs before the request is read")
			call.Caller = bot
			return next(ctx, call)
		}
	}
	outer := &stubs.Stub{OnCall: func(ctx context.Context) error { return stubs.Call(ctx, inner) }}
	ctx := metadata.AppendToOutgoingContext(t.Context(), rpc.RequestIDHeader, "turn-7")
	require.NoError(t, stubs.Call(ctx, stubs.Host(t, rpc.Policy{Guard: guard}, outer.Service())))
	assert.Equal(t, "turn-7", seen.ID)
	assert.Equal(t, bot, seen.Caller)
}

func TestLivenessOutlastsReadiness(t *testing.T) {
	broken := func(context.Context) error { return errors.New("no database") }
	const up, down = "SERVING", "NOT_SERVING"
	for name, c := range map[string]struct {
		ready            func(context.Context) error
		forwarded, drain bool
		want             []string // liveness, readiness, the service
	}{
		"well":           {want: []string{up, up, up}},
		"draining":       {drain: true, want: []string{up, down, down}},
		"broken":         {ready: broken, want: []string{up, down, down}},
		"broken far off": {ready: broken, forwarded: true, want: []string{up, up, down}},
	} {
		service := new(stubs.Stub).Service()
		service.Ready, service.Forwarded = c.ready, c.forwarded
		host := stubs.Host(t, rpc.Policy{}, service)
		if c.drain {
			host.Drain()
		}
		var got []string
		health := grpc_health_v1.NewHealthClient(stubs.Connect(t, host))
		for _, asked := range []string{rpc.Liveness, "", service.Desc.ServiceName} {
			answer, err := health.Check(t.Context(), &grpc_health_v1.HealthCheckRequest{Service: asked})
			require.NoError(t, err)
			got = append(got, answer.GetStatus().String())
		}
		assert.Equal(t, c.want, got, name)
	}
}

func TestAHealthWatchEndsWithTheOtherStreams(t *testing.T) {
	host := stubs.Host(t, rpc.Policy{})
	watch, err := grpc_health_v1.NewHealthClient(stubs.Connect(t, host)).Watch(t.Context(), &grpc_health_v1.HealthCheckRequest{})
	require.NoError(t, err)
	answer, err := watch.Recv()
	require.NoError(t, err)
	require.Equal(t, grpc_health_v1.HealthCheckResponse_SERVING, answer.GetStatus())
	host.Drain()
	host.EndStreams()
	answer, err = watch.Recv()
	require.NoError(t, err)
	require.Equal(t, grpc_health_v1.HealthCheckResponse_NOT_SERVING, answer.GetStatus())
	_, err = watch.Recv()
	require.Error(t, err)
}
