package campaign_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

const (
	manual = "../../docs/campaigns.md"
	// These hold files that the first and the second release wrote. They are never made anew.
	format1 = "testdata/format1/"
	format2 = "testdata/format2/"
)

func readFile(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAnExportOfFormat1StillVerifies(t *testing.T) {
	report := check(t, readFile(t, format1+"export.jsonl"), "10d12b63f786ba9ef839d86e6cd38db741de14ef2b83c9f3e0dc9e5d9cd89d2e")
	assert.Equal(t, []any{int32(12), int32(4), 4, 1}, []any{report.Entries, report.HeadAt, report.Rolls, report.TableDice})
	assert.Empty(t, report.Differences, "if a rule was corrected on purpose, expect its entry here")
}

func TestADatabaseOfFormat1StillOpensAndGoesOn(t *testing.T) {
	database := newDatabase(t)
	require.NoError(t, os.WriteFile(database, []byte(readFile(t, format1+"campaigns.db")), 0o600))
	gm := member{t: t, client: gatewaytest.Start(t, open(t, database, ruleServices(t)).Service)}.
		as("", strings.TrimSpace(readFile(t, format1+"gm-token.txt")))
	gm.campaign = gm.read("/v1/membership").text("campaignId")

	assert.Equal(t, forge(t, readFile(t, format1+"export.jsonl")).lines, forge(t, gm.export()).lines)
	before := gm.read("").has(`{"campaign": {"tableDiceAllowed": true, "rules": [{"game": "GAME_MOUNTED"}]}}`)
	sheets := gm.read("/sheets").has(`{"sheets": [{"name": "Kestrel", "version": 2,
		"state": {"shadowrun": {"runner": {"edgePoints": 2}}}}]}`)
	ann := sheets.text("sheets[0].ownerId")
	gm.read("/entries?afterSequence=5&pageSize=2&asMemberId=" + ann).
		has(`{"entries": [{"label": "Éviter la patrouille", "language": "en"}, {"revealedBy": 8, "hidden": false}]}`)
	gm.act(`"asMemberId": %q, "requestId": "lock", "label": "Pick the lock", "nonce": "k7", "sheets": [{"sheetId": %q}],
		"action": {"shadowrun": {"rollTest": {"test": {"pool": 6, "threshold": 2}}}}`, ann, sheets.text("sheets[0].id")).
		has(`{"entry": {"sequence": 4}}`)
	gm.act(reroll+`, "follows": 4`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "entry 5 has already")

	gm.act(rollSix+`, "expectedCommitment": %q`, before.text("head.nextCommitment")).has(`{"entry": {"sequence": 14}}`)
	report := check(t, gm.export(), gm.read("/entries/12").text("entry.hash"))
	assert.Equal(t, []any{int32(12), []int32{13}}, []any{report.HeadAt, report.Retired})
}

// stored is a campaign that some release wrote, now served by this one.
type stored struct {
	gm, player member
	platform   member // with the key "key one"
	head       string // the hash of its last entry
}

// serveStored takes the tokens and the head from a fixture's table.json.
func serveStored(t *testing.T, database, dir string) stored {
	var table struct{ GM, Player, Head string }
	require.NoError(t, json.Unmarshal([]byte(readFile(t, dir+"table.json")), &table))
	anyone := servePlatform(t, database)
	gm := anyone.as("", table.GM)
	gm.campaign = gm.read("/v1/membership").text("campaignId")
	return stored{gm: gm, player: gm.as("", table.Player), platform: anyone.withKey("key one"), head: table.Head}
}

// openSQLite serves a copy of a fixture's database, and requires it to export what the fixture holds.
func openSQLite(t *testing.T, dir string) stored {
	database := newDatabase(t)
	require.NoError(t, os.WriteFile(database, []byte(readFile(t, dir+"campaigns.db")), 0o600))
	s := serveStored(t, database, dir)
	for name, m := range map[string]member{"gm.jsonl": s.gm, "player.jsonl": s.player} {
		saved := readFile(t, dir+name)
		assert.Equal(t, forge(t, saved).lines, forge(t, m.export()).lines, name)
		assert.Empty(t, check(t, saved, s.head).Differences, "if a rule was corrected on purpose, expect its entry here")
	}
	return s
}

// verifies requires both exports to hold the stored log whole, and all that has come since.
func (s stored) verifies(storedEntries int32) {
	for _, m := range []member{s.gm, s.player} {
		report := check(m.t, m.export(), s.head)
		assert.Equal(m.t, storedEntries, report.HeadAt)
		assert.Empty(m.t, report.Differences)
		assert.Empty(m.t, report.OperatorRules)
	}
}

func (m member) sheetNamed(name string) (id string) {
	m.t.Helper()
	listed := m.read("/sheets")
	for i := range listed.JSON.(map[string]any)["sheets"].([]any) {
		if listed.text(fmt.Sprintf("sheets[%d].name", i)) == name {
			return listed.text(fmt.Sprintf("sheets[%d].id", i))
		}
	}
	require.FailNow(m.t, "no sheet is named "+name)
	return ""
}

func TestACombatOfCopiesFromFormat1GoesOn(t *testing.T) {
	playOnCopies(openSQLite(t, format1+"fight/"))
}

// playOnCopies goes on from entry 26, in which the combat's copy of Kestrel dealt its guard 5 boxes.
// Her own sheet had lost a point of Edge and taken a box of Stun that the copy lacks.
func playOnCopies(s stored) {
	s.verifies(26)
	fight, kestrel := s.gm.sheetNamed("Fight"), s.player.sheetNamed("Kestrel")
	hasCombatants := func(combatants string) {
		s.gm.read("/sheets/"+fight).has(`{"sheet": {"state": {"shadowrun": {"combat": {"combatants": [%s]}}}}}`, combatants)
	}
	hasCombatants(`{"runner": {"edgePoints": 3}}, {"runner": {"physicalDamage": 5}}`)
	s.gm.undo("26", `{}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "edit its sheets instead")

	// Her two misses become hits, which add 2 boxes (SR-5, SR-8).
	rerolled := s.player.act(`"follows": 26, "action": {"shadowrun": {"spendEdge": %s}}`, kitRerolls).
		has(`{"entry": {"header": {"format": 2}}}`)
	hasCombatants(`{"runner": {"edgePoints": 2}}, {"runner": {"physicalDamage": 7}}`)

	const aim = `{"declaration": {"action": "take aim"}}`
	s.player.play("declareAction", aim, fight, kestrel).refused(400, "FORBIDDEN_BY_CAMPAIGN", "stunDamage")
	s.gm.play("applyDamage", `{"damage": {"combatant": "Kestrel", "boxes": 1, "damageType": "stun"}}`, fight).has(`{}`)
	s.player.play("declareAction", aim, fight, kestrel).has(`{}`)
	hasCombatants(fmt.Sprintf(`{"runner": {"sheetId": %q, "edgePoints": 0}}, {"runner": {"physicalDamage": 7}}`, kestrel))
	s.gm.play("applyDamage", `{"damage": {"combatant": "Kestrel", "boxes": 2, "damageType": "physical"}}`, fight).has(`{}`)
	s.player.read("/sheets/" + kestrel).has(`{"sheet": {"state": {"shadowrun": {"runner": {"physicalDamage": 2, "stunDamage": 1}}}}}`)
	s.verifies(26)

	// The last wound changed her sheet alone, so it is no part of the cascade.
	s.gm.must(post, "/entries/"+rerolled.sequence()+":undo", `{"cascade": true}`)
	hasCombatants(`{"runner": {"name": "Kestrel", "edgePoints": 3}}, {"runner": {"physicalDamage": 5}}`)
	s.player.read("/sheets/" + kestrel).has(`{"sheet": {"state": {"shadowrun": {"runner": {"physicalDamage": 2, "stunDamage": 1}}}}}`)
	s.verifies(26)
}

func TestADatabaseAndExportsOfFormat2OpenAndGoOn(t *testing.T) {
	playOnFormat2(openSQLite(t, format2))
}

// playOnFormat2 goes on from what [fillFixture] stored.
func playOnFormat2(s stored) {
	managed := s.platform.read(campaignsRoute + "?label=channel:1").has(`{"campaigns": [{"name": "Denver"}]}`).text("campaigns[0].id")
	s.platform.must(post, campaignsRoute, managedFixture).has(`{"campaign": {"id": %q}}`, managed)

	s.player.read("/entries/11").has(`{"entry": {"undoneBy": 12, "partial": true}}`)
	s.player.read("/roll-requests").has(`{"rollRequests": [{"sequence": 25}]}`)
	s.player.read("/entries?query=docks+rain").has(`{"entries": [{"sequence": 18}]}`)
	assert.NotContains(s.gm.t, s.player.everything(), "CANARY")

	kit := s.player.sheetNamed("Kit")
	s.player.act(`"answers": 25, "sheets": [%s]`, link(kit)).has(`{}`)
	s.player.act(reroll + `, "follows": 24`).has(`{}`)
	s.gm.must(post, "/entries/10:undo", `{"cascade": true}`)
	s.gm.read("/sheets/" + s.gm.sheetNamed("Guard")).has(`{"sheet": {"state": {"shadowrun": {"runner": {"physicalDamage": 0}}}}}`)
	s.verifies(25)
}

func TestTheManualRuns(t *testing.T) {
	assert.Equal(t, 9, scenario.RunPage(t, newTable(t).server, manual))
	page := readFile(t, manual)
	for _, method := range methods(t) {
		assert.Contains(t, page, "`"+string(method.Descriptor.Name())+"`")
	}
}

// TestTheWorkedExamplesNeedNoParavent runs the commands of each example in a shell, and compares all that they print.
func TestTheWorkedExamplesNeedNoParavent(t *testing.T) {
	for _, tool := range []string{"bash", "jq", "openssl", "sha256sum"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	_, examples, _ := strings.Cut(readFile(t, "../../docs/verifying.md"), "## Worked examples")
	blocks := regexp.MustCompile("(?s)```console\n(.*?)```").FindAllStringSubmatch(examples, -1)
	require.Len(t, blocks, 2)
	for _, block := range blocks {
		var script, want string
		for line := range strings.Lines(block[1]) {
			if command, isCommand := strings.CutPrefix(line, "$ "); isCommand {
				script += command
			} else {
				want += line
			}
		}
		shell := exec.CommandContext(t.Context(), "bash", "-e", "-c", script)
		shell.Dir = "../.."
		got, err := shell.CombinedOutput()
		require.NoError(t, err, string(got))
		assert.Equal(t, want, string(got))
	}
}

func TestTheManualOnRunningATableRuns(t *testing.T) {
	assert.Equal(t, 16, scenario.RunPage(t, newTable(t).server, "../../docs/table.md"))
}
