// Package sheets reads a campaign's sheets for those who may, and drafts their edits.
package sheets

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Service reads and drafts sheets.
type Service struct {
	Store  *store.Store
	Games  *games.Client
	Limits *limits.Limits
}

// Get returns the sheet that a request names in field. A sheet that the caller
// may not use gets the same refusal as one that does not exist.
func (s *Service) Get(ctx context.Context, caller *rights.Caller, field, id string) (*campaignv1.Sheet, error) {
	sheet, err := s.Store.Sheet(ctx, caller.Campaign.GetId(), id)
	if errors.Is(err, store.ErrNotFound) || err == nil && !caller.MayUse(sheet) {
		return nil, fault.At(fault.NotFound, field, "sheet.unknown", explain.Text("got", spelling.Clip(id)))
	}
	return sheet, err
}

// List returns a page of the sheets that the caller may use, and the next page's after, or 0 on the last.
func (s *Service) List(ctx context.Context, caller *rights.Caller, after, limit int32) ([]*campaignv1.Sheet, int32, error) {
	playerID := caller.Member.GetId()
	if caller.IsGM() {
		playerID = ""
	}
	return s.Store.Sheets(ctx, caller.Campaign.GetId(), playerID, after, limit)
}

// Create drafts a new sheet.
func (s *Service) Create(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateSheetRequest) (*journal.Draft, error) {
	sheet := &campaignv1.Sheet{Id: chain.NewID()}
	ownerID := cmp.Or(req.GetOwnerId(), caller.Member.GetId())
	first := edit{name: &req.Name, ownerID: &ownerID, shared: &req.Shared, state: req.GetState()}
	if err := s.apply(ctx, caller, sheet, first); err != nil {
		return nil, err
	}
	draft := journal.DraftChange(&campaignv1.Change{Kind: &campaignv1.Change_SheetCreated{SheetCreated: sheet}}, rights.AudienceOf(sheet))
	draft.Sheets = []*campaignv1.Sheet{sheet}
	return draft, nil
}

// Update drafts the next version of a sheet.
func (s *Service) Update(ctx context.Context, caller *rights.Caller, req *campaignv1.UpdateSheetRequest) (*journal.Draft, error) {
	sheet, err := s.getVersion(ctx, caller, req.GetSheetId(), req.GetVersion())
	if err != nil {
		return nil, err
	}
	asked, err := editOf(req, sheet.GetState())
	if err != nil {
		return nil, err
	}
	if err := s.apply(ctx, caller, sheet, asked); err != nil {
		return nil, err
	}
	draft := journal.DraftChange(&campaignv1.Change{Kind: &campaignv1.Change_SheetUpdated{SheetUpdated: sheet}}, rights.AudienceOf(sheet))
	draft.Sheets = []*campaignv1.Sheet{sheet}
	return draft, nil
}

// Delete drafts the deletion of a sheet.
func (s *Service) Delete(ctx context.Context, caller *rights.Caller, req *campaignv1.DeleteSheetRequest) (*journal.Draft, error) {
	sheet, err := s.getVersion(ctx, caller, req.GetSheetId(), req.GetVersion())
	if err != nil {
		return nil, err
	}
	if !caller.MayActFor(sheet.GetOwnerId()) {
		return nil, fault.New(fault.PermissionDenied, "sheet.not_yours")
	}
	draft := journal.DraftChange(&campaignv1.Change{Kind: &campaignv1.Change_SheetDeleted{SheetDeleted: sheet}}, rights.AudienceOf(sheet))
	draft.DeletedSheet = sheet.GetId()
	return draft, nil
}

// getVersion returns a sheet if it is still at the version that the caller read.
func (s *Service) getVersion(ctx context.Context, caller *rights.Caller, id string, version int32) (*campaignv1.Sheet, error) {
	sheet, err := s.Get(ctx, caller, "sheetId", id)
	if err != nil {
		return nil, err
	}
	if now := int(sheet.GetVersion()); now != int(version) {
		return nil, fault.At(fault.StaleVersion, "version", "sheet.stale", explain.Int("now", now), explain.Int("got", int(version))).
			With("version", strconv.Itoa(now))
	}
	return sheet, nil
}
