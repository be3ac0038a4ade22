// Package view is what a reader sees of a log. Every entry in a reply, a feed or an export comes from here.
package view

import (
	"context"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/feed"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/tags"
)

// entriesPerRead is the size of the pages in which feeds and exports read a log.
const entriesPerRead = 200

// Service shows logs to their readers.
type Service struct {
	// RollRequest returns a roll request as it now stands for a reader, or nil if it is hidden from them.
	RollRequest func(ctx context.Context, caller *rights.Caller, sequence int32) (*campaignv1.RollRequest, error)

	log   *journal.Log
	games *games.Client
	texts *texts.Catalog
	hub   *feed.Hub[*sharedEntry]

	calls, streams readers // apart, since a stream keeps its turn while its reader is slow
}

// New returns a service with no feed open.
func New(log *journal.Log, rules *games.Client, catalog *texts.Catalog) *Service {
	return &Service{
		log: log, games: rules, texts: catalog, hub: feed.NewHub[*sharedEntry](feedSource{log}),
		calls: newReaders(), streams: newReaders(),
	}
}

// Entry returns an entry as the caller may see it, in their language, with its sheets
// filled in. The messages inside it are shared with other readers, so nobody may change them.
func (s *Service) Entry(ctx context.Context, caller *rights.Caller, entry *journal.Entry, withRecord bool) (*campaignv1.Entry, error) {
	shown, err := s.show(ctx, caller, entry, true)
	if err == nil && withRecord {
		shown.Record = record(caller, entry)
	}
	return shown, err
}

// Unfilled is [Service.Entry] with each sheet left as a link. It is cheaper, and has the same summary.
func (s *Service) Unfilled(ctx context.Context, caller *rights.Caller, entry *journal.Entry) (*campaignv1.Entry, error) {
	return s.show(ctx, caller, entry, false)
}

func (s *Service) show(ctx context.Context, caller *rights.Caller, entry *journal.Entry, fill bool) (*campaignv1.Entry, error) {
	shown := &campaignv1.Entry{Hidden: true}
	if caller.MayRead(entry.Audience()) {
		var err error
		shown, err = s.content(ctx, caller, entry, fill)
		if err != nil {
			return nil, err
		}
		shown.FollowedBy = entry.FollowedBy
	}
	s.games.Reword(ctx, shown, caller.Language)
	shown.Sequence = entry.Sequence
	shown.Visibility = entry.Header.GetVisibility()
	shown.RevealedBy = entry.RevealedBy
	shown.UndoneBy = entry.UndoneBy
	shown.Header = entry.Header
	shown.Hash = entry.Record.GetHash()
	shown.Kind = tags.KindOf(shown)
	shown.Summary = s.summarize(shown, caller.Language)
	return shown, nil
}

// content returns a copy of a body that the caller may read, with what they may see of its parts and its sheets.
func (s *Service) content(ctx context.Context, caller *rights.Caller, entry *journal.Entry, fill bool) (*campaignv1.Entry, error) {
	body, err := entry.Body()
	switch {
	case err != nil:
		return nil, err
	case !dependsOnReader(entry, body):
		return contract.CopyOf(body), nil
	case body.GetAction() == nil:
		return changeWithParts(caller, entry, body)
	}
	whole, err := entry.Whole()
	if err != nil {
		return nil, err
	}
	before, after, err := s.log.SheetsOf(ctx, caller.Campaign.GetId(), entry)
	if err != nil {
		return nil, err
	}
	seen := redact.New(caller, whole, before)
	shown := seen.Entry(whole)
	shown.Partial = !seen.Whole()
	if shown.GetPartial() {
		shown.Refusal = body.GetRefusal()
	}
	if fill {
		shown.Action = redact.Fill(seen, shown.GetAction(), before)
		shown.Result = redact.Fill(seen, shown.GetResult(), after)
	}
	return shown, nil
}

// changeWithParts adds to a roll request what only the GM reads of it, and to an undo the sheets that the caller may read.
func changeWithParts(caller *rights.Caller, entry *journal.Entry, body *campaignv1.Entry) (*campaignv1.Entry, error) {
	parts, err := readableParts(caller, entry)
	shown := contract.CopyOf(body)
	if request := body.GetChange().GetRollRequested(); request != nil {
		shown.Change = &campaignv1.Change{Kind: &campaignv1.Change_RollRequested{RollRequested: ruling.WholeRequest(request, parts)}}
	}
	for _, part := range parts {
		sheet := part.GetSheet().GetWhole()
		isListed := func(use *campaignv1.SheetUse) bool { return use.GetSheetId() == sheet.GetId() }
		if sheet != nil && !slices.ContainsFunc(shown.GetSheets(), isListed) {
			shown.Sheets = append(slices.Clip(shown.GetSheets()), ruling.UseOf(sheet))
		}
	}
	return shown, err
}

func readableParts(caller *rights.Caller, entry *journal.Entry) ([]*campaignv1.EntryPart, error) {
	parts, err := entry.Parts()
	var readable []*campaignv1.EntryPart
	for i, part := range parts {
		if caller.MayRead(journal.AudienceOf(entry.Record.GetParts()[i])) {
			readable = append(readable, part)
		}
	}
	return readable, err
}

// dependsOnReader tells whether those who may read an entry can see different things in it.
func dependsOnReader(entry *journal.Entry, body *campaignv1.Entry) bool {
	linksSheets := entry.Header.GetFormat() > 1 && len(body.GetSheets()) > 0 && body.GetAction().GetTable() == nil
	return linksSheets || len(body.GetPartHashes()) > 0
}

// Get returns the entry with a number, as the caller may see it.
func (s *Service) Get(ctx context.Context, caller *rights.Caller, sequence int32, withRecord bool) (*campaignv1.Entry, error) {
	entry, err := s.log.Entry(ctx, caller, "sequence", sequence)
	if err != nil {
		return nil, err
	}
	return s.Entry(ctx, caller, entry, withRecord)
}

// record returns an entry's stored bytes, without the body or the parts that the caller may not read.
func record(caller *rights.Caller, entry *journal.Entry) *campaignv1.Record {
	shown := &campaignv1.Record{Header: entry.Record.GetHeader(), Hash: entry.Record.GetHash()}
	if !caller.MayRead(entry.Audience()) {
		return shown
	}
	shown.Salt = entry.Record.GetSalt()
	shown.Body = entry.Record.GetBody()
	for _, part := range entry.Record.GetParts() {
		if caller.MayRead(journal.AudienceOf(part)) {
			shown.Parts = append(shown.Parts, part)
		}
	}
	return shown
}
