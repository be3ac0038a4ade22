package campaign_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

var release = flag.Bool("release", false, "let the tests named TestWrite… record a release, as docs/compatibility.md says")

func skipUnlessReleasing(t *testing.T) {
	if !*release {
		t.Skip("it needs -release")
	}
}

// newFixtureFolder fails if the folder exists, since a released fixture is never made again.
func newFixtureFolder(t *testing.T, suffix string) string {
	dir := fmt.Sprintf("testdata/format%d%s/", chain.Format, suffix)
	require.NoError(t, os.Mkdir(dir, 0o755))
	return dir
}

func TestWriteTheFixturesOfANewFormat(t *testing.T) {
	skipUnlessReleasing(t)
	dir, database := newFixtureFolder(t, ""), newDatabase(t)
	tb := fillFixture(t, database, dir)
	require.NoError(t, os.WriteFile(dir+"gm.jsonl", []byte(tb.gm.export()), 0o644))
	require.NoError(t, os.WriteFile(dir+"player.jsonl", []byte(tb.ann.export()), 0o644))
	db, err := store.Open(t.Context(), database, store.Inspect, logger(t))
	require.NoError(t, err)
	defer db.Close()
	require.NoError(t, db.Backup(t.Context(), dir+"campaigns.db"))
}

const managedFixture = `{"name": "Denver", "requestId": "install-1", "managed": true, "labels": ["channel:1"]}`

// fillFixture stores a table's play and a managed campaign, and writes the table's tokens and head into dir.
func fillFixture(t *testing.T, database, dir string) *table {
	platform := servePlatform(t, database)
	tb := newTableOn(t, platform.client)
	playFixture(tb)
	platform.withKey("key one").must(post, campaignsRoute, managedFixture)
	head := tb.gm.read("").text("head.hash")
	writeJSON(t, dir+"table.json", map[string]string{"gm": tb.gm.token, "player": tb.ann.token, "head": head})
	return tb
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

func writeJSON(t *testing.T, path string, value any) {
	text, err := json.MarshalIndent(value, "", " ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, append(text, '\n'), 0o644))
}
