package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/packs"
)

const welcome = `Paravent is serving.

  REST      http://%[1]s
  API docs  http://%[1]s/docs/
  gRPC      %[2]s

Try it:

  curl -s http://%[1]s/v1/shadowrun/tests:roll -d '{"test": {"pool": 8, "threshold": 2}}'

`

type serveCommand struct {
	Gateway gateway.Config `embed:""`
	Packs   packs.Config   `embed:""`
}

// Run serves until ctx ends.
func (c *serveCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	services, err := bindGames(c.Packs)
	if err != nil {
		return err
	}
	front, err := gateway.Listen(ctx, c.Gateway, logger, services...)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, welcome, front.HTTPAddr(), front.GRPCAddr())
	return front.Serve(ctx)
}
