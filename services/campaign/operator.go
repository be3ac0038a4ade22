package campaign

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strconv"
	"strings"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// OperatorCommands work on the database itself, whether or not a server is running.
type OperatorCommands struct {
	List           listCommand           `cmd:"" help:"List the campaigns, with their ids."`
	ReplaceGMToken replaceGMTokenCommand `cmd:"" help:"Give a campaign's GM a new token, and print it." name:"replace-gm-token"`
	Backup         backupCommand         `cmd:"" help:"Copy a SQLite database safely, even while it is in use."`
}

// operate refuses a missing file, where serving would create it: here it can only be a slip.
func (c Config) operate(ctx context.Context, logger *slog.Logger, work func(*handlers) error) error {
	if !store.IsURL(c.Database) {
		if _, err := os.Stat(c.Database); err != nil {
			return fmt.Errorf("--database: %w", err)
		}
	}
	service, err := Open(ctx, c, logger)
	if err != nil {
		return err
	}
	return errors.Join(work(service.handlers), service.Close())
}

type listCommand struct {
	Config `embed:""`
}

// Run prints one campaign a line.
func (c *listCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	return c.operate(ctx, logger, func(s *handlers) error {
		campaigns, err := s.store.Campaigns(ctx)
		if err != nil {
			return err
		}
		for _, campaign := range campaigns {
			fmt.Fprintln(stdout, campaign.GetId(), campaign.GetCreateTime().AsTime().Format(time.DateOnly), strconv.Quote(campaign.GetName()))
		}
		return nil
	})
}

type replaceGMTokenCommand struct {
	Config `embed:""`

	Campaign string `arg:"" help:"The campaign's id."`
}

// Run logs the replacement like any other, so that the table sees it.
func (c *replaceGMTokenCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	id := strings.ToLower(strings.TrimSpace(c.Campaign))
	return c.operate(ctx, logger, func(s *handlers) error {
		var token string
		_, err := s.inTurn(ctx, id, func(ctx context.Context) (written, error) {
			table, err := s.store.TableOfGM(ctx, id)
			if errors.Is(err, store.ErrNotFound) {
				err = fmt.Errorf("no campaign has the id %q", c.Campaign)
			}
			if err != nil {
				return written{}, err
			}
			at := &seat{Table: table, author: campaignv1.Author_AUTHOR_OPERATOR}
			var d *draft
			token, d = replaceToken(at.Member)
			return s.commit(ctx, at, d)
		})
		if err == nil {
			fmt.Fprintln(stdout, token)
		}
		return err
	})
}

type backupCommand struct {
	Config `embed:""`

	File string `arg:"" help:"The file to create."`
}

// Run writes the copy.
func (c *backupCommand) Run(ctx context.Context, logger *slog.Logger) error {
	return c.operate(ctx, logger, func(s *handlers) error { return s.store.Backup(ctx, c.File) })
}
