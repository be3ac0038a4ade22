package main

import (
	"fmt"
	"io"
	"net"
	"strconv"

	"github.com/paravent-rpg/paravent/internal/server"
)

const welcomeText = `Paravent is serving.

  Console   %[1]s/
  REST      %[1]s
  API docs  %[1]s/docs/
  gRPC      %[2]s

Try it:

  curl -s %[3]s%[1]s/v1/shadowrun/tests:roll -d '{"test": {"pool": 8, "threshold": 2}}'

`

// welcome prints addresses and a call that work as they stand.
func welcome(stdout io.Writer, config server.Config, rest, grpc net.Addr) {
	scheme := "http://"
	if config.TLS.Cert != "" {
		scheme = "https://"
	}
	keyOption := ""
	if len(config.Access.APIKeys) > 0 && !config.Access.Public {
		keyOption = `-H "X-Api-Key: $KEY" `
	}
	fmt.Fprintf(stdout, welcomeText, scheme+reachable(rest), reachable(grpc), keyOption)
}

// reachable names this host in place of "every interface", which browsers refuse to open.
func reachable(listening net.Addr) string {
	if tcp, ok := listening.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return net.JoinHostPort("localhost", strconv.Itoa(tcp.Port))
	}
	return listening.String()
}
