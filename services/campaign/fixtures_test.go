package campaign_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

var update = flag.Bool("update", false, "write the fixtures of the format that is not yet released")

// TestWriteTheFixturesOfFormat2 writes them only with -update, and never once that format is released:
//
//	go test ./services/campaign -run TestWriteTheFixturesOfFormat2 -update
func TestWriteTheFixturesOfFormat2(t *testing.T) {
	if !*update {
		t.Skip("it needs -update")
	}
	isReleased := strings.Contains(readFile(t, "../../proto/released.binpb"), "EntryPart")
	require.False(t, isReleased, "format 2 is released, so its fixtures stay as they are: put new ones beside them")
	tb := newTable(t)
	playFixture(tb)

	require.NoError(t, os.RemoveAll(format2))
	require.NoError(t, os.MkdirAll(format2, 0o755))
	require.NoError(t, os.WriteFile(format2+"gm.jsonl", []byte(tb.gm.export()), 0o644))
	require.NoError(t, os.WriteFile(format2+"player.jsonl", []byte(tb.ann.export()), 0o644))
	head := tb.gm.read("").text("head.hash")
	writeJSON(t, format2+"table.json", map[string]string{"gm": tb.gm.token, "player": tb.ann.token, "head": head})
	db, err := store.Open(t.Context(), tb.database, store.Inspect, logger(t))
	require.NoError(t, err)
	defer db.Close()
	require.NoError(t, db.Backup(t.Context(), format2+"campaigns.db"))
	writeRelease(t)
}

// playFixture plays entries 4 to 25. The tests and docs/verifying.md name them by these numbers.
func playFixture(tb *table) {
	f := fightOn(tb) // 4 allows table dice, 5 to 7 are Kit, the guard and the combat, and 8 is its initiative.
	is := func(sequence int, r reply) reply { return r.has(`{"entry": {"sequence": %d}}`, sequence) }
	request := func(more string) reply {
		return tb.gm.call(post, "/roll-requests", `{"label": "Anything odd?", "sheetIds": [%q], %s
			"action": {"shadowrun": {"rollTest": {"test": {"pool": 5, "threshold": 3}}}}}`, f.kit, more)
	}
	is(9, tb.gm.act(`"action": {"table": {"startSession": {"title": "The docks"}}}`))
	attack := is(10, tb.ann.play("resolveAttack", kitHits, f.combat))
	is(11, tb.ann.spendEdge(attack, kitRerolls))
	is(12, tb.gm.call(post, "/entries/11:undo", `{}`))
	is(13, tb.gm.act(`"visibility": "private", %s`, actionWith("applyDamage", `{"damage": {"boxes": 1, "damageType": "stun"}}`, f.kit)))
	roll := is(14, tb.ann.with("Accept-Language", "fr").play("rollTest", `{"test": {"pool": 6, "threshold": 7}}`, f.kit))
	is(15, tb.ann.spendEdge(roll, `{"spending": {"edgeUse": "after roll"}}`))
	is(16, request(`"hideThreshold": true,`))
	is(17, tb.ann.act(`"answers": 16, "sheets": [%s]`, link(f.kit)))
	is(18, tb.bob.act(`"action": {"table": {"note": {"text": "Rain on the docks"}}}`))
	is(19, tb.bob.act(`"action": {"table": {"rollDice": {"notation": "3d6+2"}}}`))
	tb.ann.edit(f.kit, `"state": {"shadowrun": {"runner": {"edgePoints": 2}}}`).has(`{}`)
	tb.gm.must(post, "/rules:set", `{"game": "shadowrun", "pack": "sr4a"}`)
	is(22, tb.gm.act(`"visibility": "blind", %s`, actionWith("rollTest", `{"test": {"ratings": {"skillName": "CANARYLORE"}}}`, f.guard)))
	is(23, tb.gm.call(post, "/entries/22:reveal", ""))
	is(24, tb.ann.act(missedRoll+`, "sheets": [%s]`, link(f.kit)))
	is(25, request(""))
}

// release is one game in a file of verify/releases.
type release struct {
	Packs []string                     `json:"packs"`
	Texts map[string]map[string]string `json:"texts"`
}

// writeRelease records the packs' digests, and the texts that differ from the first release's.
func writeRelease(t *testing.T) {
	var first struct{ Games map[string]release }
	require.NoError(t, json.Unmarshal([]byte(readFile(t, "verify/releases/1.json")), &first))
	caller := member{t: t, client: gatewaytest.Start(t, ruleServices(t)...)}
	second := map[string]release{}
	for game, earlier := range first.Games {
		now := release{Texts: map[string]map[string]string{}}
		packs := caller.read("/v1/" + game + "/packs")
		for i := range packs.JSON.(map[string]any)["packs"].([]any) {
			now.Packs = append(now.Packs, packs.text(fmt.Sprintf("packs[%d].digest", i)))
		}
		for lang, old := range earlier.Texts {
			var served struct{ Texts map[string]string }
			require.NoError(t, json.Unmarshal([]byte(caller.with("Accept-Language", lang).read("/v1/"+game+"/texts").Text), &served))
			maps.DeleteFunc(served.Texts, func(key, text string) bool { return old[key] == text })
			now.Texts[lang] = served.Texts
		}
		second[game] = now
	}
	writeJSON(t, "verify/releases/2.json", map[string]any{"format": 2, "games": second})
}

func writeJSON(t *testing.T, path string, value any) {
	text, err := json.MarshalIndent(value, "", " ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, append(text, '\n'), 0o644))
}
