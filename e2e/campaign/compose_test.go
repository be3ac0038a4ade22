package campaign_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/stack"
	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

// The parts run in order on one deployment, since starting one is slow.
func TestCompose(t *testing.T) {
	image := postgresImage(t) // first, so that it outlives its container
	s := stack.New(t)
	t.Run("SQLite", func(t *testing.T) { checkVolume(t, s) })
	t.Run("the disk fills", func(t *testing.T) { checkFullDisk(t, s) })
	t.Run("the PostgreSQL overlay", func(t *testing.T) { checkOverlay(t, s, image) })
}

// up returns once the gateway has found the campaign service, which may be in a new container.
func up(t *testing.T, s *stack.Stack, options stack.Options) scenario.Client {
	server := s.Up(t, options)
	servertest.Eventually(t, "campaigns answer", func() bool {
		return server.With("Authorization", "Bearer none").Do(t, http.MethodGet, "/v1/membership", "").Status == http.StatusUnauthorized
	})
	return server
}

func checkVolume(t *testing.T, s *stack.Stack) {
	options := stack.Options{Env: map[string]string{
		"PARAVENT_API_KEYS":  servertest.KeyEntry("bot", "a key"),
		"PARAVENT_LOG_LEVEL": "debug",
	}}
	server := up(t, s, options)
	tb := setUp(t, server.With("X-Api-Key", "a key"))
	next := tb.watch(t, server, 2)
	tb.castAtLast(t, server, "first")
	assert.Equal(t, "3", next())

	magic := s.Containers(t, "magic")[0]
	stack.Run(t, "docker", "kill", magic)
	refusal := tb.do(t, server, http.MethodPost, "/entries", tb.casting("second"))
	assert.Equal(t, "the magic service cannot be reached; try again", scenario.Pick(refusal.JSON, "message"))
	stack.Run(t, "docker", "start", magic)
	head := tb.castAtLast(t, server, "second").GetHash()
	assert.Equal(t, "4", next())

	campaign := s.Containers(t, "campaign")[0]
	for _, container := range []string{campaign, s.Containers(t, "gateway")[0]} {
		log := stack.Run(t, "docker", "logs", container)
		assert.Contains(t, log, "member:")
		assert.NotContains(t, log, tb.token[4:])
	}
	stack.Run(t, "docker", "exec", campaign, "/paravent", "campaigns", "backup", "/data/backup.db")
	tb.token = stack.Run(t, "docker", "exec", campaign, "/paravent", "campaigns", "replace-gm-token", tb.id)
	assert.Equal(t, "error", next(), "the old token's feed ends")

	stack.Run(t, "docker", "rm", "--force", campaign)
	server = up(t, s, options)
	assert.Equal(t, head, scenario.Pick(tb.do(t, server, http.MethodGet, "/entries/4", "").JSON, "entry.hash"))
}

func checkFullDisk(t *testing.T, s *stack.Stack) {
	server := up(t, s, stack.Options{Overlays: []string{"e2e/campaign/small-disk.yaml"}})
	tb, head := setUp(t, server), ""
	for actions := range 1000 {
		reply := tb.do(t, server, http.MethodPost, "/entries", tb.casting(fmt.Sprint(actions)))
		if reply.Status != http.StatusOK {
			assert.Equal(t, http.StatusInsufficientStorage, reply.Status)
			assert.Contains(t, reply.Text, "disk is full, so nothing was stored")
			tb.requireWhole(t, server, actions, head)
			return
		}
		head = scenario.Pick(reply.JSON, "entry.hash").(string)
	}
	require.Fail(t, "the disk never filled")
}

func checkOverlay(t *testing.T, s *stack.Stack, image string) {
	server := up(t, s, stack.Options{
		Overlays: []string{"deploy/compose.postgres.yaml"}, Scale: "campaign=2",
		Env: map[string]string{"PARAVENT_POSTGRES_IMAGE": image, "PARAVENT_POSTGRES_PASSWORD": "p@ss/word"},
	})
	require.Len(t, s.Containers(t, "campaign"), 2)
	tb, head := setUp(t, server), ""
	next := tb.watch(t, server, 2)
	sequence := int32(2)
	for n := range 20 {
		if n == 10 {
			stack.Run(t, "docker", "restart", s.Containers(t, "postgres")[0])
		}
		entry := tb.castAtLast(t, server, fmt.Sprint(n))
		head = entry.GetHash()
		for sequence < entry.GetSequence() { // The restart adds an entry, which retires a secret.
			sequence++
			require.Equal(t, fmt.Sprint(sequence), next())
		}
	}
	tb.requireWhole(t, server, 20, head)
}

// postgresImage stands in for the official image, with this host's own PostgreSQL, so that nothing is pulled.
func postgresImage(t *testing.T) string {
	bin, root := filepath.Dir(postgres.Tool(t, "postgres")), t.TempDir()
	programs := []string{"/bin/sh", bin + "/postgres", bin + "/initdb", bin + "/pg_isready"}
	libraries := regexp.MustCompile(`/\S+\.so\S*`).FindAllString(stack.Run(t, "ldd", programs...), -1)
	extensions := filepath.Join(bin, "..", "lib")
	shared := strings.Replace(filepath.Dir(bin), "/usr/lib/", "/usr/share/", 1)
	files := append(append(programs, libraries...), extensions+"/plpgsql.so", extensions+"/dict_snowball.so", shared)
	stack.Run(t, "cp", append([]string{"--parents", "--dereference", "--recursive", "--no-clobber", "--target-directory", root},
		files...)...)
	stack.Run(t, "cp", "postgres-entrypoint", root)
	stack.Run(t, "install", "-d", "-m", "755", root, root+"/etc", root+"/tmp", root+"/var/lib/postgresql/data")
	require.NoError(t, os.WriteFile(root+"/etc/passwd", []byte("postgres:x:999:999::/tmp:/bin/sh\n"), 0o644))
	archive, image := filepath.Join(t.TempDir(), "root.tar"), "e2e-postgres:"+strings.ToLower(rand.Text()[:8])
	stack.Run(t, "tar", "--create", "--file", archive, "--owner=999", "--group=999", "--numeric-owner", "--directory", root, ".")
	stack.Run(t, "docker", "import", "--change=USER 999:999", "--change=ENV PATH="+bin, `--change=CMD ["/postgres-entrypoint"]`,
		archive, image)
	t.Cleanup(func() { stack.Run(t, "docker", "rmi", image) })
	return image
}
