// Command gateway is the front door of services that run in other processes.
package main

import (
	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/edge"
	"github.com/paravent-rpg/paravent/internal/program"
)

func main() {
	var commands struct {
		Serve       gateway.Command        `cmd:"" default:"withargs" help:"Serve REST and gRPC."`
		Healthcheck edge.Healthcheck       `cmd:"" help:"Ask a running process whether it is ready."`
		Version     program.VersionCommand `cmd:"" help:"Print which build this is."`
	}
	program.Main("gateway", "Paravent's front door.", &commands)
}
