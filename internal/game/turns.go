package game

import (
	"context"
	"runtime"
)

// turns lets a few of a game's calls compute at once, of those that roll nothing:
// odds and advice can take milliseconds. The rest wait asleep, where the limit on
// calls in flight counts them. In Go's run queue no limit would see them, and they
// would stand ahead of every roll, every refusal and every read from the network.
type turns chan struct{}

func newTurns() turns { return make(turns, 2*runtime.GOMAXPROCS(0)) }

func (t turns) take(ctx context.Context) error {
	select {
	case t <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	// With every core busy, a turn that never paused would end before the next call could ask for one.
	if len(t) >= cap(t)/2 {
		runtime.Gosched()
	}
	return nil
}

func (t turns) end() { <-t }
