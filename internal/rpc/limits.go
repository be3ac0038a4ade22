package rpc

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"runtime"
	"time"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/share"
)

// The limits that are not an operator's to choose.
const (
	// MaxRequestBytes is the size limit of a request, on every transport, unless its RPC has the option (max_request_bytes).
	MaxRequestBytes = 1 << 20
	// MaxHeaderBytes is the size limit of a request's headers, as HTTP/2 counts them.
	MaxHeaderBytes = 16 << 10
	// LargeRequestBytes is the size past which a request counts as large.
	LargeRequestBytes = 64 << 10
	// maxLargeBytes bounds all the large requests under way, since decoding multiplies their size.
	maxLargeBytes = 4 * MaxRequestBytes
)

// The part of a pool that one caller may hold, unless it is trusted. Streams get less, since they last.
const (
	half    = 2
	quarter = 4
)

// Limits is what an operator chooses about load. Zero means no limit.
//
//nolint:lll // A struct tag cannot be split.
type Limits struct {
	CallTimeout time.Duration `default:"10s" help:"The longest that a call may take, streams aside. 0 for no limit."`
	MaxInFlight int           `default:"256" help:"The most calls under way at once, for each service; odds, advice and batches have as many again. 0 for no limit."`
	MaxStreams  int           `default:"4096" help:"The most streams open at once. 0 for no limit."`
}

// ErrOverloaded refuses a call for which there is no room, in all or in its caller's share.
var ErrOverloaded = fault.New(fault.Overloaded, "error.overloaded").After(time.Second)

// shedLoad never makes a call wait for a slot: under overload, a queue only adds delay and memory.
func shedLoad(next Handler) Handler {
	return func(ctx context.Context, call *Call) (any, error) {
		holder := call.Caller.Holder
		if call.Method.slow {
			holder = call.HolderOrMethod()
		}
		if !call.Method.slots.Take(holder, 1) {
			return nil, ErrOverloaded
		}
		defer call.releaseSlot(holder)
		defer call.releaseReserved()
		if err := ctx.Err(); err != nil { // Its caller gave up while it waited for a core.
			return nil, err
		}
		return next(ctx, call)
	}
}

func (c *Call) releaseSlot(holder share.Holder) {
	if c.kept != nil {
		c.kept.leave()
		return
	}
	c.Method.slots.Release(holder, 1)
}

// Reserve makes room for a request of some size, before it is decoded.
func (c *Call) Reserve(size int64) error {
	if size > c.Method.RequestLimit() {
		return c.TooLarge()
	}
	if size > max(LargeRequestBytes, c.reserved) {
		// Asking anew for the whole size gives a request that grows the same room as one that states its size.
		c.Method.large.Release(c.Caller.Holder, c.reserved)
		c.reserved = 0
		if !c.Method.large.Take(c.Caller.Holder, size) {
			return ErrOverloaded
		}
		c.reserved = size
	}
	return nil
}

// ReadAll reads a request whose size may not be known. It reserves room before each step, and each step doubles it.
func (c *Call) ReadAll(source io.Reader) ([]byte, error) {
	var data bytes.Buffer
	if c.reserved > 0 {
		data.Grow(int(c.reserved) + bytes.MinRead)
	}
	for {
		room := max(LargeRequestBytes, c.reserved)
		if _, err := data.ReadFrom(io.LimitReader(source, room+1-int64(data.Len()))); err != nil {
			return nil, err
		}
		if int64(data.Len()) <= room {
			c.received = data.Len()
			return data.Bytes(), nil
		}
		if room >= c.Method.RequestLimit() {
			return nil, c.TooLarge()
		}
		if err := c.Reserve(min(2*room, c.Method.RequestLimit())); err != nil {
			return nil, err
		}
	}
}

// RequestLimit returns the most bytes that a request may hold.
func (m *Method) RequestLimit() int64 { return int64(cmp.Or(m.MaxRequestBytes, MaxRequestBytes)) }

// TooLarge refuses a request that passes [Method.RequestLimit].
func (c *Call) TooLarge() error {
	return fault.New(fault.RequestTooLarge, "error.too_large", explain.Int("max", int(c.Method.RequestLimit())))
}

func (c *Call) releaseReserved() {
	if c.received > maxLargeBytes {
		// The copies of such a request are most of the heap, which the collector would let triple before it ran again.
		runtime.GC()
		c.received = 0
	}
	if c.reserved > 0 {
		c.Method.large.Release(c.Caller.Holder, c.reserved)
		c.reserved = 0
	}
}

func (h *Host) limitTime(next Handler) Handler {
	return func(ctx context.Context, call *Call) (any, error) {
		if !call.Method.Streams && h.needsTimeout(ctx) {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, h.limits.CallTimeout)
			defer cancel()
		}
		return next(ctx, call)
	}
}

// needsTimeout tells whether ctx has no deadline, or one later than the host's limit.
func (h *Host) needsTimeout(ctx context.Context) bool {
	deadline, set := ctx.Deadline()
	return h.limits.CallTimeout > 0 && (!set || time.Until(deadline) > h.limits.CallTimeout)
}
