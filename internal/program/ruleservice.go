package program

import (
	"context"
	"log/slog"

	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/serve"
)

// Bind builds one rule service.
type Bind func(packs.Config) (serve.Service, error)

// RuleService is the whole main function of a binary that serves one game.
func RuleService(name string, bind Bind) {
	var commands struct {
		Serve ruleServiceCommand `cmd:"" default:"withargs" help:"Serve gRPC."`
	}
	commands.Serve.bind = bind
	Main(name, "Paravent's "+name+" rules over gRPC.", &commands)
}

type ruleServiceCommand struct {
	GRPC  string       `default:"127.0.0.1:9090" help:"The address for gRPC." name:"grpc"`
	Packs packs.Config `embed:""`

	bind Bind
}

// Run serves until ctx ends.
func (c *ruleServiceCommand) Run(ctx context.Context, logger *slog.Logger) error {
	service, err := c.bind(c.Packs)
	if err != nil {
		return err
	}
	host, err := serve.NewHost(logger, service)
	if err != nil {
		return err
	}
	endpoint, err := host.ListenGRPC(ctx, c.GRPC)
	if err != nil {
		return err
	}
	logger.InfoContext(ctx, "serving", "grpc", endpoint.Addr.String())
	return serve.Run(ctx, endpoint)
}
