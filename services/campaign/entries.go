package campaign

import (
	"cmp"
	"context"
	"errors"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	entriesPerPage = 50
	// sequenceKey is the error metadata that names an entry.
	sequenceKey = "sequence"
)

var errRevealed = errors.New("the entry is already revealed")

func (s *handlers) GetEntry(ctx context.Context, req *campaignv1.GetEntryRequest) (*campaignv1.GetEntryResponse, error) {
	at, err := s.sit(ctx, req)
	if err != nil {
		return nil, err
	}
	entry, err := s.entry(ctx, at, "sequence", req.GetSequence())
	if err != nil {
		return nil, err
	}
	view, err := s.view(ctx, at, entry, req.GetWithRecords())
	return &campaignv1.GetEntryResponse{Entry: view}, err
}

func (s *handlers) ListEntries(ctx context.Context, req *campaignv1.ListEntriesRequest) (*campaignv1.ListEntriesResponse, error) {
	at, err := s.sit(ctx, req)
	if err != nil {
		return nil, err
	}
	after, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	entries, err := readLog(ctx, s.store, req.GetCampaignId(), cmp.Or(after, req.GetAfterSequence()), cmp.Or(req.GetPageSize(), entriesPerPage))
	if err != nil {
		return nil, err
	}
	page := &campaignv1.ListEntriesResponse{Entries: make([]*campaignv1.Entry, len(entries))}
	for i, entry := range entries {
		if page.Entries[i], err = s.view(ctx, at, entry, req.GetWithRecords()); err != nil {
			return nil, err
		}
	}
	if len(entries) > 0 && entries[len(entries)-1].Sequence < at.Head.Sequence {
		page.NextPageToken = pageToken(entries[len(entries)-1].Sequence)
	}
	return page, nil
}

func (s *handlers) RevealEntry(ctx context.Context, req *campaignv1.RevealEntryRequest) (*campaignv1.RevealEntryResponse, error) {
	var earlier written
	done, err := s.write(ctx, req, func(ctx context.Context, at *seat) (*draft, error) {
		if err := at.needGM(); err != nil {
			return nil, err
		}
		hidden, err := s.entry(ctx, at, "sequence", req.GetSequence())
		switch {
		case err != nil:
			return nil, err
		case hidden.RevealedBy != 0:
			earlier.at = at
			earlier.entry, err = s.entry(ctx, at, "sequence", hidden.RevealedBy)
			return nil, cmp.Or(err, errRevealed)
		case hidden.isOpen():
			return nil, fault.At(fault.ForbiddenByCampaign, "sequence", "entry.is_public", explain.Int("sequence", int(hidden.Sequence)))
		}
		d := announce(&campaignv1.Change{Kind: &campaignv1.Change_EntryRevealed{EntryRevealed: hidden.Sequence}})
		d.Reveals = hidden.Sequence
		return d, nil
	})
	if errors.Is(err, errRevealed) {
		done = earlier
	} else if err != nil {
		return nil, err
	}
	view, err := s.view(ctx, done.at, done.entry, false)
	return &campaignv1.RevealEntryResponse{Entry: view}, err
}

// entry reads one entry, which a request names in field.
func (s *handlers) entry(ctx context.Context, at *seat, field string, sequence int32) (*logged, error) {
	row, err := s.store.Entry(ctx, at.Campaign.GetId(), sequence)
	if errors.Is(err, store.ErrNotFound) {
		return nil, pastTheEnd(at, fault.NotFound, field, sequence)
	}
	if err != nil {
		return nil, err
	}
	return open(row)
}

func pastTheEnd(at *seat, reason fault.Reason, field string, sequence int32) error {
	return fault.At(reason, field, "entry.unknown", explain.Int("got", int(sequence)), explain.Int("last", int(at.Head.Sequence)))
}
