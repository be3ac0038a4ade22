package campaign

import (
	"context"
	"log/slog"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/actions"
	"github.com/paravent-rpg/paravent/services/campaign/internal/finder"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/managed"
	"github.com/paravent-rpg/paravent/services/campaign/internal/members"
	"github.com/paravent-rpg/paravent/services/campaign/internal/plain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/recap"
	"github.com/paravent-rpg/paravent/services/campaign/internal/requests"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/settings"
	"github.com/paravent-rpg/paravent/services/campaign/internal/sheets"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
	"github.com/paravent-rpg/paravent/services/campaign/internal/undo"
	"github.com/paravent-rpg/paravent/services/campaign/internal/view"
)

// handlers implements the RPCs. One that reads calls authorize, and one that changes a campaign calls write.
type handlers struct {
	campaignv1.UnsafeCampaignServiceServer // An RPC without a handler must not compile.

	texts  *texts.Catalog
	limits *limits.Limits
	logger *slog.Logger
	// keyName returns the name of a call's API key, or "".
	keyName func(context.Context) string

	store    *store.Store
	log      *journal.Log
	view     *view.Service
	settings *settings.Service
	members  *members.Service
	sheets   *sheets.Service
	actions  *actions.Service
	requests *requests.Service
	undo     *undo.Service
	plain    *plain.Service
	finder   *finder.Service
	recap    *recap.Service
	managed  *managed.Service
}

var _ campaignv1.CampaignServiceServer = (*handlers)(nil)

// connect builds everything that needs the database or the rule services.
func (h *handlers) connect(db *store.Store, rules *games.Client) {
	h.store = db
	h.log = &journal.Log{Store: db, Limits: h.limits}
	h.view = view.New(h.log, rules, h.texts)
	h.log.Appended = h.wake
	h.settings = &settings.Service{Games: rules, Texts: h.texts, Limits: h.limits}
	h.members = &members.Service{Store: db, Limits: h.limits}
	h.sheets = &sheets.Service{Store: db, Games: rules, Limits: h.limits}
	h.actions = &actions.Service{Store: db, Log: h.log, Games: rules, Texts: h.texts, Limits: h.limits}
	h.plain = &plain.Service{Store: db, Sheets: h.sheets}
	h.requests = &requests.Service{Store: db, Log: h.log, Actions: h.actions, Plain: h.plain}
	h.view.RollRequest = h.requests.Show
	h.undo = &undo.Service{Store: db, Log: h.log, Sheets: h.sheets}
	h.finder = &finder.Service{Store: db, Log: h.log, View: h.view}
	h.recap = &recap.Service{Store: db, Log: h.log, View: h.view, Games: rules, Texts: h.texts}
	h.managed = &managed.Service{Store: db, Log: h.log, Settings: h.settings, Members: h.members}
}

// wake tells every feed that a campaign has changed, or with "" that any may have.
func (h *handlers) wake(campaignID string) {
	h.view.Wake(campaignID)
	h.managed.Wake()
}

func (h *handlers) authorize(ctx context.Context, req rights.Request) (*rights.Caller, error) {
	return rights.Authorize(ctx, h.store, callOf(ctx, req))
}

// write authorizes a request, and stores the entry that compose drafts for it.
func write[R rights.Request](
	ctx context.Context, log *journal.Log, req R, compose func(context.Context, *rights.Caller, R) (*journal.Draft, error),
) (journal.Written, error) {
	return log.Write(ctx, callOf(ctx, req), func(ctx context.Context, caller *rights.Caller) (*journal.Draft, error) {
		return compose(ctx, caller, req)
	})
}

// writeEntry is [write] for a call that answers with its entry.
func writeEntry[R rights.Request](
	ctx context.Context, h *handlers, req R, compose func(context.Context, *rights.Caller, R) (*journal.Draft, error),
) (*campaignv1.Entry, error) {
	written, err := write(ctx, h.log, req, compose)
	if err != nil {
		return nil, err
	}
	return h.view.Entry(ctx, written.Caller, written.Entry, false)
}

// callOf adds to a request what its metadata holds.
func callOf(ctx context.Context, req rights.Request) rights.Call {
	return rights.Call{Request: req, Token: bearer.Token(ctx), Language: languageOf(ctx)}
}

func languageOf(ctx context.Context) texts.Language {
	lang, _ := rpc.Language(ctx, nil) // Only a request's own options can name a wrong one.
	return lang
}
