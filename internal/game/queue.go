package game

import (
	"context"
	"runtime"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/share"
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

// costlyQueue shares the cores among costly calls. Those that wait block here, where the limit on
// calls in flight counts them. Otherwise they would fill Go's run queue, and delay every roll and network read.
type costlyQueue struct {
	turns *share.Queue
	cores int
}

// processQueue serves every game of the process, since they run on the same cores.
var processQueue = sync.OnceValue(func() costlyQueue { return newCostlyQueue(runtime.GOMAXPROCS(0)) })

// batchQueue bounds the batches under way, since each gathers up to [MaxAnswerBytes]. It has many
// more places than one caller may take, because a batch keeps its own while its costly calls wait for a core.
var batchQueue = sync.OnceValue(func() costlyQueue {
	cores := runtime.GOMAXPROCS(0)
	return costlyQueue{turns: share.NewQueue(cores + 12), cores: cores}
})

// newCostlyQueue has one place more than the cores, for a second caller while a trusted one uses them all.
func newCostlyQueue(cores int) costlyQueue {
	return costlyQueue{turns: share.NewQueue(cores + 1), cores: cores}
}

// WaitForCore returns a turn among the process's odds and advice, for such work outside a game. The caller must end it.
func WaitForCore(ctx context.Context) (share.Turn, error) { return processQueue().enter(ctx) }

// enter waits for a core. A caller who is not trusted leaves one to the others.
func (q costlyQueue) enter(ctx context.Context) (share.Turn, error) {
	var holder share.Holder
	most := q.cores
	if call := rpc.CallFrom(ctx); call != nil {
		holder = call.HolderOrMethod()
		if !call.Caller.Holder.Trusted() {
			most = max(1, q.cores-1)
		}
	}
	turn, err := q.turns.Wait(ctx, holder, most)
	// Yield once, so that rolls which are ready go first, and newly arrived calls reach the queue and are counted.
	// Without it, the 99th percentile of latency under overload is about three times as long.
	runtime.Gosched()
	return turn, err
}
