package main

import (
	"context"
	"io"
	"log/slog"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/services/campaign"
)

type serveCommand struct {
	Gateway  gateway.Config  `embed:""`
	Packs    packs.Config    `embed:"" group:"Rule packs"`
	Campaign campaign.Config `embed:"" group:"Campaigns"`
}

// Run serves until ctx ends.
func (c *serveCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	services, err := cli.BindGames(ctx, c.Packs, games...)
	if err != nil {
		return err
	}
	campaigns, err := campaign.New(logger)
	if err != nil {
		return err
	}
	front, err := gateway.Listen(ctx, c.Gateway, logger, append(services, campaigns.Service)...)
	if err != nil {
		return err
	}
	defer front.Close()
	c.Campaign.ManagerKeys = c.Gateway.Server.Access.APIKeys
	if err := campaigns.Open(ctx, c.Campaign, front.Internal()); err != nil {
		return err
	}
	defer campaigns.Close()

	welcome(stdout, c.Gateway.Server, front.HTTPAddr(), front.GRPCAddr(), front.LANAddrs()...)
	return front.Serve(ctx)
}
