package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// repository is absolute, since the tests that serve move to a folder of their own.
var repository, _ = filepath.Abs("../..")

// The rule pages and the other pages on campaigns run in the tests of their services.
func TestTheManualShowsRealAnswers(t *testing.T) {
	_, client := launch(t)
	for _, page := range []string{"README.md", "docs/api.md", "docs/house-rules.md", "docs/first-integration.md"} {
		assert.Positive(t, scenario.RunPage(t, client, filepath.Join(repository, page)), page)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}
