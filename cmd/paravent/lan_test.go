package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// A second port on loopback stands for the network's address, and a trusted proxy's header for a phone's own.
func TestOnlyInvitedPlayersCallFromTheLAN(t *testing.T) {
	_, host := launch(t, "--lan-addresses=127.0.0.1", "--trusted-proxies=127.0.0.1", "--member-rate=0.001", "--burst=50m")
	network := host.Do(t, http.MethodGet, "/console/network.json", "").JSON
	lan := scenario.Client{URL: fmt.Sprint("http://", scenario.Pick(network, "hosts[0]"))}
	require.NotEqual(t, host.URL, lan.URL)
	var created scenario.Reply
	for range 25 { // The host keeps its freedom from limits.
		created = createCampaign(t, host)
		require.Equal(t, http.StatusOK, created.Status, created.Text)
	}
	campaign := fmt.Sprint("/v1/campaigns/", scenario.Pick(created.JSON, "campaign.id"))
	gm := host.With("Authorization", fmt.Sprint("Bearer ", scenario.Pick(created.JSON, "gmToken")))
	token := scenario.Pick(gm.Do(t, http.MethodPost, campaign+"/members", `{"name": "Ana"}`).JSON, "token")

	const test = `{"test": {"pool": 4}}`
	stranger := lan.With("X-Forwarded-For", "192.168.1.66")
	assert.Equal(t, http.StatusOK, stranger.Do(t, http.MethodGet, "/", "").Status)
	assert.Contains(t, createCampaign(t, stranger).Text, "open the link that your game master gave you")
	for _, caller := range []scenario.Client{stranger, stranger.With("Authorization", "Bearer guessed")} {
		assert.Equal(t, http.StatusUnauthorized, createCampaign(t, caller).Status)
		assert.Equal(t, http.StatusUnauthorized, caller.Do(t, http.MethodPost, "/v1/shadowrun/tests:odds", test).Status)
		assert.Equal(t, http.StatusUnauthorized, caller.Do(t, http.MethodGet, campaign, "").Status)
	}

	player := lan.With("X-Forwarded-For", "192.168.1.31").With("Authorization", fmt.Sprint("Bearer ", token))
	assert.Equal(t, http.StatusUnauthorized, createCampaign(t, player).Status)
	assert.Equal(t, http.StatusUnauthorized, player.Do(t, http.MethodPost, "/v1/shadowrun/tests:roll", test).Status)
	otherSite := player.With("Origin", "http://other.example")
	assert.Equal(t, http.StatusForbidden, otherSite.Do(t, http.MethodPost, campaign+"/entries", "{}").Status)
	assert.Equal(t, http.StatusOK, player.Do(t, http.MethodPost, "/v1/shadowrun/tests:odds", test).Status)
	for _, want := range []int{http.StatusOK, http.StatusOK, http.StatusTooManyRequests} { // Three calls are saved up.
		assert.Equal(t, want, player.Do(t, http.MethodGet, campaign, "").Status)
	}

	rebound, err := http.NewRequestWithContext(t.Context(), http.MethodGet, lan.URL, nil)
	require.NoError(t, err)
	rebound.Host = "other.example"
	response, err := http.DefaultClient.Do(rebound)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusForbidden, response.StatusCode)
}

func TestLANRefusesFlagsThatWouldLetAnyoneIn(t *testing.T) {
	for flag, want := range map[string]string{
		"--public": "contradicts", "--private-network": "contradicts", "--http=192.0.2.1:0": "leave --http on loopback",
	} {
		_, err := paravent(t, serveLine(t, "--lan-addresses=127.0.0.1", flag)...)
		require.ErrorContains(t, err, want)
	}
}

func TestQRCodesAreBounded(t *testing.T) {
	_, client := launch(t, "--trusted-proxies=127.0.0.1")
	assert.JSONEq(t, `{"hosts": []}`, client.Do(t, http.MethodGet, "/console/network.json", "").Text)
	assert.Len(t, scenario.Pick(client.Do(t, http.MethodPost, "/console/qr", "short").JSON, "rows"), 21, "the smallest size of a QR code")
	assert.Equal(t, http.StatusRequestEntityTooLarge, client.Do(t, http.MethodPost, "/console/qr", strings.Repeat("a", 513)).Status)
	status := http.StatusOK
	for tries := 0; status == http.StatusOK && tries < 1000; tries++ {
		status = client.Do(t, http.MethodPost, "/console/qr", "short").Status
	}
	assert.Equal(t, http.StatusTooManyRequests, status)
	other := client.With("X-Forwarded-For", "192.168.1.31")
	for range 20 {
		assert.Equal(t, http.StatusOK, other.Do(t, http.MethodPost, "/console/qr", "short").Status, "another caller behind the same proxy")
	}
}
