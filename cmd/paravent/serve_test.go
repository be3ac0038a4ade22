package main

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

// serveLine returns a command line that serves on free ports, from a folder of its own.
func serveLine(t *testing.T, args ...string) []string {
	t.Chdir(t.TempDir())
	return append([]string{"serve", "--http=127.0.0.1:0", "--grpc=127.0.0.1:0"}, args...)
}

func launch(t *testing.T, args ...string) (*servertest.Process, scenario.Client) {
	t.Helper()
	process := servertest.Launch(t, &commands{}, serveLine(t, args...)...)
	return process, gatewaytest.Connect(t, process.HTTP, process.GRPC, nil)
}

func paravent(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var out bytes.Buffer
	err := cli.Run(t.Context(), "paravent", description, &commands{}, args, &out, io.Discard)
	return out.String(), err
}

func TestTheEdge(t *testing.T) {
	servertest.Run(t, func(t *testing.T, env map[string]string) scenario.Client {
		for name, value := range env {
			t.Setenv(name, value)
		}
		_, client := launch(t)
		return client
	})
}

func TestABareCommandLineGetsHelp(t *testing.T) {
	for _, args := range [][]string{nil, {"help"}} {
		out, err := paravent(t, args...)
		require.NoError(t, err)
		assert.Contains(t, out, "Serve every game")
	}
	_, err := paravent(t, "serv")
	require.ErrorContains(t, err, `did you mean "serve"`)
}

func TestAnEmptyVariableIsNotSet(t *testing.T) {
	for _, name := range regexp.MustCompile(`PARAVENT_\w+`).FindAllString(describeFlags(t), -1) {
		t.Setenv(name, "")
	}
	_, client := launch(t)
	assert.Empty(t, servertest.OverREST(t, client))
	assert.FileExists(t, "paravent.db")
}

func TestABadSettingStopsTheStartByName(t *testing.T) {
	for args, want := range map[string]string{
		"--published-on=192.0.2.1":       "192.0.2.1 is beyond loopback: give --api-keys, or say --public or --private-network",
		"--http=192.0.2.1:0":             "192.0.2.1 is beyond loopback",
		"--grpc=192.0.2.1:0":             "192.0.2.1 is beyond loopback",
		"--admin=192.0.2.1:0":            "192.0.2.1 is beyond loopback",
		"--public --private-network":     "contradict",
		"--api-keys=pvk_SECRET":          "--api-keys: entry 1 is not NAME:HASH",
		"--key-rate=-1":                  "--key-rate",
		"--max-in-flight=-1":             "--max-in-flight",
		"--trusted-proxies=proxy":        `--trusted-proxies: "proxy"`,
		"--cors-origins=table.example":   `--cors-origins: "table.example"`,
		"--tls-cert=cert.pem":            "go together",
		"--tls-cert=a.pem --tls-key=b":   "a.pem: no such file",
		"--otlp-endpoint=localhost:4317": "--otlp-endpoint",
		"--http=8080":                    `--http: "8080" is not HOST:PORT`,
		"--http=http://localhost:8080":   "is not HOST:PORT",
		"--log-level=loud":               "--log-level",
		"--default-pack=hose":            `no game here has a pack named "hose"; the nearest: house`,
	} {
		_, err := paravent(t, serveLine(t, strings.Fields(args)...)...)
		require.ErrorContains(t, err, want, args)
		assert.NotContains(t, err.Error(), "SECRET")
		assert.NoFileExists(t, "paravent.db", args)
	}
}

func TestANewKeyIsAcceptedAndStaysOutOfTheLog(t *testing.T) {
	out, err := paravent(t, "keys", "new", "bot")
	require.NoError(t, err)
	printed := regexp.MustCompile(`^key: +(pvk_\w{26})\nentry: (bot:[0-9a-f]{64})\n$`).FindStringSubmatch(out)
	require.NotNil(t, printed, out)

	process, client := launch(t, "--api-keys", printed[2], "--log-level=debug")
	client = client.With("Authorization", "Basic SECRET")
	assert.Empty(t, servertest.OverREST(t, client.With("X-Api-Key", printed[1]).With("X-Request-Id", "first")))
	assert.Equal(t, "UNAUTHENTICATED", servertest.OverGRPC(t, client.With("X-Api-Key", "SECRET").With("X-Request-Id", "second")))
	assert.Regexp(t, `ListPacks","code":"OK",.*"caller":"key:bot","request_id":"first"`, process.Log())
	assert.Regexp(t, `"reason":"UNAUTHENTICATED","request_id":"second"`, process.Log())
	assert.NotRegexp(t, "SECRET|"+printed[1], process.Log())

	_, err = paravent(t, "keys", "new", "two words")
	require.ErrorContains(t, err, "cannot name a key")
}

