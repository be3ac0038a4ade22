package campaign

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
	"github.com/paravent-rpg/paravent/services/campaign/internal/view"
)

// outageDelay is how long a feed waits before it tries an unavailable database again.
const outageDelay = 250 * time.Millisecond

func (h *handlers) WatchEntries(
	req *campaignv1.WatchEntriesRequest, stream grpc.ServerStreamingServer[campaignv1.WatchEntriesResponse],
) error {
	ctx := stream.Context()
	watcher, err := h.view.Watch(ctx, callOf(ctx, req), req.GetAfterSequence(), req.GetWithRecords())
	if err != nil {
		return err
	}
	defer watcher.Close()
	return follow(stream, h.limits.SendTimeout, watcher)
}

// watcher is a live feed of messages.
type watcher[Message any] interface {
	Wait(ctx context.Context) error
	Send(ctx context.Context, send func(*Message) error) error
}

// follow sends a feed until its reader leaves. It waits out an outage of the database.
func follow[Message any](stream grpc.ServerStreamingServer[Message], timeout time.Duration, feed watcher[Message]) error {
	ctx := stream.Context()
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	for ctx.Err() == nil {
		// Waiting is outside sendAll, so that an idle feed holds no second goroutine.
		err := feed.Wait(ctx)
		if err == nil {
			err = sendAll(stream, timeout, feed.Send)
		}
		if errors.Is(err, store.ErrUnavailable) {
			time.Sleep(outageDelay)
		} else if err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (h *handlers) ExportEntries(req *campaignv1.ExportEntriesRequest, stream grpc.ServerStreamingServer[view.ExportLine]) error {
	caller, err := h.authorize(stream.Context(), req)
	if err != nil {
		return err
	}
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	return sendAll(stream, h.limits.SendTimeout, func(ctx context.Context, send func(*view.ExportLine) error) error {
		return h.view.Export(ctx, callOf(ctx, req), caller, send)
	})
}

// sendAll runs produce on a stream, and fails if the reader leaves one message unread
// for timeout. Only the handler's return frees a blocked Send, so produce runs in a
// goroutine of its own, which may outlive that error.
func sendAll[Message any](
	stream grpc.ServerStreamingServer[Message], timeout time.Duration, produce func(ctx context.Context, send func(*Message) error) error,
) error {
	ctx, end := context.WithCancelCause(stream.Context())
	defer end(nil)
	stalled := time.AfterFunc(timeout, func() {
		end(fault.New(fault.SlowReader, "stream.stalled", explain.Decimal("seconds", timeout.Seconds())))
	})
	stalled.Stop()
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		done <- produce(ctx, func(message *Message) error {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			stalled.Reset(timeout)
			defer stalled.Stop()
			return stream.Send(message)
		})
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
