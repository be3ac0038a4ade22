package campaign

import (
	"cmp"
	"context"
	"errors"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/actions"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/view"
)

const entriesPerPage = 50

func (h *handlers) GetEntry(ctx context.Context, req *campaignv1.GetEntryRequest) (*campaignv1.GetEntryResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	stored, err := h.log.Entry(ctx, caller, "sequence", req.GetSequence())
	if err != nil {
		return nil, err
	}
	entry, err := h.view.Entry(ctx, caller, stored, req.GetWithRecords())
	if err != nil {
		return nil, err
	}
	followUps, err := h.actions.FollowUps(ctx, caller, stored)
	return &campaignv1.GetEntryResponse{Entry: entry, FollowUps: followUps}, err
}

func (h *handlers) ListEntries(ctx context.Context, req *campaignv1.ListEntriesRequest) (*campaignv1.ListEntriesResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	from, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	turn, err := h.view.WaitToRead(ctx)
	if err != nil {
		return nil, err
	}
	defer turn.End()
	page, next, err := h.finder.List(ctx, caller, req, from, pageSize(req.GetPageSize(), entriesPerPage))
	return &campaignv1.ListEntriesResponse{Entries: page, NextPageToken: pageToken(next)}, err
}

func (h *handlers) RevealEntry(ctx context.Context, req *campaignv1.RevealEntryRequest) (*campaignv1.RevealEntryResponse, error) {
	entry, err := writeEntry(ctx, h, req, h.log.Reveal)
	return &campaignv1.RevealEntryResponse{Entry: entry}, err
}

func (h *handlers) UndoEntry(ctx context.Context, req *campaignv1.UndoEntryRequest) (*campaignv1.UndoEntryResponse, error) {
	entry, err := writeEntry(ctx, h, req, h.undo.Undo)
	return &campaignv1.UndoEntryResponse{Entry: entry}, err
}

// checkAdditions refuses the fields that only an answer to a roll request takes, since any other action holds them itself.
func checkAdditions(req *campaignv1.CreateEntryRequest) error {
	switch {
	case req.GetAnswers() != 0:
		return nil
	case req.GetEdgeUse() != 0:
		return fault.Invalid("edgeUse", "request.only_in_answer")
	case req.GetDice() != nil:
		return fault.Invalid("dice", "request.only_in_answer")
	default:
		return nil
	}
}

// CreateEntry takes the options out of the action: they say how to answer, and are no part of what is logged.
func (h *handlers) CreateEntry(ctx context.Context, req *campaignv1.CreateEntryRequest) (*campaignv1.CreateEntryResponse, error) {
	if err := checkAdditions(req); err != nil {
		return nil, err
	}
	if req.GetAnswers() != 0 {
		entry, err := h.play(ctx, req, languageOf(ctx))
		return &campaignv1.CreateEntryResponse{Entry: entry}, err
	}
	if req.GetAction().GetTable() != nil {
		req.Visibility = cmp.Or(req.GetVisibility(), journal.Public) // A repeat may spell the default out.
		entry, err := h.play(ctx, req, languageOf(ctx))
		return &campaignv1.CreateEntryResponse{Entry: entry}, err
	}
	action, err := games.Open(req.GetAction())
	if err != nil {
		return nil, err
	}
	options := action.TakeOptions()
	lang, err := rpc.Language(ctx, withOptions{options})
	if err != nil {
		return nil, fault.Under(action.Path, err)
	}
	if err := actions.Normalize(req, action, options); err != nil {
		return nil, h.wordRefusal(err, options, lang)
	}
	entry, err := h.play(ctx, req, lang)
	if err != nil {
		return nil, h.wordRefusal(err, options, lang)
	}
	if report := games.Report(entry.GetResult()); report != nil && options.GetBrief() {
		report = contract.CopyOf(report)
		report.Steps = nil
		entry.Result = games.WithReport(entry.GetResult(), report)
	}
	return &campaignv1.CreateEntryResponse{Entry: entry}, nil
}

// play logs an action. If its entry records a refusal that the caller may read, that is the error.
func (h *handlers) play(ctx context.Context, req *campaignv1.CreateEntryRequest, lang texts.Language) (*campaignv1.Entry, error) {
	call := rights.Call{Request: req, Token: bearer.Token(ctx), Language: lang}
	written, err := h.log.Write(ctx, call, func(ctx context.Context, caller *rights.Caller) (*journal.Draft, error) {
		if req.GetAnswers() != 0 {
			return h.requests.Answer(ctx, caller, req)
		}
		if req.GetAction().GetTable() != nil {
			return h.plain.Play(ctx, caller, req)
		}
		return h.actions.Play(ctx, caller, actions.Order{Request: req})
	})
	if err != nil {
		return nil, err
	}
	entry, err := h.view.Entry(ctx, written.Caller, written.Entry, req.GetWithRecords())
	if err != nil {
		return nil, err
	}
	return entry, view.LoggedRefusal(entry)
}

// wordRefusal words a refusal in the language of an action's options, which the interceptors do not see.
func (h *handlers) wordRefusal(err error, options *commonv1.Options, lang texts.Language) error {
	if _, unworded := errors.AsType[*fault.Error](err); unworded && options.GetLanguage() != "" {
		return statuses.From(err, h.texts, lang).Err()
	}
	return err
}

// withOptions lets rpc.Language read an action's options as if they were a request's.
type withOptions struct{ options *commonv1.Options }

func (w withOptions) GetOptions() *commonv1.Options { return w.options }
