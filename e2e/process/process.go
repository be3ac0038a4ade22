// Package process runs the paravent binary for the length of a test.
package process

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// Binary is the path of a paravent.
type Binary string

// Build compiles paravent into a folder of its own, which [Binary.Remove] deletes.
func Build(ctx context.Context) (Binary, error) {
	dir, err := os.MkdirTemp("", "paravent-e2e")
	if err != nil {
		return "", err
	}
	binary := Binary(filepath.Join(dir, "paravent"))
	build := exec.CommandContext(ctx, "go", "build", "-o", string(binary), "github.com/paravent-rpg/paravent/cmd/paravent")
	if output, err := build.CombinedOutput(); err != nil {
		binary.Remove()
		return "", fmt.Errorf("build paravent: %w\n%s", err, output)
	}
	return binary, nil
}

// Remove deletes what [Build] made.
func (b Binary) Remove() { _ = os.RemoveAll(filepath.Dir(string(b))) }

// Command returns a command line that runs in an empty folder, with none of the developer's settings.
func (b Binary) Command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.CommandContext(t.Context(), string(b), args...)
	command.Dir, command.Env = t.TempDir(), []string{}
	return command
}

// Server is a running "paravent serve".
type Server struct {
	scenario.Client

	GRPC  string
	Admin string // empty without --admin
	Kill  func() // with SIGKILL
}

// Serve runs "paravent serve" on free ports. Unless the flags name a database, it has a new one.
func (b Binary) Serve(t *testing.T, flags ...string) *Server {
	t.Helper()
	command := b.Command(t, append([]string{"serve", "--http=127.0.0.1:0", "--grpc=127.0.0.1:0"}, flags...)...)
	stderr, err := command.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	log := bufio.NewReader(stderr)
	line, _ := log.ReadString('\n')
	var copying sync.WaitGroup
	copying.Go(func() { _, _ = io.Copy(t.Output(), log) })
	kill := sync.OnceFunc(func() {
		_ = command.Process.Kill()
		copying.Wait()
		_ = command.Wait()
	})
	t.Cleanup(kill)
	var addresses struct{ HTTP, GRPC, Admin string }
	require.NoError(t, json.Unmarshal([]byte(line), &addresses), line)
	client := gatewaytest.Connect(t, addresses.HTTP, addresses.GRPC, nil)
	return &Server{Client: client, GRPC: addresses.GRPC, Admin: addresses.Admin, Kill: kill}
}
