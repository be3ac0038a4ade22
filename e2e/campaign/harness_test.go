// Package campaign_test puts campaigns through crashes and outages, with real processes and databases.
package campaign_test

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
	"github.com/paravent-rpg/paravent/e2e/stack"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

const startingPoints = 5000

var binary process.Binary

func TestMain(m *testing.M) {
	var err error
	if binary, err = process.Build(context.Background()); err != nil {
		panic(err)
	}
	defer binary.Remove()
	m.Run()
}

func serve(t *testing.T, database string) *process.Server {
	t.Helper()
	return binary.Serve(t, "--database", database)
}

// table is a campaign with one caster, from whom every action takes a power point.
// The sheet therefore counts the entries that it was stored with.
type table struct{ id, token, sheet string }

// setUp makes entries 1 and 2.
func setUp(t *testing.T, server scenario.Client) table {
	t.Helper()
	created := server.Do(t, http.MethodPost, "/v1/campaigns", `{"name": "Ardali"}`)
	require.Equal(t, http.StatusOK, created.Status, created.Text)
	tb := table{id: scenario.Pick(created.JSON, "campaign.id").(string), token: scenario.Pick(created.JSON, "gmToken").(string)}
	sheet := tb.do(t, server, http.MethodPost, "/sheets",
		fmt.Sprintf(`{"name": "Iorwen", "state": {"magic": {"caster": {"level": 5, "powerPoints": %d}}}}`, startingPoints))
	require.Equal(t, http.StatusOK, sheet.Status, sheet.Text)
	tb.sheet = scenario.Pick(sheet.JSON, "sheet.id").(string)
	return tb
}

func (tb table) do(t *testing.T, server scenario.Client, verb, path, body string) scenario.Reply {
	t.Helper()
	return server.With("Authorization", "Bearer "+tb.token).Do(t, verb, "/v1/campaigns/"+tb.id+path, body)
}

func (tb table) casting(requestID string) string {
	return fmt.Sprintf(`{"requestId": %q, "sheets": [{"sheetId": %q}], "action": {"magic": {"castSpell": {"casting": {
		"baseRisk": 50, "spell": {"baseCost": 1, "duration": "instant", "range": "self", "area": "self"}}}}}}`, requestID, tb.sheet)
}

func (tb table) cast(ctx context.Context, server scenario.Client, requestID string) (*campaignv1.Entry, error) {
	request := &campaignv1.CreateEntryRequest{}
	if err := lenient.JSON([]byte(tb.casting(requestID)), request); err != nil {
		return nil, err
	}
	request.CampaignId = tb.id
	response, err := campaignv1.NewCampaignServiceClient(server.Conn).CreateEntry(bearer.With(ctx, tb.token), request)
	return response.GetEntry(), err
}

// castAtLast repeats one request until it is acknowledged.
func (tb table) castAtLast(t *testing.T, server scenario.Client, requestID string) (entry *campaignv1.Entry) {
	t.Helper()
	servertest.Eventually(t, "the action is taken", func() bool {
		entry, _ = tb.cast(t.Context(), server, requestID)
		return entry != nil
	})
	return entry
}

// watch opens the feed as server-sent events, and returns a function that reads the next event's id.
func (tb table) watch(t *testing.T, server scenario.Client, after int) func() string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*servertest.Patience)
	t.Cleanup(cancel)
	url := fmt.Sprintf("%s/v1/campaigns/%s/entries:watch?afterSequence=%d", server.URL, tb.id, after)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+tb.token)
	response, err := server.HTTP.Do(request) //nolint:bodyclose // Its context closes it.
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, response.StatusCode)
	lines := bufio.NewReader(response.Body)
	return func() string {
		for {
			line, err := lines.ReadString('\n')
			require.NoError(t, err)
			if field, value, _ := strings.Cut(strings.TrimSpace(line), ": "); field == "id" || field == "event" {
				return value
			}
		}
	}
}

// requireWhole checks that the log holds just so many actions besides retired secrets, that the sheet
// agrees, and that paravent verify finds the header that was last acknowledged.
func (tb table) requireWhole(t *testing.T, server scenario.Client, actions int, head string) {
	t.Helper()
	sheet := tb.do(t, server, http.MethodGet, "/sheets/"+tb.sheet, "").JSON
	require.EqualValues(t, startingPoints-actions, scenario.Pick(sheet, "sheet.state.magic.caster.powerPoints"))
	export := filepath.Join(t.TempDir(), "export.jsonl")
	require.NoError(t, os.WriteFile(export, []byte(tb.do(t, server, http.MethodGet, "/entries:export", "").Text), 0o600))
	verified := stack.Run(t, string(binary), "verify", export, "--head", head)
	require.Regexp(t, fmt.Sprintf(`Entries +%d\n`, 2+actions+strings.Count(verified, "retired a secret")), verified)
	require.Regexp(t, fmt.Sprintf(`Proven rolls +%d\n`, actions), verified)
}
