package gateway_test

import (
	"crypto/x509"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
	"github.com/paravent-rpg/paravent/services/mounted"
)

// identity returns a folder with a certificate that signer issued, and the certificate of the authority to trust.
func identity(t *testing.T, signer, trusted servertest.Authority, use x509.ExtKeyUsage) string {
	dir := t.TempDir()
	signer.Issue(t, dir, use)
	trusted.WriteCA(t, dir)
	return dir
}

func servingFlags(dir string) []string {
	return []string{"--tls-cert", dir + "/cert.pem", "--tls-key", dir + "/key.pem", "--tls-client-ca", dir + "/ca.pem"}
}

func callingFlags(dir string) []string {
	return []string{"--backend-ca", dir + "/ca.pem", "--backend-cert", dir + "/cert.pem", "--backend-key", dir + "/key.pem"}
}

func TestAServiceAndItsCallerCheckEachOthersCertificates(t *testing.T) {
	ours, other := servertest.NewAuthority(t), servertest.NewAuthority(t)
	serving := identity(t, ours, ours, x509.ExtKeyUsageServerAuth)
	good := callingFlags(identity(t, ours, ours, x509.ExtKeyUsageClientAuth))
	for name, c := range map[string]struct {
		flags  []string
		host   string
		logged string // by either process; "" if the call must pass
	}{
		"both are known": {good, "127.0.0.1", ""},
		"no certificate": {good[:2], "127.0.0.1", "the caller has no certificate"},
		"another host":   {good, "localhost", "wanted to match localhost"},
		"a stranger":     {callingFlags(identity(t, other, ours, x509.ExtKeyUsageClientAuth)), "127.0.0.1", "unknown authority"},
		"another game":   {callingFlags(identity(t, ours, ours, x509.ExtKeyUsageServerAuth)), "127.0.0.1", "incompatible key usage"},
		"a false server": {callingFlags(identity(t, ours, other, x509.ExtKeyUsageClientAuth)), "127.0.0.1", "TLS with a service failed"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			service := launchMounted(t, "127.0.0.1:0", servingFlags(serving)...)
			front, client := launchGateway(t, strings.Replace(service.GRPC, "127.0.0.1", c.host, 1), slices.Clone(c.flags)...)
			if c.logged == "" {
				assert.Empty(t, servertest.OverREST(t, client))
				return
			}
			assert.Equal(t, "SERVICE_UNAVAILABLE", servertest.OverREST(t, client))
			servertest.Eventually(t, "the cause is logged", func() bool { return strings.Contains(service.Log()+front.Log(), c.logged) })
		})
	}
	_, inClear := launchGateway(t, launchMounted(t, "127.0.0.1:0", servingFlags(serving)...).GRPC)
	assert.Equal(t, "SERVICE_UNAVAILABLE", servertest.OverREST(t, inClear))
}

func TestCertificatesAndAuthoritiesAreRenewedWithoutARestart(t *testing.T) {
	old, next := servertest.NewAuthority(t), servertest.NewAuthority(t)
	serving, calling := identity(t, old, old, x509.ExtKeyUsageServerAuth), identity(t, next, next, x509.ExtKeyUsageClientAuth)
	service := launchMounted(t, "127.0.0.1:0", servingFlags(serving)...)
	_, client := launchGateway(t, service.GRPC, callingFlags(calling)...)
	answers := func() bool { return servertest.OverREST(t, client) == "" }
	check := server.Healthcheck{GRPC: service.GRPC, TLSCert: serving + "/cert.pem", TLSKey: serving + "/key.pem"}
	require.NoError(t, check.Run(t.Context(), io.Discard))
	require.False(t, answers())

	next.Issue(t, serving, x509.ExtKeyUsageServerAuth)
	next.WriteCA(t, serving)
	servertest.Eventually(t, "the service has taken up the new authority", answers)
	require.NoError(t, check.Run(t.Context(), io.Discard))
	check.TLSKey = ""
	require.ErrorContains(t, check.Run(t.Context(), io.Discard), "needs --tls-key")

	// A restart of the service makes the gateway shake hands again.
	service.Signal()
	require.NoError(t, service.Wait())
	launchMounted(t, service.GRPC, servingFlags(identity(t, old, old, x509.ExtKeyUsageServerAuth))...)
	require.False(t, answers())
	old.Issue(t, calling, x509.ExtKeyUsageClientAuth)
	old.WriteCA(t, calling)
	servertest.Eventually(t, "the gateway has taken up the other authority", answers)
}

func TestHalfOfATLSSettingStopsTheStart(t *testing.T) {
	ours := servertest.NewAuthority(t)
	dir := identity(t, ours, ours, x509.ExtKeyUsageClientAuth)
	run := func(commands any, args ...string) error {
		return cli.Run(t.Context(), "test", "", commands, append(args, "--grpc=127.0.0.1:0"), io.Discard, io.Discard)
	}
	require.ErrorContains(t, run(&gateway.Command{}, callingFlags(dir)[2:]...), "need --backend-ca")
	require.ErrorContains(t, run(&gateway.Command{}, callingFlags(dir)[:4]...), "--backend-cert and --backend-key go together")
	require.ErrorContains(t, run(&gateway.Command{}, "--backend-ca", dir+"/key.pem"), "holds no certificate")
	require.ErrorContains(t, run(cli.RuleCommands(mounted.Bind), servingFlags(dir)[4:]...), "--tls-client-ca needs --tls-cert")
}
