package browser_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// sheet returns the first sheet that has a name.
func (e *evening) sheet(name string) any {
	e.t.Helper()
	sheets, _ := scenario.Pick(e.call(http.MethodGet, "/sheets", nil), "sheets").([]any)
	index := slices.IndexFunc(sheets, func(sheet any) bool { return scenario.Pick(sheet, "name") == name })
	require.NotEqual(e.t, -1, index, name)
	return sheets[index]
}

// edits changes a runner through the API.
func (e *evening) edits(name string, change func(runner map[string]any)) {
	e.t.Helper()
	sheet := e.sheet(name)
	runner, _ := scenario.Pick(sheet, "state.shadowrun.runner").(map[string]any)
	change(runner)
	e.call(http.MethodPatch, fmt.Sprint("/sheets/", scenario.Pick(sheet, "id")),
		map[string]any{"version": scenario.Pick(sheet, "version"), "state": scenario.Pick(sheet, "state"), "updateMask": "*"})
}

// specializes names the skill in French, while the weapon names it in English.
func specializes(runner map[string]any) {
	runner["skills"] = []any{map[string]any{"name": "armes automatiques", "rating": 4, "specialization": markup}}
}

func (e *evening) startsFight(recruits ...string) {
	e.t.Helper()
	for _, recruit := range recruits {
		e.gm.click(key(recruit))
	}
	e.gm.click(key("startFight"))
	e.gm.reads(".stage h2", "Turn 1, pass 1")
}

// passesTo clicks Next until a combatant acts, whatever the dice of initiative, and shows their weapons.
func (e *evening) passesTo(name string) {
	e.t.Helper()
	for !slices.Contains(e.place().acting, name) {
		e.logs(e.gm, key("next"))
	}
	e.gm.click(key("choose:" + name))
	e.gm.reads(".acts h2", name)
}

// presses checks that some buttons are pressed, and no other weapon, spell or target.
func (u *user) presses(keys ...string) {
	u.t.Helper()
	for _, name := range keys {
		u.counts(key(name)+"[aria-pressed=true]", 1)
	}
	u.counts(`:is([data-key^="means:"], .target)[aria-pressed=true]`, len(keys))
}

// action reads a field of a logged Shadowrun action.
func (e *evening) action(sequence int, path string) any {
	e.t.Helper()
	return scenario.Pick(e.call(http.MethodGet, fmt.Sprint("/entries/", sequence), nil), "entry.action.shadowrun."+path)
}

// expectsHits waits for the odds of a roller's own dice, each of which gives a third of a hit.
func (u *user) expectsHits(mean string) {
	u.t.Helper()
	u.reads(".odds dd", mean)
}

func TestARollTakesRangeSpecializationAndCounterspelling(t *testing.T) {
	e := newEvening(t, "")
	gm, ana := e.gm, e.ana
	e.edits("Kestrel", specializes)
	e.startsFight("recruit:Kestrel", "recruit:Moth", "copies:Guard:2")
	e.passesTo("Kestrel")
	ana.sees(".turn-banner .yours", "Kestrel")
	ana.click(key("means:Knife"))
	ana.counts(key("rangePenalty")+", "+key("specialized"), 0)
	ana.click(key("means:SMG"))
	ana.chooses(key("mode"), "ATTACK_MODE_SEMI_AUTOMATIC")
	ana.click(key("target:Guard 1"))
	ana.expectsHits("3,3") // Agility 6 and Automatics 4
	ana.sees(".options label", markup)
	ana.click(key("specialized"))
	ana.expectsHits("4")
	ana.types(key("rangePenalty"), "101")
	ana.sees(".roll-line .refusal", "Malus de portée : ")
	ana.types(key("rangePenalty"), "3")
	ana.expectsHits("3")
	assert.Empty(t, script[[]string](ana, flaws))
	ana.screenshot("seat-options-phone")
	shot := e.logs(ana, key("roll"))
	assert.Equal(t, "3", fmt.Sprint(e.action(shot, "resolveAttack.attack.rangePenalty")))
	ana.reads(key("rangePenalty"), "")
	ana.counts(key("specialized")+":checked", 1)

	e.passesTo("Moth")
	e.bo.sees(".turn-banner .yours", gm.text(".stage h2"))
	e.bo.click(key("target:Guard 2"))
	e.bo.sees(".odds", "Mean drain")
	e.bo.counts(`[data-key^=counterspelling]`, 0)
	gm.click(key("target:Kestrel"))
	gm.click(key("target:Guard 2"))
	gm.types(key("counterspelling:Guard 2"), "4")
	gm.screenshot("table-counterspelling")
	cast := e.logs(gm, key("roll"))
	targets, _ := e.action(cast, "castSpell.casting.spells[0].targets").([]any)
	require.Len(t, targets, 2)
	assert.Equal(t, "0 4", fmt.Sprint(scenario.Pick(targets[0], "counterspelling"), " ", scenario.Pick(targets[1], "counterspelling")))
}

