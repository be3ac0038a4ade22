// Package cli is what every Paravent binary does around its command:
// flags and their variables, logging, signals, and the exit code.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"
	"google.golang.org/grpc/grpclog"

	"github.com/paravent-rpg/paravent/internal/server/telemetry"
)

// Main runs the command that the arguments select, and exits.
func Main(name, description string, commands any) {
	setCollectorDefaults()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process without waiting for the drain.
	command, logger, err := parse(ctx, name, description, commands, os.Args[1:], os.Stdout, os.Stderr)
	if err == nil {
		adoptGRPCLog(logger)
		err = command.Run(logger)
	}
	stop()
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		os.Exit(exitCode(err))
	}
}

// adoptGRPCLog keeps the plain lines of the gRPC libraries out of the log, unless
// they are asked for. They are at debug level, since any stranger can cause them.
func adoptGRPCLog(logger *slog.Logger) {
	if os.Getenv("GRPC_GO_LOG_SEVERITY_LEVEL") == "" {
		grpclog.SetLoggerV2(grpclog.NewLoggerV2(io.Discard, io.Discard, slog.NewLogLogger(logger.Handler(), slog.LevelDebug).Writer()))
	}
}

func exitCode(err error) int {
	if _, usage := errors.AsType[*kong.ParseError](err); usage {
		return 1
	}
	var coded kong.ExitCoder
	if errors.As(err, &coded) {
		return coded.ExitCode()
	}
	return 1
}

// Run parses args into commands, a kong grammar, and runs the selected one. Its
// Run method may ask for a context.Context, an io.Writer and a *slog.Logger.
func Run(ctx context.Context, name, description string, commands any, args []string, stdout, stderr io.Writer) error {
	command, logger, err := parse(ctx, name, description, commands, args, stdout, stderr)
	if err != nil {
		return err
	}
	return command.Run(logger)
}

func parse(
	ctx context.Context, name, description string, commands any, args []string, stdout, stderr io.Writer,
) (*kong.Context, *slog.Logger, error) {
	var logs telemetry.LogConfig
	parser, err := NewParser(commands, &logs, kong.Name(name), kong.Description(description), kong.Writers(stdout, stderr),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(stdout, (*io.Writer)(nil)))
	if err != nil {
		return nil, nil, err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return nil, nil, fmt.Errorf("%w (see %s --help)", err, name)
	}
	return command, telemetry.NewLogger(logs, stderr), nil
}

// NewParser adds to a grammar what every binary has: the flags for logs, and a variable for each flag.
func NewParser(commands any, logs *telemetry.LogConfig, options ...kong.Option) (*kong.Kong, error) {
	return kong.New(commands, append(options, kong.Embed(logs), kong.DefaultEnvars("PARAVENT"), kong.PostBuild(ignoreEmptyVariables))...)
}

// ignoreEmptyVariables takes NAME= for a variable that is not set, as .env files and templates mean it.
func ignoreEmptyVariables(parser *kong.Kong) error {
	return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok {
			flag.Tag.Envs = slices.DeleteFunc(slices.Clone(flag.Tag.Envs), func(name string) bool {
				value, set := os.LookupEnv(name)
				return set && value == ""
			})
		}
		return next(nil)
	})
}
