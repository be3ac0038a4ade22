// Package campaign keeps a table's members, sheets and roll log. It holds no
// rule of any game: it calls the rule services, and records what they answer.
package campaign

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/feed"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

//go:embed texts
var files embed.FS

// Config is what an operator chooses about campaigns.
type Config struct {
	Database string `default:"paravent.db" help:"Where campaigns are kept: the path of a SQLite file, or a postgres:// URL."`
}

type handlers struct {
	campaignv1.UnsafeCampaignServiceServer // An RPC without a handler must not compile.

	store   *store.Store
	games   *games.Client
	feed    *feed.Hub[*broadcast]
	texts   *texts.Catalog
	logger  *slog.Logger
	limits  limits
	turns   turns
	outages rate.Sometimes
}

// logOutage gives the operator the cause, which callers are not told, without a line for every call.
func (s *handlers) logOutage(ctx context.Context, err error) {
	if errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrUnavailable) {
		s.outages.Do(func() { s.logger.ErrorContext(ctx, "the database failed", "error", err) })
	}
}

var _ campaignv1.CampaignServiceServer = (*handlers)(nil)

// Service is the campaign service with its database open.
type Service struct {
	rpc.Service

	handlers      *handlers
	stopListening func()
}

// Open opens the database. The rule services may be local or forwarded.
func Open(ctx context.Context, config Config, logger *slog.Logger, ruleServices ...rpc.Service) (*Service, error) {
	rules, err := rpc.NewHost(logger, ruleServices...)
	if err != nil {
		return nil, err
	}
	catalog, err := texts.Load(files)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	s := &handlers{
		store: db, games: games.NewClient(rules), feed: feed.NewHub[*broadcast](logSource{db}),
		texts: catalog, logger: logger, limits: defaultLimits, outages: rate.Sometimes{Interval: 5 * time.Second},
	}
	listening, stop := context.WithCancel(context.WithoutCancel(ctx))
	var listener sync.WaitGroup
	listener.Go(func() { db.Listen(listening, s.feed.Wake) })
	return &Service{
		Service:  rpc.Service{Desc: &campaignv1.CampaignService_ServiceDesc, Impl: s, Texts: catalog, Ready: db.Ping},
		handlers: s,
		stopListening: func() {
			stop()
			listener.Wait()
		},
	}, nil
}

// Close closes the database. Call it once the service has drained.
func (s *Service) Close() error {
	s.stopListening()
	return s.handlers.store.Close()
}
