package compose_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/stack"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

// checkInternalTLS follows docs/deployment.md. Up waits for every container's health check.
func checkInternalTLS(t *testing.T, s *stack.Stack) {
	dir := filepath.Join(t.TempDir(), "certificates")
	makeCertificates := filepath.Join(s.Root, "deploy", "make-certificates")
	stack.Run(t, makeCertificates, dir)
	client := s.Up(t, stack.Options{
		Overlays: []string{"deploy/compose.internal-tls.yaml"}, Env: map[string]string{"PARAVENT_INTERNAL_TLS_DIR": dir},
	})
	rollsInACampaign := func() bool { return rollInANewCampaign(t, client) }
	servertest.Eventually(t, "the gateway reaches the campaigns, and they reach a game", rollsInACampaign)
	for _, game := range games {
		servertest.Eventually(t, "the gateway reaches "+game, func() bool {
			return client.Do(t, http.MethodGet, "/v1/"+game+"/packs", "").Status == http.StatusOK
		})
	}

	// The health check is the one client that a container has.
	shadowrun := s.Containers(t, "shadowrun")[0]
	healthcheck := func(flags ...string) (string, error) {
		args := append([]string{"exec", shadowrun, "/paravent", "healthcheck"}, flags...)
		out, err := exec.CommandContext(t.Context(), "docker", args...).CombinedOutput()
		return string(out), err
	}
	out, err := healthcheck("--tls-cert", "")
	require.Error(t, err, "a call in clear")
	assert.Contains(t, out, "does not answer")
	out, err = healthcheck("--tls-key", "")
	require.Error(t, err, "a call without a certificate")
	assert.Contains(t, out, "asks for a certificate")

	// With a new authority, nothing connects unless each process has read its files again. Only the game restarts.
	require.NoError(t, os.Remove(filepath.Join(dir, "ca-key.pem")))
	stack.Run(t, makeCertificates, dir)
	out, err = healthcheck()
	require.NoError(t, err, out)
	stack.Run(t, "docker", "restart", shadowrun)
	s.WaitHealthy(t, shadowrun)
	servertest.Eventually(t, "the campaigns reach the game with the new certificates", rollsInACampaign)
	servertest.Eventually(t, "so does the gateway", func() bool {
		return client.Do(t, http.MethodGet, "/v1/shadowrun/packs", "").Status == http.StatusOK
	})
}

func rollInANewCampaign(t *testing.T, client scenario.Client) bool {
	created := client.Do(t, http.MethodPost, "/v1/campaigns", `{"name": "Sealed"}`)
	if created.Status != http.StatusOK {
		return false
	}
	gm := client.With("Authorization", fmt.Sprint("Bearer ", scenario.Pick(created.JSON, "gmToken")))
	entries := fmt.Sprintf("/v1/campaigns/%s/entries", scenario.Pick(created.JSON, "campaign.id"))
	return gm.Do(t, http.MethodPost, entries, `{"action": {"shadowrun": {"rollTest": {"test": {"pool": 4}}}}}`).Status == http.StatusOK
}
