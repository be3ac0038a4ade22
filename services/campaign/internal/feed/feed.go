// Package feed lets any number of readers follow the end of a log, at the cost
// of one read for each new entry. Readers pull, so none can hold up another, or
// a writer.
package feed

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// A log is also looked at this often, in case a wake-up was lost or came from no server.
	pollInterval = 5 * time.Second
	retryDelay   = 250 * time.Millisecond
	recentItems  = 64
	recentBytes  = 256 << 10
)

// The reasons for which [Reader.Next] has no entries.
var (
	ErrBehind = errors.New("those entries are no longer kept: read them from the log")
	ErrGone   = errors.New("the log is gone")
	// ErrRewound follows a restore: entries that readers were given are no longer in the log.
	ErrRewound = errors.New("the log has lost entries")
)

// Item is an entry of a log.
type Item interface{ Size() int }

// Source holds logs, each numbered from 1 without gaps.
type Source[T Item] interface {
	// Last returns the number of a log's last entry, or 0 if the log is gone.
	Last(ctx context.Context, log string) (int32, error)
	// After returns some of the entries that follow a number, in order.
	After(ctx context.Context, log string, sequence int32) ([]T, error)
}

// Hub follows every log that has a reader.
type Hub[T Item] struct {
	source Source[T]
	mu     sync.Mutex
	tails  map[string]*tail[T]
}

// NewHub returns a hub with no readers.
func NewHub[T Item](source Source[T]) *Hub[T] {
	return &Hub[T]{source: source, tails: map[string]*tail[T]{}}
}

// Wake says that a log has changed, or with "" that any may have. It never blocks.
func (h *Hub[T]) Wake(log string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.tails[log]; t != nil {
		t.wake()
	} else if log == "" {
		for _, t := range h.tails {
			t.wake()
		}
	}
}

// Join adds a reader to a log that is known to reach the number last.
func (h *Hub[T]) Join(log string, last int32) *Reader[T] {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tails[log]
	if t == nil || t.hasEnded() {
		ctx, stop := context.WithCancel(context.Background())
		t = &tail[T]{log: log, stop: stop, woken: make(chan struct{}, 1), last: last, changed: make(chan struct{})}
		h.tails[log] = t
		go t.follow(ctx, h.source)
	}
	t.readers++
	return &Reader[T]{hub: h, tail: t}
}

// Reader is one follower of a log.
type Reader[T Item] struct {
	hub  *Hub[T]
	tail *tail[T]
}

// Leave ends the reader. A log is no longer followed once its last reader leaves.
func (r *Reader[T]) Leave() {
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	r.tail.readers--
	if r.tail.readers > 0 {
		return
	}
	r.tail.stop()
	if r.hub.tails[r.tail.log] == r.tail {
		delete(r.hub.tails, r.tail.log)
	}
}

// Next waits for the entries that follow a number. Other readers share them.
func (r *Reader[T]) Next(ctx context.Context, after int32) ([]T, error) {
	t := r.tail
	for {
		t.mu.Lock()
		recent := t.recent
		unread := int(t.last - after)
		ended := t.ended
		changed := t.changed
		t.mu.Unlock()
		switch {
		case ended != nil:
			return nil, ended
		case unread > len(recent):
			return nil, ErrBehind
		case unread > 0:
			return recent[len(recent)-unread:], nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// tail is the end of one log.
type tail[T Item] struct {
	log     string
	readers int // under the hub's lock
	stop    context.CancelFunc
	woken   chan struct{}

	mu      sync.Mutex
	recent  []T           // replaced, never changed
	last    int32         // the number of the last of them
	ended   error         // ErrGone or ErrRewound
	changed chan struct{} // closed and replaced at each change
}

func (t *tail[T]) hasEnded() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.ended != nil
}

func (t *tail[T]) wake() {
	select {
	case t.woken <- struct{}{}:
	default:
	}
}

func (t *tail[T]) follow(ctx context.Context, source Source[T]) {
	for !t.hasEnded() {
		wait := pollInterval
		if t.catchUp(ctx, source) != nil {
			wait = retryDelay
		}
		select {
		case <-t.woken:
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

func (t *tail[T]) catchUp(ctx context.Context, source Source[T]) error {
	last, err := source.Last(ctx, t.log)
	if err != nil {
		return err
	}
	switch {
	case last == 0:
		t.publish(nil, ErrGone)
	case last < t.last:
		t.publish(nil, ErrRewound)
	}
	for t.last < last {
		items, err := source.After(ctx, t.log, t.last)
		if err != nil || len(items) == 0 {
			return err
		}
		t.publish(items, nil)
	}
	return nil
}

func (t *tail[T]) publish(items []T, ended error) {
	all := slices.Concat(t.recent, items)
	from := len(all)
	size := 0
	for from > 0 && len(all)-from < recentItems && size < recentBytes {
		from--
		size += all[from].Size()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.recent = slices.Clone(all[from:])
	t.last += int32(len(items))
	t.ended = ended
	close(t.changed)
	t.changed = make(chan struct{})
}
