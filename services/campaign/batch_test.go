package campaign_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/campaign"
)

// batch posts the entries whose bodies hold the given fields.
func (m member) batch(entries ...string) reply {
	m.t.Helper()
	return m.call(post, "/entries:batchCreate", `{"entries": [{%s}]}`, strings.Join(entries, "}, {"))
}

func oneBoxOn(sheet string) string {
	return fmt.Sprintf(`"action": {"shadowrun": {"applyDamage": {"damage": {"boxes": 1}}}}, "sheets": [{"sheetId": %q}]`, sheet)
}

func TestABatchPlaysInOrder(t *testing.T) { testBatchOrder(t, newTable(t)) }

func testBatchOrder(t *testing.T, tb *table) {
	sheet := tb.ann.sheet(kestrel)
	entries := []string{
		oneBoxOn(sheet), oneBoxOn(sheet), rollDice("d6"), fmt.Sprintf(`%s, "sheets": [{"sheetId": %q}]`, rollSix, sheet),
		`"follows": 8, "action": {"shadowrun": {"spendEdge": {"spending": {"edgeUse": "after roll"}}}}`,
		oneBoxOn(sheet), note("Ouch") + `, "visibility": "blind"`,
	}
	for i := range entries {
		entries[i] += fmt.Sprintf(`, "requestId": "%d"`, i)
	}
	entries = append(entries, entries[5])
	for range 2 { // The second batch is all repeats.
		tb.ann.batch(entries...).has(`{"error": null, "entries": [{"sequence": 5}, {"sequence": 6}, {"sequence": 7}, {"sequence": 8},
			{"sequence": 9}, {"sequence": 10}, {"sequence": 11, "hidden": true}, {"sequence": 10}]}`)
	}
	tb.ann.read("/sheets/" + sheet).
		has(`{"sheet": {"version": 5, "state": {"shadowrun": {"runner": {"physicalDamage": 3, "edgePoints": 2}}}}}`)
	report := check(t, tb.gm.export(), "")
	assert.EqualValues(t, 11, report.Entries)
	assert.Empty(t, report.Differences)
}

func TestABatchStopsAtTheFirstRefusalAndKeepsItsDice(t *testing.T) {
	tb := newTable(t)
	for i, c := range []struct{ refused, reason, mention string }{
		{rollDice("4dF"), "INVALID_FIELD", "4df"},
		{`"action": {"shadowrun": {"rollTest": {"test": {"pool": 9999}}}}`, "INVALID_FIELD", "test.pool"},
		{rollSix + `, "nonce": "` + strings.Repeat("n", 129) + `"`, "INVALID_FIELD", "nonce"},
		{rollSix + `, "campaignId": "another"`, "INVALID_FIELD", "one campaign"},
		{rollSix + `, "asMemberId": "` + tb.bob.id + `"`, "PERMISSION_DENIED", "only the GM"},
	} {
		answer := tb.ann.batch(rollSix, c.refused, rollSix).has(`{"entries": [{"sequence": %d}]}`, 4+i)
		assert.Equal(t, c.reason, answer.text("error.details[0].reason"))
		assert.Contains(t, answer.text("error.message"), c.mention)
		tb.bob.read("").has(`{"head": {"sequence": %d, "hash": %q}}`, 4+i, answer.text("entries[0].hash"))
	}
	assert.Contains(t, tb.ann.with("Accept-Language", "fr").batch(rollDice("7")).text("error.message"), "aucun dé")
	tb.ann.call(post, "/entries:batchCreate", `{}`).refused(400, "INVALID_FIELD", "entries")
	tb.ann.batch(repeated(rollSix, 101)...).refused(400, "INVALID_FIELD", "100")
}

func TestABatchLogsARefusalThatDrewDice(t *testing.T) {
	tb := newTableWithin(t, campaign.Limits{EntryBytes: 8000})
	answer := tb.ann.batch(rollSix, `"action": {"shadowrun": {"rollTest": {"test": {"pool": 200}}}}`, rollSix).
		has(`{"entries": [{"sequence": 4}]}`)
	assert.Equal(t, "5", answer.text("error.details[0].metadata.sequence"))
	tb.bob.read("/entries?afterSequence=4").has(`{"entries": [{"refusal": {"reason": "TOO_COSTLY"}}]}`)
}

func TestABatchFillsALogAsItsCallsWould(t *testing.T) {
	alone := newTableWithin(t, campaign.Limits{Entries: 60})
	together := newTableOn(t, alone.server)
	allowed := 0
	for alone.ann.act(rollSix).Status == http.StatusOK {
		allowed++
	}
	answer := together.ann.batch(repeated(rollSix, 60)...)
	assert.Len(t, scenario.Pick(answer.JSON, "entries"), allowed)
	assert.Equal(t, "CAMPAIGN_FULL", answer.text("error.details[0].reason"))
}

func repeated(entry string, count int) []string { return slices.Repeat([]string{entry}, count) }

func TestABatchCountsAsItsCallsWould(t *testing.T) {
	tb := newTable(t)
	ann := tb.ann.on(tb.behind(t, access.Config{APIKeys: keys, MemberRate: new(10.0 / 36000), Burst: 10 * time.Hour}))
	ann.batch(repeated(rollSix, 7)...).has(`{"error": null}`)
	ann.batch(repeated(rollSix, 7)...).refused(429, "RATE_LIMITED")
	tb.gm.read("").has(`{"head": {"sequence": 10}}`)
}

func TestRacingBatchesLoseNoBox(t *testing.T) {
	tb := newTable(t)
	testRacingBatches(t, tb, tb.server)
}

// The log crosses a block of the index in the middle of a batch.
func testRacingBatches(t *testing.T, tb *table, other scenario.Client) {
	const batches, size = 6, 45
	sheet := tb.ann.sheet(`"name": "Troll", "state": {"shadowrun": {"runner": {"body": 4}}}`)
	var writers sync.WaitGroup
	for i := range batches {
		writers.Go(func() {
			ann := tb.ann.on([]scenario.Client{tb.server, other}[i%2])
			entries := append(repeated(rollDice("d6"), size-2), oneBoxOn(sheet), oneBoxOn(sheet))
			answer := ann.batch(entries...).has(`{"error": null}`)
			first := scenario.Pick(answer.JSON, "entries[0].sequence")
			last := scenario.Pick(answer.JSON, fmt.Sprintf("entries[%d].sequence", size-1))
			assert.InDelta(t, size-1, last.(float64)-first.(float64), 0)
			ann.read("/entries/"+fmt.Sprint(first)).has(`{"entry": {"hash": %q}}`, answer.text("entries[0].hash"))
		})
	}
	writers.Wait()
	tb.ann.read("/sheets/"+sheet).has(`{"sheet": {"state": {"shadowrun": {"runner": {"physicalDamage": %d}}}}}`, 2*batches)
	assert.EqualValues(t, 4+batches*size, check(t, tb.gm.export(), "").Entries)
	assert.Len(t, tb.bob.list("kinds=action"), 2*batches)
}
