package verify

import (
	"cmp"
	"maps"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
)

// learnSheet keeps a version of a sheet as the latest that is known. It accepts nil.
func (c *checker) learnSheet(sheet *campaignv1.Sheet) {
	if games.StateValue(sheet.GetState()) != nil {
		c.sheets[sheet.GetId()] = sheet
	}
}

// learnChange keeps the sheets that an entry other than an action gives whole.
func (c *checker) learnChange(change *campaignv1.Change, parts []*campaignv1.EntryPart) {
	c.learnSheet(cmp.Or(change.GetSheetCreated(), change.GetSheetUpdated()))
	for _, part := range parts {
		c.learnSheet(part.GetSheet().GetWhole())
	}
}

// rebuild returns an action's entry as its game got it and answered it, and tells whether the export has all of that.
// It takes the known sheets to the versions that the entry leaves.
func (c *checker) rebuild(
	header *campaignv1.Header, body *campaignv1.Entry, parts []*campaignv1.EntryPart,
) (entry *campaignv1.Entry, complete bool, err error) {
	if header.GetFormat() == 1 {
		return body, true, nil
	}
	before := links.Sheets{}
	for _, use := range body.GetSheets() {
		if sheet := c.sheets[use.GetSheetId()]; sheet != nil && sheet.GetVersion() == ruling.VersionBefore(use) {
			before[sheet.GetId()] = sheet
		}
	}
	after := maps.Clone(before)
	for _, part := range parts {
		sheet := before[part.GetSheet().GetSheetId()]
		if sheet == nil {
			continue
		}
		after[sheet.GetId()], err = ruling.Apply(sheet, part.GetSheet())
		if err != nil {
			return nil, false, c.tampered(Changed, "its change to the sheet %q does not fit it: %v", sheet.GetName(), err)
		}
	}
	maps.Copy(c.sheets, after)
	entry = ruling.Whole(body, parts)
	entry.Action = links.Fill(entry.GetAction(), before.Value)
	entry.Result = links.Fill(entry.GetResult(), after.Value)
	return entry, len(parts) == len(body.GetPartHashes()) && len(before) == len(body.GetSheets()), nil
}
