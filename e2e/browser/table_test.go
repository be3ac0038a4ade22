package browser_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// evening is a campaign with the sheets of testdata/sheets.json. Ana plays Kestrel on a phone, in French, and Bo plays Moth and Brick.
type evening struct {
	t           *testing.T
	api         scenario.Client // as the GM, below the campaign's path
	gm, ana, bo *user
}

func newEvening(t *testing.T, droneOwner string) *evening {
	t.Helper()
	server := binary.Serve(t)
	created := server.Do(t, http.MethodPost, "/v1/campaigns", `{"name": "Ash and Neon", "gmName": "Camille"}`).JSON
	e := &evening{t: t, api: server.With("Authorization", fmt.Sprint("Bearer ", scenario.Pick(created, "gmToken")))}
	e.api.URL += fmt.Sprint("/v1/campaigns/", scenario.Pick(created, "campaign.id"))
	members := map[string]any{}
	for _, name := range []string{"Ana", "Bo"} {
		members[name] = e.call(http.MethodPost, "/members", map[string]any{"name": name})
	}
	fixture, err := os.ReadFile("testdata/sheets.json")
	require.NoError(t, err)
	var states map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(fixture, &states))
	for _, sheet := range [][2]string{{"Kestrel", "Ana"}, {"Moth", "Bo"}, {"Brick", "Bo"}, {"Guard", ""}, {"Watchdog", droneOwner}} {
		e.call(http.MethodPost, "/sheets", map[string]any{
			"name": sheet[0], "ownerId": scenario.Pick(members[sheet[1]], "member.id"),
			"state": map[string]any{"shadowrun": states[sheet[0]]},
		})
	}
	joins := func(on device, token any) *user {
		u := newUser(t, on, fmt.Sprint(server.URL, "/#/join?token=", token))
		u.reads("h1", "Ash and Neon")
		return u
	}
	e.gm = joins(desktop, scenario.Pick(created, "gmToken"))
	e.ana = joins(phone, scenario.Pick(members["Ana"], "token"))
	e.bo = joins(desktop, scenario.Pick(members["Bo"], "token"))
	return e
}

func (e *evening) call(verb, path string, body any) any {
	e.t.Helper()
	var text []byte
	if body != nil {
		var err error
		text, err = json.Marshal(body)
		require.NoError(e.t, err)
	}
	reply := e.api.Do(e.t, verb, path, string(text))
	require.Equal(e.t, http.StatusOK, reply.Status, reply.Text)
	return reply.JSON
}

// head returns the number of the log's last entry, once the GM's screen shows it.
func (e *evening) head() int {
	e.t.Helper()
	var sequence int
	_, err := fmt.Sscan(fmt.Sprint(scenario.Pick(e.call(http.MethodGet, "", nil), "head.sequence")), &sequence)
	require.NoError(e.t, err)
	e.gm.counts(entry(sequence), 1)
	return sequence
}

// logs waits for the entry that some clicks make, and returns its number.
func (e *evening) logs(u *user, selectors ...string) int {
	e.t.Helper()
	next := e.head() + 1
	for _, selector := range selectors {
		u.click(selector)
	}
	u.counts(entry(next), 1)
	u.waitUntilIdle()
	return next
}

func row(name string) string { return fmt.Sprintf(".order [data-name=%q]", name) }

// marked selects the marked boxes of one of a character's tracks: physical, stun or edge.
func marked(within, track string) string { return within + " .track." + track + " .marked" }

// place is where a fight stands, as the server has it.
type place struct {
	turn, pass float64
	acting     []string
}

