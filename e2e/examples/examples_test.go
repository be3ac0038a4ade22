// Package examples_test runs the gRPC examples as their README says. The page on another origin runs in e2e/browser.
package examples_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
	"github.com/paravent-rpg/paravent/e2e/stack"
)

// debianPython is the interpreter that sees Debian's python3-grpcio.
const debianPython = "/usr/bin/python3"

func TestExamples(t *testing.T) {
	binary, err := process.Build(t.Context())
	require.NoError(t, err)
	t.Cleanup(binary.Remove)
	server := binary.Serve(t, "--admin=127.0.0.1:0")
	t.Chdir("../..")

	t.Run("chatbot", func(t *testing.T) { playFirefight(t, binary, server) })

	t.Run("python", func(t *testing.T) {
		stack.Run(t, "examples/python/generate")
		printed := stack.Run(t, "env", "PYTHONPATH=examples/python/stubs", debianPython, "examples/python/client.py", server.GRPC)
		assert.Contains(t, printed, "OB 131: Le cavalier attaque")
		assert.Contains(t, printed, "FORBIDDEN_BY_RULE: MNT-5")
	})
}
