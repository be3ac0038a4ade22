package managed

import (
	"context"
	"errors"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	// shortestKeylessID is in bytes. All callers without a key share their ids, so each id must be unguessable.
	shortestKeylessID = 20
	// mostRepeats is how many repeats of one creation give a token.
	mostRepeats = 100
)

// errInUse refuses a repeat once the campaign's token has reached someone.
var errInUse = fault.At(fault.RequestIDReused, "requestId", "creation.in_use")

// Create creates a campaign, or answers a repeat with the first one.
func (s *Service) Create(
	ctx context.Context, keyName string, req *campaignv1.CreateCampaignRequest, lang texts.Language,
) (*campaignv1.CreateCampaignResponse, error) {
	if err := normalize(req, keyName); err != nil {
		return nil, err
	}
	draft, err := s.Settings.Create(req, lang)
	if err != nil {
		return nil, err
	}
	draft.Creation = &store.Creation{KeyName: keyName, Request: req}
	head, err := s.Log.Start(ctx, draft)
	if errors.Is(err, store.ErrConflict) && req.GetRequestId() != "" {
		return s.repeat(ctx, keyName, req)
	}
	if err != nil {
		return nil, err
	}
	return &campaignv1.CreateCampaignResponse{
		Campaign: draft.Campaign, GmToken: draft.Token, Gm: draft.Member, Head: journal.PublicHead(head),
	}, nil
}

// normalize checks a request, and spells it so that a repeat compares equal.
func normalize(req *campaignv1.CreateCampaignRequest, keyName string) error {
	if req.GetManaged() && keyName == "" {
		return errNoKey
	}
	if id := req.GetRequestId(); keyName == "" && id != "" && len(id) < shortestKeylessID {
		return fault.Invalid("requestId", "creation.short_id", explain.Int("min", shortestKeylessID))
	}
	req.Name = strings.TrimSpace(req.GetName())
	req.GmName = strings.TrimSpace(req.GetGmName())
	for i, label := range req.GetLabels() {
		req.Labels[i] = strings.TrimSpace(label)
		if req.GetLabels()[i] == "" {
			return fault.Invalid(fault.Item("labels", i), "field.empty")
		}
	}
	slices.Sort(req.Labels)
	req.Labels = slices.Compact(req.Labels)
	return nil
}

// repeat answers a request whose id is taken. Only the first token's hash was kept, so it gives a new one,
// and only while the campaign is unused: an id must never open a table, nor a late repeat shut its GM out.
func (s *Service) repeat(
	ctx context.Context, keyName string, req *campaignv1.CreateCampaignRequest,
) (*campaignv1.CreateCampaignResponse, error) {
	first, err := s.Store.Creation(ctx, keyName, req.GetRequestId())
	if err != nil {
		return nil, deletedMeanwhile(err)
	}
	if !proto.Equal(first.Request, req) {
		return nil, fault.At(fault.RequestIDReused, "requestId", "creation.other_request")
	}
	written, err := s.Log.WriteAsOperator(ctx, first.CampaignID, func(ctx context.Context, gm *rights.Caller) (*journal.Draft, error) {
		if err := s.checkUnused(ctx, gm); err != nil {
			return nil, err
		}
		return s.draftToken(ctx, gm, campaignv1.Author_AUTHOR_SERVER)
	})
	if err != nil && (!errors.Is(err, errInUse) || !req.GetManaged()) {
		return nil, deletedMeanwhile(err)
	}
	table, err := s.Store.TableOfGM(ctx, first.CampaignID)
	if err != nil {
		return nil, deletedMeanwhile(err)
	}
	return &campaignv1.CreateCampaignResponse{
		Campaign: table.Campaign, GmToken: written.Token, Gm: table.Member, Head: journal.PublicHead(table.Head),
	}, nil
}

// deletedMeanwhile asks the caller to try again: the id is free once its campaign's deletion ends.
func deletedMeanwhile(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return store.ErrUnavailable
	}
	return err
}

// checkUnused refuses a campaign whose log holds more than its creation and the repeats of that.
func (s *Service) checkUnused(ctx context.Context, gm *rights.Caller) error {
	later := gm.Head.Sequence - 1
	if later >= mostRepeats {
		return errInUse
	}
	entries, err := s.Log.Entries(ctx, gm.Campaign.GetId(), 1, later)
	if err != nil {
		return err
	}
	if len(entries) < int(later) { // Repeats are too small to fill a page.
		return errInUse
	}
	for _, entry := range entries {
		body, err := entry.Body()
		if err != nil {
			return err
		}
		if body.GetAuthor() != campaignv1.Author_AUTHOR_SERVER || body.GetChange().GetTokenReplaced() == nil {
			return errInUse
		}
	}
	return nil
}
