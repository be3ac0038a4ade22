package browser_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

const markup = `<img src=x onerror=alert(1)> "é" & co`

func TestAnErrorShowsAtItsField(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/mounted")
	u.types(key("mount.sizeBonus"), "35")
	u.sees(`[data-path="mount.sizeBonus"] .field-error`, "20")
	u.counts(key("mount.sizeBonus")+"[aria-invalid=true][aria-describedby]", 1)
	u.screenshot("error")
	u.types(key("mount.sizeBonus"), "big")
	u.sees(`[data-path="mount.sizeBonus"] .field-error`, "big")

	u.goesTo("mounted/pairing")
	u.types(key("mount.sizeBonus"), " −5 ")
	u.reads(figure("mountChargingOffensiveBonus"), "10")
	u.counts(".field-error", 0)
}

func TestALinkCarriesTheSituationAndItsHouseRules(t *testing.T) {
	server := serve(t)
	author := newUser(t, desktop, server+"/#/mounted/pairing")
	author.reads(figure("defensiveBonus"), "25") // Quickness 10, and half of the mount's 30
	author.click(key("rules"))
	author.click(key("defense"))
	author.types(key("defense.mountPercent"), "-1"+kb.Enter)
	author.counts(`[data-path="defense.mountPercent"] .field-error`, 1)
	author.screenshot("rules")
	author.types(key("defense.mountPercent"), "100")
	author.click(key("mounts"))
	author.click(key("mounts[4]:remove"))
	author.click("dialog " + key("confirm"))
	author.reads(figure("defensiveBonus"), "40")
	assert.JSONEq(t, `{"version": 1, "data": {"pack": "house", "houseRules": {"defense": {"mountPercent": 100},
		"mounts": [{"id": "pony", "removed": true}]}}}`,
		script[string](author, `() => localStorage['paravent/rules/mounted']`))
	author.counts("option[value=mule], option[value=pony]", 1)
	author.click(key("rules"))
	author.sees(key("defense"), "Your own")
	author.screenshot("rules-changed")
	author.click("dialog " + key("close"))
	author.types(key("rider.quicknessBonus"), "20")
	author.click(key("share"))
	link := author.text(key("link"))

	reader := newUser(t, desktop, link)
	reader.reads(figure("defensiveBonus"), "50")
	reader.click(".notice a")
	reader.reads(figure("defensiveBonus"), "25")
	reader.open(link[:len(link)-9])
	reader.sees(".notice", "cut short")
}

func TestAValueThatIsClearedBecomesAHouseRule(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/magic")
	saves := func(game, houseRules string) {
		u.click("dialog " + key("confirm"))
		u.counts("dialog", 0)
		assert.JSONEq(t, `{"version": 1, "data": {"pack": "house", "houseRules": `+houseRules+`}}`,
			script[string](u, `(game) => localStorage['paravent/rules/' + game]`, game))
		u.sees(key("rules"), "your changes")
	}
	u.click(key("rules"))
	u.click(key("lists"))
	u.click(key("lists[9]"))
	u.types(key("lists[9].onlyProfession"), kb.Backspace)
	u.click("dialog " + key("price"))
	u.types(key("price.perRung"), kb.Backspace)
	saves("magic", `{"lists": [{"id": "mage", "onlyProfession": ""}], "price": {"perRung": 0}}`)
	u.reads(figure("price"), "6") // A base cost of 3, a rung for nothing, and twice the range

	u.goesTo("astrogation")
	u.click(key("rules"))
	u.chooses(key("navicomputers[2].countsAs"), "")
	saves("astrogation", `{"navicomputers": [{"id": "NAVICOMPUTER_CRITICAL", "countsAs": 0}]}`)
}

func TestSheetsStayInTheBrowser(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/magic")
	u.savesSheet("caster", markup)
	u.click(key("CastSpell"))
	u.reads(key("caster.powerPoints"), "13")
	u.waitUntilIdle()
	u.chooses(key("caster:sheet"), "")
	u.types(key("caster.powerPoints"), "99")
	u.reload()
	u.reads(key("caster.powerPoints"), "99")
	u.chooses(key("caster:sheet"), markup)
	u.reads(key("caster.powerPoints"), "13")
	u.goesTo("characters")
	u.reads(".sheet-list b", markup)
	u.sees(".shown-sheet .ratings", "13")
	u.screenshot("characters-caster")
}

