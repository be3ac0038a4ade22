// Package actions drafts the entry of a rule call: it links the call to the campaign's sheets, checks
// that the caller may make it, has the game answer it, and takes the sheets' new states from the result.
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
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Service drafts actions.
type Service struct {
	Store  *store.Store
	Log    *journal.Log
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

// Order is an action to take.
type Order struct {
	// Request is normalized.
	Request *campaignv1.CreateEntryRequest
	// Roller is the id of the sheet that rolls, if the GM wrote the action for it. The action then has the GM's rights.
	Roller string
	// HideThreshold keeps the action's threshold from the players.
	HideThreshold bool
}

// Play drafts the entry of an order. A refusal that came after dice were drawn is a draft too.
func (s *Service) Play(ctx context.Context, caller *rights.Caller, order Order) (*journal.Draft, error) {
	a, err := s.begin(caller, order)
	if err != nil {
		return nil, err
	}
	if err := a.takeDice(); err != nil {
		return nil, err
	}
	if err := a.prepare(ctx); err != nil {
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
	Order

	caller *rights.Caller
	draft  *journal.Draft
	// entry is the whole entry, with each sheet as a link.
	entry  *campaignv1.Entry
	action *games.Action // inside entry
	filled *games.Action // the same with its links filled, as the game gets it

	loaded links.Sheets // all that the action may use
	before links.Sheets // those that it does use
	placed []string     // the ids of those that the request lists, in the order in which they took their slots
	roster *roster      // nil if it has none
	roles  map[string]campaignv1.SheetRole
}

func (s *Service) begin(caller *rights.Caller, order Order) (*attempt, error) {
	req := order.Request
	entry := &campaignv1.Entry{
		Action: proto.CloneOf(req.GetAction()), Nonce: req.GetNonce(), Language: caller.Language.String(),
		Label: strings.TrimSpace(req.GetLabel()), Character: strings.TrimSpace(req.GetCharacter()),
		Actor: caller.Member, Author: caller.Author, Answers: req.GetAnswers(), ThresholdHidden: order.HideThreshold,
	}
	action, err := games.Open(entry.GetAction())
	if err != nil {
		return nil, err
	}
	draft := &journal.Draft{Visibility: req.GetVisibility()}
	if draft.Visibility == journal.Private {
		draft.ReaderID = caller.Member.GetId()
	}
	return &attempt{
		Service: s, Order: order, caller: caller, draft: draft, entry: entry, action: action, roles: map[string]campaignv1.SheetRole{},
	}, limits.CheckSize("action", entry.GetAction(), s.Limits.ActionBytes)
}

// takeDice checks where the dice are to come from, and takes the secret if they come from it.
func (a *attempt) takeDice() (err error) {
	a.entry.TableDice = a.action.Dice() != nil
	if a.entry.GetTableDice() && !a.caller.Campaign.GetTableDiceAllowed() {
		return fault.At(fault.ForbiddenByCampaign, a.action.Path+".dice", "action.no_table_dice")
	}
	if a.action.UsesSeed() {
		a.entry.Secret, err = journal.SecretForDice(a.caller)
		if err != nil {
			return err
		}
	}
	return journal.CheckCommitment(a.caller, a.Request.GetExpectedCommitment())
}

// prepare makes every check that does not need the dice, and fills the action in.
func (a *attempt) prepare(ctx context.Context) error {
	if err := links.CheckBare(a.places()); err != nil {
		return err
	}
	if err := a.checkChoices(); err != nil {
		return err
	}
	link := a.linkSheets
	if a.action.FollowUp != nil || a.Request.GetFollows() != 0 {
		link = a.linkFollowUp
	}
	if err := link(ctx); err != nil {
		return err
	}
	a.listSheets()
	if err := a.checkBlind(); err != nil {
		return err
	}
	filled := links.Fill(a.entry.GetAction(), a.before.Value)
	if err := limits.CheckSize("action", filled, a.Limits.FilledActionBytes); err != nil {
		return err
	}
	var err error
	a.filled, err = games.Open(filled)
	return err
}

// hasGMRights tells whether the action is the GM's, who may act with any sheet.
func (a *attempt) hasGMRights() bool { return a.Roller != "" || a.caller.IsGM() }

// mayUse tells whether the action may act with a sheet. State that lives on no sheet is anyone's.
func (a *attempt) mayUse(sheet *campaignv1.Sheet) bool {
	return sheet == nil || a.hasGMRights() || a.caller.MayUse(sheet)
}
