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
	server := binary.Serve(t)
	t.Chdir("../..")

	t.Run("chatbot", func(t *testing.T) {
		chat := stack.Run(t, "go", "-C", "examples", "run", "./chatbot", "-grpc", server.GRPC)
		for _, line := range []string{
			"32% to succeed", // 233 in 729
			"Roll 6d6",
			"Hits: 4. Edge left: 0", // two at the table, and the seed rerolls 5, 6, 1, 2
			"Rule SR-5 says no",
			"Check test.pool",
		} {
			assert.Contains(t, chat, line)
		}
	})

	t.Run("python", func(t *testing.T) {
		stack.Run(t, "examples/python/generate")
		printed := stack.Run(t, "env", "PYTHONPATH=examples/python/stubs", debianPython, "examples/python/client.py", server.GRPC)
		assert.Contains(t, printed, "OB 131: Attaque")
		assert.Contains(t, printed, "FORBIDDEN_BY_RULE: MNT-5")
	})
}