// testdata/storage-1.json is what the first release stores. Every later one must open it.
func TestStoredRecordsOpenOrAreKept(t *testing.T) {
	fixture, err := os.ReadFile("testdata/storage-1.json")
	require.NoError(t, err)
	server := serve(t)
	u := newUser(t, desktop, server+"/#/mounted/pairing")
	u.waitUntilIdle()
	script[bool](u, `(records) => Object.entries(records)
		.map(([key, record]) => localStorage.setItem(key, JSON.stringify(record))).length > 0`, json.RawMessage(fixture))
	u.reload()
	u.reads("h1", "Combat monté")
	u.reads(key("page:mounted"), "À cheval")
	u.reads(figure("defensiveBonus"), "57") // Quickness 17, and by a house rule all of a pony's 40
	u.reads(key("rider:sheet"), "5f0c")
	u.counts(":root[data-theme=dark]", 1)
	u.goesTo("campaign")
	u.sees(".item-list", "Les Marches du Nord")
	u.counts(".notice", 0)
	assert.Equal(t, "cut", script[string](u, `async () => new (await import('/console/js/campaign/proof.js')).Proof('c1', 11).fault.kind`))

	unreadable := map[string]string{
		"paravent/draft/solo/mounted": `{"version": 2, "data": {"from": "a later release"}}`,
		"paravent/draft/solo/magic":   `{"version": 1, "data": {"situations": {"cast": {"caster": 7}}, "held": {}, "bound": {}}}`,
		"paravent/sheet/5f0c":         `{"version": 1, "da`,
	}
	script[bool](u, `(records) => Object.entries(records).map(([key, text]) => localStorage.setItem(key, text)).length > 0`, unreadable)
	u.open(server + "/#/mounted")
	u.sees(".notice", "illisible")
	u.types(key("ridingActivity"), "40")
	u.goesTo("magic")
	u.types(key("caster.level"), "3")
	stored := script[[]string](u, `() => Object.values(localStorage)`)
	for _, text := range unreadable {
		assert.Contains(t, stored, text)
	}
}

func TestALostConnectionShowsAndHeals(t *testing.T) {
	proxy := newProxy(t, serve(t))
	u := newUser(t, desktop, proxy.URL+"/#/magic")
	u.reads(figure("price"), "8")
	proxy.disconnect()
	u.types(key("scaling.extraPower"), "2")
	u.counts("[data-notice=connection]", 1)
	proxy.reconnect()
	u.reads(figure("price"), "10")
	u.counts("[data-notice=connection]", 0)
}

func TestTheConsoleAsksForAnAPIKey(t *testing.T) {
	printed, err := binary.Command(t, "keys", "new", "console").Output()
	require.NoError(t, err)
	secret := regexp.MustCompile(`pvk_\S+`).Find(printed)
	entry := regexp.MustCompile(`console:\S+`).Find(printed)
	gm := newUser(t, desktop, serve(t, "--api-keys="+string(entry))+"/#/magic")
	gm.types("dialog "+key("text"), "wrong"+kb.Enter)
	gm.reads("dialog[open] "+key("text"), "")
	gm.screenshot("key")
	gm.answers(" " + string(secret) + " ")
	gm.reads(figure("price"), "8")

	// A player's token is all that they need.
	gm.goesTo("campaign")
	gm.startsCampaign("Keyed")
	player := newUser(t, desktop, gm.invites("Ana"))
	for _, game := range []string{"magic", "mounted", "astrogation", "shadowrun"} {
		player.goesTo(game)
		player.counts("dialog, .refusal", 0)
	}
}

func TestAWrongKeyDoesNotShutAVisitorOutOfAPublicServer(t *testing.T) {
	u := newUser(t, desktop, serve(t, "--public", "--api-keys="+servertest.KeyEntry("bot", "a key"))+"/#/campaign")
	u.types(key("name"), "Mine"+kb.Enter)
	u.types("dialog "+key("text"), "guess"+kb.Enter)
	u.sees("dialog[open]", "does not know")
	u.click("dialog " + key("close"))
	u.sees(".refusal", "API key")
	u.goesTo("magic")
	u.reads(figure("price"), "8")
}

func TestTheDocsPageCanTryACampaignsRoute(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/docs/")
	u.click("button.authorize")
	u.sees(".auth-container", "memberToken")
	u.screenshot("docs")
}

func TestTheBrowsersHashesAgreeWithGo(t *testing.T) {
	u := newUser(t, desktop, serve(t))
	var texts, want []string
	for size := range 200 { // every length of padding, and keys on both sides of a block
		text := strings.Repeat("x", size) + strings.Repeat("é🎲", size%2)
		mac := hmac.New(sha256.New, []byte(text))
		mac.Write([]byte("7"))
		texts = append(texts, text)
		want = append(want, fmt.Sprintf("%x %x", sha256.Sum256([]byte(text)), mac.Sum(nil)))
	}
	assert.Equal(t, want, script[[]string](u, `async (texts) => {
		const [{sha256, hmac}, {hex}] = await Promise.all([import('/console/js/campaign/sha256.js'), import('/console/js/core/bytes.js')]);
		return texts.map((text) => sha256(text) + ' ' + hex(hmac(text, '7')));
	}`, texts))
}
