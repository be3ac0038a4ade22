// Package release_test installs Paravent as a stranger would, outside the checkout.
package release_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
	"github.com/paravent-rpg/paravent/e2e/stack"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

const module = "github.com/paravent-rpg/paravent"

func TestGoInstallOfTheLastCommit(t *testing.T) {
	root, commit := stack.Run(t, "git", "rev-parse", "--show-toplevel"), stack.Run(t, "git", "rev-parse", "HEAD")
	// A bare clone stands in for the public repository, with the commit on a branch even if the checkout is detached.
	public, installed := t.TempDir(), t.TempDir()
	stack.Run(t, "git", "init", "--bare", "--initial-branch=main", public)
	stack.Run(t, "git", "-C", public, "fetch", "--update-shallow", root, "HEAD:main")
	t.Chdir(t.TempDir())
	stack.Run(t, "env", "GOBIN="+installed, "GOPRIVATE="+module, "GOWORK=off",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+public+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module,
		"go", "install", module+"/cmd/paravent@"+commit)

	binary := process.Binary(filepath.Join(installed, "paravent"))
	assert.Regexp(t, `^paravent v\d`, output(t, binary, "version"))
	checkInstalled(t, binary)
}

func TestTheArchiveForThisMachine(t *testing.T) {
	root, dist := stack.Run(t, "git", "rev-parse", "--show-toplevel"), t.TempDir()
	stack.Run(t, "make", "-C", root, "dist", "DIST="+dist, "VERSION=v1.2.3", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	t.Chdir(dist)
	name := "paravent_v1.2.3_" + runtime.GOOS + "_" + runtime.GOARCH
	assert.Equal(t, name+".tar.gz: OK", stack.Run(t, "sha256sum", "--check", "SHA256SUMS"))
	stack.Run(t, "tar", "xzf", name+".tar.gz")
	assert.FileExists(t, filepath.Join(name, "LICENSE"))
	for _, file := range []string{"paravent.binpb", "files.txt", "openapi.json", "paravent.d.ts"} {
		assert.FileExists(t, filepath.Join(name, "contracts", file))
	}

	binary := process.Binary(filepath.Join(dist, name, "paravent"))
	assert.Contains(t, output(t, binary, "version"), "paravent v1.2.3 ")
	assert.Contains(t, output(t, binary, "--version"), "paravent v1.2.3 ")
	checkInstalled(t, binary)
}

func output(t *testing.T, binary process.Binary, args ...string) string {
	t.Helper()
	out, err := binary.Command(t, args...).CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

func checkInstalled(t *testing.T, binary process.Binary) {
	assert.Contains(t, output(t, binary, "--help"), "Serve every game")

	server := binary.Serve(t)
	roll := server.Do(t, http.MethodPost, "/v1/shadowrun/tests:roll", `{"test": {"pool": 3}, "dice": {"faces": [5, 1, 6]}}`)
	assert.EqualValues(t, 2, scenario.Pick(roll.JSON, "hits"), roll.Text)
	console := server.Do(t, http.MethodGet, "/", "")
	assert.Equal(t, http.StatusOK, console.Status)
	assert.Contains(t, console.Text, `<script type="module"`)

	notAFolder := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(notAFolder, nil, 0o600))
	for flag, cause := range map[string]string{
		"--grpc=" + server.GRPC:              "address already in use",
		"--database=" + notAFolder + "/a.db": "not a directory",
	} {
		out, err := binary.Command(t, "serve", "--http=127.0.0.1:0", "--grpc=127.0.0.1:0", flag).CombinedOutput()
		require.ErrorAs(t, err, new(*exec.ExitError))
		assert.Contains(t, string(out), cause)
		assert.Equal(t, 1, strings.Count(string(out), "\n"), "%s", out)
	}
}
