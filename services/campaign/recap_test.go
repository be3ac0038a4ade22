package campaign_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

const (
	quickShot = `"action": {"shadowrun": {"resolveAttack": {"attack": {"pool": 4, "weapon": {"damage": 1}, "opposingCombatant": "Guard"}}}}`
	nextPlace = `"action": {"shadowrun": {"advanceCombat": {}}}`
)

// startFight has Ann's Kit, who acts first, face the GM's Guard and some bystanders.
func (tb *table) startFight(bystanders int) (combat, kit, guard string) {
	const runner = `"name": %q, "state": {"shadowrun": {"runner": {"reaction": %d, "intuition": %[2]d, "body": 20, "willpower": 4%s}}}`
	kit = tb.ann.sheet(fmt.Sprintf(runner, "Kit", 20, `, "edge": 2, "edgePoints": 2`))
	guard = tb.gm.sheet(fmt.Sprintf(runner, "Guard", 1, `, "sustainedSpells": ["A secret disguise"]`))
	combatants := fmt.Sprintf(`{"runner": {"sheetId": %q}}, {"runner": {"sheetId": %q}}`, kit, guard)
	for i := range bystanders {
		combatants += fmt.Sprintf(`, {"runner": {"sheetId": %q}}`, tb.gm.sheet(fmt.Sprintf(runner, fmt.Sprint("Dockworker ", i), 1, "")))
	}
	combat = tb.gm.sheet(`"name": "Ambush", "state": {"shadowrun": {"combat": {"combatants": [` + combatants + `]}}}`)
	tb.gm.act(`"action": {"shadowrun": {"rollInitiative": {"initiative": {}}}}, "sheets": [{"sheetId": %q}]`, combat).
		has(`{"entry": {"kind": "ENTRY_KIND_TURN_KEEPING"}}`)
	return combat, kit, guard
}

func (m member) recap(query string) string { return m.read("/recap?" + query).text("markdown") }

func TestARecapTellsWhatItsReaderSaw(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	tb.ann.act(note("Before it all"))
	tb.gm.act(startSession("The *docks*"))
	combat, kit, _ := tb.startFight(0)
	tb.ann.act(note("We bribe the <b>harbour</b> master\n# twice\n\n- in cash"))
	tb.gm.act(note("He will talk") + `, "visibility": "blind"`)
	shot := tb.ann.act(quickShot+`, "sheets": [{"sheetId": %q}]`, combat).text("entry.sequence")
	tb.gm.act(nextPlace+`, "sheets": [{"sheetId": %q}]`, combat).has(`{"entry": {"kind": "ENTRY_KIND_TURN_KEEPING"}}`)
	tb.bob.act(`"label": "[luck](x)", "action": {"table": {"rollDice": {"notation": "2d6", "dice": {"faces": [3, 4]}}}}`)
	tb.gm.act(oneBoxOn(kit))
	tb.gm.act(startSession("Next week"))
	tb.gm.act(oneBoxOn(kit))

	date := tb.ann.read("/sessions").text("sessions[1].startTime")[:len("2006-01-02")]
	summary := func(m member, sequence string) string { return m.read("/entries/" + sequence).text("entry.summary") }
	assert.Equal(t, "# Session 1: The \\*docks\\*\n\nSeattle, "+date+"\n\n"+
		"> **Ann**  \n> We bribe the \\<b\\>harbour\\</b\\> master  \n> \\# twice\n>\n> \\- in cash\n\n"+
		"- "+summary(tb.bob, shot)+"\n- Bob (\\[luck\\](x)): 2d6 = 7 (3, 4) (table dice)\n- "+summary(tb.bob, "16")+"\n\n"+
		"## How they ended\n\n- Kit: still standing\n- Guard: still standing\n\n"+
		"*Left out: 2 turn-keeping entries.*\n", tb.bob.recap("session=1"))
	assert.Equal(t, tb.bob.recap("session=1"), tb.gm.recap("session=1&publicOnly=true"))

	whole := tb.gm.recap("session=1")
	assert.Contains(t, whole, "> **GM** *(not public)*  \n> He will talk\n")
	assert.Regexp(t, `## How they ended\n\n- Kit: .*Physical 1/18.*\n- Guard: .*\n\n\*Left`, whole)
	assert.Regexp(t, `## How they ended\n\n- Kit: .*Physical 1/18.*\n- Guard: still standing\n\n\*Left`, tb.ann.recap("session=1"))
	assert.Regexp(t, `^# Session 2: Next week\n(?s:.*)- Kit: .*Physical 2/18`, tb.ann.recap(""))
	assert.Regexp(t, `^# Seattle\n(?s:.*)> Before it all\n$`, tb.ann.recap("session=0"))

	french := tb.ann.with("Accept-Language", "fr").recap("session=1")
	for _, part := range []string{"# Séance 1\u00a0: The", "## État final des personnages", "omet 2 entrées de suivi des tours"} {
		assert.Contains(t, french, part)
	}
	tb.ann.call(get, "/recap?session=3", "").refused(404, "NOT_FOUND")
}

func TestARecapFoldsUndoneEntriesAway(t *testing.T) {
	tb := newTable(t)
	sheet := tb.ann.sheet(kestrel)
	tb.gm.must(post, "/roll-requests", `{"label": "Feeling lucky?", "sheetIds": [%q], `+rollDice("d20")+`}`, sheet)
	tb.ann.act(`"answers": 5`).has(`{"entry": {"kind": "ENTRY_KIND_DICE", "character": "Kestrel"}}`)
	tb.gm.act(oneBoxOn(sheet) + `, "label": "Wrong target"`)
	tb.gm.must(post, "/entries/7:undo", "")

	recap := tb.ann.recap("")
	assert.Regexp(t, `- .*Feeling lucky.*\n- Kestrel.*1d20 = \d+\n\n## How they ended\n\n- Kestrel: .*Physical 0/10.*\n\n`, recap)
	assert.Contains(t, recap, "*Left out: 1 undone entry.*")
	assert.NotContains(t, recap, "Wrong target")
	assert.Equal(t, []int{4, 5, 6, 7, 8}, tb.ann.list("sheetId="+sheet))
	assert.Equal(t, []int{5, 8}, tb.ann.list("kinds=roll_request,undo"))
}

