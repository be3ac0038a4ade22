//go:build unix

// Package postgres runs a real PostgreSQL on loopback for the length of a test.
package postgres

import (
	"context"
	"crypto/rand"
	"errors"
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
	c, err := Launch(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.Close()) })
	return c
}

// Launch is Start for a program that is not a test, and must close the cluster itself.
func Launch(ctx context.Context) (*Cluster, error) {
	c := &Cluster{}
	if err := c.create(ctx); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func (c *Cluster) create(ctx context.Context) (err error) {
	if c.port, err = freePort(ctx); err != nil {
		return err
	}
	if c.dir, err = os.MkdirTemp("", "paravent-postgres"); err != nil {
		return err
	}
	if os.Geteuid() == 0 {
		if err := os.Chown(c.dir, nobody, nobody); err != nil {
			return err
		}
	}
	initdb, err := c.command("initdb", "--pgdata=data", "--username=paravent", "--auth=trust",
		"--encoding=UTF8", "--no-locale", "--no-sync")
	if err != nil {
		return err
	}
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return c.resume(ctx)
}

// Close stops the server, and deletes its data.
func (c *Cluster) Close() error { return errors.Join(c.crash(), os.RemoveAll(c.dir)) }

// NewDatabase returns the URL of a new, empty database.
func (c *Cluster) NewDatabase(t testing.TB) string {
	t.Helper()
	name := "test_" + strings.ToLower(rand.Text())
	conn, err := pgx.Connect(t.Context(), c.URL("postgres"))
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), "CREATE DATABASE "+name)
	require.NoError(t, err)
	return c.URL(name)
}

// Crash stops the server with no checkpoint, so that it must recover from its journal.
func (c *Cluster) Crash(t testing.TB) {
	t.Helper()
	require.NoError(t, c.crash())
}

func (c *Cluster) crash() error {
	if c.server == nil {
		return nil
	}
	if err := c.server.Process.Signal(syscall.SIGQUIT); err != nil {
		return err
	}
	_ = c.server.Wait() // It reports the signal.
	c.server = nil
	return nil
}

// Resume starts the server, and waits until it answers.
func (c *Cluster) Resume(t testing.TB) {
	t.Helper()
	require.NoError(t, c.resume(t.Context()))
}

func (c *Cluster) resume(ctx context.Context) error {
	server, err := c.command("postgres", "-D", "data", "-h", "127.0.0.1", "-p", fmt.Sprint(c.port), "-c", "unix_socket_directories=")
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return err
	}
	c.server = server
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for ; ; time.Sleep(50 * time.Millisecond) {
		conn, err := pgx.Connect(ctx, c.URL("postgres"))
		if err == nil {
			return conn.Close(ctx)
		}
		if ctx.Err() != nil {
			return err
		}
	}
}

// URL returns the address of one of the cluster's databases.
func (c *Cluster) URL(database string) string {
	return fmt.Sprintf("postgres://paravent@127.0.0.1:%d/%s?sslmode=disable", c.port, database)
}

func (c *Cluster) command(name string, args ...string) (*exec.Cmd, error) {
	path, err := findTool(name)
	if err != nil {
		return nil, err
	}
	command := exec.Command(path, args...) //nolint:noctx // Crash ends it, with a signal that reaches its children.
	command.Dir = c.dir
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return command, nil
}

// Tool returns the path of one of PostgreSQL's programs, which Debian keeps off the PATH.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := findTool(name)
	require.NoError(t, err)
	return path
}

func findTool(name string) (string, error) {
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name); len(debian) > 0 {
		return debian[len(debian)-1], nil
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("install the package postgresql: %w", err)
	}
	return path, nil
}

func freePort(ctx context.Context) (int, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}