// place waits until the GM's screen agrees with the server.
func (e *evening) place() place {
	e.t.Helper()
	sheets, _ := scenario.Pick(e.call(http.MethodGet, "/sheets", nil), "sheets").([]any)
	fight := sheets[len(sheets)-1]
	var p place
	_, err := fmt.Sscan(fmt.Sprint(scenario.Pick(fight, "state.shadowrun.combat.turn"), " ",
		scenario.Pick(fight, "state.shadowrun.combat.pass")), &p.turn, &p.pass)
	require.NoError(e.t, err)
	acting, _ := scenario.Pick(fight, "figures.shadowrun.order.acting").([]any)
	for _, name := range acting {
		p.acting = append(p.acting, fmt.Sprint(name))
		e.gm.counts(row(fmt.Sprint(name))+"[aria-current]", 1)
	}
	if p.pass > 0 {
		e.gm.reads(".stage h2", fmt.Sprintf("Turn %v, pass %v", p.turn, p.pass))
	} else {
		e.gm.reads(".stage h2", fmt.Sprintf("End of turn %v", p.turn))
	}
	return p
}

// attacks uses a weapon or a spell, checks that the odds came first and that it took three clicks, and returns the entry's number.
func (e *evening) attacks(u *user, means, target string) int {
	e.t.Helper()
	clicks, typed := u.clicks, u.typed
	u.click(key("means:" + means))
	u.click(target)
	u.sees(".odds dd", "")
	u.counts(".roll-line .refusal", 0)
	sequence := e.logs(u, key("roll"))
	assert.Equal(e.t, 3, u.clicks-clicks)
	assert.Equal(e.t, typed, u.typed)
	u.sees(fmt.Sprintf(`.last-roll [data-roll="%d"] .die`, sequence), "")
	return sequence
}

// firstFoe selects a target who stands, on the other side.
const firstFoe = ".target:not(.unlikely)"

func TestAGameMasterAndTwoPlayersPlayTwoTurns(t *testing.T) {
	e := newEvening(t, "")
	gm, ana, bo := e.gm, e.ana, e.bo
	ana.reads(".character-card h2", "Kestrel")
	ana.sees(key("skill:Pistols"), "11d6") // Agility 6 and Pistols 5
	gm.click(key("startSession"))
	gm.answers("The warehouse")
	gm.types(key("composer"), "Rain on the docks. The side door is ajar."+kb.Enter)
	ana.sees(".feed .note", "ajar")

	e.asksForPerception()
	e.buildsTheFight()

	done := map[string]bool{}
	for p := e.place(); p.turn < 2 || p.pass > 0; p = e.place() {
		if p.pass == 0 {
			e.logs(gm, key("next"))
			continue
		}
		actor := p.acting[0]
		mover := gm
		if player := map[string]*user{"Kestrel": ana, "Moth": bo, "Brick": bo}[actor]; player != nil && len(p.acting) == 1 {
			mover = player
		}
		if p.pass == 1 {
			e.plays(actor, done)
		}
		if mover == bo { // The GM may have ended Bo's last place, and a click on that place's button would do nothing.
			bo.reads(".turn-banner small", actor+" · "+gm.text(".stage h2"))
		}
		e.logs(mover, key("next"))
	}
	assert.Equal(t, map[string]bool{"shot": true, "spell": true, "drone": true, "undo": true}, done)

	for _, u := range []*user{gm, ana, bo} {
		u.counts(".proof .verified", 1)
		assert.Empty(t, script[[]string](u, flaws))
	}
	assert.NotContains(t, script[string](ana, `() => document.body.textContent`), "Service pistol", "a guard's gear is the GM's secret")
	gm.do(chromedp.EmulateViewport(phone.width, phone.height))
	assert.Empty(t, script[[]string](gm, flaws))
	gm.screenshot("table-phone")
	gm.do(chromedp.EmulateViewport(desktop.width, desktop.height))
	e.readsTheLog()
}

