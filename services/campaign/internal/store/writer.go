package store

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
)

const (
	largestGroup = 128
	commitTime   = 30 * time.Second
)

type statement struct {
	sql  string
	args []any
}

// write is the statements of one change, which succeed or fail together.
type write struct {
	campaignID string
	statements []statement
	done       chan error
}

func (w *write) add(sql string, args ...any) {
	w.statements = append(w.statements, statement{sql: sql, args: args})
}

// writer commits together all the writes that arrived during the commit before,
// so that they share one wait for the disk.
type writer struct {
	engine            engine
	queue             chan *write
	stopping, stopped chan struct{}
}

func startWriter(e engine) *writer {
	w := &writer{engine: e, queue: make(chan *write), stopping: make(chan struct{}), stopped: make(chan struct{})}
	go w.run()
	return w
}

func (w *writer) stop() {
	close(w.stopping)
	<-w.stopped
}

// submit heeds ctx only until the write is taken: from then on, the caller must learn its fate.
func (w *writer) submit(ctx context.Context, change *write) error {
	change.done = make(chan error, 1)
	select {
	case w.queue <- change:
		return <-change.done
	case <-w.stopping:
		return ErrUnavailable
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.queue:
			w.commit(w.gather(first))
		case <-w.stopping:
			return
		}
	}
}

func (w *writer) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < largestGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (w *writer) commit(group []*write) {
	// With one order on every replica, two groups never wait for each other.
	slices.SortFunc(group, func(a, b *write) int { return cmp.Compare(a.campaignID, b.campaignID) })
	ctx, cancel := context.WithTimeout(context.Background(), commitTime)
	err := w.engine.commit(ctx, group)
	cancel()
	// Only a conflict is sure to have been rolled back, so only then is it safe to try again.
	if half := len(group) / 2; half > 0 && errors.Is(err, ErrConflict) {
		w.commit(group[:half])
		w.commit(group[half:])
		return
	}
	for _, change := range group {
		change.done <- err
	}
}
