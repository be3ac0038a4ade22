// Command gateway serves REST and gRPC in front of services that run in other processes.
package main

import (
	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/server"
)

func main() {
	var commands struct {
		Serve       gateway.Command    `cmd:"" default:"withargs" help:"Serve REST and gRPC."`
		Healthcheck server.Healthcheck `cmd:"" help:"Ask a running process whether it is ready."`
		Version     cli.VersionCommand `cmd:"" help:"Print which build this is."`
	}
	cli.Main("gateway", "Paravent's REST and gRPC gateway.", &commands)
}
