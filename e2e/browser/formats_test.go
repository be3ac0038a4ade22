package browser_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sheetsIn returns each sheet of a backup, decoded.
func sheetsIn(t *testing.T, backup []byte) []any {
	t.Helper()
	var file struct{ Sheets []any }
	require.NoError(t, json.Unmarshal(backup, &file))
	return file.Sheets
}

// testdata/backup-1.json is a downloaded file of version 1, with a sheet of each kind. Every release must restore all of it.
func TestABackupOfVersion1IsRestoredWhole(t *testing.T) {
	fixture, err := os.ReadFile("testdata/backup-1.json")
	require.NoError(t, err)
	want := sheetsIn(t, fixture)
	require.Len(t, want, 9)
	u := newUser(t, desktop, serve(t)+"/#/characters")
	restores := func() {
		u.uploads("sheets.json", fixture)
		u.sees("[role=status]", "sheets added: 9")
		for row := range want {
			u.click(fmt.Sprintf(".sheet-list li:nth-child(%d) button", row+1))
			u.waitUntilIdle()
			u.sees(".shown-sheet :is(.ratings, .item-list)", "")
			u.counts(".refusal", 0)
		}
		downloaded, err := os.ReadFile(u.downloads(key("downloadSheets"), "*.json"))
		require.NoError(t, err)
		assert.ElementsMatch(t, want, sheetsIn(t, downloaded))
	}
	restores()
	u.goesTo("campaign")
	u.startsCampaign("Restored")
	u.goesTo("characters")
	restores()
}

// testdata/storage-1-table.json has the records that came with the table: plans, visibility, routes, and a sheet bound to one tab.
// Every release must open them. MEMBER stands for the id of whoever stored them.
func TestTheTablesStoredRecordsOpen(t *testing.T) {
	fixture, err := os.ReadFile("testdata/storage-1-table.json")
	require.NoError(t, err)
	e := newEvening(t, "")
	e.edits("Kestrel", specializes)
	gm := e.gm
	e.startsFight("recruit:Kestrel", "recruit:Moth", "copies:Guard:2")
	member := script[string](gm, `() => JSON.parse(localStorage['paravent/settings']).data.seat`)
	script[bool](gm, `(records) => Object.entries(records)
		.map(([key, record]) => localStorage.setItem(key, JSON.stringify(record))).length > 0`,
		json.RawMessage(strings.ReplaceAll(string(fixture), "MEMBER", member)))
	gm.reload()

	gm.reads(key("visibility"), "VISIBILITY_PRIVATE")
	e.passesTo("Kestrel")
	gm.presses("means:SMG", "target:Guard 2")
	gm.reads(key("mode"), "ATTACK_MODE_SEMI_AUTOMATIC")
	gm.counts(key("specialized")+":checked", 1)
	e.passesTo("Moth")
	gm.presses("means:Flame lance", "target:Guard 1", "target:Guard 2")
	gm.reads(key("force"), "3")

	gm.goesTo("campaign")
	gm.click(key("leave"))
	gm.counts(key("create"), 1)
	gm.goesTo("astrogation")
	gm.chooses(key("route.origin:earlier"), "nadir")
	gm.chooses(key("route.destination:earlier"), "ostrava")
	gm.reads(key("route.originCharts"), "CHARTS_LITTLE_TRAVELED")
	gm.reads(key("route.distance"), "DISTANCE_SECTOR")
	gm.goesTo("mounted")
	gm.reads(key("rider:sheet"), "")
	gm.goesTo("mounted/pairing")
	gm.reads(key("rider:sheet"), "5f0c")
	gm.reads(key("rider.quicknessBonus"), "23")
	gm.counts(".notice", 0)
}
