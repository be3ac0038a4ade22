package gateway

import (
	"context"
	"fmt"
	"log/slog"
	"slices"

	"github.com/paravent-rpg/paravent/internal/contract"
	"github.com/paravent-rpg/paravent/internal/remote"
	"github.com/paravent-rpg/paravent/internal/serve"
)

// Command runs the gateway alone, in front of services in other processes.
type Command struct {
	Config `embed:""`

	Backends map[string]string `help:"Where each service listens, such as magic=10.0.0.5:9090. Default: its name, on port 9090." mapsep:"," placeholder:"NAME=ADDRESS,..."`
}

// Run serves until ctx ends.
func (c *Command) Run(ctx context.Context, logger *slog.Logger) error {
	for name := range c.Backends {
		if !slices.ContainsFunc(services, func(s service) bool { return contract.ShortName(s.name) == name }) {
			return fmt.Errorf("--backends: no service is named %q", name)
		}
	}
	forwarded := make([]serve.Service, len(services))
	for i, s := range services {
		conn, err := remote.Dial(c.addressOf(contract.ShortName(s.name)))
		if err != nil {
			return fmt.Errorf("--backends: %w", err)
		}
		defer conn.Close()
		if forwarded[i], err = remote.Forward(s.name, conn); err != nil {
			return err
		}
	}
	c.Edge.Name = "paravent-gateway"
	g, err := Listen(ctx, c.Config, logger, forwarded...)
	if err != nil {
		return err
	}
	return g.Serve(ctx)
}

func (c *Command) addressOf(name string) string {
	if address, ok := c.Backends[name]; ok {
		return address
	}
	return name + ":9090"
}
