package campaign

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/members"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// OperatorCommands work on the database itself, whether or not a server is running. None of them creates one.
type OperatorCommands struct {
	List           listCommand           `cmd:"" help:"List the campaigns, with their ids."`
	ReplaceGMToken replaceGMTokenCommand `cmd:"" help:"Give a campaign's GM a new token, and print it." name:"replace-gm-token"`
	Backup         backupCommand         `cmd:"" help:"Copy a SQLite database safely, even while it is in use."`
}

type listCommand struct {
	Config `embed:""`
}

// Run prints one campaign a line.
func (c *listCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	db, err := store.Open(ctx, c.Database, store.Inspect, logger)
	if err != nil {
		return err
	}
	defer db.Close()
	campaigns, err := db.Campaigns(ctx)
	if err != nil {
		return err
	}
	for _, campaign := range campaigns {
		fmt.Fprintln(stdout, campaign.GetId(), campaign.GetCreateTime().AsTime().Format(time.DateOnly), strconv.Quote(campaign.GetName()))
	}
	return nil
}

type replaceGMTokenCommand struct {
	Config `embed:""`

	Campaign string `arg:"" help:"The campaign's id."`
}

// Run logs the replacement like any other, so that the table sees it.
func (c *replaceGMTokenCommand) Run(ctx context.Context, stdout io.Writer, logger *slog.Logger) error {
	db, err := store.Open(ctx, c.Database, store.Update, logger)
	if err != nil {
		return err
	}
	defer db.Close()
	log := &journal.Log{Store: db, Limits: limits.Default(), Appended: func(string) {}} // This process has no feeds.
	tokens := &members.Service{Store: db, Limits: log.Limits}
	id := strings.ToLower(strings.TrimSpace(c.Campaign))
	written, err := log.WriteAsOperator(ctx, id, func(ctx context.Context, gm *rights.Caller) (*journal.Draft, error) {
		return tokens.ReplaceToken(ctx, gm, &campaignv1.ReplaceTokenRequest{MemberId: gm.Member.GetId()})
	})
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("no campaign has the id %q", c.Campaign)
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(stdout, written.Token)
	return nil
}

type backupCommand struct {
	Config `embed:""`

	File string `arg:"" help:"The file to create."`
}

// Run writes the copy.
func (c *backupCommand) Run(ctx context.Context, logger *slog.Logger) error {
	db, err := store.Open(ctx, c.Database, store.Inspect, logger)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Backup(ctx, c.File)
}
