package browser_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (u *user) startsCampaign(name string) {
	u.t.Helper()
	u.types(key("name"), name+kb.Enter)
	u.reads("h1", name)
}

// invites returns the new player's link.
func (u *user) invites(name string) string {
	u.t.Helper()
	u.click(key("invite"))
	u.answers(name)
	link := u.text(key("link"))
	u.sees("dialog .callout", "paravent serve --lan")
	u.click("dialog " + key("close"))
	return link
}

// rolls makes a page's main action, and returns the selector of its entry in the log.
func (u *user) rolls(visibility string) string {
	u.t.Helper()
	u.click(key("visibility=VISIBILITY_" + visibility))
	next := script[int](u, `() => Number(document.querySelector('.feed [data-sequence]').dataset.sequence) + 1`)
	u.click(".actions button")
	u.counts(entry(next), 1)
	u.waitUntilIdle()
	return entry(next)
}

func entry(sequence int) string { return fmt.Sprintf(`.feed [data-sequence="%d"]`, sequence) }

func TestAGameMasterAndAPlayer(t *testing.T) {
	server := serve(t)
	proxy := newProxy(t, server)
	gm := newUser(t, desktop, server+"/#/campaign")
	gm.startsCampaign("Ash and Neon")
	link := gm.invites("Ana")
	require.Contains(t, link, "/#/join?token=")

	english := phone
	english.language = "en-GB"
	english.scheme = "light"
	player := newUser(t, english, strings.Replace(link, server, proxy.URL, 1))
	player.reads("h1", "Ash and Neon")
	assert.Equal(t, "#/table", script[string](player, `() => location.hash`))

	// A public roll from a sheet reaches the GM with its dice, and its Edge comes off the sheet.
	player.goesTo("shadowrun")
	player.savesSheet("runner", "Kestrel")
	player.sees(".feed li", "Kestrel")
	player.types(key("threshold"), "12") // out of reach, so that Edge is open whatever the dice
	player.types(key("rollLabel"), markup)
	public := player.rolls("PUBLIC")
	gm.sees(public, "Ana · Kestrel · "+markup)
	gm.counts(public+" .die", 9)
	player.screenshot("campaign-roll-phone")
	player.types(key("rollLabel"), "Pick the lock")
	player.click(key("edge:ROLE_ACTIVE:EDGE_USE_AFTER_ROLL"))
	player.reads(key("runner.edgePoints"), "2")

	// The GM's edit of the sheet reaches the player's form.
	gm.goesTo("characters")
	gm.click(key("editSheet"))
	gm.reads("dialog "+key("edgePoints"), "2")
	gm.screenshot("campaign-sheet")
	gm.types("dialog "+key("edgePoints"), "1"+kb.Enter)
	player.reads(key("runner.edgePoints"), "1")

	// Two edits at once: the second is refused, and stays in its form.
	player.types(key("runner.name"), "Kes")
	gm.click(key("editSheet"))
	gm.types("dialog "+key("edgePoints"), "3"+kb.Enter)
	player.counts(entry(7), 1)
	player.click(key("runner:save"))
	player.sees(".refusal", "Kestrel")
	player.reads(key("runner.name"), "Kes")
	player.click(key("runner:revert"))
	player.reads(key("runner.edgePoints"), "3")

	// So does a house rule.
	gm.goesTo("campaign")
	gm.click(key("rules:shadowrun"))
	gm.click("dialog " + key("dice"))
	gm.types(key("dice.hitFrom"), "4"+kb.Enter)
	player.sees(key("rules"), "your changes")
	player.types(key("threshold"), "5") // half of the ways in which nine dice fall
	player.reads(".meters.leading dd", "50%")

	// A blind roll stays hidden from its own actor until the GM reveals it.
	blind := player.rolls("BLIND")
	player.sees(".outcome", "Rolled blind")
	gm.counts(blind+" .die", 9)
	player.goesTo("campaign")
	player.counts(blind+" .die", 0)
	gm.click(blind + " [data-key^=reveal]")
	player.counts(blind+" .die", 9)

	// What the GM rolls in private while the player's connection is down arrives as a header, once it is back.
	proxy.disconnect()
	player.counts("[data-notice=connection]", 1)
	gm.goesTo("astrogation")
	gm.rolls("PUBLIC")
	gm.screenshot("campaign-roll-desktop")
	gm.goesTo("mounted")
	private := gm.rolls("PRIVATE")
	proxy.reconnect()
	player.sees(private, "Private")
	player.counts(private+" .working", 0)
	player.counts("[data-notice=connection]", 0)
	player.reads(figure("proof.rolls"), "4")
	player.counts(".proof .verified", 1)
	player.screenshot("campaign-phone")

	// The export holds the header that the browser has checked.
	player.click(key("proof"))
	export := player.downloads(key("export"), "*.jsonl")
	report, err := binary.Command(t, "verify", export, "--head", player.text(".hashes code")).CombinedOutput()
	require.NoError(t, err, string(report))

	gm.goesTo("campaign")
	gm.reload()
	gm.sees(".hashes", "seen on your last visit")
	gm.waitUntilIdle()
	gm.screenshot("campaign-desktop")
	assert.NotContains(t, script[string](gm, `(selector) => document.querySelector(selector).textContent`, public+" .tray"), "4, a hit",
		"an old roll is drawn by the rules of its day")
	gm.click(`[data-name="Ana"] [data-key^=remove]`)
	gm.click("dialog " + key("confirm"))
	player.sees("[data-notice=membership]", "no longer in the campaign")
}

