package campaign

import (
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/feed"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	entriesPerRead = 200
	outageDelay    = 250 * time.Millisecond
)

func (s *handlers) WatchEntries(req *campaignv1.WatchEntriesRequest, stream grpc.ServerStreamingServer[campaignv1.WatchEntriesResponse]) error {
	at, err := s.sit(stream.Context(), req)
	if err != nil {
		return err
	}
	if req.GetAfterSequence() > at.Head.Sequence {
		return pastTheEnd(at, fault.InvalidField, "afterSequence", req.GetAfterSequence())
	}
	at.Campaign.Rules = nil // A feed has no use for them, and house rules can be large.
	w := &watcher{handlers: s, req: req, stream: stream, at: at, after: req.GetAfterSequence()}
	w.reader = s.feed.Join(req.GetCampaignId(), at.Head.Sequence)
	defer w.reader.Leave()
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	return w.run(stream.Context())
}

// watcher is one reader of a live feed.
type watcher struct {
	*handlers

	req    *campaignv1.WatchEntriesRequest
	stream grpc.ServerStreamingServer[campaignv1.WatchEntriesResponse]
	at     *seat
	reader *feed.Reader[*broadcast]
	after  int32 // the last entry that was sent
}

// run outlasts the database's outages: it waits, and goes on from the same place.
func (w *watcher) run(ctx context.Context) error {
	for ctx.Err() == nil {
		if err := w.sendNext(ctx); errors.Is(err, store.ErrUnavailable) {
			time.Sleep(outageDelay)
		} else if err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

// sendNext waits outside sendAll, so that an idle feed holds no second goroutine.
func (w *watcher) sendNext(ctx context.Context) error {
	entries, err := w.next(ctx)
	if err != nil {
		return err
	}
	return sendAll(w.stream, w.limits.readerStalls, func(ctx context.Context, send func(*campaignv1.WatchEntriesResponse) error) error {
		for _, entry := range entries {
			message, err := w.message(ctx, entry)
			if err == nil {
				err = send(message)
			}
			if err != nil {
				return err
			}
			w.after = entry.Sequence
		}
		return nil
	})
}

// next checks the token after it has read, so that nothing written after a revocation gets out.
func (w *watcher) next(ctx context.Context) ([]*broadcast, error) {
	entries, err := w.reader.Next(ctx, w.after)
	if err == nil && !slices.ContainsFunc(entries, mayEndToken) {
		return entries, nil
	}
	if errors.Is(err, feed.ErrBehind) {
		entries, err = logSource{w.store}.After(ctx, w.req.GetCampaignId(), w.after)
	}
	if err != nil && !errors.Is(err, feed.ErrGone) {
		return nil, err
	}
	if _, refusal := w.sit(ctx, w.req); refusal != nil {
		return nil, refusal
	}
	return entries, err
}

func mayEndToken(entry *broadcast) bool {
	body, err := entry.body()
	return err != nil || endsToken(body)
}

func (w *watcher) message(ctx context.Context, entry *broadcast) (*campaignv1.WatchEntriesResponse, error) {
	view, err := w.sharedView(ctx, w.at, entry, w.req.GetWithRecords())
	if err != nil {
		return nil, err
	}
	body, err := entry.body()
	message, sequence := &campaignv1.WatchEntriesResponse{Entry: view}, body.GetChange().GetEntryRevealed()
	if err != nil || sequence == 0 {
		return message, err
	}
	revealed, err := w.entry(ctx, w.at, "", sequence)
	if err == nil {
		message.RevealedEntry, err = w.view(ctx, w.at, revealed, w.req.GetWithRecords())
	}
	return message, err
}
