// Package undo drafts the entry that puts sheets back as they were before some earlier entries.
package undo

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/sheets"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	// mostEntries bounds one cascade.
	mostEntries = 200
	// mostVersions bounds how far back in a sheet's history an undo looks.
	mostVersions = 1000
	// mostListed is how many later entries a refusal names.
	mostListed = 10
)

var errTooFarBack = fault.At(fault.ForbiddenByCampaign, "sequence", "undo.too_far_back", explain.Int("max", mostEntries))

// Service drafts undos.
type Service struct {
	Store  *store.Store
	Log    *journal.Log
	Sheets *sheets.Service
}

// Undo drafts the undoing of an entry. Asked again, it gives that same undo.
func (s *Service) Undo(ctx context.Context, caller *rights.Caller, req *campaignv1.UndoEntryRequest) (*journal.Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	entry, err := s.Log.Entry(ctx, caller, "sequence", req.GetSequence())
	if err != nil {
		return nil, err
	}
	if entry.UndoneBy != 0 {
		return journal.Existing(entry.UndoneBy), nil
	}
	p := &plan{Service: s, caller: caller, seen: map[int32]bool{entry.Sequence: true}, sheets: map[string]*history{}}
	if err := p.add(ctx, entry); err != nil {
		return nil, err
	}
	slices.Sort(p.sequences)
	if later := p.sequences[1:]; len(later) > 0 && !req.GetCascade() {
		listed := strings.Join(game.Map(later[:min(len(later), mostListed)], func(n int32) string { return strconv.Itoa(int(n)) }), ", ")
		refusal := fault.At(fault.ForbiddenByCampaign, "cascade", "undo.later",
			explain.Int("count", len(later)), explain.Text("later", listed))
		return nil, refusal.With("later", listed)
	}
	return p.draft(ctx)
}

// plan is an entry to undo, with the later ones that depend on it.
type plan struct {
	*Service

	caller    *rights.Caller
	sequences []int32
	seen      map[int32]bool // the entries that have been looked at
	sheets    map[string]*history
}

// history is what an undo needs to know of one sheet.
type history struct {
	backTo       int32 // the version to put back
	lastReplaced int32
	// public is set if one of the entries that changed it is, so that all have seen its name.
	public bool
}

func (p *plan) add(ctx context.Context, entry *journal.Entry) error {
	if len(p.sequences) == mostEntries {
		return errTooFarBack
	}
	p.sequences = append(p.sequences, entry.Sequence)
	replaced, err := replacedBy(entry)
	if err != nil {
		return err
	}
	later := []int32{entry.FollowedBy}
	for _, version := range replaced {
		changes, err := p.addSheet(ctx, entry, version)
		if err != nil {
			return err
		}
		later = append(later, changes...)
	}
	for _, sequence := range later {
		if err := p.addLater(ctx, sequence); err != nil {
			return err
		}
	}
	return nil
}

// replacedBy returns the versions of sheets that an entry replaced or deleted. It refuses an entry that cannot be undone.
func replacedBy(entry *journal.Entry) ([]store.SheetVersion, error) {
	body, err := entry.Body()
	if err != nil {
		return nil, err
	}
	updated := body.GetChange().GetSheetUpdated()
	deleted := body.GetChange().GetSheetDeleted()
	switch {
	case updated != nil:
		return []store.SheetVersion{{ID: updated.GetId(), Version: updated.GetVersion() - 1}}, nil
	case deleted != nil:
		return []store.SheetVersion{{ID: deleted.GetId(), Version: deleted.GetVersion()}}, nil
	case body.GetAction() == nil || body.GetAction().GetTable().GetStartSession() != nil:
		return nil, fault.At(fault.ForbiddenByCampaign, "sequence", "undo.other_kind", explain.Int("sequence", int(entry.Sequence)))
	}
	var replaced []store.SheetVersion
	for _, use := range body.GetSheets() {
		if use.GetChanged() {
			replaced = append(replaced, store.SheetVersion{ID: use.GetSheetId(), Version: ruling.VersionBefore(use)})
		}
	}
	return replaced, nil
}

