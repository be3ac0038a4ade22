package view

import (
	"context"
	"runtime"
	"time"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/share"
)

const (
	// A page of a log takes a few MiB until it has been sent. These bound the pages held at once: for one caller, and for all.
	pagesEach  = 4
	pagesInAll = 32
	// longestTurn is how long a stream goes on sending from one page. It then drops the rest, and reads it again at its next turn.
	longestTurn = time.Second
)

// readers makes those who read pages of a log take turns, so that one who waits holds no page.
type readers struct {
	turns       *share.Queue
	mostTrusted int
}

func newReaders() readers {
	mostTrusted := pagesEach + 2*runtime.GOMAXPROCS(0)
	return readers{turns: share.NewQueue(max(pagesInAll, 2*mostTrusted)), mostTrusted: mostTrusted}
}

func (r readers) wait(ctx context.Context) (share.Turn, error) {
	call := rpc.CallFrom(ctx)
	switch {
	case call == nil:
		return r.turns.Wait(ctx, share.Holder{}, r.mostTrusted)
	case call.Caller.Holder.Trusted():
		return r.turns.Wait(ctx, call.HolderOrMethod(), r.mostTrusted)
	default:
		return r.turns.Wait(ctx, call.Caller.Holder, pagesEach)
	}
}

// WaitToRead returns a turn in which a call may list, search or recap a log. Streams have turns of their own.
func (s *Service) WaitToRead(ctx context.Context) (share.Turn, error) { return s.calls.wait(ctx) }