func (e *evening) asksForPerception() {
	gm := e.gm
	gm.click(key("askForRoll"))
	gm.types(key("request.threshold"), "2")
	gm.types(key("request.label"), "Anyone there?")
	gm.click(key("request.hideThreshold"))
	gm.screenshot("table-request")
	gm.click("dialog " + key("confirm"))
	e.ana.sees(".request", "Perception · Anyone there?")
	e.ana.sees(key("answer:Kestrel"), "7d6") // Intuition 4 and Perception 3
	e.ana.counts(".request .badge", 0)
	e.ana.screenshot("seat-request-phone")
	e.logs(e.ana, key("answer:Kestrel"))
	e.ana.counts(".request", 0)
	e.logs(e.bo, key("answer:Moth"))
	gm.counts(".request .answer", 2)
	gm.screenshot("table-setup")
	e.logs(gm, key("answer:Brick"))
	gm.counts(".request .answer", 3)
	e.bo.counts(".request", 0)
	gm.click(".request [data-key^=withdraw]")
}

func (e *evening) buildsTheFight() {
	gm := e.gm
	clicks, typed := gm.clicks, gm.typed
	for _, name := range []string{"Kestrel", "Moth", "Brick", "Watchdog"} {
		gm.click(key("recruit:" + name))
	}
	gm.click(key("copies:Guard:4"))
	gm.click(key("startFight"))
	gm.reads(".stage h2", "Turn 1, pass 1")
	e.t.Logf("the fight took %d clicks to build", gm.clicks-clicks)
	assert.LessOrEqual(e.t, gm.clicks-clicks, 12)
	assert.Equal(e.t, typed, gm.typed)
	gm.counts(".recruits", 0)
	gm.counts(".order li", 8)
	gm.counts(".order .side-1", 5)
	gm.counts(row("Guard 4")+" .track.physical i", 10) // 8, and half of Body 4
	e.ana.counts(".order li", 8)
	gm.waitUntilIdle()
	gm.fitsTheWindow(".order li, .log, " + key("next") + ", " + key("roll"))
}

// fitsTheWindow checks that some elements are whole in sight, with no scrolling.
func (u *user) fitsTheWindow(selector string) {
	u.t.Helper()
	assert.Empty(u.t, script[[]string](u, `(selector) => {
		scrollTo(0, 0);
		return [...document.querySelectorAll(selector)].filter((e) => {
			const box = e.getBoundingClientRect();
			return box.height === 0 || box.top < 0 || box.bottom > innerHeight || box.right > innerWidth;
		}).map((e) => e.textContent);
	}`, selector))
}

// plays takes a combatant's action. Whatever the dice, the runners come before the guards, and some guard is left standing.
func (e *evening) plays(actor string, done map[string]bool) {
	gm, ana, bo := e.gm, e.ana, e.bo
	acts := func(u *user) {
		u.sees(".turn-banner .yours", actor)
		if u.text(".character-card h2") != actor {
			u.click(key("actor:" + actor))
		}
	}
	switch {
	case actor == "Kestrel":
		acts(ana)
		bo.sees(".turn-banner", "Kestrel")
		sequence := e.attacks(ana, "Heavy pistol", firstFoe)
		gm.sees(entry(sequence), "Ana · Kestrel")
		ana.waitUntilIdle()
		ana.screenshot("seat-phone")
		if !done["shot"] {
			ana.capture("seat", chromedp.CaptureScreenshot())
		}
		done["shot"] = true
	case actor == "Moth" && !done["spell"]:
		acts(bo)
		sequence := e.attacks(bo, "Stun ball", key("target:Guard 2"))
		gm.sees(entry(sequence), "Guard 2")
		bo.screenshot("seat-desktop")
		done["spell"] = true
	case actor == "Watchdog" && !done["drone"]:
		gm.reads(".acts h2", "Watchdog")
		sequence := e.attacks(gm, "Machine pistol", key("target:Brick"))
		bo.sees(fmt.Sprintf(`.last-roll [data-roll="%d"]`, sequence), "Watchdog")
		done["drone"] = true
	case strings.HasPrefix(actor, "Guard") && !done["undo"]:
		e.undoesAWrongTarget(actor)
		done["undo"] = true
	}
}

