package store

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"
)

const (
	groupJobs  = 128
	groupBytes = 1 << 20
	groupTime  = 10 * time.Second // A connection that has gone silent holds every call up for this long.
)

// queue does together all the jobs that arrived during the group before, so that
// they share one round trip and one wait for the disk. A job never joins a group
// that has begun, and a lone job waits for no other.
type queue[T any] struct {
	// work does all of a group or none of it, unless it ends in ErrUnavailable or runs out of time.
	work func(context.Context, []T) error

	jobs              chan job[T]
	stopping, stopped chan struct{}
}

type job[T any] struct {
	item  T
	bytes int
	ctx   context.Context
	done  chan error
}

func startQueue[T any](work func(context.Context, []T) error) *queue[T] {
	q := &queue[T]{work: work, jobs: make(chan job[T], groupJobs), stopping: make(chan struct{}), stopped: make(chan struct{})}
	go q.run()
	return q
}

// stop finishes the group in progress.
func (q *queue[T]) stop() {
	close(q.stopping)
	<-q.stopped
}

// do waits for an item to be done. If ctx ends once its group has begun, it may still be.
func (q *queue[T]) do(ctx context.Context, item T, bytes int) error {
	j := job[T]{item: item, bytes: bytes, ctx: ctx, done: make(chan error, 1)}
	jobs := q.jobs
	for {
		select {
		case jobs <- j:
			jobs = nil // The job is sent once, and a nil channel is never ready.
		case err := <-j.done:
			return err
		case <-q.stopped:
			return ErrUnavailable
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (q *queue[T]) run() {
	defer close(q.stopped)
	for {
		select {
		case first := <-q.jobs:
			// Yield, so that calls which are about to add a job join this group. It gives about 5% more entries a second.
			runtime.Gosched()
			q.finish(q.gather(first))
		case <-q.stopping:
			return
		}
	}
}

// gather takes the jobs that are waiting, less those whose callers have left.
func (q *queue[T]) gather(next job[T]) []job[T] {
	group := make([]job[T], 0, 1+len(q.jobs))
	bytes := 0
	for {
		if next.ctx.Err() == nil {
			group = append(group, next)
			bytes += next.bytes
		}
		if len(q.jobs) == 0 || len(group) == groupJobs || bytes >= groupBytes {
			return group
		}
		next = <-q.jobs
	}
}

// finish halves a group that was refused, until only the jobs at fault are.
func (q *queue[T]) finish(group []job[T]) {
	if len(group) == 0 {
		return
	}
	err := q.try(group)
	if half := len(group) / 2; half > 0 && err != nil && !errors.Is(err, ErrUnavailable) {
		q.finish(group[:half])
		q.finish(group[half:])
		return
	}
	for _, j := range group {
		j.done <- err
	}
}

func (q *queue[T]) try(group []job[T]) error {
	items := make([]T, len(group))
	for i, j := range group {
		items[i] = j.item
	}
	ctx, cancel := context.WithTimeout(context.Background(), groupTime)
	defer cancel()
	err := q.work(ctx, items)
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("%w: no answer in %v", ErrUnavailable, groupTime)
	}
	return err
}
