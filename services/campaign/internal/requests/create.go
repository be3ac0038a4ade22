// Package requests drafts the rolls that the GM asks for and their answers, and shows where they stand.
package requests

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/actions"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/notation"
	"github.com/paravent-rpg/paravent/services/campaign/internal/plain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/sheets"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// mostAsked is how many sheets one request asks, as its contract says.
const mostAsked = 64

// Service drafts and shows roll requests.
type Service struct {
	Store   *store.Store
	Log     *journal.Log
	Actions *actions.Service
	Plain   *plain.Service
}

// Create drafts a request. A request for rolls that are not public is read only by those whom it asks.
func (s *Service) Create(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateRollRequestRequest) (*journal.Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	action, kind, err := checkAction(req)
	if err != nil {
		return nil, err
	}
	asked, err := s.asked(ctx, caller, req.GetSheetIds(), kind)
	if err != nil {
		return nil, err
	}
	request := &campaignv1.RollRequest{
		Sequence: caller.Head.Sequence + 1, Label: strings.TrimSpace(req.GetLabel()),
		Visibility: cmp.Or(req.GetVisibility(), journal.Public), HideThreshold: req.GetHideThreshold(), Action: action, Open: true,
	}
	if action.GetTable() == nil {
		request.Action, err = s.rehearse(ctx, caller, request, asked, req.GetSheets())
		if err != nil {
			return nil, err
		}
	}
	return draftRequest(request, asked), nil
}

// checkAction returns the action of a request, and the kind of sheet that rolls it, or nil if any may.
func checkAction(req *campaignv1.CreateRollRequestRequest) (*campaignv1.Action, *games.Kind, error) {
	action := proto.CloneOf(req.GetAction())
	if table := action.GetTable(); table != nil {
		switch {
		case table.GetRollDice() == nil:
			return nil, nil, fault.Invalid("action.table", "request.not_a_roll")
		case table.GetRollDice().GetDice() != nil:
			return nil, nil, fault.Invalid(notation.Path+".dice", "request.own_dice")
		case len(req.GetSheets()) > 0:
			return nil, nil, fault.Invalid("sheets", "field.none_expected")
		}
		_, err := notation.Answer(table.GetRollDice(), "")
		return action, nil, cmp.Or(fault.Under("action.table", validation.Check(table)), err)
	}
	call, err := games.Open(action)
	if err != nil {
		return nil, nil, err
	}
	if err := actions.Normalize(&campaignv1.CreateEntryRequest{}, call, call.TakeOptions()); err != nil {
		return nil, nil, err
	}
	switch {
	case call.Dice() != nil:
		return nil, nil, fault.Invalid(call.Path+".dice", "request.own_dice")
	case !call.UsesSeed() || call.FollowUp != nil || call.Options.GetGmOnly():
		return nil, nil, fault.Invalid(call.Path, "request.not_a_roll")
	}
	return action, call.RollerKind(), nil
}

// asked returns the sheets with some ids, or else the party's.
func (s *Service) asked(ctx context.Context, caller *rights.Caller, ids []string, kind *games.Kind) ([]*campaignv1.Sheet, error) {
	if len(ids) == 0 {
		return s.party(ctx, caller, kind)
	}
	loaded, err := s.Store.SheetsWithLinks(ctx, caller.Campaign.GetId(), ids)
	if err != nil {
		return nil, err
	}
	asked := make([]*campaignv1.Sheet, len(ids))
	for i, id := range ids {
		asked[i] = loaded[id]
		if asked[i] == nil {
			return nil, sheets.Unknown(fault.Item("sheetIds", i), id)
		}
		if slices.Contains(ids[:i], id) {
			return nil, fault.Invalid(fault.Item("sheetIds", i), "field.given_twice")
		}
	}
	return asked, nil
}