func TestADronesShotTakesItsControllersSpecialization(t *testing.T) {
	e := newEvening(t, "Bo")
	e.edits("Brick", func(runner map[string]any) {
		runner["skills"] = []any{map[string]any{"name": "Gunnery", "rating": 2, "specialization": "Ballistic"}}
	})
	e.gm.click(key("recruit:Brick"))
	e.gm.click(key("recruit:Watchdog"))
	e.gm.chooses(key("controller:Watchdog"), "Brick")
	e.startsFight("recruit:Guard")
	e.passesTo("Brick")
	e.bo.sees(".turn-banner .yours", "Brick")
	e.bo.click(key("means:Watchdog · Machine pistol"))
	e.bo.click(key("target:Guard"))
	e.bo.expectsHits("2") // Command 4 and Gunnery 2
	e.bo.sees(".options label", "Ballistic")
	e.bo.click(key("specialized"))
	e.bo.expectsHits("2.7")
	assert.Equal(t, true, e.action(e.logs(e.bo, key("roll")), "resolveAttack.attack.ratings.specialized"))
}

func TestAChoiceThatIsNoLongerOnShowIsDropped(t *testing.T) {
	e := newEvening(t, "")
	gm := e.gm
	e.edits("Moth", func(runner map[string]any) {
		spells, _ := runner["spells"].([]any)
		runner["spells"] = append(spells, map[string]any{"name": "Heal", "drainBasis": "Damage Value"})
		runner["weapons"] = []any{map[string]any{"name": "Taser", "skill": "Pistols", "damage": 6}}
	})

	// A drone whose controller stays out of the fight is autonomous.
	gm.click(key("recruit:Brick"))
	gm.click(key("recruit:Watchdog"))
	gm.chooses(key("controller:Watchdog"), "Brick")
	e.startsFight("recruit:Brick", "recruit:Moth", "copies:Guard:2")

	// A spell can target its caster, and a weapon cannot.
	e.passesTo("Moth")
	gm.click(key("means:Heal"))
	gm.click(key("target:Moth"))
	gm.types(key("drainBase"), "9")
	gm.click(key("means:Taser"))
	gm.counts(key("roll")+":disabled", 1)

	// The last point of Edge goes elsewhere, and Heal's drain stays with Heal.
	gm.click(key("means:Stun ball"))
	gm.click(key("target:Guard 1"))
	gm.click(key("target:Guard 2"))
	gm.click(key("edge"))
	e.edits("Moth", func(runner map[string]any) { runner["edgePoints"] = 0 })
	gm.counts(key("edge"), 0)
	cast := e.logs(gm, key("roll"))
	assert.Nil(t, e.action(cast, "castSpell.casting.spells[0].drainBase"))
	assert.Equal(t, "EDGE_USE_UNSPECIFIED", e.action(cast, "castSpell.casting.spells[0].edgeUse"))
}

func TestSecretRollsStaySecretAfterAReloadOrInAnotherLanguage(t *testing.T) {
	gm := newUser(t, desktop, serve(t)+"/#/campaign")
	gm.startsCampaign("Secrets")
	gm.goesTo("table")
	gm.chooses(key("visibility"), "VISIBILITY_PRIVATE")
	gm.click(key("language"))
	gm.sees(".log h2", "Journal")
	gm.types(key("composer"), "The fixer sold them out"+kb.Enter)
	gm.sees(".feed .note .badge", "Privé")
	gm.reload()
	gm.reads(key("visibility"), "VISIBILITY_PRIVATE")
}

