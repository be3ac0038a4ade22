package rpc

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"
)

// keptSlot is a call's slot that is given back once its handler has returned and all its answers have been sent.
type keptSlot struct {
	users   atomic.Int32
	release func()
}

func (s *keptSlot) leave() {
	if s.users.Add(-1) == 0 {
		s.release()
	}
}

// followAnswers prepares a gRPC call for [Call.reserveGRPC]. grpc-go keeps answers for a slow reader after the handler
// has returned, so a caller who is not trusted keeps its slot until they are sent, as over REST. Nothing else bounds their number.
func (c *Call) followAnswers(ctx context.Context) {
	trusted := c.Caller.Holder.Trusted()
	if trusted && !c.Method.Streams {
		return
	}
	// grpc-go would keep a compressed copy, and free the buffer that is followed.
	_ = grpc.SetSendCompressor(ctx, encoding.Identity) // It fails only once the caller has gone.
	if trusted {
		return
	}
	slots := c.Method.slots
	holder := c.Caller.Holder
	// Once, since a stream's goroutine may still try to send after its handler has returned.
	c.kept = &keptSlot{release: sync.OnceFunc(func() { slots.Release(holder, 1) })}
	c.kept.users.Store(1)
}

// reserveGRPC returns what to give grpc-go in place of an answer, so that the answer's room and the call's slot follow its bytes.
func (c *Call) reserveGRPC(ctx context.Context, answer any) (any, error) {
	message, _ := answer.(proto.Message)
	releaseRoom, err := c.reserveAnswer(ctx, message)
	slot := c.kept
	if err != nil || releaseRoom == nil && slot == nil {
		return answer, err
	}
	if slot != nil {
		slot.users.Add(1)
	}
	reserved := &reservedAnswer{message: message, release: sync.OnceFunc(func() {
		if releaseRoom != nil {
			releaseRoom()
		}
		if slot != nil {
			slot.leave()
		}
	})}
	// grpc-go drops the buffers of a broken connection without freeing them.
	reserved.cleanup = runtime.AddCleanup(reserved, func(release func()) { release() }, reserved.release)
	return reserved, nil
}

// reservedAnswer is an answer that holds room or a slot. It is also the [mem.BufferPool] of its [endMark], to learn when that is freed.
type reservedAnswer struct {
	mem.NopBufferPool

	message proto.Message
	release func()
	cleanup runtime.Cleanup
}

func (r *reservedAnswer) Put(*[]byte) {
	r.cleanup.Stop()
	r.release()
}

// endMark is an empty buffer that follows the bytes of a [reservedAnswer]. grpc-go reports the freeing
// of a buffer only if its capacity is over 1 KiB, which a small answer's own bytes would not reach.
var endMark = make([]byte, 0, 2<<10)

// answerCodec is the protobuf codec, extended to encode a [reservedAnswer].
type answerCodec struct{ encoding.CodecV2 }

func (answerCodec) Marshal(value any) (mem.BufferSlice, error) {
	reserved, ok := value.(*reservedAnswer)
	if !ok {
		return marshalPooled(value)
	}
	// Not into a pooled buffer, which may be several times the size that is counted.
	data, err := proto.Marshal(reserved.message)
	reserved.message = nil
	if err != nil {
		reserved.release()
		return nil, err
	}
	return mem.BufferSlice{mem.SliceBuffer(data), mem.NewBuffer(&endMark, reserved)}, nil
}

// reservingStream reserves room for each message of a gRPC stream.
type reservingStream struct {
	grpc.ServerStream

	call *Call
}

func (s reservingStream) SendMsg(message any) error {
	reserved, err := s.call.reserveGRPC(s.Context(), message)
	if err != nil {
		return err
	}
	return s.ServerStream.SendMsg(reserved)
}
