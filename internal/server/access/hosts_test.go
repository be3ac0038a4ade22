package access

import (
	"crypto/tls"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhichHostsAreAnswered(t *testing.T) {
	local := []string{
		"", "localhost:8080", "LOCALHOST.", "127.0.0.1:8080", "[::1]:8080", "[::ffff:192.0.2.1]", "192.168.1.20", "gateway:8080",
		"laptop.local", "host.docker.internal", "gateway.paravent.svc.cluster.local:8080",
	}
	public := []string{"table.example", "Table.Example.:443", "eu.table.example", "notable.example", "localhost.other.example"}
	for name, c := range map[string]struct {
		config Config
		tls    *tls.ConnectionState
		want   []string // the public names that are answered
	}{
		"default":         {},
		"private network": {config: Config{PrivateNetwork: true}},
		"keys":            {config: Config{APIKeys: abc}, want: public},
		"public":          {config: Config{Public: true}, want: public},
		"TLS":             {tls: &tls.ConnectionState{}, want: public},
		"a name":          {config: Config{AllowedHosts: []string{"table.example:8443"}}, want: public[:2]},
		"a URL":           {config: Config{AllowedHosts: []string{" HTTPS://Table.example/"}, Public: true}, want: public[:2]},
		"subdomains":      {config: Config{AllowedHosts: []string{"*.table.example"}}, want: public[2:3]},
		"all":             {config: Config{AllowedHosts: []string{"*"}}, want: public},
	} {
		guard, err := NewGuard(c.config)
		require.NoError(t, err, name)
		for _, host := range local {
			require.NoError(t, guard.CheckHost(&http.Request{Host: host, TLS: c.tls}), "%s: %s", name, host)
		}
		var answered []string
		for _, host := range public {
			if guard.CheckHost(&http.Request{Host: host, TLS: c.tls}) == nil {
				answered = append(answered, host)
			}
		}
		assert.Equal(t, c.want, answered, name)
	}
	_, err := NewGuard(Config{AllowedHosts: []string{"table.*"}})
	require.ErrorContains(t, err, `--allowed-hosts: "table.*"`)
}

func TestThePublishedAddressMayBeIPv6(t *testing.T) {
	for text, loopback := range map[string]bool{"[::1]": true, "::1": true, "127.0.0.1": true, "[::]": false, "[2001:db8::1]": false} {
		var config Config
		require.NoError(t, config.PublishedOn.UnmarshalText([]byte(text)))
		_, err := NewGuard(config)
		assert.Equal(t, loopback, err == nil, text)
	}
}
