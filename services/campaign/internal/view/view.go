// Package view is what a reader sees of a log. Every entry in a reply, a feed or an export comes from here.
package view

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/feed"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/tags"
)

// entriesPerRead is the size of the pages in which feeds and exports read a log.
const entriesPerRead = 200

// Service shows logs to their readers.
type Service struct {
	log   *journal.Log
	games *games.Client
	texts *texts.Catalog
	hub   *feed.Hub[*sharedEntry]
}

// New returns a service with no feed open.
func New(log *journal.Log, rules *games.Client, catalog *texts.Catalog) *Service {
	return &Service{log: log, games: rules, texts: catalog, hub: feed.NewHub[*sharedEntry](feedSource{log})}
}

// Entry returns an entry as the caller may see it, in their language. The
// result is the entry's own Body, changed, so the entry cannot be shown again.
func (s *Service) Entry(ctx context.Context, caller *rights.Caller, entry *journal.Entry, withRecord bool) (*campaignv1.Entry, error) {
	shown := &campaignv1.Entry{Hidden: true}
	if caller.MayRead(entry.Audience()) {
		body, err := entry.Body()
		if err != nil {
			return nil, err
		}
		shown = body
	}
	s.games.Reword(ctx, shown, caller.Language)
	shown.Sequence = entry.Sequence
	shown.Visibility = entry.Header.GetVisibility()
	shown.RevealedBy = entry.RevealedBy
	shown.Header = entry.Header
	shown.Hash = entry.Record.GetHash()
	shown.Kind = tags.KindOf(shown)
	shown.Summary = s.summarize(shown, caller.Language)
	if withRecord {
		shown.Record = record(caller, entry)
	}
	return shown, nil
}

// Get returns the entry with a number, as the caller may see it.
func (s *Service) Get(ctx context.Context, caller *rights.Caller, sequence int32, withRecord bool) (*campaignv1.Entry, error) {
	entry, err := s.log.Entry(ctx, caller, "sequence", sequence)
	if err != nil {
		return nil, err
	}
	return s.Entry(ctx, caller, entry, withRecord)
}

// record returns an entry's stored bytes, without the body if the caller may not read it.
func record(caller *rights.Caller, entry *journal.Entry) *campaignv1.Record {
	if caller.MayRead(entry.Audience()) {
		return entry.Record
	}
	return &campaignv1.Record{Header: entry.Record.GetHeader(), Hash: entry.Record.GetHash()}
}
