package campaign

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/remote"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/internal/server/membership"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// Commands are those of the binary that serves campaigns alone.
type Commands struct {
	Serve       serveCommand       `cmd:"" default:"withargs" help:"Serve gRPC."`
	Campaigns   OperatorCommands   `cmd:"" help:"List campaigns, replace a GM's token, or back the database up."`
	Healthcheck server.Healthcheck `cmd:"" help:"Ask a running process whether it is ready."`
	Version     cli.VersionCommand `cmd:"" help:"Print which build this is."`
}

//nolint:lll // A struct tag cannot be split.
type serveCommand struct {
	Listener cli.Listener  `embed:""`
	Remote   remote.Config `embed:""`
	Campaign Config        `embed:"" group:"Campaigns"`

	ManagerKeys []string `group:"Campaigns" help:"The API keys that may manage campaigns: give the gateway's --api-keys. This service checks those keys itself." placeholder:"NAME:HASH"`
}

// Run serves until ctx ends.
func (c *serveCommand) Run(ctx context.Context, logger *slog.Logger) error {
	rules, closeAll, err := c.Remote.Forward(logger, games.Services()...)
	if err != nil {
		return err
	}
	defer closeAll()
	host, err := rpc.NewHost(logger, rules...)
	if err != nil {
		return err
	}
	service, err := New(logger)
	if err != nil {
		return err
	}
	c.Listener.Server.Campaigns = membership.Campaigns()
	listening, err := c.Listener.Listen(ctx, logger, service.Service)
	if err != nil {
		return err
	}
	defer listening.Close()
	c.Campaign.ManagerKeys = slices.Concat(c.ManagerKeys, c.Listener.Server.Access.APIKeys)
	if err := service.Open(ctx, c.Campaign, host); err != nil {
		return err
	}
	return errors.Join(listening.Serve(ctx), service.Close())
}
