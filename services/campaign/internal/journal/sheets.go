package journal

import (
	"context"
	"slices"
	"sync"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// versions holds the versions of sheets that have been read for some entries. A version never changes.
type versions struct {
	mu    sync.Mutex
	known map[store.SheetVersion]*campaignv1.Sheet
}

func newVersions(sets ...links.Sheets) *versions {
	v := &versions{known: map[store.SheetVersion]*campaignv1.Sheet{}}
	for _, sheets := range sets {
		for _, sheet := range sheets {
			v.add(sheet)
		}
	}
	return v
}

func (v *versions) add(sheet *campaignv1.Sheet) {
	v.known[store.SheetVersion{ID: sheet.GetId(), Version: sheet.GetVersion()}] = sheet
}

// SheetsOf returns the sheets that an action of format 2 used, as they stood before it and after it. Nobody may change them.
func (l *Log) SheetsOf(ctx context.Context, campaignID string, entry *Entry) (before, after links.Sheets, err error) {
	body, err := entry.Body()
	if err != nil {
		return nil, nil, err
	}
	v := entry.versions
	v.mu.Lock()
	defer v.mu.Unlock()
	var missing []store.SheetVersion
	for _, use := range body.GetSheets() {
		for version := ruling.VersionBefore(use); version <= use.GetVersion(); version++ {
			if key := (store.SheetVersion{ID: use.GetSheetId(), Version: version}); v.known[key] == nil {
				missing = append(missing, key)
			}
		}
	}
	found, err := l.Store.SheetVersions(ctx, campaignID, missing)
	for _, sheet := range found {
		v.add(sheet)
	}
	before = links.Sheets{}
	after = links.Sheets{}
	for _, use := range body.GetSheets() {
		id := use.GetSheetId()
		if sheet := v.known[store.SheetVersion{ID: id, Version: ruling.VersionBefore(use)}]; sheet != nil {
			before[id] = sheet
		}
		if sheet := v.known[store.SheetVersion{ID: id, Version: use.GetVersion()}]; sheet != nil {
			after[id] = sheet
		}
	}
	return before, after, err
}

// PutSheet adds a sheet's next version to the draft. before is its present one, or nil if it has none.
func (d *Draft) PutSheet(before, sheet *campaignv1.Sheet) {
	d.Sheets = append(d.Sheets, sheet)
	d.relink(sheet.GetId(), links.Of(before), links.Of(sheet))
}

// DeleteSheet adds the deletion of a sheet to the draft.
func (d *Draft) DeleteSheet(sheet *campaignv1.Sheet) {
	d.DeletedSheet = sheet.GetId()
	d.DeletedVersion = sheet.GetVersion()
	d.relink(sheet.GetId(), links.Of(sheet), nil)
}

func (d *Draft) relink(id string, before, after []string) {
	if slices.Equal(before, after) {
		return
	}
	if d.Links == nil {
		d.Links = map[string][]string{}
	}
	d.Links[id] = after
}
