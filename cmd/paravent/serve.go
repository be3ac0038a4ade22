package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/program"
	"github.com/paravent-rpg/paravent/services/campaign"
)

const welcome = `Paravent is serving.

  Console   %[1]s/
  REST      %[1]s
  API docs  %[1]s/docs/
  gRPC      %[2]s

Try it:

  curl -s %[1]s/v1/shadowrun/tests:roll -d '{"test": {"pool": 8, "threshold": 2}}'

`

type serveCommand struct {
	Gateway  gateway.Config  `embed:""`
	Packs    packs.Config    `embed:"" group:"Rule packs"`
	Campaign campaign.Config `embed:"" group:"Campaigns"`
}

// Run serves until ctx ends.
func (c *serveCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	services, err := program.BindGames(ctx, c.Packs, games...)
	if err != nil {
		return err
	}
	campaigns, err := campaign.Open(ctx, c.Campaign, logger, services...)
	if err != nil {
		return err
	}
	defer campaigns.Close()
	front, err := gateway.Listen(ctx, c.Gateway, logger, append(services, campaigns.Service)...)
	if err != nil {
		return err
	}
	scheme := "http://"
	if c.Gateway.Edge.TLS.Cert != "" {
		scheme = "https://"
	}
	fmt.Fprintf(stdout, welcome, scheme+front.HTTPAddr().String(), front.GRPCAddr())
	return front.Serve(ctx)
}
