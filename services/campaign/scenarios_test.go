package campaign_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// The games' own scenarios say what each call must answer, under many house rules.
// As actions they must answer the same, and their export must replay.
func TestTheGamesScenariosHoldAsActions(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	played, replayable := map[*games.Call]int{}, 0
	for _, game := range []string{"magic", "mounted", "astrogation", "shadowrun"} {
		for _, file := range scenario.Load(t, "../"+game+"/testdata") {
			for _, c := range file.Cases {
				if call := actionOf(c); call != nil && played[call] < 12 {
					playScenario(t, tb, call, c)
					played[call]++
					replayable++
				}
			}
		}
	}
	for _, call := range games.Calls() {
		if call.FollowUp == nil && len(call.Sheets) == 0 {
			assert.Positive(t, played[call], call.Path)
		}
	}
	report := check(t, tb.ann.export(), "")
	assert.Equal(t, replayable, report.Replayed)
	assert.Empty(t, report.Differences)
	t.Logf("%d scenarios, of %d calls among %d", replayable, len(played), len(games.Calls()))
}

// actionOf returns nil for a case that needs an earlier answer, or dice that a campaign cannot choose.
func actionOf(c scenario.Case) *games.Call {
	method := rpcinfo.Find(http.MethodPost, c.Route)
	text, _ := json.Marshal([]any{c.Request, c.Expect})
	chooses := func(part string) bool { return strings.Contains(string(text), part) }
	if method == nil || c.Refused != "" || slices.ContainsFunc([]string{`"$`, `"seed"`, `"report"`, `"house_rules"`, `"sheetId"`},
		chooses) {
		return nil
	}
	if call := games.Calls()[method.Descriptor.Input().FullName()]; call != nil && call.FollowUp == nil {
		return call
	}
	return nil
}

func playScenario(t *testing.T, tb *table, call *games.Call, c scenario.Case) {
	encode := func(value any) []byte {
		text, err := json.Marshal(value)
		require.NoError(t, err)
		return text
	}
	request, names := maps.Clone(c.Request.(map[string]any)), strings.Split(call.Path, ".")
	tb.gm.must(post, "/rules:set", `{"game": %q, "pack": %s, "houseRules": {%[1]q: %[3]s}}`,
		names[1], encode(scenario.Pick(request, "options.pack")), encode(request["houseRules"]))
	delete(request, "houseRules")
	delete(request, "options")
	reply := tb.gm.act(`"action": {%q: {%q: %s}}`, names[1], names[2], encode(request))
	require.Equal(t, http.StatusOK, reply.Status, "%s: %s", c.Name, reply.Text)
	if c.Expect != nil {
		assert.Empty(t, scenario.Differences(c.Expect, scenario.Pick(reply.JSON, "entry.result."+names[1]+"."+names[2]), c.Name))
	}
}
