package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	export = "../../services/campaign/testdata/format1/export.jsonl"
	entry4 = "10d12b63f786ba9ef839d86e6cd38db741de14ef2b83c9f3e0dc9e5d9cd89d2e"
)

func TestVerifyPrintsWhatTheManualShows(t *testing.T) {
	manual, err := os.ReadFile("../../docs/verifying.md")
	require.NoError(t, err)
	out, err := paravent(t, "verify", export, "--head", " "+strings.ToUpper(entry4))
	require.NoError(t, err)
	assert.Contains(t, string(manual), entry4+"\n"+out+"```")

	for head, want := range map[string]string{
		"": "64 hex digits", entry4[:8]: "64 hex digits", strings.Repeat("0", 64): "rewritten or cut short",
	} {
		out, err := paravent(t, "verify", export, "--head="+head)
		require.ErrorContains(t, err, want)
		assert.Empty(t, out)
	}
}

func TestVerifyHasItsOwnExitCodeForARulingThatDiffers(t *testing.T) {
	whole, err := os.ReadFile(export)
	require.NoError(t, err)
	lines := strings.Split(string(whole), "\n")[:6]
	// The log as it would be had an earlier release counted five hits in entry 4.
	var line struct{ Record map[string]string }
	require.NoError(t, json.Unmarshal([]byte(lines[5]), &line))
	r, sha := line.Record, func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	r["body"] = strings.Replace(r["body"], `"hits":4`, `"hits":5`, 1)
	r["header"] = regexp.MustCompile(`"bodyHash":"\w+"`).ReplaceAllString(r["header"], `"bodyHash":"`+sha(r["salt"]+":"+r["body"])+`"`)
	r["hash"] = sha(r["header"])
	record, err := json.Marshal(map[string]any{"record": r})
	require.NoError(t, err)
	lines[0] = regexp.MustCompile(`"head":.*`).ReplaceAllString(lines[0], `"head":{"sequence":4,"hash":"`+r["hash"]+`"}}}`)
	lines[5] = string(record)
	path := filepath.Join(t.TempDir(), "export.jsonl")
	require.NoError(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))

	out, err := paravent(t, "verify", path)
	assert.Contains(t, out, "is intact")
	assert.Contains(t, out, "Entry 4 replays differently: hits is 5 in the log, and 4 in this release.")
	var coded kong.ExitCoder
	require.ErrorAs(t, err, &coded)
	assert.Equal(t, 2, coded.ExitCode())
	assert.ErrorContains(t, err, "either they were forged")
}
