package rpc

import (
	"context"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/wrapperspb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/internal/texts"
)

const (
	roll   = shadowrunv1.ShadowrunService_RollTest_FullMethodName
	odds   = shadowrunv1.ShadowrunService_GetTestOdds_FullMethodName
	advise = shadowrunv1.ShadowrunService_AdviseTest_FullMethodName
	feed   = campaignv1.CampaignService_WatchEntries_FullMethodName
	export = campaignv1.CampaignService_ExportEntries_FullMethodName
)

var (
	trusted   = Caller{Kind: Anonymous, ID: "10.0.0.1"}
	stranger  = Caller{Kind: Anonymous, ID: "192.0.2.1", Holder: share.Holder{Network: "192.0.2.1"}}
	neighbour = Caller{Kind: Anonymous, ID: "192.0.2.2", Holder: share.Holder{Network: "192.0.2.2"}}
)

func limitedHost(t *testing.T) *Host {
	believe := func(next Handler) Handler {
		return func(ctx context.Context, call *Call) (any, error) {
			if said := call.Header(ctx, CallerHeader); len(said) > 0 {
				call.Caller, _ = ParseCaller(said[0])
			}
			return next(ctx, call)
		}
	}
	var game shadowrunv1.UnimplementedShadowrunServiceServer
	host, err := Policy{Limits: Limits{MaxInFlight: 64, MaxStreams: 64}, Guard: believe}.NewHost(slog.New(slog.DiscardHandler),
		Service{Desc: &shadowrunv1.ShadowrunService_ServiceDesc, Texts: texts.Shared(), Impl: game},
		Service{Desc: &campaignv1.CampaignService_ServiceDesc, Texts: texts.Shared(), Impl: bulky{}, Forwarded: true})
	require.NoError(t, err)
	return host
}

// stall starts 200 calls that do something and then never end, and returns how many were let through.
func stall(t *testing.T, host *Host, caller Caller, method string, do func(context.Context, *Call) error) int {
	var admitted atomic.Int64
	for range 200 {
		call := &Call{Method: host.methods[method], Caller: caller, handle: func(ctx context.Context, call *Call) (any, error) {
			if err := do(ctx, call); err != nil {
				return nil, err
			}
			admitted.Add(1)
			<-ctx.Done()
			return nil, nil
		}}
		go func() { _, _ = host.run(t.Context(), call) }()
		time.Sleep(time.Minute)
	}
	return int(admitted.Load())
}

func nothing(context.Context, *Call) error { return nil }

func TestEveryPoolHasShares(t *testing.T) {
	largeRequest := func(_ context.Context, call *Call) error { return call.Reserve(MaxRequestBytes) }
	unreadAnswer := func(ctx context.Context, call *Call) error {
		_, err := call.reserveAnswer(ctx, wrapperspb.Bytes(make([]byte, 1<<20-4)))
		return err
	}
	for name, c := range map[string]struct {
		method string
		do     func(context.Context, *Call) error
		want   [3]int // for one stranger, then a second, and for a trusted caller alone
	}{
		"slots":           {roll, nothing, [3]int{32, 16, 64}},
		"slots for odds":  {advise, nothing, [3]int{64, 32, 64}},
		"streams":         {feed, nothing, [3]int{16, 12, 64}},
		"large requests":  {roll, largeRequest, [3]int{2, 1, 4}},
		"unread answers":  {roll, unreadAnswer, [3]int{8, 4, 64}},
		"unread messages": {export, unreadAnswer, [3]int{8, 4, 8}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				host := limitedHost(t)
				first := stall(t, host, stranger, c.method, c.do)
				second := stall(t, host, neighbour, c.method, c.do)
				assert.Equal(t, c.want, [3]int{first, second, stall(t, limitedHost(t), trusted, c.method, c.do)})
			})
		})
	}
}

func TestABacklogOfAdviceLeavesRoomForRollsAndOtherOdds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := limitedHost(t)
		require.Equal(t, 64, stall(t, host, trusted, advise, nothing))
		assert.Equal(t, 64, stall(t, host, trusted, roll, nothing))
		assert.Equal(t, 32, stall(t, host, trusted, odds, nothing))
	})
}

func TestBatchesPreviewsAndRecapsLeaveEverySlotOfTheRolls(t *testing.T) {
	const entry = campaignv1.CampaignService_CreateEntry_FullMethodName
	for costly, cheap := range map[string]string{
		shadowrunv1.ShadowrunService_RunBatch_FullMethodName:         roll,
		shadowrunv1.ShadowrunService_ImportRunner_FullMethodName:     roll,
		campaignv1.CampaignService_BatchCreateEntries_FullMethodName: entry,
		campaignv1.CampaignService_PreviewEntry_FullMethodName:       entry,
		campaignv1.CampaignService_GetRecap_FullMethodName:           entry,
	} {
		synctest.Test(t, func(t *testing.T) {
			host := limitedHost(t)
			assert.Equal(t, 64, stall(t, host, stranger, costly, nothing), costly)
			assert.Equal(t, 64, stall(t, host, trusted, cheap, nothing), costly)
		})
	}
}

func TestALargeAnswerWaitsForRoomWithinAShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := limitedHost(t)
		// A member's share is 2 MiB, so it holds one such message at a time.
		message := wrapperspb.Bytes(make([]byte, 3<<19))
		member := Caller{Holder: share.Holder{Network: "192.0.2.1", Account: "c", Member: "m"}}
		call := &Call{host: host, Method: host.methods[export], Caller: member}
		releaseFirst, err := call.reserveAnswer(t.Context(), message)
		require.NoError(t, err)
		second := make(chan error)
		go func() {
			_, err := call.reserveAnswer(t.Context(), message)
			second <- err
		}()
		synctest.Wait()
		began := time.Now()
		_, err = call.reserveAnswer(t.Context(), message)
		require.ErrorIs(t, err, ErrOverloaded)
		assert.Zero(t, time.Since(began), "the third has no room to wait in")

		time.Sleep(time.Second)
		releaseFirst()
		require.NoError(t, <-second)
		assert.Zero(t, host.waiting.Taken())
	})
}

func TestACallerReachesAServiceWithItsShares(t *testing.T) {
	member := Caller{Kind: Member, ID: "m", Holder: share.Holder{Network: "2001:db8::/48", Account: "c", Member: "m"}}
	key := Caller{Kind: KeyHolder, ID: "bot", Holder: share.Holder{Account: "key:bot"}}
	for _, caller := range []Caller{trusted, stranger, member, key} {
		parsed, ok := ParseCaller(caller.Encode())
		assert.True(t, ok)
		assert.Equal(t, caller, parsed)
	}
}
