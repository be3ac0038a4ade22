package view

import (
	"cmp"
	"context"
	"errors"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/services/campaign/internal/feed"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// Wake tells the feeds that a campaign has changed, or with "" that any may have. It never blocks.
func (s *Service) Wake(campaignID string) { s.hub.Wake(campaignID) }

// Watcher is one reader's live feed. Call Wait and Send in turn, and Close at the end.
// After [store.ErrUnavailable], it goes on from the same place.
type Watcher struct {
	service     *Service
	call        rights.Call
	caller      *rights.Caller
	withRecords bool

	reader  *feed.Reader[*sharedEntry]
	pending []*sharedEntry
	turn    *share.Turn // held while pending is a page of its own, and not the shared end of the log
	after   int32       // the last entry that was sent
}

// Watch authorizes a call, and opens a feed of the entries that follow a number.
func (s *Service) Watch(ctx context.Context, call rights.Call, after int32, withRecords bool) (*Watcher, error) {
	caller, err := rights.Authorize(ctx, s.log.Store, call)
	if err != nil {
		return nil, err
	}
	if after > caller.Head.Sequence {
		return nil, journal.PastTheEnd(caller.Head, fault.InvalidField, "afterSequence", after)
	}
	caller.Campaign.Rules = nil // A feed has no use for them, and house rules can be large.
	reader := s.hub.Join(caller.Campaign.GetId(), caller.Head.Sequence)
	return &Watcher{service: s, call: call, caller: caller, withRecords: withRecords, reader: reader, after: after}, nil
}

// Close ends the feed.
func (w *Watcher) Close() { w.reader.Leave() }

// Wait returns once there are entries to send. Where they may hold a revocation, it checks the
// token again after reading them, so that nothing written after the revocation is sent.
func (w *Watcher) Wait(ctx context.Context) (err error) {
	w.pending, err = w.reader.Next(ctx, w.after)
	if err == nil && !slices.ContainsFunc(w.pending, mayRevokeToken) {
		return nil
	}
	if errors.Is(err, feed.ErrRewound) {
		return fault.New(fault.ServiceUnavailable, "stream.rewound").With("service", "campaign")
	}
	if errors.Is(err, feed.ErrBehind) {
		return w.catchUp(ctx)
	}
	if err != nil && !errors.Is(err, feed.ErrGone) {
		return err
	}
	_, refusal := rights.Authorize(ctx, w.service.log.Store, w.call)
	return cmp.Or(refusal, err)
}

// catchUp reads a page for a feed that is behind, in a turn that [Watcher.Send] ends.
func (w *Watcher) catchUp(ctx context.Context) error {
	turn, err := w.service.streams.wait(ctx)
	if err != nil {
		return err
	}
	page, err := feedSource{w.service.log}.After(ctx, w.caller.Campaign.GetId(), w.after)
	if err == nil {
		_, err = rights.Authorize(ctx, w.service.log.Store, w.call)
	}
	if err != nil {
		turn.End()
		return err
	}
	w.pending = page
	w.turn = &turn
	return nil
}

func mayRevokeToken(entry *sharedEntry) bool {
	body, err := entry.Body()
	return err != nil || journal.RevokesToken(body)
}

// Send sends the entries that Wait found. send must not change a message, since other feeds share its entry.
func (w *Watcher) Send(ctx context.Context, send func(*campaignv1.WatchEntriesResponse) error) error {
	entries := w.pending
	w.pending = nil
	turn := w.turn
	w.turn = nil
	if turn != nil {
		defer turn.End()
	}
	for _, entry := range entries {
		message, err := w.message(ctx, entry)
		if err != nil {
			return err
		}
		if err := send(message); err != nil {
			return err
		}
		w.after = entry.Sequence
		if turn != nil && turn.Age() > longestTurn {
			break
		}
	}
	return nil
}

func (w *Watcher) message(ctx context.Context, entry *sharedEntry) (*campaignv1.WatchEntriesResponse, error) {
	shown, err := w.service.sharedView(ctx, w.caller, entry, w.withRecords)
	if err != nil {
		return nil, err
	}
	message := &campaignv1.WatchEntriesResponse{Entry: shown}
	if revealed := shown.GetChange().GetEntryRevealed(); revealed != 0 {
		message.RevealedEntry, err = w.service.Get(ctx, w.caller, revealed, w.withRecords)
	}
	change := shown.GetChange()
	if request := cmp.Or(change.GetRollRequested().GetSequence(), change.GetRollRequestWithdrawn(), shown.GetAnswers()); request != 0 {
		message.RollRequest, err = w.service.RollRequest(ctx, w.caller, request)
	}
	return message, err
}
