package gateway

import (
	"context"
	"log/slog"

	"github.com/paravent-rpg/paravent/internal/remote"
)

// Command runs the gateway alone, in front of services in other processes.
type Command struct {
	Config `embed:""`

	Remote remote.Config `embed:""`
}

// Run serves until ctx ends.
func (c *Command) Run(ctx context.Context, logger *slog.Logger) error {
	forwarded, closeAll, err := c.Remote.Forward(logger, ServiceNames()...)
	if err != nil {
		return err
	}
	defer closeAll()
	c.Server.Name = "paravent-gateway"
	g, err := Listen(ctx, c.Config, logger, forwarded...)
	if err != nil {
		return err
	}
	return g.Serve(ctx)
}
