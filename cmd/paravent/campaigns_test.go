package main

import (
	"database/sql"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

func createCampaign(t *testing.T, client scenario.Client) scenario.Reply {
	t.Helper()
	return client.Do(t, http.MethodPost, "/v1/campaigns", `{"name": "Mine"}`)
}

func TestWhoMayCreateCampaigns(t *testing.T) {
	keys := " --api-keys=" + servertest.KeyEntry("bot", "a key")
	for name, c := range map[string]struct {
		args          string
		created, next int // how many a caller without a key gets, and the status of one more
	}{
		"loopback":                   {"", 21, http.StatusOK},
		"public":                     {"--public", 20, http.StatusTooManyRequests},
		"public with keys":           {"--public" + keys, 0, http.StatusUnauthorized},
		"public with keys and quota": {"--public --campaign-quota=2" + keys, 2, http.StatusTooManyRequests},
		"keys and quota, not public": {"--campaign-quota=2" + keys, 0, http.StatusUnauthorized},
	} {
		t.Run(name, func(t *testing.T) {
			_, client := launch(t, strings.Fields(c.args)...)
			for range c.created {
				require.Equal(t, http.StatusOK, createCampaign(t, client).Status)
			}
			assert.Equal(t, c.next, createCampaign(t, client).Status)
			if strings.Contains(c.args, keys) {
				assert.Equal(t, http.StatusOK, createCampaign(t, client.With("X-Api-Key", "a key")).Status)
			}
			assert.Equal(t, name == "keys and quota, not public", servertest.OverREST(t, client) != "", "rule calls")
		})
	}
}

func TestA401NamesTheCredentialThatItWants(t *testing.T) {
	_, client := launch(t, "--api-keys", servertest.KeyEntry("bot", "a key"))
	assert.Equal(t, "ApiKey", createCampaign(t, client).Header.Get("WWW-Authenticate"))
	assert.Equal(t, "Bearer", client.With("X-Api-Key", "a key").Do(t, http.MethodGet, "/v1/membership", "").Header.Get("WWW-Authenticate"))
}

func TestAPathIsReadLikeTheRestOfARequest(t *testing.T) {
	_, client := launch(t)
	created := createCampaign(t, client).JSON
	id := fmt.Sprint(scenario.Pick(created, "campaign.id"))
	gm, path := client.With("Authorization", fmt.Sprint("Bearer ", scenario.Pick(created, "gmToken"))), "/v1/campaigns/"+id
	for i := range 9 {
		reply := gm.Do(t, http.MethodPatch, path, fmt.Sprintf(`{"campaignId": %q, "name": "No. %d"}`, id, i))
		require.Equal(t, http.StatusOK, reply.Status, reply.Text)
	}
	assert.Equal(t, "10", fmt.Sprint(scenario.Pick(gm.Do(t, http.MethodGet, path+"/entries/010", "").JSON, "entry.sequence")))

	for _, c := range []struct{ verb, path, body, want string }{
		{http.MethodGet, "/entries/last", "", `sequence: must be a whole number, not "last"`},
		{http.MethodGet, "/entries/99999999999", "", "too large"},
		{http.MethodGet, "/entries/1?sequence=2", "", "sequence: is given twice"},
		{http.MethodGet, "/entries:export?campaign_id=other", "", "campaignId: is given twice"},
		{http.MethodPatch, "", `{"campaignId": "other", "name": "Theirs"}`, "campaignId: is given twice"},
	} {
		reply := gm.Do(t, c.verb, path+c.path, c.body)
		assert.Equal(t, http.StatusBadRequest, reply.Status, c.path)
		assert.Contains(t, scenario.Pick(reply.JSON, "message"), c.want)
	}
}

func TestACampaignsCallsToTheGamesAreInTheMetrics(t *testing.T) {
	process, client := launch(t, "--admin=127.0.0.1:0")
	created := createCampaign(t, client).JSON
	gm := client.With("Authorization", fmt.Sprint("Bearer ", scenario.Pick(created, "gmToken")))
	entries := fmt.Sprint("/v1/campaigns/", scenario.Pick(created, "campaign.id"), "/entries")
	reply := gm.Do(t, http.MethodPost, entries, `{"action": {"shadowrun": {"rollTest": {"test": {"pool": 6}}}}}`)
	require.Equal(t, http.StatusOK, reply.Status, reply.Text)
	metrics := scenario.Client{URL: "http://" + process.Admin}.Do(t, http.MethodGet, "/metrics", "").Text
	assert.Regexp(t, `(?m)^paravent_calls_total\{code="OK",method="RollTest",.*\} 1$`, metrics)
}

func TestAServerWhoseDatabaseCannotBeWrittenIsNotReady(t *testing.T) {
	_, client := launch(t)
	other, err := sql.Open("sqlite", "paravent.db?_pragma=busy_timeout(20000)&_txlock=immediate")
	require.NoError(t, err)
	defer other.Close()
	lock, err := other.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	ready := func() bool { return client.Do(t, http.MethodGet, "/readyz", "").Status == http.StatusOK }
	servertest.Eventually(t, "it is not ready", func() bool { return !ready() })
	require.NoError(t, lock.Rollback())
	servertest.Eventually(t, "it is ready again", ready)
}