func TestTLSCoversBothPortsAndFollowsARenewal(t *testing.T) {
	dir := t.TempDir()
	cert, trust := filepath.Join(dir, "cert.pem"), servertest.WriteCertificate(t, dir)
	process, plain := launch(t, "--tls-cert", cert, "--tls-key", filepath.Join(dir, "key.pem"))
	assert.Contains(t, servertest.OverREST(t, plain), "HTTPS server")
	assert.Contains(t, servertest.OverGRPC(t, plain), "Unavailable")

	answers := func() {
		t.Helper()
		client := gatewaytest.Connect(t, process.HTTP, process.GRPC, trust)
		assert.Empty(t, servertest.OverREST(t, client)+servertest.OverGRPC(t, client))
	}
	answers()
	trust = servertest.WriteCertificate(t, dir)
	answers()

	_, err := paravent(t, "healthcheck", "--grpc", process.GRPC, "--tls-cert", cert)
	require.NoError(t, err)
	other := t.TempDir()
	servertest.WriteCertificate(t, other)
	_, err = paravent(t, "healthcheck", "--grpc", process.GRPC, "--tls-cert", filepath.Join(other, "cert.pem"))
	require.ErrorContains(t, err, "another certificate")

	require.NoError(t, os.WriteFile(cert, []byte("half written"), 0o600))
	answers()
	assert.Contains(t, process.Log(), "keeping the old certificate")
}

func TestMetricsAndProfilesHaveTheirOwnAddress(t *testing.T) {
	process, client := launch(t, "--admin=127.0.0.1:0")
	assert.Empty(t, servertest.OverREST(t, client)+servertest.OverGRPC(t, client))
	client.Do(t, http.MethodPost, "/v1/mounted/attacks:resolve", "{")

	admin := scenario.Client{URL: "http://" + process.Admin}
	metrics := admin.Do(t, http.MethodGet, "/metrics", "").Text
	const service = `service="paravent.mounted.v1.MountedService"`
	assert.Contains(t, metrics, `paravent_calls_total{code="OK",method="ListPacks",reason="",`+service+"} 2\n")
	assert.Contains(t, metrics,
		`paravent_calls_total{code="InvalidArgument",method="ResolveAttack",reason="MALFORMED_REQUEST",`+service+"} 1\n")
	assert.Contains(t, metrics, `paravent_call_duration_seconds_count{method="ListPacks",`+service+"} 2\n")
	assert.Contains(t, metrics, `paravent_calls_in_flight{method="ListPacks",`+service+"} 0\n")
	assert.Contains(t, admin.Do(t, http.MethodGet, "/debug/pprof/goroutine?debug=1", "").Text, "goroutine profile")
	assert.Equal(t, http.StatusNotFound, admin.Do(t, http.MethodGet, "/debug/pprof/cmdline", "").Status)
	assert.NotContains(t, process.Log(), `"call"`, "calls are not logged by default")
}

func TestAStopIsLiveButNotReadyAndFinishesItsCalls(t *testing.T) {
	process, client := launch(t, "--admin=127.0.0.1:0", "--drain-timeout=1m", "--call-timeout=1m")
	admin := scenario.Client{URL: "http://" + process.Admin}
	out, err := paravent(t, "healthcheck", "--grpc", process.GRPC)
	require.NoError(t, err)
	assert.Equal(t, "SERVING\n", out)

	upload := servertest.BeginUpload(t, client, 2)
	process.Signal()
	servertest.Eventually(t, "it is not ready", func() bool {
		return admin.Do(t, http.MethodGet, "/readyz", "").Status == http.StatusServiceUnavailable
	})
	assert.Equal(t, http.StatusOK, admin.Do(t, http.MethodGet, "/livez", "").Status)
	assert.Equal(t, http.StatusOK, upload.Finish(t))
	require.NoError(t, process.Wait())

	_, err = paravent(t, "healthcheck", "--live", "--grpc", process.GRPC)
	require.ErrorContains(t, err, "does not answer")
}

func TestAStopCutsACallThatIsLongerThanTheDrain(t *testing.T) {
	process, client := launch(t, "--drain-timeout=50ms", "--call-timeout=0")
	require.Equal(t, http.StatusContinue, servertest.BeginUpload(t, client, 2).Status)
	process.Signal()
	require.NoError(t, process.Wait())
}
