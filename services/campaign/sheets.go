package campaign

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const sheetsPerPage = 200

func (s *handlers) GetSheet(ctx context.Context, req *campaignv1.GetSheetRequest) (*campaignv1.GetSheetResponse, error) {
	at, err := s.sit(ctx, req)
	if err != nil {
		return nil, err
	}
	sheet, err := s.sheet(ctx, at, "sheetId", req.GetSheetId())
	return &campaignv1.GetSheetResponse{Sheet: sheet}, err
}

func (s *handlers) ListSheets(ctx context.Context, req *campaignv1.ListSheetsRequest) (*campaignv1.ListSheetsResponse, error) {
	at, err := s.sit(ctx, req)
	if err != nil {
		return nil, err
	}
	after, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	playerID := at.Member.GetId()
	if at.isGM() {
		playerID = ""
	}
	sheets, next, err := s.store.Sheets(ctx, req.GetCampaignId(), playerID, after, cmp.Or(req.GetPageSize(), sheetsPerPage))
	return &campaignv1.ListSheetsResponse{Sheets: sheets, NextPageToken: pageToken(next)}, err
}

func (s *handlers) CreateSheet(ctx context.Context, req *campaignv1.CreateSheetRequest) (*campaignv1.CreateSheetResponse, error) {
	done, err := s.write(ctx, req, func(ctx context.Context, at *seat) (*draft, error) {
		sheet := &campaignv1.Sheet{Id: newID()}
		err := s.edit(ctx, at, sheet, &campaignv1.UpdateSheetRequest{
			Name: &req.Name, State: req.GetState(), OwnerId: new(cmp.Or(req.GetOwnerId(), at.Member.GetId())), Shared: &req.Shared,
		})
		d := sheetEntry(sheet, &campaignv1.Change{Kind: &campaignv1.Change_SheetCreated{SheetCreated: sheet}})
		d.Sheets = []*campaignv1.Sheet{sheet}
		return d, err
	})
	if err != nil {
		return nil, err
	}
	body, err := done.entry.body()
	return &campaignv1.CreateSheetResponse{Sheet: body.GetChange().GetSheetCreated()}, err
}

func (s *handlers) UpdateSheet(ctx context.Context, req *campaignv1.UpdateSheetRequest) (*campaignv1.UpdateSheetResponse, error) {
	var sheet *campaignv1.Sheet
	_, err := s.write(ctx, req, func(ctx context.Context, at *seat) (_ *draft, err error) {
		if sheet, err = s.sheetAt(ctx, at, req.GetSheetId(), req.GetVersion()); err != nil {
			return nil, err
		}
		err = s.edit(ctx, at, sheet, req)
		d := sheetEntry(sheet, &campaignv1.Change{Kind: &campaignv1.Change_SheetUpdated{SheetUpdated: sheet}})
		d.Sheets = []*campaignv1.Sheet{sheet}
		return d, err
	})
	return &campaignv1.UpdateSheetResponse{Sheet: sheet}, err
}

func (s *handlers) DeleteSheet(ctx context.Context, req *campaignv1.DeleteSheetRequest) (*campaignv1.DeleteSheetResponse, error) {
	_, err := s.write(ctx, req, func(ctx context.Context, at *seat) (*draft, error) {
		sheet, err := s.sheetAt(ctx, at, req.GetSheetId(), req.GetVersion())
		if err != nil {
			return nil, err
		}
		if !at.isGM() && sheet.GetOwnerId() != at.Member.GetId() {
			return nil, fault.New(fault.PermissionDenied, "sheet.not_yours")
		}
		d := sheetEntry(sheet, &campaignv1.Change{Kind: &campaignv1.Change_SheetDeleted{SheetDeleted: sheet}})
		d.DeletedSheet = sheet.GetId()
		return d, nil
	})
	return &campaignv1.DeleteSheetResponse{}, err
}

// sheetEntry drafts an edit, for just those who may read the sheet.
func sheetEntry(sheet *campaignv1.Sheet, change *campaignv1.Change) *draft {
	d := announce(change)
	if !sheet.GetShared() {
		d.visibility, d.ReaderID = private, sheet.GetOwnerId()
	}
	return d
}

// sheet gives one answer for a sheet that is missing and for one that is somebody else's.
func (s *handlers) sheet(ctx context.Context, at *seat, field, id string) (*campaignv1.Sheet, error) {
	sheet, err := s.store.Sheet(ctx, at.Campaign.GetId(), id)
	if errors.Is(err, store.ErrNotFound) || err == nil && !at.mayUse(sheet) {
		return nil, fault.At(fault.NotFound, field, "sheet.unknown", explain.Text("got", spelling.Clip(id)))
	}
	return sheet, err
}

// sheetAt returns a sheet if it is still at the version that the caller read.
func (s *handlers) sheetAt(ctx context.Context, at *seat, id string, version int32) (*campaignv1.Sheet, error) {
	sheet, err := s.sheet(ctx, at, "sheetId", id)
	if now := int(sheet.GetVersion()); err == nil && now != int(version) {
		return nil, fault.At(fault.StaleVersion, "version", "sheet.stale", explain.Int("now", now), explain.Int("got", int(version))).
			With("version", strconv.Itoa(now))
	}
	return sheet, err
}

// edit takes a sheet, which may be blank, to its next version.
func (s *handlers) edit(ctx context.Context, at *seat, sheet *campaignv1.Sheet, req *campaignv1.UpdateSheetRequest) (err error) {
	sheet.Version++
	if req.Name != nil {
		if sheet.Name, err = cleanName(req.GetName()); err != nil {
			return err
		}
	}
	if req.GetState() != nil {
		if err := s.checkState(sheet.GetState(), req.GetState()); err != nil {
			return err
		}
		sheet.State = req.GetState()
	}
	if req.Shared != nil && req.GetShared() != sheet.GetShared() {
		if !at.isGM() {
			return fault.At(fault.PermissionDenied, "shared", "gm_only")
		}
		sheet.Shared = req.GetShared()
	}
	if req.OwnerId != nil && req.GetOwnerId() != sheet.GetOwnerId() {
		return s.handOver(ctx, at, sheet, req.GetOwnerId())
	}
	return nil
}

func (s *handlers) checkState(old, state *campaignv1.SheetState) error {
	switch kind := games.KindOf(state); {
	case kind == nil:
		return fault.Invalid("state", "field.one_required")
	case old != nil && kind != games.KindOf(old):
		return fault.Invalid("state", "sheet.other_kind", explain.Text("kind", games.KindOf(old).Name))
	default:
		return checkSize("state", state, s.limits.sheetBytes)
	}
}

func (s *handlers) handOver(ctx context.Context, at *seat, sheet *campaignv1.Sheet, ownerID string) error {
	if keepsNew := sheet.GetOwnerId() == "" && ownerID == at.Member.GetId(); !keepsNew && !at.isGM() {
		return fault.At(fault.PermissionDenied, "ownerId", "gm_only")
	}
	if _, err := s.member(ctx, at, "ownerId", ownerID); err != nil {
		return err
	}
	owned, err := s.store.CountSheets(ctx, at.Campaign.GetId(), ownerID)
	if err == nil && int(owned) >= s.limits.sheetsEach {
		return fault.New(fault.CampaignFull, "sheet.too_many", explain.Int("max", s.limits.sheetsEach))
	}
	sheet.OwnerId = ownerID
	return err
}
