package main

import (
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/internal/server/access"
)

func TestTheWelcomeShowsWhatWorks(t *testing.T) {
	shown := func(config server.Config, ip net.IP) string {
		var out strings.Builder
		welcome(&out, config, &net.TCPAddr{IP: ip, Port: 80}, &net.TCPAddr{IP: ip, Port: 90})
		return out.String()
	}
	assert.Contains(t, shown(server.Config{}, net.IPv6loopback), "curl -s http://[::1]:80/v1/")

	guarded := shown(server.Config{Access: access.Config{APIKeys: []string{"bot:…"}}, TLS: server.TLS{Cert: "cert.pem"}},
		net.IPv6unspecified)
	assert.Contains(t, guarded, `curl -s -H "X-Api-Key: $KEY" https://localhost:80/v1/`)
	assert.Contains(t, guarded, "gRPC      localhost:90\n")
}
