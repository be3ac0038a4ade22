// Package finder lists the entries of a log that a reader asks for: by range, session, member, sheet, kind or words.
// It shows them only through package view, and an entry that is hidden from the reader matches nothing.
package finder

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
	"github.com/paravent-rpg/paravent/services/campaign/internal/tags"
	"github.com/paravent-rpg/paravent/services/campaign/internal/view"
)

const (
	// pageBytes ends a page early, so that large entries keep a reply small.
	pageBytes = 1 << 20
	// longestRun is the most entries that one query reads.
	longestRun = 25
)

// Service finds entries and sessions.
type Service struct {
	Store *store.Store
	Log   *journal.Log
	View  *view.Service
}

// List returns a page of at most limit entries, which goes on from the entry numbered from, unless that is 0.
// It also returns the next page's from, or 0 on the last.
func (s *Service) List(
	ctx context.Context, caller *rights.Caller, req *campaignv1.ListEntriesRequest, from, limit int32,
) (page []*campaignv1.Entry, next int32, err error) {
	if req.GetBrief() && req.GetWithRecords() {
		return nil, 0, fault.Invalid("brief", "list.brief_with_records")
	}
	filter, err := s.filterOf(ctx, caller, req, from)
	if err != nil {
		return nil, 0, err
	}
	// One more than the page tells whether there is another.
	sequences, stoppedAt, err := s.find(ctx, caller, filter, req.GetQuery(), int(limit)+1)
	if err != nil {
		return nil, 0, err
	}
	page, err = s.show(ctx, caller, req, sequences[:min(len(sequences), int(limit))])
	if len(page) > 0 && len(page) < len(sequences) {
		return page, page[len(page)-1].GetSequence(), err
	}
	return page, stoppedAt, err
}

func (s *Service) filterOf(
	ctx context.Context, caller *rights.Caller, req *campaignv1.ListEntriesRequest, from int32,
) (store.Filter, error) {
	head := caller.Head.Sequence
	filter := store.Filter{
		CampaignID: caller.Campaign.GetId(), Head: head, NewestFirst: req.GetNewestFirst(), Tags: tagsOf,
		First: req.GetAfterSequence() + 1, Last: min(cmp.Or(req.GetBeforeSequence(), head+1)-1, head),
	}
	if from != 0 && filter.NewestFirst {
		filter.Last = min(filter.Last, from-1)
	} else if from != 0 {
		filter.First = from + 1
	}
	if req.Session != nil {
		session, err := s.Session(ctx, caller, req.Session)
		if err != nil {
			return filter, err
		}
		filter.First = max(filter.First, session.GetFirstSequence())
		filter.Last = min(filter.Last, session.GetLastSequence())
	}
	if id := strings.TrimSpace(req.GetSheetId()); id != "" {
		filter.Groups = append(filter.Groups, []string{tags.Sheet(id)})
	}
	if kinds := req.GetKinds(); len(kinds) > 0 {
		filter.Groups = append(filter.Groups, game.Map(kinds, tags.Kind))
	}
	if id := strings.TrimSpace(req.GetMemberId()); id != "" {
		filter.Groups = append(filter.Groups, []string{tags.Actor(id)})
	}
	if !caller.IsGM() {
		filter.Readers = []string{tags.Public, tags.Reader(caller.Member.GetId())}
	}
	return filter, nil
}

func tagsOf(entry *store.Entry) (string, error) {
	header, headerErr := chain.Header(entry.Record)
	body, bodyErr := chain.Body(entry.Record)
	return tags.Of(body, header.GetVisibility(), entry.ReaderID), errors.Join(headerErr, bodyErr)
}

// find returns the numbers of the first entries that match: wanted of them, or all. If it
// gave up before either, it also returns the last entry that it looked at.
func (s *Service) find(
	ctx context.Context, caller *rights.Caller, filter store.Filter, query string, wanted int,
) (sequences []int32, stoppedAt int32, err error) {
	if strings.TrimSpace(query) != "" {
		return s.search(ctx, caller, filter, query, wanted)
	}
	if len(filter.Groups) == 0 {
		return firstOfRange(filter, wanted), 0, nil
	}
	stoppedAt, err = s.Store.Find(ctx, filter, func(found []int32) (bool, error) {
		sequences = append(sequences, found...)
		return len(sequences) < wanted, nil
	})
	return sequences, stoppedAt, err
}

