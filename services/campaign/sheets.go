package campaign

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

const sheetsPerPage = 200

func (h *handlers) GetSheet(ctx context.Context, req *campaignv1.GetSheetRequest) (*campaignv1.GetSheetResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	sheet, err := h.sheets.Show(ctx, caller, req.GetSheetId(), req.GetVersion())
	return &campaignv1.GetSheetResponse{Sheet: sheet}, err
}

func (h *handlers) ListSheets(ctx context.Context, req *campaignv1.ListSheetsRequest) (*campaignv1.ListSheetsResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	after, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	page, next, err := h.sheets.List(ctx, caller, after, pageSize(req.GetPageSize(), sheetsPerPage))
	return &campaignv1.ListSheetsResponse{Sheets: page, NextPageToken: pageToken(next)}, err
}

func (h *handlers) CreateSheet(ctx context.Context, req *campaignv1.CreateSheetRequest) (*campaignv1.CreateSheetResponse, error) {
	written, err := write(ctx, h.log, req, h.sheets.Create)
	if err != nil {
		return nil, err
	}
	sheet, err := h.sheets.WithFigures(ctx, written.Caller, written.Change.GetSheetCreated())
	return &campaignv1.CreateSheetResponse{Sheet: sheet}, err
}

func (h *handlers) UpdateSheet(ctx context.Context, req *campaignv1.UpdateSheetRequest) (*campaignv1.UpdateSheetResponse, error) {
	written, err := write(ctx, h.log, req, h.sheets.Update)
	if err != nil {
		return nil, err
	}
	sheet, err := h.sheets.WithFigures(ctx, written.Caller, written.Change.GetSheetUpdated())
	return &campaignv1.UpdateSheetResponse{Sheet: sheet}, err
}

func (h *handlers) DeleteSheet(ctx context.Context, req *campaignv1.DeleteSheetRequest) (*campaignv1.DeleteSheetResponse, error) {
	_, err := write(ctx, h.log, req, h.sheets.Delete)
	return &campaignv1.DeleteSheetResponse{}, err
}
