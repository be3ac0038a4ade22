// Command gateway is the front door of services that run in other processes.
package main

import (
	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/program"
)

func main() {
	var commands struct {
		Serve gateway.Command `cmd:"" default:"withargs" help:"Serve REST and gRPC."`
	}
	program.Main("gateway", "Paravent's front door.", &commands)
}
