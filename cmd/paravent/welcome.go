package main

import (
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"

	"github.com/paravent-rpg/paravent/internal/server"
)

const welcomeText = `Paravent is serving.

  Console   %[1]s/
  REST      %[1]s
  API docs  %[1]s/docs/
  gRPC      %[2]s
%[4]s
Try it:

  curl -s %[3]s%[1]s/v1/shadowrun/tests:roll -d '{"test": {"pool": 8, "threshold": 2}}'

`

// welcome prints addresses and a call that work as they stand.
func welcome(stdout io.Writer, config server.Config, rest, grpc net.Addr, lan ...net.Addr) {
	scheme := "http://"
	if config.TLS.Cert != "" {
		scheme = "https://"
	}
	keyOption := ""
	if len(config.Access.APIKeys) > 0 && !config.Access.Public {
		keyOption = `-H "X-Api-Key: $KEY" `
	}
	var players strings.Builder
	for _, address := range lan {
		fmt.Fprintf(&players, "  Players   %s%s/ (by invitation, from the console's Campaign page)\n", scheme, address)
	}
	fmt.Fprintf(stdout, welcomeText, scheme+reachable(rest), reachable(grpc), keyOption, players.String())
}

// reachable names this host in place of "every interface", which browsers refuse to open.
func reachable(listening net.Addr) string {
	if tcp, ok := listening.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return net.JoinHostPort("localhost", strconv.Itoa(tcp.Port))
	}
	return listening.String()
}
