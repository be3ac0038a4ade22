// Package stack runs the compose deployment for the length of a test, through
// the same make targets as a user, under a name and on loopback ports of its own.
package stack

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// Options is what differs from a plain "make up".
type Options struct {
	Env      map[string]string // such as PARAVENT_API_KEYS
	Scale    string            // such as "mounted=2"
	Overlays []string          // compose files, from the root of the repository
	TLS      *tls.Config       // how to trust the gateway, with deploy/compose.tls.yaml
}

// Stack is one compose project.
type Stack struct {
	// Root is the root of the repository.
	Root string

	name    string
	options Options
}

// New builds the images. When the test ends, they go, with every container, network and volume.
func New(t *testing.T) *Stack {
	t.Helper()
	root := Run(t, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/paravent-rpg/paravent")
	s := &Stack{Root: root, name: "paravent-e2e-" + strings.ToLower(rand.Text()[:8])}
	t.Cleanup(func() {
		if t.Failed() {
			logs, _ := s.compose(t, "logs", "--no-color", "--tail=15")
			t.Log(logs)
		}
		// Now and then Docker miscounts, and keeps a network that nothing is on (moby/moby#42119).
		if out, err := s.make(t, "down"); strings.Contains(out, "has active endpoints") {
			t.Log(out)
		} else {
			assert.NoError(t, err, out)
		}
		assert.Empty(t, s.Containers(t, ""), "make down leaves no container")
		for volume := range strings.FieldsSeq(Run(t, "docker", "volume", "ls", "--quiet", "--filter", s.label())) {
			Run(t, "docker", "volume", "rm", volume)
		}
		for image := range strings.FieldsSeq(Run(t, "docker", "images", "--format", "{{.Repository}}:{{.Tag}}", "paravent-*:"+s.name)) {
			Run(t, "docker", "rmi", image)
		}
	})
	out, err := s.make(t, "images")
	require.NoError(t, err, out)
	return s
}

// Up starts the deployment, or changes the one that runs, and returns a client of its gateway.
func (s *Stack) Up(t *testing.T, options Options) scenario.Client {
	t.Helper()
	out, err := s.TryUp(t, options)
	require.NoError(t, err, out)
	gateway := s.Containers(t, "gateway")[0]
	return gatewaytest.Connect(t, Run(t, "docker", "port", gateway, "8080"), Run(t, "docker", "port", gateway, "9090"), options.TLS)
}

// TryUp is Up for a deployment that may fail to start. It returns what make printed.
func (s *Stack) TryUp(t *testing.T, options Options) (string, error) {
	t.Helper()
	s.options = options
	return s.make(t, "--old-file=images", "up", "SCALE="+options.Scale)
}

// Containers returns the ids of a service's containers, or with "" of all, running or not.
func (s *Stack) Containers(t *testing.T, service string) []string {
	t.Helper()
	ofService := strings.TrimSuffix("label=com.docker.compose.service="+service, "=")
	return strings.Fields(Run(t, "docker", "ps", "--all", "--quiet", "--filter", s.label(), "--filter", ofService))
}

// WaitHealthy returns once a container that was started is healthy.
func (s *Stack) WaitHealthy(t *testing.T, container string) {
	t.Helper()
	Run(t, filepath.Join(s.Root, "deploy", "wait-healthy"), container)
}

func (s *Stack) label() string { return "label=com.docker.compose.project=" + s.name }

func (s *Stack) make(t *testing.T, args ...string) (string, error) {
	overlays := append([]string{"e2e/stack/compose.offline.yaml"}, s.options.Overlays...)
	return s.inProject(t, "make", append(args, "OVERLAYS="+strings.Join(overlays, " "))...)
}

func (s *Stack) compose(t *testing.T, args ...string) (string, error) {
	return s.inProject(t, filepath.Join(s.Root, "deploy", "compose"), args...)
}

// inProject hides the developer's own settings, those of deploy/.env included.
func (s *Stack) inProject(t *testing.T, name string, args ...string) (string, error) {
	command := exec.CommandContext(context.WithoutCancel(t.Context()), name, args...)
	command.Dir = s.Root
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "PARAVENT_") || strings.HasPrefix(variable, "MAKE")
	})
	command.Env = append(command.Env,
		"COMPOSE_PROJECT_NAME="+s.name, "COMPOSE_ENV_FILES=e2e/stack/stack.env", "PARAVENT_TAG="+s.name)
	for name, value := range s.options.Env {
		command.Env = append(command.Env, fmt.Sprintf("%s=%s", name, value))
	}
	out, err := command.CombinedOutput()
	return string(out), err
}

// Run runs a command that must succeed, and returns all that it printed.
func Run(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(context.WithoutCancel(t.Context()), name, args...).CombinedOutput()
	require.NoError(t, err, "%s %s: %s", name, args, out)
	return strings.TrimSpace(string(out))
}
