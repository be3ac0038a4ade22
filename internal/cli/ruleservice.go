package cli

import (
	"context"
	"log/slog"

	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server"
)

// Listener holds the flags of a process that serves one service over gRPC.
type Listener struct {
	GRPC   string        `default:"127.0.0.1:9090" help:"The address for gRPC." name:"grpc"`
	Server server.Config `embed:""`
}

// Listen checks the flags and opens the ports. The server answers nothing until its Serve method is called.
func (l Listener) Listen(ctx context.Context, logger *slog.Logger, service rpc.Service) (*server.Server, error) {
	l.Server.Name = "paravent-" + rpcinfo.ShortName(service.Desc.ServiceName)
	l.Server.Access.BehindGateway = true
	return server.Listen(ctx, server.Addrs{GRPC: l.GRPC}, l.Server, logger, service)
}

// Serve answers calls until ctx ends, then drains them.
func (l Listener) Serve(ctx context.Context, logger *slog.Logger, service rpc.Service) error {
	listening, err := l.Listen(ctx, logger, service)
	if err != nil {
		return err
	}
	return listening.Serve(ctx)
}

// RuleService is the whole main function of a binary that serves one game.
func RuleService(name string, bind Bind) {
	Main(name, "Paravent's "+name+" rules over gRPC.", RuleCommands(bind))
}

// RuleCommands returns the commands of a binary that serves one game.
func RuleCommands(bind Bind) any {
	return &struct {
		Serve       ruleServiceCommand `cmd:"" default:"withargs" help:"Serve gRPC."`
		Healthcheck server.Healthcheck `cmd:"" help:"Ask a running process whether it is ready."`
		Version     VersionCommand     `cmd:"" help:"Print which build this is."`
	}{Serve: ruleServiceCommand{bind: bind}}
}

type ruleServiceCommand struct {
	Listener Listener     `embed:""`
	Packs    packs.Config `embed:"" group:"Rule packs"`

	bind Bind
}

// Run serves until ctx ends.
func (c *ruleServiceCommand) Run(ctx context.Context, logger *slog.Logger) error {
	services, err := BindGames(ctx, c.Packs, c.bind)
	if err != nil {
		return err
	}
	return c.Listener.Serve(ctx, logger, services[0])
}
