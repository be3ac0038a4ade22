// Package program is what every Paravent binary does around its command:
// flags and their variables, logging, signals, and the exit code.
package program

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// Main runs the command that the arguments select, and exits.
func Main(name, description string, commands any) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := Run(ctx, name, description, commands, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
		os.Exit(1)
	}
}

// Run parses args into commands, a kong grammar, and runs the selected one. Its
// Run method may ask for a context.Context, an io.Writer and a *slog.Logger.
func Run(ctx context.Context, name, description string, commands any, args []string, stdout, stderr io.Writer) error {
	parser, err := kong.New(commands,
		kong.Name(name), kong.Description(description), kong.DefaultEnvars("PARAVENT"), kong.Writers(stdout, stderr),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(stdout, (*io.Writer)(nil)),
		kong.Bind(slog.New(slog.NewJSONHandler(stderr, nil))),
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see %s --help)", err, name)
	}
	return command.Run()
}
