package browser_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	qr "github.com/piglig/go-qr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const chummerFile = "../../services/shadowrun/testdata/chummer/heron.chum"

// uploads gives a file to the Characters page.
func (u *user) uploads(name string, content []byte) {
	u.t.Helper()
	path := filepath.Join(u.t.TempDir(), name)
	require.NoError(u.t, os.WriteFile(path, content, 0o600))
	u.counts(key("file"), 1)
	u.do(chromedp.SetUploadFiles(key("file"), []string{path}))
}

func TestAChummerFileBecomesACharacter(t *testing.T) {
	save, err := os.ReadFile(chummerFile)
	require.NoError(t, err)
	portrait := bytes.Replace(save, []byte("<mugshot>"), []byte("<mugshot>"+strings.Repeat("QUJD", 6<<20/4)), 1)
	gm := newUser(t, desktop, serve(t)+"/#/campaign")
	gm.startsCampaign("Imports")
	player := newUser(t, phone, gm.invites("Ana"))
	player.sees(".character-card", "Bienvenue, Ana")

	gm.goesTo("characters")
	gm.uploads("cut.chum", save[:len(save)/2])
	gm.sees(".refusal", "")
	gm.uploads("Héron.CHUM", portrait)
	gm.sees("dialog .skipped", "Launcher")
	gm.chooses(key("sheet.ownerId"), "Ana")
	gm.screenshot("characters-import")
	gm.click("dialog " + key("confirm"))
	gm.reads(".shown-sheet h2", "Héron")
	gm.sees(".shown-sheet tr", "Revolver6P−2")
	gm.counts(marked(".shown-sheet", "physical"), 4)
	gm.counts(".sheet-list li", 2)
	assert.Empty(t, script[[]string](gm, flaws))
	gm.screenshot("characters")

	player.reads(".character-card h2", "Héron")
	player.click(key("means:Stunbolt"))
	player.sees(".odds", "Drain")
	player.click(key("means:Revolver"))
	player.click(key("roll"))
	player.counts(".last-roll .die", 7) // Agility 5 and Pistols 3, less a die for 4 boxes
	player.goesTo("characters")
	player.sees(".shown-sheet", "Pistolets")
	assert.Empty(t, script[[]string](player, flaws))
	player.screenshot("characters-phone")
}

func TestSheetsLeaveTheBrowserInAFileOrIntoACampaign(t *testing.T) {
	server := serve(t)
	u := newUser(t, desktop, server+"/#/characters")
	for _, kind := range []string{"shadowrun.Runner", "magic.Caster", "astrogation.Ship", "mounted.Rider"} {
		u.chooses(key("newSheet"), kind)
		u.types(key("sheet.name"), kind+markup)
		if kind == "shadowrun.Runner" {
			u.click(key("weapons"))
			u.click(key("weapons:add"))
			u.types(key("weapons[0].name"), "Hold-out")
		}
		u.screenshot("characters-new-" + kind)
		u.click("dialog " + key("confirm"))
		u.reads(".shown-sheet h2", kind+markup)
		u.sees(".shown-sheet .ratings", "")
	}
	backup, err := os.ReadFile(u.downloads(key("downloadSheets"), "*.json"))
	require.NoError(t, err)

	other := newUser(t, desktop, server+"/#/characters")
	other.uploads("cut.json", backup[:len(backup)-9])
	other.sees(".refusal", "not a whole file")
	other.uploads("sheets.json", append([]byte("\ufeff"), backup...))
	other.sees("[role=status]", "sheets added: 4")
	other.uploads("again.json", backup)
	other.sees("[role=status]", "sheets added: 0")
	const states = `() => Object.entries(localStorage).filter(([key]) => key.includes('/sheet/'))
		.map(([, text]) => JSON.parse(text).data)
		.map(({name, type, state}) => JSON.stringify([name, type, state.edge, state.level])).sort()`
	assert.Equal(t, script[[]string](u, states), script[[]string](other, states))

	other.goesTo("campaign")
	other.startsCampaign("Moved")
	other.goesTo("characters")
	for moved := range 4 {
		other.click("[data-key^=move]")
		other.counts("[data-key^=move]", 3-moved)
	}
	other.counts(".sheet-list li", 4)
	assert.Empty(t, script[[]string](other, states))
}

// A second port on loopback stands for the address on the network.
func TestAnInvitationCarriesTheAddressThatPhonesReach(t *testing.T) {
	server := serve(t, "--lan-addresses=127.0.0.1")
	gm := newUser(t, tablet, server+"/#/campaign")
	gm.startsCampaign("At home")
	gm.click(key("invite"))
	gm.types("dialog "+key("text"), "Ana"+kb.Enter)
	gm.counts("dialog .qr", 1)
	link := gm.text(key("link"))
	assert.NotContains(t, link, server+"/")
	gm.screenshot("invitation")

	picture, err := chromedp.Run(gm.ctx, chromedp.ScreenshotScale("dialog .qr", 2))
	require.NoError(t, err)
	decoded, err := png.Decode(bytes.NewReader(picture))
	require.NoError(t, err)
	scanned, err := qr.Decode(decoded)
	require.NoError(t, err)
	assert.Equal(t, link, scanned)

	_, token, _ := strings.Cut(link, "token=")
	player := newUser(t, phone, scanned)
	player.reads("h1", "At home")
	for _, u := range []*user{gm, player} {
		assert.NotContains(t, script[string](u, `() => performance.getEntriesByType('resource').map(({name}) => name).join()`), token)
	}
}
