// Command campaign serves campaigns over gRPC, and calls the rule services in other processes.
package main

import (
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/services/campaign"
)

func main() {
	cli.Main("campaign", "Paravent's campaigns over gRPC.", &campaign.Commands{})
}