func firstOfRange(filter store.Filter, wanted int) []int32 {
	var sequences []int32
	for i := range min(filter.Last-filter.First+1, int32(wanted)) {
		if filter.NewestFirst {
			sequences = append(sequences, filter.Last-i)
		} else {
			sequences = append(sequences, filter.First+i)
		}
	}
	return sequences
}

// show returns the first of some entries, as many as fit a page.
func (s *Service) show(
	ctx context.Context, caller *rights.Caller, req *campaignv1.ListEntriesRequest, sequences []int32,
) ([]*campaignv1.Entry, error) {
	var page []*campaignv1.Entry
	size := 0
	for entry, err := range s.read(ctx, caller.Campaign.GetId(), sequences) {
		if err != nil {
			return nil, err
		}
		shown, err := s.showOne(ctx, caller, req, entry)
		if err != nil {
			return nil, err
		}
		size += proto.Size(shown)
		if size > pageBytes && len(page) > 0 {
			break
		}
		page = append(page, shown)
	}
	return page, nil
}

func (s *Service) showOne(
	ctx context.Context, caller *rights.Caller, req *campaignv1.ListEntriesRequest, entry *journal.Entry,
) (*campaignv1.Entry, error) {
	if !req.GetBrief() {
		return s.View.Entry(ctx, caller, entry, req.GetWithRecords())
	}
	shown, err := s.View.Unfilled(ctx, caller, entry)
	return brief(shown), err
}

// brief keeps what a line of a log shows.
func brief(e *campaignv1.Entry) *campaignv1.Entry {
	return &campaignv1.Entry{
		Sequence: e.GetSequence(), Header: &campaignv1.Header{CreateTime: e.GetHeader().GetCreateTime()}, Hash: e.GetHash(),
		Visibility: e.GetVisibility(), Hidden: e.GetHidden(), Kind: e.GetKind(), Summary: e.GetSummary(),
		Actor: e.GetActor(), Author: e.GetAuthor(), Label: e.GetLabel(), Character: e.GetCharacter(), TableDice: e.GetTableDice(),
		RevealedBy: e.GetRevealedBy(), UndoneBy: e.GetUndoneBy(), Follows: e.GetFollows(), FollowedBy: e.GetFollowedBy(),
		Answers: e.GetAnswers(),
	}
}

// read yields the entries with some numbers, which rise or fall. It reads neighbors by one query.
func (s *Service) read(ctx context.Context, campaignID string, sequences []int32) iter.Seq2[*journal.Entry, error] {
	return func(yield func(*journal.Entry, error) bool) {
		for rest := sequences; len(rest) > 0; {
			length := 1
			for length < min(len(rest), longestRun) && max(rest[length]-rest[0], rest[0]-rest[length]) == int32(length) {
				length++
			}
			entries, err := s.readRun(ctx, campaignID, rest[:length])
			if err != nil {
				yield(nil, err)
				return
			}
			for _, entry := range entries {
				if !yield(entry, nil) {
					return
				}
			}
			rest = rest[length:]
		}
	}
}

// readRun reads consecutive entries. It finds fewer only if the campaign is being deleted.
func (s *Service) readRun(ctx context.Context, campaignID string, run []int32) ([]*journal.Entry, error) {
	var entries []*journal.Entry
	lowest := slices.Min(run)
	for len(entries) < len(run) && ctx.Err() == nil {
		more, err := s.Log.Entries(ctx, campaignID, lowest-1+int32(len(entries)), int32(len(run)-len(entries)))
		if err != nil {
			return nil, err
		}
		if len(more) == 0 {
			break
		}
		entries = append(entries, more...)
	}
	if run[0] != lowest {
		slices.Reverse(entries)
	}
	return entries, ctx.Err()
}
