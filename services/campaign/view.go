package campaign

import (
	"context"
	"sync"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// logged is an entry of a log.
type logged struct {
	*store.Entry

	header *campaignv1.Header
	body   func() (*campaignv1.Entry, error) // decoded once, when first needed
}

func open(row *store.Entry) (*logged, error) {
	header, err := chain.Header(row.Record)
	body := sync.OnceValues(func() (*campaignv1.Entry, error) { return chain.Body(row.Record) })
	return &logged{Entry: row, header: header, body: body}, err
}

func readLog(ctx context.Context, db *store.Store, campaignID string, after, limit int32) ([]*logged, error) {
	rows, err := db.Entries(ctx, campaignID, after, limit)
	entries := make([]*logged, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		entries[i], err = open(rows[i])
	}
	return entries, err
}

// isOpen tells whether every member may read the body.
func (e *logged) isOpen() bool { return e.header.GetVisibility() == public || e.RevealedBy != 0 }

// record returns the stored bytes, without the body if that is hidden.
func (e *logged) record(hidden bool) *campaignv1.Record {
	if hidden {
		return &campaignv1.Record{Header: e.Record.GetHeader(), Hash: e.Record.GetHash()}
	}
	return e.Record
}

// view returns an entry as it looks from a seat. Every entry in a reply or a feed
// comes from here. The view is made out of the entry's body, which it uses up.
func (s *handlers) view(ctx context.Context, at *seat, e *logged, withRecord bool) (view *campaignv1.Entry, err error) {
	hidden := !at.mayRead(e)
	if hidden {
		view = &campaignv1.Entry{Hidden: true}
	} else if view, err = e.body(); err != nil {
		return nil, err
	}
	s.games.Reword(ctx, view, at.language)
	view.Sequence, view.Visibility, view.RevealedBy = e.Sequence, e.header.GetVisibility(), e.RevealedBy
	view.Header, view.Hash = e.header, e.Record.GetHash()
	view.Summary = s.summarize(view, at.language)
	if withRecord {
		view.Record = e.record(hidden)
	}
	return view, nil
}
