// Command paravent runs the whole suite in one process, and holds the operator's commands.
package main

import (
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/services/campaign"
)

const description = "Rulings, their working and their exact odds for tabletop role-playing games."

type commands struct {
	Serve       serveCommand              `cmd:"" help:"Serve every game, and campaigns, over REST and gRPC."`
	Verify      verifyCommand             `cmd:"" help:"Check a campaign's export: its chain, its commitments, its dice and its rulings."`
	Campaigns   campaign.OperatorCommands `cmd:"" help:"List campaigns, replace a GM's token, or back the database up."`
	Packs       packsCommands             `cmd:"" help:"Check rule packs, or print one to start from."`
	Keys        keysCommands              `cmd:"" help:"Make API keys."`
	Healthcheck server.Healthcheck        `cmd:"" help:"Ask a running process whether it is ready."`
	Version     cli.VersionCommand        `cmd:"" help:"Print which build this is."`

	Help        helpCommand `cmd:"" default:"1" hidden:""`
	VersionFlag versionFlag `env:"-" hidden:"" name:"version"`
}

func main() { cli.Main("paravent", description, &commands{}) }
