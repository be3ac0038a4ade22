package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// The table sheets holds each sheet's present version, and sheet_versions those that an entry has replaced or deleted.

// SheetVersion names one version of a sheet.
type SheetVersion struct {
	ID      string `json:"id"`
	Version int32  `json:"version"`
}

// SheetsWithLinks returns, by id, the sheets that exist among some, and those that they link.
func (s *Store) SheetsWithLinks(ctx context.Context, campaignID string, ids []string) (map[string]*campaignv1.Sheet, error) {
	ctx, held := heldBack(ctx)
	asked := make([]SheetVersion, len(ids))
	for i, id := range ids {
		asked[i].ID = asText(id)
	}
	sheets, err := s.sheetsFor(ctx, campaignID, asked, `
		SELECT (SELECT data FROM sheets WHERE campaign_id = $1 AND id = wanted.id) FROM (
			SELECT value->>'id' AS id FROM `+s.engine.jsonItems()+`
			UNION SELECT linked_id FROM sheet_links
			WHERE campaign_id = $1 AND sheet_id IN (SELECT value->>'id' FROM `+s.engine.jsonItems()+`)) wanted`)
	byID := make(map[string]*campaignv1.Sheet, len(sheets))
	for _, sheet := range sheets {
		byID[sheet.GetId()] = held.latest(sheet)
	}
	return byID, err
}

// SheetVersions returns those of some versions that are kept. The versions that the first release replaced are not.
func (s *Store) SheetVersions(ctx context.Context, campaignID string, asked []SheetVersion) ([]*campaignv1.Sheet, error) {
	sheets, err := s.sheetsFor(ctx, campaignID, asked, `
		SELECT coalesce(
			(SELECT data FROM sheet_versions
				WHERE campaign_id = $1 AND id = asked.value->>'id' AND version = CAST(asked.value->>'version' AS INTEGER)),
			(SELECT data FROM sheets WHERE campaign_id = $1 AND id = asked.value->>'id'))
		FROM `+s.engine.jsonItems()+` asked`)
	return slices.DeleteFunc(sheets, func(sheet *campaignv1.Sheet) bool {
		return !slices.Contains(asked, SheetVersion{ID: sheet.GetId(), Version: sheet.GetVersion()})
	}), err
}

// sheetsFor runs a query that takes a list as JSON in $2, and gives a sheet or NULL in each row.
func (s *Store) sheetsFor(ctx context.Context, campaignID string, asked []SheetVersion, sql string) ([]*campaignv1.Sheet, error) {
	if len(asked) == 0 {
		return nil, nil
	}
	list, err := json.Marshal(asked)
	if err != nil {
		return nil, err
	}
	sheets, err := all(ctx, s, scanMessage[campaignv1.Sheet], sql, campaignID, string(list))
	return slices.DeleteFunc(sheets, func(sheet *campaignv1.Sheet) bool { return sheet.GetId() == "" }), err
}

// SheetsThatLink lists the ids of the sheets that link one.
func (s *Store) SheetsThatLink(ctx context.Context, campaignID, id string) ([]string, error) {
	return all(ctx, s, scanValue[string],
		`SELECT sheet_id FROM sheet_links WHERE campaign_id = $1 AND linked_id = $2 ORDER BY sheet_id`, campaignID, id)
}

// ReplacedSheet returns a version of a sheet that is no longer the present one, and the entry that replaced or deleted it.
func (s *Store) ReplacedSheet(ctx context.Context, campaignID, id string, version int32) (*campaignv1.Sheet, int32, error) {
	var replacedIn int32
	sheet, err := one(ctx, s, func(row scanner) (*campaignv1.Sheet, error) {
		var data []byte
		sheet := &campaignv1.Sheet{}
		err := row.Scan(&data, &replacedIn)
		return sheet, errors.Join(err, proto.Unmarshal(data, sheet))
	}, `SELECT data, replaced_in FROM sheet_versions WHERE campaign_id = $1 AND id = $2 AND version = $3`, campaignID, asText(id), version)
	return sheet, replacedIn, err
}

