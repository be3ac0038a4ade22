package campaign_test

import (
	"os"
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
	// format1 holds files that the first release wrote. They are never made anew.
	format1 = "testdata/format1/"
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

func TestTheManualRunsAndQuotesTheFixture(t *testing.T) {
	assert.Equal(t, 9, scenario.RunPage(t, newTable(t).server, manual))
	page, export := readFile(t, manual), readFile(t, format1+"export.jsonl")
	hashes := regexp.MustCompile(`[0-9a-f]{64}`).FindAllString(page, -1)
	require.NotEmpty(t, hashes)
	for _, hash := range hashes {
		assert.Contains(t, export, hash)
	}
	for _, method := range methods(t) {
		assert.Contains(t, page, "`"+string(method.Descriptor.Name())+"`")
	}
}

// The first release wrote this database: a shared combat of copies, in which Kit has just shot the guard for 6 boxes (entry 6).
func TestACombatOfCopiesFromFormat1PlaysOn(t *testing.T) {
	database := newDatabase(t)
	require.NoError(t, os.WriteFile(database, []byte(readFile(t, format1+"combat.db")), 0o600))
	gm := member{t: t, client: gatewaytest.Start(t, open(t, database, ruleServices(t)).Service)}.
		as("", strings.TrimSpace(readFile(t, format1+"combat-gm-token.txt")))
	gm.campaign = gm.read("/v1/membership").text("campaignId")
	combat := gm.read("/sheets").text("sheets[0].id")
	wounds := func(kit, guard int) {
		t.Helper()
		gm.read("/sheets/"+combat).has(`{"sheet": {"state": {"shadowrun": {"combat": {"combatants": [
			{"runner": {"physicalDamage": %d}}, {"runner": {"physicalDamage": %d}}]}}}}}`, kit, guard)
	}
	gm.call(post, "/entries/6:undo", "").refused(400, "FORBIDDEN_BY_CAMPAIGN", "edit its sheets instead")
	gm.spendEdge(gm.read("/entries/6"), kitRerolls).has(`{}`)
	wounds(0, 8)
	wound := gm.play("applyDamage", `{"damage": {"boxes": 2, "combatant": "Kit"}}`, combat)
	wounds(2, 8)
	gm.undo(wound.sequence(), `{}`).has(`{}`)
	wounds(0, 8)
	report := check(t, gm.export(), "")
	assert.Equal(t, []int{4, 0}, []int{report.Replayed, report.Partial})
	assert.Empty(t, report.Differences)
}

func TestTheManualOnRunningATableRuns(t *testing.T) {
	assert.Equal(t, 16, scenario.RunPage(t, newTable(t).server, "../../docs/table.md"))
}
