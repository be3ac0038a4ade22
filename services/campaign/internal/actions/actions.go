// Package actions drafts the entry of a rule call: it fills the call in from the
// campaign, has the game answer it, and takes the sheets' new states from the result.
package actions

import (
	"cmp"
	"context"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/sheets"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Service drafts actions.
type Service struct {
	Store  *store.Store
	Log    *journal.Log
	Sheets *sheets.Service
	Games  *games.Client
	Texts  *texts.Catalog
	Limits *limits.Limits
}

// Normalize refuses an action that brings what only the campaign may set, and fills in the
// request's defaults, so that a repeat compares equal however it spells them.
// options are those that were taken from the action.
func Normalize(req *campaignv1.CreateEntryRequest, action *games.Action, options *commonv1.Options) error {
	switch {
	case options.GetPack() != "":
		return fault.Invalid(action.Path+".options.pack", "action.own_rules")
	case action.HasHouseRules():
		return fault.Invalid(action.Path+".houseRules", "action.own_rules")
	case action.Dice() != nil && action.Dice().Seed != nil:
		return fault.Invalid(action.Path+".dice.seed", "action.own_seed")
	}
	if req.GetFollows() == 0 {
		req.Visibility = cmp.Or(req.GetVisibility(), journal.Public)
	}
	return nil
}

// Play drafts the entry of a normalized request. A refusal that came after dice were drawn is a draft too.
func (s *Service) Play(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateEntryRequest) (*journal.Draft, error) {
	a, err := s.prepare(ctx, caller, req)
	if err != nil {
		return nil, err
	}
	if err := a.play(ctx); err != nil {
		return nil, err
	}
	return a.draft, nil
}

// attempt is one attempt at an action.
type attempt struct {
	*Service

	caller *rights.Caller
	action *games.Action // inside draft.Body
	draft  *journal.Draft
	placed []placedSheet // in the order of draft.Body.Sheets
}

// prepare makes every check that does not need the dice, and fills the action in.
func (s *Service) prepare(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateEntryRequest) (*attempt, error) {
	body := &campaignv1.Entry{
		Action: proto.CloneOf(req.GetAction()), Nonce: req.GetNonce(), Language: caller.Language.String(),
		Label: strings.TrimSpace(req.GetLabel()), Character: strings.TrimSpace(req.GetCharacter()),
		Actor: caller.Member, Author: caller.Author,
	}
	action, err := games.Open(body.GetAction())
	if err != nil {
		return nil, err
	}
	body.TableDice = action.Dice() != nil
	if body.GetTableDice() && !caller.Campaign.GetTableDiceAllowed() {
		return nil, fault.At(fault.ForbiddenByCampaign, action.Path+".dice", "action.no_table_dice")
	}
	if action.UsesSeed() {
		body.Secret, err = journal.SecretForDice(caller)
		if err != nil {
			return nil, err
		}
	}
	if err := checkCommitment(caller.Head, req.GetExpectedCommitment()); err != nil {
		return nil, err
	}
	a := &attempt{Service: s, caller: caller, action: action, draft: &journal.Draft{Visibility: req.GetVisibility(), Body: body}}
	if err := a.fill(ctx, req); err != nil {
		return nil, err
	}
	if a.draft.Visibility == journal.Private {
		a.draft.ReaderID = body.GetActor().GetId()
	}
	return a, limits.CheckSize("action", body.GetAction(), s.Limits.ActionBytes)
}

func checkCommitment(head store.Head, expected string) error {
	expected = strings.TrimSpace(expected)
	commitment := chain.Hash(head.NextSecret)
	if expected == "" || strings.EqualFold(expected, commitment) {
		return nil
	}
	return fault.At(fault.StaleCommitment, "expectedCommitment", "action.stale_commitment").With("commitment", commitment)
}
