package servertest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/cli"
)

// Process is a binary's command, running within the test.
type Process struct {
	// The addresses that it said it serves.
	GRPC, HTTP, Admin string

	// Signal tells it to stop, and Wait waits until it has.
	Signal func()
	Wait   func() error

	mu  sync.Mutex
	log bytes.Buffer
}

// Launch runs a command line that serves, and stops it when the test ends.
func Launch(t *testing.T, commands any, args ...string) *Process {
	t.Helper()
	ctx, signal := context.WithCancel(context.WithoutCancel(t.Context()))
	ended := make(chan error, 1)
	p := &Process{Signal: signal, Wait: sync.OnceValue(func() error { return <-ended })}
	go func() { ended <- cli.Run(ctx, "test", "", commands, args, io.Discard, p) }()
	t.Cleanup(func() {
		signal()
		assert.NoError(t, p.Wait())
	})
	Eventually(t, "it serves", func() bool { return len(ended) > 0 || strings.Contains(p.Log(), `"msg":"serving"`) })
	for line := range strings.Lines(p.Log()) {
		if strings.Contains(line, `"msg":"serving"`) {
			require.NoError(t, json.Unmarshal([]byte(line), p))
		}
	}
	require.NotEmpty(t, p.GRPC, "it did not start")
	return p
}

func (p *Process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.Write(data)
}

// Log returns all that the process has logged.
func (p *Process) Log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}