// party returns the players' sheets of a kind, or with no kind those of every kind that has a name of its own.
func (s *Service) party(ctx context.Context, gm *rights.Caller, kind *games.Kind) ([]*campaignv1.Sheet, error) {
	var party []*campaignv1.Sheet
	for after := int32(0); len(party) <= mostAsked; {
		page, next, err := s.Store.Sheets(ctx, gm.Campaign.GetId(), "", after, mostAsked)
		if err != nil {
			return nil, err
		}
		for _, sheet := range page {
			fits := games.KindOf(sheet.GetState()) == kind || kind == nil && contract.Of(games.StateValue(sheet.GetState())).Name != nil
			if fits && !gm.Is(sheet.GetOwnerId()) {
				party = append(party, sheet)
			}
		}
		if next == 0 {
			break
		}
		after = next
	}
	if len(party) == 0 || len(party) > mostAsked {
		return nil, fault.Invalid("sheetIds", "request.no_party", explain.Int("max", mostAsked))
	}
	return party, nil
}

// rehearse tries a request with each sheet, so that the GM hears of a mistake and not the players. What the rules
// forbid one sheet just now is no mistake. It returns the action with the GM's other sheets linked in it.
func (s *Service) rehearse(
	ctx context.Context, gm *rights.Caller, request *campaignv1.RollRequest, asked []*campaignv1.Sheet, others []*campaignv1.SheetReference,
) (*campaignv1.Action, error) {
	order := orderOf(request, asked[0])
	order.Request.Sheets = others
	action, err := s.Actions.WithSheets(ctx, gm, order)
	if err != nil {
		return nil, err
	}
	for _, sheet := range asked {
		order := orderOf(request, sheet)
		order.Request.Action = action
		if _, err := s.Actions.Rehearse(ctx, gm, order); err != nil && statuses.Info(err).GetReason() != string(fault.ForbiddenByRule) {
			return nil, err
		}
	}
	return action, nil
}

// orderOf returns the order by which a sheet answers a request.
func orderOf(request *campaignv1.RollRequest, sheet *campaignv1.Sheet) actions.Order {
	return actions.Order{Roller: sheet.GetId(), HideThreshold: request.GetHideThreshold(), Request: &campaignv1.CreateEntryRequest{
		Action: request.GetAction(), Visibility: request.GetVisibility(), Label: request.GetLabel(), Character: sheet.GetName(),
		Answers: request.GetSequence(),
	}}
}

// draftRequest leaves to a part, which only the GM reads, what the players may not see of the action.
func draftRequest(whole *campaignv1.RollRequest, asked []*campaignv1.Sheet) *journal.Draft {
	shown := contract.CopyOf(whole)
	shown.Action = redact.Request(whole.GetAction(), whole.GetHideThreshold())
	shown.Threshold = games.ThresholdOf(shown.GetAction())
	audience := rights.Audience{Everyone: whole.GetVisibility() == journal.Public}
	var ids, owners []string
	for _, sheet := range asked {
		roll := &campaignv1.RequestedRoll{SheetId: sheet.GetId(), Name: sheet.GetName(), OwnerId: sheet.GetOwnerId()}
		shown.Rolls = append(shown.Rolls, roll)
		ids = append(ids, sheet.GetId())
		owners = append(owners, sheet.GetOwnerId())
		audience.Everyone = audience.Everyone || sheet.GetShared()
	}
	slices.Sort(owners)
	audience.MemberID = strings.Join(slices.Compact(owners), " ")
	draft := journal.DraftChange(&campaignv1.Change{Kind: &campaignv1.Change_RollRequested{RollRequested: shown}}, audience)
	draft.Rolls = store.RollChange{Request: whole.GetSequence(), Asked: ids}
	if rest := redact.Remainder(whole.GetAction(), shown.GetAction()); rest != nil {
		draft.Parts = []ruling.Part{{Content: &campaignv1.EntryPart{Action: rest}}}
	}
	return draft
}

// Withdraw drafts the end of a request, for those who read it. Asked again, it gives that same entry.
func (s *Service) Withdraw(ctx context.Context, caller *rights.Caller, req *campaignv1.WithdrawRollRequestRequest) (*journal.Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	r, err := s.read(ctx, caller, "sequence", req.GetSequence())
	if err != nil {
		return nil, err
	}
	if r.withdrawnBy != 0 {
		return journal.Existing(r.withdrawnBy), nil
	}
	change := &campaignv1.Change{Kind: &campaignv1.Change_RollRequestWithdrawn{RollRequestWithdrawn: req.GetSequence()}}
	draft := journal.DraftChange(change, r.entry.Audience())
	draft.Rolls = store.RollChange{Request: req.GetSequence(), Withdraw: true}
	return draft, nil
}