func (e *evening) undoesAWrongTarget(guard string) {
	gm := e.gm
	gm.reads(".acts h2", guard)
	gm.counts(".target[aria-pressed=true]", 0)
	const tracks = `() => [...document.querySelectorAll('.order .track')].map((track) => track.ariaLabel).join()`
	before := script[string](gm, tracks)
	wrong := e.attacks(gm, "Stun baton", key("target:Watchdog"))
	gm.counts(".acts [data-figure=complexActionsLeft] .left", 0)
	gm.counts(".target[aria-pressed=true]", 0) // A teammate is never the default.
	e.logs(gm, key(fmt.Sprint("undo:", wrong)), "dialog "+key("confirm"))
	gm.counts(".acts [data-figure=complexActionsLeft] .left", 1)
	assert.Equal(e.t, before, script[string](gm, tracks))
	e.ana.counts(entry(wrong)+".undone", 1)

	e.attacks(gm, "Service pistol", key("target:Brick"))
	gm.counts(key("target:Brick")+"[aria-pressed=true]", 1)
	gm.counts(key("means:Service pistol")+"[aria-pressed=true]", 1)
	gm.waitUntilIdle()
	gm.fitsTheWindow(".order li, .log, " + key("next") + ", " + key("roll"))
	gm.screenshot("table")
	gm.click(key("language"))
	gm.click(key("theme"))
	gm.sees(".odds", "Pour toucher")
	gm.waitUntilIdle()
	gm.fitsTheWindow(".order li, .log, " + key("next") + ", " + key("roll"))
	gm.screenshot("table-fr")
	gm.click(key("theme"))
	gm.click(key("language"))
	gm.waitUntilIdle()
}

