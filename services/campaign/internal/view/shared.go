package view

import (
	"context"
	"sync"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// sharedEntry is an entry that all the feeds of a campaign share, with each view of it that one has needed.
type sharedEntry struct {
	*journal.Entry

	mu    sync.Mutex
	views map[viewKey]*campaignv1.Entry
}

// viewKey holds everything that makes two readers see an entry differently.
type viewKey struct {
	language   texts.Language
	mayRead    bool
	readerID   string // empty if all who may read the entry see the same
	withRecord bool
}

// Size implements feed.Item.
func (e *sharedEntry) Size() int { return chain.Size(e.Record) }

// sharedView is [Service.Entry], made once for all the readers who see the same. Nobody may change its result.
func (s *Service) sharedView(ctx context.Context, caller *rights.Caller, entry *sharedEntry, withRecord bool) (*campaignv1.Entry, error) {
	key := viewKey{language: caller.Language, mayRead: caller.MayRead(entry.Audience()), withRecord: withRecord}
	if body, err := entry.Body(); key.mayRead && (err != nil || dependsOnReader(entry.Entry, body)) {
		key.readerID = caller.Member.GetId()
	}
	entry.mu.Lock()
	defer entry.mu.Unlock()
	if shown := entry.views[key]; shown != nil {
		return shown, nil
	}
	shown, err := s.Entry(ctx, caller, entry.Entry, withRecord)
	if err != nil {
		return nil, err
	}
	entry.views[key] = shown
	return shown, nil
}

// feedSource implements feed.Source.
type feedSource struct{ log *journal.Log }

func (f feedSource) Last(ctx context.Context, campaignID string) (int32, error) {
	return f.log.Store.LastSequence(ctx, campaignID)
}

func (f feedSource) After(ctx context.Context, campaignID string, sequence int32) ([]*sharedEntry, error) {
	entries, err := f.log.Entries(ctx, campaignID, sequence, entriesPerRead)
	return game.Map(entries, func(entry *journal.Entry) *sharedEntry {
		return &sharedEntry{Entry: entry, views: map[viewKey]*campaignv1.Entry{}}
	}), err
}
