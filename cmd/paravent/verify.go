package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"regexp"
	"strings"

	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/campaign/verify"
)

const verified = `The chain of %q is intact.

  Entries         %d
  Hidden          %d (only their headers were checked)
  Proven rolls    %d
  Table dice      %d (nothing can prove those)
  Replayed        %d
  Not replayed    %d (they used a sheet or a threshold that is hidden from you)
  Unseen changes  %d (a sheet went on from a change that is hidden from you)
  Undone rolls    %d
  Last header     %s

`

var hashSyntax = regexp.MustCompile(`^[0-9a-f]{64}$`)

type verifyCommand struct {
	File string  `arg:"" help:"A campaign's export, or - for standard input."`
	Head *string `help:"The hash of a header that you saw earlier. Only this exposes a log that was rewritten or cut short." placeholder:"HASH"` //nolint:lll // A struct tag cannot be split.
}

// differencesError has an exit code of its own, since a log alone cannot tell a forgery from another release's ruling.
type differencesError int

func (differencesError) ExitCode() int { return 2 }

func (e differencesError) Error() string {
	return fmt.Sprintf("this release does not repeat %d of the entries: either they were forged, or a release with other rules wrote them",
		int(e))
}

// Run fails if the export is not as it was written.
func (c *verifyCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	var head string
	if c.Head != nil {
		head = strings.ToLower(strings.TrimSpace(*c.Head))
		if !hashSyntax.MatchString(head) {
			return fmt.Errorf("--head: %q is not a hash of 64 hex digits", *c.Head)
		}
	}
	report, err := c.check(ctx, head, logger)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, verified, report.Manifest.GetName(), report.Entries, report.Hidden, report.Rolls, report.TableDice,
		report.Replayed, report.Partial, report.Unseen, len(report.UndoneRolls), report.Manifest.GetHead().GetHash())
	if head == "" {
		fmt.Fprintln(stdout, "Without --head, a log that was rewritten whole or cut short would pass too.")
	} else {
		fmt.Fprintf(stdout, "The header that you saw is entry %d: nothing up to there was rewritten.\n", report.HeadAt)
	}
	list := func(sequences []int32, text string) {
		for _, sequence := range sequences {
			fmt.Fprintf(stdout, "Entry %d %s.\n", sequence, text)
		}
	}
	list(report.Retired, "retired a secret without rolling: the server says that it was restarted or restored")
	list(report.UndoneRolls, "rolled dice, and the GM undid it")
	list(report.UndoneHidden, "is hidden from you, and the GM undid it")
	list(report.OperatorRules, "uses a rule pack of the server's operator, which the export holds")
	for _, difference := range report.Differences {
		fmt.Fprintf(stdout, "Entry %d replays differently: %s.\n", difference.Sequence, difference.Detail)
	}
	if len(report.Differences) > 0 {
		return differencesError(len(report.Differences))
	}
	return nil
}

func (c *verifyCommand) check(ctx context.Context, head string, logger *slog.Logger) (*verify.Report, error) {
	services, err := cli.BindGames(ctx, packs.Config{}, games...)
	if err != nil {
		return nil, err
	}
	rules, err := rpc.NewHost(logger, services...)
	if err != nil {
		return nil, err
	}
	file := os.Stdin
	if c.File != "-" {
		file, err = os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return verify.Export(ctx, file, head, rules)
}
