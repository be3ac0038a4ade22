package game

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/internal/testkit/stubs"
)

// coresTaken has a caller enter a queue until it would have to wait, and returns how many times it could.
func coresTaken(t *testing.T, queue costlyQueue, caller rpc.Caller) (taken int) {
	stub := &stubs.Stub{OnCall: func(ctx context.Context) error {
		rpc.CallFrom(ctx).Caller = caller
		for {
			if _, err := queue.enter(ctx); err != nil {
				return err
			}
			taken++
		}
	}}
	host, err := rpc.NewHost(slog.New(slog.DiscardHandler), stub.Service())
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	require.Error(t, stubs.Call(ctx, host))
	return taken
}

func TestOnlyATrustedCallerGetsEveryCore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stranger := rpc.Caller{Holder: share.Holder{Network: "192.0.2.1"}}
		assert.Equal(t, 3, coresTaken(t, newCostlyQueue(4), stranger))
		assert.Equal(t, 1, coresTaken(t, newCostlyQueue(1), stranger))

		queue := newCostlyQueue(4)
		assert.Equal(t, 4, coresTaken(t, queue, rpc.Caller{ID: "10.0.0.1"}))
		assert.Equal(t, 1, coresTaken(t, queue, rpc.Caller{ID: "10.0.0.2"}), "a second caller still starts at once")
	})
}