func TestRealDiceAndFollowUpsInACampaign(t *testing.T) {
	gm := newUser(t, desktop, serve(t)+"/#/campaign")
	gm.startsCampaign("The Long Haul")
	player := newUser(t, desktop, gm.invites("Bo"))
	player.goesTo("astrogation")
	player.counts(key("realDice"), 0)
	gm.click(key("tableDiceAllowed"))
	player.togglesRealDice()
	player.savesSheet("ship", "Heron")

	// One success and two threats, which the GM spends on the player's ship.
	player.click(key("RollJump"))
	for _, dice := range [][2]string{{"2d12", "2 1"}, {"2d8", "1 1"}, {"3d8", "7 1 1"}, {"1d6", "1"}, {"1d4", "1"}} {
		player.gives(dice[0], dice[1])
	}
	gm.sees(".feed .roll .badge", "Real dice")
	gm.click(".feed [data-key^=open]")
	gm.click(`.offer [data-key*=turbulence]`)
	gm.click(key("SpendSymbols"))
	gm.reads(figure("systemStrain"), "2")
	player.reads(key("ship.systemStrain"), "2")

	// A combat on a sheet is the same tracker in both browsers.
	player.goesTo("shadowrun")
	player.goesTo("shadowrun/combat")
	player.savesSheet("combat", "Alley")
	gm.goesTo("shadowrun")
	gm.goesTo("shadowrun/combat")
	gm.chooses(key("combat:sheet"), "Alley")
	gm.togglesRealDice()
	gm.click(key("RollInitiative"))
	gm.gives("9d6", "222222222")
	gm.gives("6d6", "222222")
	player.sees(".tracker [aria-current]", "Kestrel")
	player.click(key("ResolveAttack:Kestrel"))
	player.click("dialog " + key("confirm"))
	player.gives("9d6", "222222222")
	player.gives("3d6", "522")
	player.click(key("edge:ROLE_ACTIVE:EDGE_USE_AFTER_ROLL"))
	player.gives("3d6", "222")
	gm.reads(key("combat.combatants[0].runner.edgePoints"), "2")
	gm.click(key("AdvanceCombat"))
	player.sees(".tracker [aria-current]", "Ganger")
}

func TestTheBrowserCatchesADishonestServer(t *testing.T) {
	proxy := newProxy(t, serve(t))
	u := newUser(t, desktop, proxy.URL+"/#/campaign")
	u.startsCampaign("Honest")
	u.goesTo("mounted")
	u.rolls("PUBLIC")
	u.rolls("PUBLIC")
	u.savesSheet("rider", "Éowyn")
	u.rolls("PUBLIC")
	u.goesTo("campaign")
	u.counts(".proof-badge:not([open]) .proof .verified", 1)
	const head = `() => Object.entries(localStorage).find(([key]) => key.includes('/head/'))[1]`
	remembered := script[string](u, head)

	for _, lie := range []struct{ name, pattern, replacement, caught string }{
		{"other dice on show", `"face":\s*\d+`, `"face":0`, "Entry 2 is not what its header vouches for"},
		{"a changed body", `\\"ridingTotal\\":`, `\"ridingTotal\":1`, "Entry 2 is not what its header vouches for"},
		{"a changed part", `("parts":\s*\[\{"salt":\s*")`, `${1}0`, "Entry 5 has a private part"},
		{"a public entry hidden", `"hidden":\s*false`, `"hidden":true`, "Entry 1 is public, but the server withholds it"},
		{"a changed header", `\\"createTime\\":\\"2`, `\"createTime\":\"1`, "Entry 1: its header does not match"},
		{"a dropped entry", `^data:.*"sequence":\s*2,.*`, ``, "The chain breaks at entry 3"},
		{"a log cut short", `("head":\s*\{"sequence":\s*)5`, `${1}4`, "The log was cut short"},
	} {
		t.Log(lie.name)
		pattern := regexp.MustCompile(lie.pattern)
		proxy.rewrite.Store(new(func(text string) string { return pattern.ReplaceAllString(text, lie.replacement) }))
		u.reload()
		u.sees(".proof-badge[open] .refusal", lie.caught)
		u.sees("[data-notice=proof]", lie.caught)
		assert.Equal(t, remembered, script[string](u, head))
	}
	proxy.rewrite.Store(nil)

	// A server that seals a lie properly is caught by the commitment, the dice, or the header seen earlier. These are of format 1.
	assert.Equal(t, []string{"none", "dice", "commitment", "rewritten"}, script[[]string](u, `async () => {
		const [{Proof}, {sha256}] = await Promise.all(['proof', 'sha256'].map((name) => import('/console/js/campaign/' + name + '.js')));
		const check = (campaignId, secret, face, salt) => {
			const result = {mounted: {resolveAttack: {report: {roll: {dice: [{sides: 100, face}]}}}}};
			const body = JSON.stringify({secret, nonce: 'n', result});
			const bodyHash = sha256(salt + ':' + body);
			const header = JSON.stringify({format: 1, campaignId, sequence: 1, commitment: sha256('s'), bodyHash});
			const proof = new Proof(campaignId, 1);
			proof.check({sequence: 1, hash: sha256(header), tableDice: false, result, record: {header, body, salt}});
			return proof.fault?.kind ?? 'none';
		};
		const face = 54; // from: printf 0 | openssl dgst -sha256 -hmac s:n
		return [check('a', 's', face, ''), check('b', 's', face + 1, ''), check('c', 't', face, ''), check('a', 's', face, 'other')];
	}`))
}