func (e *evening) readsTheLog() {
	gm := e.gm
	gm.sees(".turn-keeping summary small", "+")
	gm.types(key("composer"), "2D6 + 100"+kb.Enter)
	gm.counts(".last-roll .die", 2)
	gm.types(key("composer"), "*Not* a [link](x) "+markup+kb.Enter)
	e.ana.sees(".feed .note", markup)
	gm.chooses(key("visibility"), "VISIBILITY_PRIVATE")
	gm.types(key("composer"), "The fixer sold them out"+kb.Enter)
	gm.sees(".feed .note", "fixer")

	gm.types(key("search"), "DOCKS")
	gm.counts(".log [data-sequence]", 1)
	gm.sees(".log .note", "Rain on the docks")
	e.ana.types(key("search"), "fixer")
	e.ana.sees(".log .empty", "Aucune entrée")

	gm.click(key("recap"))
	gm.sees(".recap h3", "The warehouse")
	gm.sees(".recap", "*Not* a [link](x) "+markup)
	assert.NotContains(e.t, gm.text(".recap"), "fixer")
	assert.Contains(e.t, gm.text("dialog textarea"), "# ")
	gm.screenshot("table-recap")
	gm.click(key("publicOnly"))
	gm.sees(".recap", "fixer")

	_, err := chromedp.Call(gm.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(e.t, err)
	gm.until(`() => document.body.innerText.trim() === document.querySelector('.recap').innerText.trim()
		? '' : 'more than the recap prints'`)
}

func TestAPlayerSpendsEdgeOnTheirDefenceAndFiresTheirDrone(t *testing.T) {
	e := newEvening(t, "Bo")
	gm, ana, bo := e.gm, e.ana, e.bo
	e.call(http.MethodPatch, "", map[string]any{"tableDiceAllowed": true})
	gm.togglesRealDice()
	ana.togglesRealDice()
	for _, name := range []string{"Kestrel", "Brick", "Watchdog", "Guard"} {
		gm.click(key("recruit:" + name))
	}
	gm.chooses(key("controller:Watchdog"), "Brick")
	gm.click(key("startFight"))
	gm.gives("10d6", "2222222222")
	gm.gives("9d6", "555222222")
	gm.gives("4d6", "2222")

	// Brick, at 12, fires the drone at his own place: Command 4 and Gunnery 3.
	bo.sees(".turn-banner .yours", "Brick")
	bo.sees(key("means:Watchdog · Machine pistol"), "7d6")
	ana.counts(key("roll")+":disabled", 1)
	gm.sees(entry(e.attacks(bo, "Watchdog · Machine pistol", key("target:Guard"))), "Watchdog")
	e.logs(gm, key("care:Guard"), key("healAll"))
	e.logs(bo, key("next"))
	e.logs(ana, key("next"))

	// Two net hits make 7, which armour 8 less 1 turns to Stun. One hit resists a box.
	gm.reads(".acts h2", "Guard")
	gm.click(key("target:Kestrel"))
	gm.click(key("roll"))
	gm.gives("8d6", "55222222")
	gm.gives("6d6", "222222")
	gm.gives("12d6", "522222222222")
	ana.counts(marked(".character-card", "stun"), 6)
	attack := e.head()
	ana.counts(key("edge:ROLE_ACTIVE"), 0)
	ana.sees(key("edge:ROLE_OPPOSING:EDGE_USE_REROLL"), "")
	ana.screenshot("seat-defence-phone")
	ana.click(key("edge:ROLE_OPPOSING:EDGE_USE_REROLL"))
	ana.gives("6d6", "552222")
	ana.counts(marked(".character-card", "stun"), 0)
	gm.counts(marked(row("Kestrel"), "edge"), 3)

	// Undoing the attack takes the Edge with it.
	gm.click(key(fmt.Sprint("undo:", attack)))
	gm.click("dialog " + key("confirm"))
	gm.sees("dialog", "must be undone with it")
	gm.click("dialog .danger")
	ana.counts(marked(".character-card", "edge"), 4)

	// Damage by hand, a reinforcement, and the end of the fight, after which the wounds stay until they are healed.
	gm.click(key("care:Kestrel"))
	gm.types("dialog "+key("boxes"), "4")
	gm.screenshot("table-care")
	e.logs(gm, key("mark"))
	e.logs(gm, key("care:Kestrel"), key("EDGE_USE_EXTRA_PASS"))
	e.logs(gm, key("reinforce"), key("copies:Guard:2"), "dialog "+key("confirm"))
	ana.counts(row("Guard 2"), 1)
	e.logs(gm, key("care:Guard 1"), key("leaveFight"))
	ana.counts(".order li", 5)
	e.logs(gm, key("endFight"), "dialog "+key("confirm"))
	ana.counts(".order", 0)
	gm.counts(marked(row("Kestrel"), "physical"), 4)
	e.logs(gm, key("refreshParty"))
	ana.counts(marked(".character-card", "edge"), 4)

	// Outside a fight, one tap rolls a skill: Agility 6 and Infiltration 4, less a die for wounds.
	ana.click(key("skill:Infiltration"))
	ana.gives("9d6", "555222222")
	ana.sees(".last-roll .summary", "3")
	e.logs(gm, key("healParty"))
	ana.counts(marked(".character-card", "physical"), 0)
}

func TestABlindRequestShowsItsAnswerToTheGMAlone(t *testing.T) {
	e := newEvening(t, "")
	e.gm.click(key("askForRoll"))
	e.gm.click(key("asked:Moth"))
	e.gm.click(key("asked:Brick"))
	e.gm.click(key("request.visibility=VISIBILITY_BLIND"))
	e.gm.click("dialog " + key("confirm"))
	e.ana.counts(".request", 1)
	answer := e.logs(e.ana, key("answer:Kestrel"))
	e.ana.sees(".toast", "aveugle")
	e.ana.counts(".request, .die", 0)
	e.gm.counts(".request .answer", 1)
	e.gm.counts(".last-roll .die", 7)
	e.bo.counts(entry(answer), 1)
	e.bo.counts(".request, .die", 0)
}
