package requests

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
)

// standing is a request as it now stands.
type standing struct {
	entry *journal.Entry
	// shown is the request as the players see it, and whole as the GM made it.
	shown, whole *campaignv1.RollRequest

	answeredBy  map[string]int32 // for each sheet that is asked; 0 until it answers
	withdrawnBy int32
	sheets      links.Sheets // those that are asked and still exist
}

// read returns the request that a field names. One that is hidden from the caller looks like none.
func (s *Service) read(ctx context.Context, caller *rights.Caller, field string, sequence int32) (*standing, error) {
	entry, err := s.Log.Entry(ctx, caller, field, sequence)
	if err != nil {
		return nil, err
	}
	body, bodyErr := entry.Body()
	parts, partsErr := entry.Parts()
	if err := cmp.Or(bodyErr, partsErr); err != nil {
		return nil, err
	}
	r := &standing{entry: entry, shown: body.GetChange().GetRollRequested(), answeredBy: map[string]int32{}}
	if r.shown == nil || !caller.MayRead(entry.Audience()) {
		return nil, fault.At(fault.NotFound, field, "request.unknown", explain.Int("sequence", int(sequence)))
	}
	r.whole = ruling.WholeRequest(r.shown, parts)
	rolls, err := s.Store.RequestedRolls(ctx, caller.Campaign.GetId(), sequence)
	if err != nil {
		return nil, err
	}
	for _, roll := range rolls {
		r.answeredBy[roll.SheetID] = roll.AnsweredBy
		r.withdrawnBy = roll.WithdrawnBy
	}
	r.sheets, err = s.Store.SheetsWithLinks(ctx, caller.Campaign.GetId(), slices.Collect(maps.Keys(r.answeredBy)))
	return r, err
}

// Show returns a request as it now stands for the caller, or nil if it is hidden from them.
func (s *Service) Show(ctx context.Context, caller *rights.Caller, sequence int32) (*campaignv1.RollRequest, error) {
	r, err := s.read(ctx, caller, "sequence", sequence)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Reason == fault.NotFound {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	shown := proto.CloneOf(r.shown)
	if caller.IsGM() {
		shown = proto.CloneOf(r.whole)
	}
	shown.Open = false
	shown.WithdrawnBy = r.withdrawnBy
	for _, roll := range shown.GetRolls() {
		roll.AnsweredBy = r.answeredBy[roll.GetSheetId()]
		sheet := r.sheets[roll.GetSheetId()]
		if sheet == nil || roll.GetAnsweredBy() != 0 || r.withdrawnBy != 0 {
			continue
		}
		shown.Open = true
		if caller.MayUse(sheet) && r.whole.GetAction().GetTable() == nil {
			roll.Pool, _ = s.Actions.Rehearse(ctx, caller, orderOf(r.whole, sheet)) // A sheet that cannot roll just now has no pool.
		}
	}
	return shown, nil
}

// List returns a page of the requests that concern the caller, and the next page's after, or 0 on the last.
func (s *Service) List(
	ctx context.Context, caller *rights.Caller, withClosed bool, after, limit int32,
) (page []*campaignv1.RollRequest, next int32, err error) {
	sequences, err := s.Store.RollRequests(ctx, caller.Campaign.GetId(), caller.PlayerID(), withClosed, after, limit+1)
	if err != nil {
		return nil, 0, err
	}
	size := 0
	for i, sequence := range sequences {
		if i == int(limit) || size >= pageBytes {
			return page, sequences[i-1], nil
		}
		request, err := s.Show(ctx, caller, sequence)
		if err != nil {
			return nil, 0, err
		}
		if request != nil {
			page = append(page, request)
			size += proto.Size(request)
		}
	}
	return page, 0, nil
}

// pageBytes ends a page of large requests early.
const pageBytes = 1 << 20
