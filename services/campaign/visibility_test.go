package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHiddenEntryLeaksByNoRoute(t *testing.T) {
	tb := newTable(t)
	readers := map[string]member{"gm": tb.gm, "ann": tb.ann, "bob": tb.bob}
	for _, c := range []struct {
		actor, visibility string
		seenBy            map[string]bool
	}{
		{"ann", "private", map[string]bool{"gm": true, "ann": true}},
		{"ann", "blind", map[string]bool{"gm": true}},
		{"gm", "private", map[string]bool{"gm": true}},
		{"gm", "blind", map[string]bool{"gm": true}},
		{"ann", "public", map[string]bool{"gm": true, "ann": true, "bob": true}},
	} {
		tag, last := c.actor+"-"+c.visibility, tb.gm.read("").text("head.sequence")
		feeds := map[string]*feed{}
		for name, m := range readers {
			feeds[name] = m.watch("?withRecords=true&afterSequence=" + last)
		}
		action := fmt.Sprintf(`"visibility": %q, "label": "label-%s", "character": "who-%[2]s", "nonce": "nonce-%[2]s",
			"requestId": "id-%[2]s",
			"withRecords": true, "action": {"astrogation": {"rollPool": {"check": {"notation": "yygpp"}}}}`, c.visibility, tag)
		answer := readers[c.actor].act(action)
		path := "/entries/" + answer.text("entry.sequence") + "?withRecords=true"
		whole := tb.gm.read(path)
		secrets := []string{
			"label-" + tag, "who-" + tag, "nonce-" + tag, "id-" + tag, whole.text("entry.secret"),
			whole.text("entry.record.salt"),
		}

		for name, m := range readers {
			routes := map[string]string{
				"get": m.read(path).Text, "list": m.read("/entries?withRecords=true").Text, "feed": feeds[name].next().data,
				"export": m.export(),
			}
			if name == c.actor {
				routes["reply"], routes["repeat"] = answer.Text, m.act(action).Text
			}
			for route, text := range routes {
				assert.Contains(t, text, whole.text("entry.hash"), "%s: %s by %s", tag, name, route)
				for _, secret := range secrets {
					assert.Equal(t, c.seenBy[name], strings.Contains(text, secret), "%s: %s by %s: %s", tag, name, route, secret)
				}
			}
			if name == "bob" && !c.seenBy[name] {
				assert.NotContains(t, routes["export"], "astrogation", "the rules would tell the game")
				assert.NotContains(t, routes["get"], readers[c.actor].id)
			}
		}
	}
}

func TestABlindActionWritesNoSheetThatAPlayerReads(t *testing.T) {
	tb := newTable(t)
	blind := func(m member, sheet string) reply {
		return m.act(`"visibility": "blind", "sheets": [{"sheetId": %q}],
			"action": {"shadowrun": {"rollTest": {"test": {"pool": 2, "edgeUse": "before roll"}}}}`, sheet)
	}
	anns := tb.ann.sheet(kestrel)
	blind(tb.ann, anns).refused(400, "FORBIDDEN_BY_CAMPAIGN", "which a player can read")
	blind(tb.gm, anns).refused(400, "FORBIDDEN_BY_CAMPAIGN")
	blind(tb.gm, tb.gm.sheet(kestrel+`, "shared": true`)).refused(400, "FORBIDDEN_BY_CAMPAIGN")
	blind(tb.gm, tb.gm.sheet(kestrel)).has(`{"entry": {"sheets": [{"changed": true}]}}`)

	rider := tb.ann.sheet(`"name": "Rider", "state": {"mounted": {"rider": {"grip": "two handed"}}}`)
	tb.ann.act(`"visibility": "blind", "sheets": [{"sheetId": %q}],
		"action": {"mounted": {"resolveAttack": {"attack": {"difficulty": "light", "ridingActivity": 20}}}}`, rider).
		has(`{"entry": {"hidden": true}}`)
}

func TestTheGMRevealsByANewEntry(t *testing.T) {
	tb := newTable(t)
	hash := tb.ann.act(rollSix + `, "visibility": "blind", "label": "Spot the ambush"`).text("entry.hash")
	live := tb.bob.watch("?afterSequence=4")
	for range 2 {
		tb.gm.must(post, "/entries/4:reveal", "").has(`{"entry": {"sequence": 5, "summary": "GM revealed entry 4"}}`)
	}
	tb.gm.call(post, "/entries/5:reveal", "").refused(400, "FORBIDDEN_BY_CAMPAIGN", "already public")
	tb.gm.call(post, "/entries/6:reveal", "").refused(404, "NOT_FOUND")

	tb.bob.read("/entries/4").has(`{"entry": {"hash": %q, "visibility": "VISIBILITY_BLIND", "hidden": false, "revealedBy": 5,
		"label": "Spot the ambush"}}`, hash)
	live.next().reply(t).has(`{"entry": {"sequence": 5}, "revealedEntry": {"sequence": 4, "label": "Spot the ambush"}}`)
	assert.Zero(t, check(t, tb.bob.export(), hash).Hidden)
}

func TestTheRequestIDOfTheGMsBlindRollTellsThePlayerNothing(t *testing.T) {
	tb := newTable(t)
	const blind = `, "visibility": "blind", "requestId": %q`
	byGM := func(id string) reply { return tb.gm.act(rollSix+blind+`, "asMemberId": %q`, id, tb.ann.id) }
	for _, id := range []string{"right", "wrong", "named"} {
		byGM(id).has(`{}`)
	}
	// A right guess, a wrong one and an unused id all make a new entry.
	tb.ann.act(rollSix+blind, "right").has(`{"entry": {"sequence": 7}}`)
	tb.ann.act(rollSix+blind+`, "label": "x"`, "wrong").has(`{"entry": {"sequence": 8}}`)
	tb.ann.act(rollSix+blind+`, "asMemberId": %q`, "named", tb.ann.id).has(`{"entry": {"sequence": 9}}`)
	tb.ann.act(rollSix+blind, "unused").has(`{"entry": {"sequence": 10}}`)

	byGM("right").has(`{"entry": {"sequence": 4}}`)
	byGM("unused").has(`{"entry": {"sequence": 10}}`)
	tb.ann.act(rollSix+blind, "right").has(`{"entry": {"sequence": 7}}`)
}
