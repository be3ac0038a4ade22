// Package compose_test tests what "make up" starts, through its published ports alone.
package compose_test

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/stack"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

var games = []string{"astrogation", "magic", "mounted", "shadowrun"}

// The parts run in order on one deployment, since starting one is slow.
func TestCompose(t *testing.T) {
	s := stack.New(t)
	client := s.Up(t, stack.Options{})

	t.Run("scenarios", func(t *testing.T) {
		for _, game := range games {
			t.Run(game, func(t *testing.T) {
				scenario.Run(t, client, scenario.Load(t, filepath.Join(s.Root, "services", game, "testdata"))...)
			})
		}
	})
	t.Run("one address reaches every service", func(t *testing.T) {
		services := servertest.Services(t, client)
		for _, method := range rpcinfo.All() {
			require.Contains(t, services, string(method.Descriptor.Parent().FullName()))
		}
	})
	t.Run("containers are confined", func(t *testing.T) { checkConfinement(t, s) })
	t.Run("a silent connection is closed", func(t *testing.T) { checkSilence(t, s) })
	t.Run("a game goes down", func(t *testing.T) { checkOutage(t, s, client) })
	t.Run("replicas", func(t *testing.T) { checkReplicas(t, s) })
	t.Run("edge", func(t *testing.T) {
		servertest.Run(t, func(t *testing.T, env map[string]string) scenario.Client { return s.Up(t, stack.Options{Env: env}) })
	})
	t.Run("TLS", func(t *testing.T) { checkTLS(t, s) })
	t.Run("TLS between the services", func(t *testing.T) { checkInternalTLS(t, s) })
	t.Run("packs", func(t *testing.T) { checkPacks(t, s) })
}

func checkConfinement(t *testing.T, s *stack.Stack) {
	var containers []struct {
		Name       string
		Config     struct{ User string }
		State      struct{ Health struct{ Status string } }
		HostConfig struct {
			ReadonlyRootfs bool
			Memory         int64
			CapDrop        []string
			SecurityOpt    []string
			PortBindings   map[string][]struct{ HostIP string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(stack.Run(t, "docker", append([]string{"inspect"}, s.Containers(t, "")...)...)), &containers))
	require.Greater(t, len(containers), len(games))
	for _, c := range containers {
		assert.Equal(t, "65532:65532", c.Config.User, c.Name)
		assert.Equal(t, "healthy", c.State.Health.Status, c.Name)
		assert.True(t, c.HostConfig.ReadonlyRootfs, c.Name)
		assert.Positive(t, c.HostConfig.Memory, c.Name)
		assert.Equal(t, []string{"ALL"}, c.HostConfig.CapDrop, c.Name)
		assert.Contains(t, c.HostConfig.SecurityOpt, "no-new-privileges:true", c.Name)

		var published, want []string
		for port, bindings := range c.HostConfig.PortBindings {
			for _, binding := range bindings {
				published = append(published, port+" on "+binding.HostIP)
			}
		}
		if strings.Contains(c.Name, "gateway") {
			want = []string{"8080/tcp on 127.0.0.1", "9090/tcp on 127.0.0.1"}
		}
		assert.ElementsMatch(t, want, published, c.Name)
	}
}

func checkSilence(t *testing.T, s *stack.Stack) {
	var waiting sync.WaitGroup
	for _, port := range []string{"8080", "9090"} {
		address, began := stack.Run(t, "docker", "port", s.Containers(t, "gateway")[0], port), time.Now()
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
		require.NoError(t, err)
		require.NoError(t, conn.SetDeadline(began.Add(servertest.Patience)))
		waiting.Go(func() {
			defer conn.Close()
			_, err := io.ReadAll(conn)
			assert.NotErrorIs(t, err, os.ErrDeadlineExceeded, port) //nolint:testifylint // require must not run off the test's goroutine.
			assert.GreaterOrEqual(t, time.Since(began), 10*time.Second, port)
		})
	}
	waiting.Wait()
}

func checkTLS(t *testing.T, s *stack.Stack) {
	dir := t.TempDir()
	client := s.Up(t, stack.Options{
		Overlays: []string{"deploy/compose.tls.yaml"}, TLS: servertest.WriteCertificate(t, dir),
		Env: map[string]string{"PARAVENT_TLS_DIR": dir, "PARAVENT_API_KEYS": servertest.KeyEntry("bot", "a key")},
	})
	for key, want := range map[string]string{"": "UNAUTHENTICATED", "another": "UNAUTHENTICATED", "a key": ""} {
		assert.Equal(t, want, servertest.OverREST(t, client.With("X-Api-Key", key)))
		assert.Equal(t, want, servertest.OverGRPC(t, client.With("X-Api-Key", key)))
	}
}

func checkPacks(t *testing.T, s *stack.Stack) {
	withPack := func(text string) stack.Options {
		dir := t.TempDir()
		require.NoError(t, os.Chmod(dir, 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "club.yaml"), []byte(text), 0o644))
		return stack.Options{Env: map[string]string{"PARAVENT_PACKS_DIR": dir, "PARAVENT_MOUNTED_DEFAULT_PACK": "club"}}
	}
	client := s.Up(t, withPack("\ufeffgame: Mounted\r\nrules:\r\n  defense: {mount_percent: 25}\r\n"))
	rules := client.Do(t, http.MethodGet, "/v1/mounted/rules", "").JSON
	assert.Equal(t, "club", scenario.Pick(rules, "pack.name"))
	assert.EqualValues(t, 25, scenario.Pick(rules, "rules.defense.mountPercent"))

	out, err := s.TryUp(t, withPack("game: mounted\nrules:\n  defence: {}\n"))
	require.Error(t, err, out)
	assert.Contains(t, out, "/packs/club.yaml:3: defence: unknown field")
}
