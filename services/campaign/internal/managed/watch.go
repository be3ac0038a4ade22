package managed

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"sync"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const (
	// updatesPerRead is all that a feed holds in memory, however many campaigns its key has.
	updatesPerRead = 200
	// readPause bounds the queries of a feed on a busy server, since any campaign's entry wakes it.
	readPause = 50 * time.Millisecond
	// A feed also reads this often, in case a wake-up was lost or came from no server.
	pollInterval = 5 * time.Second
)

// Wake tells the feeds that some campaign has changed. It never blocks.
func (s *Service) Wake() { s.changes.raise() }

// Watcher is one key's feed. Call Send and Wait in turn. After an error of the store, it goes on from the same place.
type Watcher struct {
	service  *Service
	keyName  string
	position int64
	changed  <-chan struct{}
}

// Watch opens a key's feed after a cursor, or from the start for "".
func (s *Service) Watch(keyName, cursor string) (*Watcher, error) {
	if keyName == "" {
		return nil, errNoKey
	}
	position, err := strconv.ParseInt(cmp.Or(strings.TrimSpace(cursor), "0"), 10, 64)
	if err != nil || position < 0 {
		return nil, fault.Invalid("cursor", "key.unknown_cursor")
	}
	return &Watcher{service: s, keyName: keyName, position: position}, nil
}

// Send sends every campaign that has changed since the last one that it sent.
func (w *Watcher) Send(ctx context.Context, send func(*campaignv1.WatchCampaignsResponse) error) error {
	for {
		w.changed = w.service.changes.next() // Before the read, so that no change falls between the two.
		updates, err := w.service.Store.Feed(ctx, w.keyName, w.position, updatesPerRead)
		if err != nil {
			return err
		}
		for _, update := range updates {
			message := &campaignv1.WatchCampaignsResponse{
				CampaignId: update.CampaignID, Labels: update.Labels, Deleted: update.Deleted,
				Cursor: strconv.FormatInt(update.Position, 10),
			}
			if !update.Deleted {
				message.Head = &campaignv1.Head{Sequence: update.Sequence, Hash: update.Hash}
			}
			if err := send(message); err != nil {
				return err
			}
			w.position = update.Position
		}
		if len(updates) < updatesPerRead {
			return nil
		}
	}
}

// Wait returns once there may be more to send, or ctx has ended. The first call returns at once.
func (w *Watcher) Wait(ctx context.Context) error {
	if w.changed == nil {
		return nil
	}
	time.Sleep(readPause)
	select {
	case <-w.changed:
	case <-time.After(pollInterval):
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

// signal wakes any number of waiters. With none, raising it costs only a lock.
type signal struct {
	mu     sync.Mutex
	raised chan struct{}
}

// next returns a channel that the next raise closes.
func (s *signal) next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.raised == nil {
		s.raised = make(chan struct{})
	}
	return s.raised
}

func (s *signal) raise() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.raised != nil {
		close(s.raised)
		s.raised = nil
	}
}
