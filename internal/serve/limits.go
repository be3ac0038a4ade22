package serve

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// The limits that are not an operator's to choose.
const (
	// MaxRequestBytes is the size limit of a request, on every transport.
	MaxRequestBytes = 1 << 20
	// MaxHeaderBytes is the size limit of a request's headers, as HTTP/2 counts them.
	MaxHeaderBytes = 16 << 10
	// LargeRequestBytes is the size past which a request counts as large. Decoding
	// multiplies a request's size, so only MaxLargeRequests of those run at once.
	LargeRequestBytes = 64 << 10
	// MaxLargeRequests is the most large requests that a process holds.
	MaxLargeRequests = 4
)

// Limits is what an operator chooses about load. Zero means no limit.
type Limits struct {
	CallTimeout time.Duration `default:"10s" help:"The longest that a call may take, streams aside. 0 for no limit."`
	MaxInFlight int           `default:"256" help:"The most calls under way at once, for each service. 0 for no limit."`
	MaxStreams  int           `default:"4096" help:"The most streams open at once. 0 for no limit."`
}

// slots is a semaphore that never waits: under overload, a queue only adds delay and memory.
type slots struct {
	limit int
	taken atomic.Int64
}

func (s *slots) take() bool {
	for {
		taken := s.taken.Load()
		if s.limit > 0 && taken >= int64(s.limit) {
			return false
		}
		if s.taken.CompareAndSwap(taken, taken+1) {
			return true
		}
	}
}

func (s *slots) release() { s.taken.Add(-1) }

var errOverloaded = fault.New(fault.Overloaded, "error.overloaded").After(time.Second)

func (h *Host) shedLoad(next Handler) Handler {
	return func(ctx context.Context, call *Call) (any, error) {
		if !call.Method.slots.take() {
			return nil, errOverloaded
		}
		defer call.Method.slots.release()
		defer call.releaseRoom()
		return next(ctx, call)
	}
}

// Reserve makes room for a request of some size, before it is decoded.
func (c *Call) Reserve(size int64) error {
	if size > MaxRequestBytes {
		return fault.New(fault.RequestTooLarge, "error.too_large", explain.Int("max", MaxRequestBytes))
	}
	if size > LargeRequestBytes && !c.large {
		if c.large = c.host.large.take(); !c.large {
			return errOverloaded
		}
	}
	return nil
}

func (c *Call) releaseRoom() {
	if c.large {
		c.large = false
		c.host.large.release()
	}
}

func (h *Host) limitTime(next Handler) Handler {
	return func(ctx context.Context, call *Call) (any, error) {
		if !call.Method.Streams && h.outlastsTimeout(ctx) {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, h.limits.CallTimeout)
			defer cancel()
		}
		return next(ctx, call)
	}
}

func (h *Host) outlastsTimeout(ctx context.Context) bool {
	deadline, set := ctx.Deadline()
	return h.limits.CallTimeout > 0 && (!set || time.Until(deadline) > h.limits.CallTimeout)
}