func TestWhatAPlayerHasChosenOutlastsTheOthersActions(t *testing.T) {
	e := newEvening(t, "")
	gm, ana := e.gm, e.ana
	gm.click(key("askForRoll"))
	gm.types(key("request.threshold"), "90") // out of reach, so that Edge is open whatever the dice
	gm.click("dialog " + key("confirm"))
	ana.click(key("answerEdge:Kestrel"))
	ana.click(key("untrained"))
	ana.types(key("modifier"), "-")
	moth := e.logs(e.bo, key("answer:Moth"))
	e.edits("Kestrel", func(runner map[string]any) { runner["stunDamage"] = 1 })
	ana.counts(marked(".character-card", "stun"), 1)
	ana.do(chromedp.KeyEvent("2"))
	ana.reads(key("modifier"), "-2")
	ana.counts("[open] > "+key("untrained"), 1)
	kestrel := e.logs(ana, key("answer:Kestrel"))
	ana.counts(marked(".character-card", "edge"), 3)
	e.logs(e.bo, key("answer:Brick"))
	gm.counts(".request .answer", 3)

	// The GM's card follows what becomes of an answer.
	e.logs(gm, key(fmt.Sprint("undo:", kestrel)), "dialog "+key("confirm"))
	gm.reads(`.request [data-name="Kestrel"] .answer`, "Undone")
	followUp := e.call(http.MethodPost, "/entries", map[string]any{"follows": moth, "action": map[string]any{
		"shadowrun": map[string]any{"spendEdge": map[string]any{"spending": map[string]any{"edgeUse": "after roll"}}},
	}})
	hits := scenario.Pick(followUp, "entry.result.shadowrun.spendEdge.verdict.hits")
	gm.sees(`.request [data-name="Moth"] .answer`, fmt.Sprint("hits: ", hits))
}

func TestCharactersAreToldApartRenamedAndCopiedUnhurt(t *testing.T) {
	e := newEvening(t, "")
	gm, ana := e.gm, e.ana
	e.call(http.MethodPost, "/sheets", map[string]any{
		"name": "Kestrel", "ownerId": scenario.Pick(e.sheet("Kestrel"), "ownerId"),
		"state": map[string]any{"shadowrun": map[string]any{"runner": map[string]any{"body": 3, "willpower": 3, "stunDamage": 2}}},
	})
	ana.click(key("actor:Kestrel") + ":last-child")
	ana.counts(marked(".character-card", "stun"), 2)
	ana.counts(".character-card [aria-pressed=true]", 1)

	// A rigger's garage is folded away.
	for _, name := range []string{"Van", "Bike", "Fly-spy"} {
		e.call(http.MethodPost, "/sheets", map[string]any{
			"name": name, "ownerId": scenario.Pick(e.sheet("Kestrel"), "ownerId"),
			"state": map[string]any{"shadowrun": map[string]any{"vehicle": map[string]any{"body": 2}}},
		})
	}
	ana.click(key("vehicles"))
	ana.screenshot("seat-vehicles-phone")
	ana.click(key("actor:Fly-spy"))
	ana.reads(".character-card h2", "Fly-spy")

	// An imported runner has its name inside its state too.
	e.edits("Guard", func(runner map[string]any) {
		runner["name"] = "Guard"
		runner["physicalDamage"] = 10
		runner["edgePoints"] = 0
	})
	e.head()
	gm.goesTo("characters")
	gm.click(`.sheet-list [data-name="Guard"] button`)
	gm.counts(marked(".shown-sheet", "physical"), 10)
	gm.click(key("editSheet"))
	gm.types(key("sheet.name"), "Ganger"+kb.Enter)
	gm.reads(".shown-sheet h2", "Ganger")
	gm.goesTo("table")
	e.startsFight("copies:Ganger:2")
	gm.counts(marked(row("Ganger 2"), "edge"), 1)
	gm.counts(marked(".order", "physical"), 0)
}

func TestTwoClicksForOnePlaceSkipNobody(t *testing.T) {
	e := newEvening(t, "")
	e.startsFight("recruit:Kestrel", "recruit:Moth", "copies:Guard:2")
	e.place()
	before := e.head()
	advance := fmt.Sprintf(`{"sheets": [{"sheetId": %q}], "action": {"shadowrun": {"advanceCombat": {}}}}`,
		scenario.Pick(e.sheet("Fight 1"), "id"))

	// The request blocks the page, which cannot learn of its entry before the click.
	script[bool](e.gm, `(url, authorization, body, next) => {
		const request = new XMLHttpRequest();
		request.open('POST', url, false);
		request.setRequestHeader('Authorization', authorization);
		request.send(body);
		document.querySelector(next).click();
		return true;
	}`, e.api.URL+"/entries", e.api.Header.Get("Authorization"), advance, key("next"))
	e.gm.sees(".refusal", "your click did nothing")
	assert.Equal(t, before+1, e.head())

	e.place()
	assert.Equal(t, before+2, e.logs(e.gm, key("next")))
}
