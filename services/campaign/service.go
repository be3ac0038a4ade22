// Package campaign keeps a table's members, sheets and roll log. It holds no
// rule of any game: it calls the rule services, and records what they answer.
//
// This package holds the gRPC handlers and the operator's commands. The work is done
// below internal, by packages that need no server. From the top down:
//
//	finder, recap, managed             filters and search; a session as Markdown; what API keys do
//	view                               what a reader sees: replies, feeds and exports
//	actions, sheets, members, settings what each call changes, as a draft of an entry
//	ruling, redact, links, delta       an action as a body and parts, the allow-list, links to sheets, changes to them
//	journal                            the log, and the one path by which drafts are stored
//	rights                             who the caller is, and what they may do
//	chain, games, store, feed, limits  the log's format, the rule services, the database, following a log, bounds
package campaign

import (
	"context"
	"embed"
	"log/slog"
	"sync"

	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

//go:embed texts
var files embed.FS

// Config is what an operator chooses about campaigns.
type Config struct {
	Database string `default:"paravent.db" help:"Where campaigns are kept: the path of a SQLite file, or a postgres:// URL."`
	// ManagerKeys are the API keys that may manage campaigns, as entries of --api-keys.
	ManagerKeys []string `kong:"-"`
}

// Service is the campaign service.
type Service struct {
	rpc.Service

	handlers      *handlers
	logger        *slog.Logger
	listener      sync.WaitGroup
	stopListening context.CancelFunc
}

// New returns a service that can be hosted, and must be opened before it is served. A command
// opens it once its other flags and its ports are known to be good, so that a mistake creates no database.
func New(logger *slog.Logger) (*Service, error) {
	catalog, err := texts.Load(files)
	if err != nil {
		return nil, err
	}
	h := &handlers{texts: catalog, limits: limits.Default(), logger: logger}
	ready := &readiness{check: func(ctx context.Context) error { return h.store.CheckWritable(ctx) }}
	return &Service{
		Service:  rpc.Service{Desc: &campaignv1.CampaignService_ServiceDesc, Impl: h, Texts: catalog, Ready: ready.get},
		handlers: h,
		logger:   logger,
	}, nil
}

// Open opens the database, and creates it if need be. The rule services answer on rules.
func (s *Service) Open(ctx context.Context, config Config, rules grpc.ClientConnInterface) error {
	keyName, err := access.KeyNames(config.ManagerKeys)
	if err != nil {
		return err
	}
	s.handlers.keyName = keyName
	db, err := store.Open(ctx, config.Database, store.Create, s.logger)
	if err != nil {
		return err
	}
	s.handlers.connect(db, games.NewClient(rules))
	listening, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.stopListening = stop
	s.listener.Go(func() { db.Listen(listening, s.handlers.wake) })
	return nil
}

// Close closes a service that was opened. Call it once the service has drained.
func (s *Service) Close() error {
	s.stopListening()
	s.listener.Wait()
	return s.handlers.store.Close()
}

// Open returns an open service, for a program that has no ports to open first. The rule services may be local or forwarded.
func Open(ctx context.Context, config Config, logger *slog.Logger, ruleServices ...rpc.Service) (*Service, error) {
	rules, err := rpc.NewHost(logger, ruleServices...)
	if err != nil {
		return nil, err
	}
	service, err := New(logger)
	if err != nil {
		return nil, err
	}
	if err := service.Open(ctx, config, rules); err != nil {
		return nil, err
	}
	return service, nil
}
