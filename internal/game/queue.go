package game

import (
	"context"
	"runtime"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

// costlyRequests returns the request types of the calls that have the option (costly).
// Each call has a request type of its own, so the type identifies the call however it arrives.
func costlyRequests() map[protoreflect.FullName]bool {
	costly := map[protoreflect.FullName]bool{}
	for _, method := range rpcinfo.All() {
		if method.Costly {
			costly[method.Descriptor.Input().FullName()] = true
		}
	}
	return costly
}

// costlyQueue lets a few of a game's costly calls compute at once. The others block here, where the limit
// on calls in flight counts them. Otherwise they would fill Go's run queue, and delay every roll and network read.
type costlyQueue chan struct{}

func newCostlyQueue() costlyQueue { return make(costlyQueue, 2*runtime.GOMAXPROCS(0)) }

func (q costlyQueue) enter(ctx context.Context) error {
	select {
	case q <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	// When every core is busy, yield once so that newly arrived calls reach the queue and are counted.
	// Without it, the 99th percentile of latency under overload is about three times as long.
	if len(q) >= cap(q)/2 {
		runtime.Gosched()
	}
	return nil
}

func (q costlyQueue) leave() { <-q }
