package rpc

import (
	"context"
	"net/http"
	"time"

	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/share"
)

const (
	// largeAnswerBytes is the size past which a response, or a stream's message, counts until it has been sent.
	largeAnswerBytes = 16 << 10
	// maxUnsentBytes bounds all of those, as protobuf. Each takes about three times as much memory.
	maxUnsentBytes = 16 << 20
	// An answer waits this long for room, since a stream's last message may still be on its way, and one entry may go to many feeds.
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
	if !unsent.Take(holder, size) && !c.waitForRoom(ctx, holder, size) {
		return nil, ErrOverloaded
	}
	return func() { unsent.Release(holder, size) }, nil
}

// waitForRoom tells whether an answer got its room in time. One that waits takes memory too, so it counts unless its caller is trusted.
func (c *Call) waitForRoom(ctx context.Context, holder share.Holder, size int64) bool {
	if !c.Caller.Holder.Trusted() {
		if !c.host.waiting.Take(holder, size) {
			return false
		}
		defer c.host.waiting.Release(holder, size)
	}
	for began := time.Now(); time.Since(began) < roomPatience && ctx.Err() == nil; {
		time.Sleep(roomInterval)
		if c.host.unsent.Take(holder, size) {
			return true
		}
	}
	return false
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