func TestARecapSaysWhoStillStandsAsTheTableLastSaw(t *testing.T) {
	tb := newTable(t)
	guard := tb.gm.runner("Guard", `{"body": 2, "willpower": 2, "reaction": 2, "intuition": 2}`)
	combat := tb.gm.sheet(combatOf(link(guard), `{"name": "Thug", "body": 2, "willpower": 2, "reaction": 1, "intuition": 1}`))
	tb.gm.play("rollInitiative", `{"initiative": {}}`, combat).has(`{}`)
	// Body 2 gives 9 boxes, and 2 more to survive (SR-8).
	tb.gm.play("applyDamage", `{"damage": {"boxes": 9, "combatant": "Guard"}}`, combat).has(`{}`)
	tb.gm.play("applyDamage", `{"damage": {"boxes": 12, "combatant": "Thug"}}`, combat).has(`{}`)
	tb.gm.edit(guard, `"state": {"shadowrun": {"runner": {"physicalDamage": 1}}}`).has(`{}`)

	ending := func(m member) []string {
		_, after, _ := strings.Cut(m.recap(""), "## How they ended\n\n")
		list, _, _ := strings.Cut(after, "\n\n")
		return strings.Split(list, "\n")
	}
	assert.ElementsMatch(t, []string{"- Guard: knocked out", "- Thug: dead"}, ending(tb.ann))
	assert.ElementsMatch(t,
		[]string{"- Guard: still standing, Physical 1/9, Stun 0/9", "- Thug: dead, Physical 12/9, Stun 0/9"}, ending(tb.gm))
	assert.Contains(t, tb.ann.with("Accept-Language", "fr").recap(""), "- Guard\u00a0: hors de combat\n")
}

func TestALongRecapComesInParts(t *testing.T) {
	tb := newTable(t)
	assert.Contains(t, tb.ann.recap(""), "Nothing to tell yet.")
	tb.ann.batch(repeated(note(strings.Repeat("Blah ", 1600)+"end"), 70)...).has(`{"error": null}`)
	first := tb.bob.read("/recap")
	require.NotEmpty(t, first.text("nextPageToken"))
	second := tb.bob.read("/recap?pageToken=" + first.text("nextPageToken")).has(`{"nextPageToken": ""}`)
	assert.Equal(t, 70, strings.Count(first.text("markdown")+second.text("markdown"), "end\n"))
}

func TestAFightIsFoundAndListedInBrief(t *testing.T) {
	tb := newTable(t)
	combat, _, guard := tb.startFight(6)
	shots := 0
	for range 100 { // Ann's shot is refused unless it is Kit's place.
		if tb.ann.act(quickShot+`, "label": "Suppressing fire", "sheets": [{"sheetId": %q}]`, combat).Status == http.StatusOK {
			shots++
		}
		if tb.gm.play("advanceCombat", "{}", combat).Status != http.StatusOK {
			tb.gm.play("rollInitiative", `{"initiative": {}}`, combat).has(`{}`)
		}
	}
	require.Greater(t, shots, 5)
	page := tb.ann.read("/entries?newestFirst=true&brief=true&pageSize=100")
	assert.Len(t, scenario.Pick(page.JSON, "entries"), 100)
	assert.Less(t, len(page.Text), 100_000)
	t.Logf("100 brief entries take %d bytes", len(page.Text))

	assert.Empty(t, tb.gm.list("kinds=action&sheetId="+tb.gm.read("/sheets").text("sheets[2].id")), "a bystander")
	for _, sheet := range []string{combat, guard} {
		assert.Len(t, tb.ann.list("kinds=action&sheetId="+sheet), shots)
	}
	assert.Len(t, tb.bob.list("kinds=turn-keeping"), 101)
	assert.Len(t, tb.bob.search("kit GUARD suppressing"), shots)
}

func TestASearchFindsNothingOfAPrivateSheet(t *testing.T) {
	tb := newTable(t)
	guard := tb.gm.sheet(`"name": "Guard", "state": {"shadowrun": {"runner": {"sustainedSpells": ["Zanzibar"]}}}`)
	tb.gm.act(`"action": {"shadowrun": {"dropSpell": {"drop": {"spellName": "Zanzibar"}}}}, "sheets": [{"sheetId": %q}]`, guard).
		has(`{"entry": {"sequence": 5}}`)
	assert.Equal(t, []int{5}, tb.gm.search("zanzibar"))
	assert.Equal(t, []int{5}, tb.ann.search("guard"))
	assert.Empty(t, tb.ann.search("zanzibar"))
	assert.NotContains(t, tb.ann.recap("")+tb.gm.recap("publicOnly=true"), "Zanzibar")
}

func TestThePagesOnPlayAndOnPlatformsRun(t *testing.T) {
	t.Parallel()
	stranger := servePlatform(t, newDatabase(t))
	assert.Equal(t, 10, scenario.RunPage(t, stranger.client, "../../docs/evening.md"))
	assert.Equal(t, 5, scenario.RunPage(t, stranger.client.With("Paravent-Caller", "key:manual"), "../../docs/platforms.md"))
}
