package browser_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARollNeverSavesEditsUnasked(t *testing.T) {
	server := serve(t)
	for _, place := range []string{"browser", "campaign"} {
		t.Run(place, func(t *testing.T) {
			u := newUser(t, desktop, server+"/#/campaign")
			if place == "campaign" {
				u.startsCampaign("Sheets")
			}
			u.goesTo("shadowrun")
			u.savesSheet("runner", "Kestrel")

			// The next tab has no sheet, so a guard's figures and wounds stay off Kestrel's.
			u.goesTo("shadowrun/wounds")
			u.reads(key("runner:sheet"), "")
			u.types(key("runner.name"), "Guard")
			u.click(key("ApplyDamage"))
			u.reads(key("runner.physicalDamage"), "3")
			u.chooses(key("runner:sheet"), "Kestrel")
			u.reads(key("runner.name"), "Kestrel")
			u.counts(key("runner.physicalDamage")+`[aria-valuenow="0"]`, 1)

			// Figures typed over a sheet are rolled without it, unless the user chooses to save them.
			u.types(key("runner.name"), "Guard")
			u.click(key("ApplyDamage"))
			u.click("dialog " + key("confirm"))
			u.reads(key("runner.physicalDamage"), "3")
			u.chooses(key("runner:sheet"), "Kestrel")
			u.reads(key("runner.name"), "Kestrel")
			u.counts(key("runner.physicalDamage")+`[aria-valuenow="0"]`, 1)
			u.types(key("runner.name"), "Kes")
			u.click(key("ApplyDamage"))
			u.click("dialog " + key("alternative"))
			u.reads(key("runner.physicalDamage"), "3")
			u.goesTo("shadowrun/test")
			u.reads(key("runner.name"), "Kes")
			u.reads(key("runner.physicalDamage"), "3")
		})
	}
}

func TestBurningEdgeNeedsAConfirmation(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/shadowrun")
	u.chooses(key("edgeUse"), "EDGE_USE_CRITICAL_SUCCESS")
	u.click(key("RollTest"))
	u.sees("dialog", "drops by 1")
	u.click("dialog " + key("close"))
	u.counts("dialog, .outcome .summary", 0)
	u.reads(key("runner.edge"), "3")
	u.click(key("RollTest"))
	u.click("dialog " + key("confirm"))
	u.reads(key("runner.edge"), "2")

	u.goesTo("shadowrun/wounds")
	u.click(key("SurviveDeath"))
	u.sees("dialog", "Burn Edge to survive")
}

func TestALabelIsForOneRollAndASharedLinkIsLogged(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/campaign")
	u.startsCampaign("Labels")
	u.goesTo("mounted")
	u.types(key("rollLabel"), "At the ford")
	u.sees(u.rolls("PUBLIC"), "At the ford")
	assert.NotContains(t, u.text(u.rolls("PUBLIC")), "At the ford")
	u.types(key("rollLabel"), "Never rolled")
	u.goesTo("shadowrun")
	u.reads(key("rollLabel"), "")

	u.types(key("pool"), "4")
	u.click(key("share"))
	u.open(u.text(key("link")))
	u.sees(".notice", "its rolls are logged")
	logged := u.rolls("PUBLIC")
	u.goesTo("campaign")
	u.counts(logged+" .die", 4)
}

func TestARefusedScalingIsMarkedAtItsField(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/magic")
	u.click(key("scaling.range.to=RANGE_TOUCH")) // below the spell's own 20 feet
	u.sees(".watch .refusal a.rule", "MAG-6")
	u.counts(`[data-path="scaling.range"] .field-error`, 1)
}

func TestAJumpOffersEarlierPlaces(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/astrogation")
	u.click(key("RollJump"))
	u.counts(key("route.origin:earlier"), 1)
	u.types(key("route.destination"), "Elsewhere")
	u.chooses(key("route.distance"), "DISTANCE_SECTOR")
	u.reload()

	// The way back has the example's charts the other way round, and its distance.
	u.chooses(key("route.origin:earlier"), "vesper")
	u.reads(key("route.originCharts"), "CHARTS_LITTLE_TRAVELED")
	u.reads(key("route.distance"), "DISTANCE_SECTOR")
	u.chooses(key("route.destination:earlier"), "halcyon")
	u.reads(key("route.destination"), "Halcyon")
	u.reads(key("route.destinationCharts"), "CHARTS_MINOR_ROUTE")
	u.reads(key("route.distance"), "DISTANCE_TWO_REGIONS")
	u.screenshot("astrogation-places")
}

func TestTheConsoleWorksUnderAPathPrefix(t *testing.T) {
	target, err := url.Parse(serve(t))
	require.NoError(t, err)
	site := httptest.NewServer(http.StripPrefix("/games/paravent", httputil.NewSingleHostReverseProxy(target)))
	t.Cleanup(site.Close)
	root := site.URL + "/games/paravent/"

	gm := newUser(t, desktop, root+"#/campaign")
	gm.startsCampaign("Prefixed")
	gm.sees(`.item-list [data-game="mounted"]`, "house rules for mounted combat")
	link := gm.invites("Ana")
	require.Contains(t, link, root+"#/join")
	player := newUser(t, desktop, link)
	player.goesTo("mounted")
	gm.sees(player.rolls("PUBLIC"), "Ana")
	assert.Empty(t, script[[]string](player, brokenRuleLinks))
}
