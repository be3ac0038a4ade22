package share

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// halfLife is how often the time that each group has used is halved.
	halfLife = 5 * time.Second
	// negligible is the use below which an idle group is forgotten.
	negligible = time.Millisecond
)

// Queue lets a few callers work at once. When a place is free, it goes to the group that has used the least time
// lately, so a light caller never waits behind the backlog of a heavy one. Each group's own turns come in order.
type Queue struct {
	mu       sync.Mutex
	free     int
	groups   map[string]*group
	waiting  []*group // those that have waiters, in order of arrival
	halvedAt time.Time
}

type group struct {
	used          time.Duration
	working, most int
	waiters       []chan struct{}
}

// NewQueue returns a queue with some places.
func NewQueue(places int) *Queue {
	return &Queue{free: places, groups: map[string]*group{}, halvedAt: time.Now()}
}

// Turn is a place in a queue.
type Turn struct {
	queue *Queue
	group *group
	began time.Time
}

// Wait returns a turn, which the caller must end, or the error of ctx. The holder's
// group, which is its network if it has one, has no more than most turns at once.
func (q *Queue) Wait(ctx context.Context, holder Holder, most int) (Turn, error) {
	g, ready := q.join(cmp.Or(holder.Network, holder.Account), most)
	select {
	case <-ready:
		return Turn{queue: q, group: g, began: time.Now()}, nil
	case <-ctx.Done():
		q.abandon(g, ready)
		return Turn{}, ctx.Err()
	}
}

// Age returns how long the turn has lasted.
func (t Turn) Age() time.Duration { return time.Since(t.began) }

// End frees the place, and counts the turn's time against its group.
func (t Turn) End() {
	t.queue.mu.Lock()
	defer t.queue.mu.Unlock()
	t.group.used += t.Age()
	t.queue.vacate(t.group)
	t.queue.forgetOldUse()
}

func (q *Queue) join(name string, most int) (*group, chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	g := q.groups[name]
	if g == nil {
		g = &group{}
		q.groups[name] = g
	}
	g.most = most
	if len(g.waiters) == 0 {
		q.waiting = append(q.waiting, g)
	}
	ready := make(chan struct{})
	g.waiters = append(g.waiters, ready)
	q.giveTurn()
	return g, ready
}

func (q *Queue) abandon(g *group, ready chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i := slices.Index(g.waiters, ready); i >= 0 {
		q.removeWaiter(g, i)
	} else { // Its turn came as it left.
		q.vacate(g)
	}
}

func (q *Queue) vacate(g *group) {
	g.working--
	q.free++
	q.giveTurn()
}

// giveTurn gives out one turn at most, since each change to the queue makes room for no more.
func (q *Queue) giveTurn() {
	if q.free == 0 {
		return
	}
	var lightest *group
	for _, g := range q.waiting {
		if g.working < g.most && (lightest == nil || g.used < lightest.used) {
			lightest = g
		}
	}
	if lightest == nil {
		return
	}
	q.free--
	lightest.working++
	close(lightest.waiters[0])
	q.removeWaiter(lightest, 0)
}

func (q *Queue) removeWaiter(g *group, index int) {
	g.waiters = slices.Delete(g.waiters, index, index+1)
	if len(g.waiters) == 0 {
		q.waiting = slices.DeleteFunc(q.waiting, func(other *group) bool { return other == g })
	}
}

func (q *Queue) forgetOldUse() {
	halvings := time.Since(q.halvedAt) / halfLife
	if halvings == 0 {
		return
	}
	q.halvedAt = time.Now()
	for name, g := range q.groups {
		g.used >>= halvings
		if g.used < negligible && g.working == 0 && len(g.waiters) == 0 {
			delete(q.groups, name)
		}
	}
}
