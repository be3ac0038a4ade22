package campaign

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"google.golang.org/grpc"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// sendAll runs produce on a stream, unless the reader leaves one message untaken
// for too long. Only its handler's return frees a blocked Send, so produce has a
// goroutine of its own, which may outlive that error.
func sendAll[Message any](
	stream grpc.ServerStreamingServer[Message], patience time.Duration, produce func(ctx context.Context, send func(*Message) error) error,
) error {
	ctx, end := context.WithCancelCause(stream.Context())
	defer end(nil)
	stalled := time.AfterFunc(patience, func() {
		end(fault.New(fault.SlowReader, "stream.stalled", explain.Decimal("seconds", patience.Seconds())))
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
			stalled.Reset(patience)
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
