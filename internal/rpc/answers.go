package rpc

import (
	"context"
	"net/http"
	"runtime"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

const (
	// largeAnswerBytes is the size past which a response, or a stream's message, counts until it has been sent.
	largeAnswerBytes = 16 << 10
	// maxUnsentBytes bounds all of those, as protobuf. Each takes about three times as much memory.
	maxUnsentBytes = 16 << 20
	// A trusted caller's stream waits this long for room, since one entry may go to a thousand feeds at once.
	roomPatience = 2 * time.Second
	roomInterval = 10 * time.Millisecond
)

// changesNothing tells whether a call can be refused after it has run.
func changesNothing(method *rpcinfo.Method) bool {
	return method.Verb == http.MethodGet || method.Costly || rpcinfo.GameOf(method.FullName[1:]) != commonv1.Game_GAME_UNSPECIFIED
}

// countsAnswers leaves out a trusted caller's unary calls, so that they do not pay for measuring each answer.
func (c *Call) countsAnswers() bool {
	return c.host.unsent != nil && (c.Method.Streams || !c.Caller.Holder.Trusted() && changesNothing(c.Method.Method))
}

// reserveAnswer makes room for an answer until its reader has taken it, or refuses a caller who has too
// much left unread. The function that it returns gives the room back, and is nil if none was needed.
func (c *Call) reserveAnswer(ctx context.Context, answer proto.Message) (release func(), err error) {
	if !c.countsAnswers() {
		return nil, nil
	}
	size := int64(proto.Size(answer))
	if size <= largeAnswerBytes {
		return nil, nil
	}
	unsent := c.host.unsent
	holder := c.HolderOrMethod()
	for began := time.Now(); !unsent.Take(holder, size); time.Sleep(roomInterval) {
		if !c.Caller.Holder.Trusted() || time.Since(began) > roomPatience || ctx.Err() != nil {
			return nil, ErrOverloaded
		}
	}
	return sync.OnceFunc(func() { unsent.Release(holder, size) }), nil
}

// sendREST holds an answer's room for as long as its write takes.
func (c *Call) sendREST(ctx context.Context, exchange Exchange, answer proto.Message) error {
	release, err := c.reserveAnswer(ctx, answer)
	if err != nil {
		return err
	}
	if release != nil {
		defer release()
	}
	return exchange.Send(answer)
}

// reserveGRPC returns what to give grpc-go in place of an answer. grpc-go keeps the
// bytes for a slow reader after the handler has returned, so the room follows its buffer.
func (c *Call) reserveGRPC(ctx context.Context, answer any) (any, error) {
	message, _ := answer.(proto.Message)
	release, err := c.reserveAnswer(ctx, message)
	if release == nil {
		return answer, err
	}
	reserved := &reservedAnswer{message: message, release: release}
	// grpc-go drops the buffers of a broken connection without freeing them.
	runtime.AddCleanup(reserved, func(release func()) { release() }, release)
	return reserved, nil
}

// reservedAnswer is an answer that has room. It is also the [mem.BufferPool] of its own bytes, to learn when they are freed.
type reservedAnswer struct {
	mem.NopBufferPool

	message proto.Message
	release func()
}

func (r *reservedAnswer) Put(*[]byte) { r.release() }

// answerCodec is the protobuf codec, extended to encode a [reservedAnswer].
type answerCodec struct{ encoding.CodecV2 }

func (answerCodec) Marshal(value any) (mem.BufferSlice, error) {
	reserved, ok := value.(*reservedAnswer)
	if !ok {
		return marshalPooled(value)
	}
	data, err := proto.Marshal(reserved.message)
	reserved.message = nil
	return mem.BufferSlice{mem.NewBuffer(&data, reserved)}, err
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
