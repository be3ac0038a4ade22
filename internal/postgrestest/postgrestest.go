//go:build unix

// Package postgrestest runs a real PostgreSQL on loopback for the length of a test.
package postgrestest

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// nobody runs the server for root, whom PostgreSQL refuses.
const nobody = 65534

// Cluster is a throw-away server.
type Cluster struct {
	dir    string
	port   int
	server *exec.Cmd
}

// Start makes a cluster and starts it. It fails the test if PostgreSQL is not installed.
func Start(t testing.TB) *Cluster {
	t.Helper()
	c := &Cluster{port: freePort(t)}
	var err error
	c.dir, err = os.MkdirTemp("", "paravent-postgres") //nolint:usetesting // Only its owner can reach a TempDir.
	require.NoError(t, err)
	t.Cleanup(func() {
		c.Crash(t)
		assert.NoError(t, os.RemoveAll(c.dir))
	})
	if os.Geteuid() == 0 {
		require.NoError(t, os.Chown(c.dir, nobody, nobody))
	}
	output, err := c.command(t, "initdb", "--pgdata=data", "--username=paravent", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync").CombinedOutput()
	require.NoError(t, err, "%s", output)
	c.Resume(t)
	return c
}

// NewDatabase returns the URL of a new, empty database.
func (c *Cluster) NewDatabase(t testing.TB) string {
	t.Helper()
	name := "test_" + strings.ToLower(rand.Text())
	conn, err := pgx.Connect(t.Context(), c.url("postgres"))
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), "CREATE DATABASE "+name)
	require.NoError(t, err)
	return c.url(name)
}

// Crash stops the server with no checkpoint, so that it must recover from its journal.
func (c *Cluster) Crash(t testing.TB) {
	t.Helper()
	if c.server != nil {
		require.NoError(t, c.server.Process.Signal(syscall.SIGQUIT))
		_ = c.server.Wait() // It reports the signal.
		c.server = nil
	}
}

// Resume starts the server, and waits until it answers.
func (c *Cluster) Resume(t testing.TB) {
	t.Helper()
	server := c.command(t, "postgres", "-D", "data", "-h", "127.0.0.1", "-p", fmt.Sprint(c.port), "-c", "unix_socket_directories=")
	require.NoError(t, server.Start())
	c.server = server
	require.EventuallyWithT(t, func(attempt *assert.CollectT) {
		conn, err := pgx.Connect(t.Context(), c.url("postgres"))
		require.NoError(attempt, err)
		assert.NoError(attempt, conn.Close(t.Context()))
	}, 2*time.Minute, 50*time.Millisecond)
}

func (c *Cluster) url(database string) string {
	return fmt.Sprintf("postgres://paravent@127.0.0.1:%d/%s?sslmode=disable", c.port, database)
}

func (c *Cluster) command(t testing.TB, name string, args ...string) *exec.Cmd {
	command := exec.Command(Tool(t, name), args...) //nolint:noctx // Crash ends it, with a signal that reaches its children.
	command.Dir = c.dir
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return command
}

// Tool returns the path of one of PostgreSQL's programs, which Debian keeps off the PATH.
func Tool(t testing.TB, name string) string {
	t.Helper()
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name); len(debian) > 0 {
		return debian[len(debian)-1]
	}
	path, err := exec.LookPath(name)
	require.NoError(t, err, "these tests need PostgreSQL's programs: install the package postgresql")
	return path
}

func freePort(t testing.TB) int {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}