// SheetBefore returns a sheet as it stood just before an entry, at which time it must have existed.
func (s *Store) SheetBefore(ctx context.Context, campaignID, id string, sequence int32) (*campaignv1.Sheet, error) {
	sheet, err := one(ctx, s, scanMessage[campaignv1.Sheet], `
		SELECT data FROM sheet_versions WHERE campaign_id = $1 AND id = $2 AND replaced_in >= $3 ORDER BY version LIMIT 1`,
		campaignID, id, sequence)
	if errors.Is(err, ErrNotFound) {
		return s.Sheet(ctx, campaignID, id)
	}
	return sheet, err
}

// Replacement is the end of one version of a sheet.
type Replacement struct {
	Version  int32
	Sequence int32 // the entry that replaced or deleted it
}

// Replacements lists, in order, limit at most of the ends of a sheet's versions from one on.
func (s *Store) Replacements(ctx context.Context, campaignID string, from SheetVersion, limit int32) ([]Replacement, error) {
	return all(ctx, s, func(row scanner) (r Replacement, err error) {
		err = row.Scan(&r.Version, &r.Sequence)
		return r, err
	}, `SELECT version, replaced_in FROM sheet_versions WHERE campaign_id = $1 AND id = $2 AND version >= $3 ORDER BY version LIMIT $4`,
		campaignID, from.ID, from.Version, limit)
}

// addSheets adds the statements that store a change's sheets and links. encode encodes a message.
func (w *write) addSheets(c *Change, encode func(proto.Message) []byte) {
	id := c.CampaignID
	keep := func(sheetID string, version int32) {
		w.add(`INSERT INTO sheet_versions (campaign_id, id, version, created_in, replaced_in, data)
			SELECT campaign_id, id, CAST($3 AS INTEGER), created_in, CAST($4 AS INTEGER), data
			FROM sheets WHERE campaign_id = $1 AND id = $2`,
			id, sheetID, version, c.Sequence)
	}
	for _, sheet := range c.Sheets {
		if sheet.GetVersion() > 1 {
			keep(sheet.GetId(), sheet.GetVersion()-1)
		}
		// A deleted sheet that comes back takes its old place in the list.
		w.add(`INSERT INTO sheets (campaign_id, id, created_in, owner_id, shared, data)
			VALUES ($1, $2, coalesce((SELECT created_in FROM sheet_versions WHERE campaign_id = $1 AND id = $2 LIMIT 1), $3), $4, $5, $6)
			ON CONFLICT (campaign_id, id) DO UPDATE SET owner_id = excluded.owner_id, shared = excluded.shared, data = excluded.data`,
			id, sheet.GetId(), c.Sequence, sheet.GetOwnerId(), sheet.GetShared(), encode(sheet))
	}
	if c.DeletedSheet != "" {
		keep(c.DeletedSheet, c.DeletedVersion)
		w.add(`DELETE FROM sheets WHERE campaign_id = $1 AND id = $2`, id, c.DeletedSheet)
	}
	for sheetID, linked := range c.Links {
		w.add(`DELETE FROM sheet_links WHERE campaign_id = $1 AND sheet_id = $2`, id, sheetID)
		for _, linkedID := range linked {
			w.add(`INSERT INTO sheet_links (campaign_id, sheet_id, linked_id) VALUES ($1, $2, $3)`, id, sheetID, linkedID)
		}
	}
}

// deleteVersions deletes a campaign's replaced sheets in short steps, as its entries are.
func (s *Store) deleteVersions(ctx context.Context, campaignID string) error {
	count, err := one(ctx, s, scanValue[int32], `SELECT count(*) FROM sheet_versions WHERE campaign_id = $1`, campaignID)
	for ; err == nil && count > entriesPerDelete; count -= entriesPerDelete {
		err = s.remove(ctx, `DELETE FROM sheet_versions WHERE (campaign_id, id, version) IN (
			SELECT campaign_id, id, version FROM sheet_versions WHERE campaign_id = $1 LIMIT $2)`, campaignID, entriesPerDelete)
	}
	return err
}