// addSheet notes that a sheet goes back to a version that an entry replaced, and returns the entries that have changed it since.
func (p *plan) addSheet(ctx context.Context, entry *journal.Entry, version store.SheetVersion) ([]int32, error) {
	if known := p.sheets[version.ID]; known != nil && known.backTo <= version.Version {
		known.public = known.public || entry.Audience().Everyone
		return nil, nil
	}
	ends, err := p.Store.Replacements(ctx, p.caller.Campaign.GetId(), version, mostVersions)
	switch {
	case err != nil:
		return nil, err
	case len(ends) == 0 || ends[0].Version != version.Version:
		return nil, fault.At(fault.ForbiddenByCampaign, "sequence", "undo.no_version", explain.Int("sequence", int(entry.Sequence)))
	case len(ends) == mostVersions:
		return nil, errTooFarBack
	}
	p.sheets[version.ID] = &history{backTo: version.Version, lastReplaced: ends[len(ends)-1].Version, public: entry.Audience().Everyone}
	return game.Map(ends, func(end store.Replacement) int32 { return end.Sequence }), nil
}

// addLater adds a later entry, if there is one and it still counts. An undo, and what it has undone, cancel out.
func (p *plan) addLater(ctx context.Context, sequence int32) error {
	if sequence == 0 || p.seen[sequence] {
		return nil
	}
	p.seen[sequence] = true
	entry, err := p.Log.Entry(ctx, p.caller, "sequence", sequence)
	if err != nil {
		return err
	}
	body, err := entry.Body()
	if err != nil || entry.UndoneBy != 0 || body.GetChange().GetEntriesUndone() != nil {
		return err
	}
	return p.add(ctx, entry)
}

// draft gives each sheet a new version with its old content. The entry is public, and each sheet is in a part for its own readers.
func (p *plan) draft(ctx context.Context) (*journal.Draft, error) {
	undone := &campaignv1.EntriesUndone{Sequences: p.sequences}
	draft := journal.DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_EntriesUndone{EntriesUndone: undone}})
	draft.Undone = p.sequences
	ids := slices.Sorted(maps.Keys(p.sheets))
	present, err := p.Store.SheetsWithLinks(ctx, p.caller.Campaign.GetId(), ids)
	if err != nil {
		return nil, err
	}
	var restored []*campaignv1.Sheet
	for _, id := range ids {
		h := p.sheets[id]
		sheet, _, err := p.Store.ReplacedSheet(ctx, p.caller.Campaign.GetId(), id, h.backTo)
		if err != nil {
			return nil, err
		}
		if err := p.checkLinks(ctx, sheet); err != nil {
			return nil, err
		}
		sheet.Version = cmp.Or(present[id].GetVersion(), h.lastReplaced) + 1
		sheet.RevisedIn = p.caller.Head.Sequence + 1
		draft.PutSheet(present[id], sheet)
		restored = append(restored, sheet)
		change := &campaignv1.SheetChange{SheetId: id, Version: sheet.GetVersion(), Whole: sheet}
		draft.Parts = append(draft.Parts, ruling.Part{Content: &campaignv1.EntryPart{Sheet: change}, Audience: rights.AudienceOf(sheet)})
		if use := ruling.UseOf(sheet); sheet.GetShared() || h.public && sheet.GetName() == present[id].GetName() {
			draft.Body.Sheets = append(draft.Body.Sheets, use)
		}
	}
	return draft, p.Sheets.CheckRosters(ctx, p.caller, "sequence", restored...)
}

// checkLinks refuses to put back a roster that links a sheet which has been deleted since, and does not come back with it.
func (p *plan) checkLinks(ctx context.Context, roster *campaignv1.Sheet) error {
	ids := links.Of(roster)
	linked, err := p.Store.SheetsWithLinks(ctx, p.caller.Campaign.GetId(), ids)
	if err == nil && slices.ContainsFunc(ids, func(id string) bool { return linked[id] == nil && p.sheets[id] == nil }) {
		return fault.At(fault.ForbiddenByCampaign, "sequence", "undo.link_deleted", explain.Text("roster", roster.GetName()))
	}
	return err
}
