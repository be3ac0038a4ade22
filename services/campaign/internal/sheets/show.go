package sheets

import (
	"context"
	"errors"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Unknown refuses a sheet that does not exist, or that the caller may not know of: the two look the same.
func Unknown(field, id string) error {
	return fault.At(fault.NotFound, field, "sheet.unknown", explain.Text("got", spelling.Clip(id)))
}

// MayWatch tells whether the caller may read at least what shows of a sheet across a table:
// they may use it, or it links a sheet that they may use.
func MayWatch(caller *rights.Caller, sheet *campaignv1.Sheet, linked links.Sheets) bool {
	mayUse := func(id string) bool { return linked[id] != nil && caller.MayUse(linked[id]) }
	return caller.MayUse(sheet) || slices.ContainsFunc(links.Of(sheet), mayUse)
}

// Show returns a version of a sheet, or with 0 the present one, with its figures and as the caller may see it.
func (s *Service) Show(ctx context.Context, caller *rights.Caller, id string, version int32) (*campaignv1.Sheet, error) {
	sheet, linked, err := s.read(ctx, caller, id, version)
	if err != nil {
		return nil, err
	}
	return s.show(ctx, caller, sheet, linked), nil
}

// read returns a version of a sheet that the caller may watch, and the sheets that it links as they last stood beside it.
func (s *Service) read(ctx context.Context, caller *rights.Caller, id string, version int32) (*campaignv1.Sheet, links.Sheets, error) {
	campaignID := caller.Campaign.GetId()
	linked, err := s.Store.SheetsWithLinks(ctx, campaignID, []string{id})
	sheet := linked[id]
	if err == nil && version != 0 && version != sheet.GetVersion() {
		sheet, linked, err = s.readEarlier(ctx, campaignID, id, version)
	}
	if errors.Is(err, store.ErrNotFound) || err == nil && (sheet == nil || !MayWatch(caller, sheet, linked)) {
		return nil, nil, Unknown("sheetId", id)
	}
	return sheet, linked, err
}

func (s *Service) readEarlier(ctx context.Context, campaignID, id string, version int32) (*campaignv1.Sheet, links.Sheets, error) {
	sheet, replacedIn, err := s.Store.ReplacedSheet(ctx, campaignID, id, version)
	if err != nil {
		return nil, nil, err
	}
	linked := links.Sheets{}
	for _, link := range links.Of(sheet) {
		linked[link], err = s.Store.SheetBefore(ctx, campaignID, link, replacedIn)
		if err != nil {
			return nil, nil, err
		}
	}
	return sheet, linked, nil
}

// List returns a page of the sheets that the caller may watch, and the next page's after, or 0 on the last.
func (s *Service) List(ctx context.Context, caller *rights.Caller, after, limit int32) ([]*campaignv1.Sheet, int32, error) {
	page, next, err := s.Store.Sheets(ctx, caller.Campaign.GetId(), caller.PlayerID(), after, limit)
	if err != nil {
		return nil, 0, err
	}
	for i, sheet := range page {
		page[i], err = s.WithFigures(ctx, caller, sheet)
		if err != nil {
			return nil, 0, err
		}
	}
	return page, next, nil
}

// WithFigures returns a sheet that the caller may watch with its figures, as they may see it.
func (s *Service) WithFigures(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet) (*campaignv1.Sheet, error) {
	linked, err := s.Store.SheetsWithLinks(ctx, caller.Campaign.GetId(), links.Of(sheet))
	if err != nil {
		return nil, err
	}
	return s.show(ctx, caller, sheet, linked), nil
}

// show leaves the figures out if the game does not give them, so that a sheet can always be read.
// A player's own roster shows nothing of a sheet that is no longer theirs.
func (s *Service) show(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet, linked links.Sheets) *campaignv1.Sheet {
	isOwn := caller.Is(sheet.GetOwnerId()) && !sheet.GetShared()
	sheet = contract.CopyOf(sheet)
	if !isOwn || len(hiddenLinks(caller, sheet.GetState(), linked)) == 0 {
		review, _ := s.review(ctx, caller, sheet, linked)
		sheet.Figures = review.Figures
	}
	return redact.Sheet(caller, sheet, linked)
}

func (s *Service) review(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet, linked links.Sheets) (games.Review, error) {
	value := links.Value(sheet)
	filled := links.Fill(value.Interface(), linked.Value).ProtoReflect()
	return s.Games.Review(ctx, games.StateLike(sheet.GetState(), filled), caller.Campaign, caller.Language)
}

// hiddenLinks returns the paths, from "state" down, of the links to sheets that the caller may not read.
func hiddenLinks(caller *rights.Caller, state *campaignv1.SheetState, linked links.Sheets) []string {
	var paths []string
	for _, place := range links.Places(state.ProtoReflect(), "state") {
		if sheet := linked[place.ID()]; sheet != nil && !caller.MayUse(sheet) {
			paths = append(paths, place.Path)
		}
	}
	return paths
}
