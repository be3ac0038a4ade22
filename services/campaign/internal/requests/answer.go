package requests

import (
	"cmp"
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/actions"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Answer drafts one sheet's answer to a request. The GM answers in the name of the sheet's owner.
func (s *Service) Answer(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateEntryRequest) (*journal.Draft, error) {
	order, sheet, err := s.Order(ctx, caller, req)
	if err != nil {
		return nil, err
	}
	roller, err := s.rollerOf(ctx, caller, sheet)
	if err != nil {
		return nil, err
	}
	var draft *journal.Draft
	if order.Request.GetAction().GetTable() != nil {
		order.Request.Sheets = []*campaignv1.SheetReference{{SheetId: sheet.GetId()}}
		draft, err = s.Plain.Play(ctx, roller, order.Request)
	} else {
		draft, err = s.Actions.Play(ctx, roller, order)
	}
	if err != nil {
		return nil, err
	}
	draft.Body.Actor = roller.Member
	draft.Body.Author = roller.Author
	draft.Body.Answers = req.GetAnswers()
	draft.Rolls = store.RollChange{Request: req.GetAnswers(), Answered: sheet.GetId()}
	return draft, nil
}

// rollerOf returns the caller, or for the GM the sheet's owner, unless they have left the table.
func (s *Service) rollerOf(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet) (*rights.Caller, error) {
	if !caller.IsGM() || caller.Is(sheet.GetOwnerId()) {
		return caller, nil
	}
	owner, err := s.Store.Member(ctx, caller.Campaign.GetId(), sheet.GetOwnerId())
	if errors.Is(err, store.ErrNotFound) {
		return caller, nil
	}
	return caller.InTheNameOf(owner), err
}

// Order returns the GM's action with what an answer adds to it, and the sheet that answers.
// It checks that the caller may answer for it now.
func (s *Service) Order(
	ctx context.Context, caller *rights.Caller, req *campaignv1.CreateEntryRequest,
) (actions.Order, *campaignv1.Sheet, error) {
	switch {
	case req.GetAction() != nil:
		return actions.Order{}, nil, fault.Invalid("action", "field.excludes", explain.Text("other", "answers"))
	case req.GetFollows() != 0:
		return actions.Order{}, nil, fault.Invalid("follows", "field.excludes", explain.Text("other", "answers"))
	}
	r, err := s.read(ctx, caller, "answers", req.GetAnswers())
	if err != nil {
		return actions.Order{}, nil, err
	}
	sheet, err := r.answering(caller, req.GetSheets())
	if err != nil {
		return actions.Order{}, nil, err
	}
	order := orderOf(r.whole, sheet)
	if cmp.Or(req.GetVisibility(), r.whole.GetVisibility()) != r.whole.GetVisibility() {
		return order, nil, fault.Invalid("visibility", "request.other_visibility")
	}
	order.Request.Nonce = req.GetNonce()
	order.Request.ExpectedCommitment = req.GetExpectedCommitment()
	order.Request.Action, err = withAdditions(r.whole.GetAction(), req)
	return order, sheet, err
}

// answering returns the sheet that an answer names. It need name none if only one of the caller's is still to answer.
func (r *standing) answering(caller *rights.Caller, named []*campaignv1.SheetReference) (*campaignv1.Sheet, error) {
	ids := game.Map(named, (*campaignv1.SheetReference).GetSheetId)
	if len(ids) == 0 {
		ids = r.sheetsOf(caller)
	}
	number := explain.Int("sequence", int(r.entry.Sequence))
	if r.withdrawnBy != 0 {
		return nil, fault.At(fault.ForbiddenByCampaign, "answers", "request.withdrawn", number)
	}
	if len(ids) != 1 {
		return nil, fault.Invalid("sheets", "request.one_sheet")
	}
	by, isAsked := r.answeredBy[ids[0]]
	switch sheet := r.sheets[ids[0]]; {
	case !isAsked || sheet == nil:
		return nil, fault.At(fault.NotFound, "sheets[0].sheetId", "request.not_asked", number)
	case !caller.MayUse(sheet):
		return nil, fault.At(fault.PermissionDenied, "sheets[0].sheetId", "request.not_yours")
	case by != 0:
		return nil, fault.At(fault.ForbiddenByCampaign, "answers", "request.answered", explain.Int("by", int(by)), number)
	default:
		return sheet, nil
	}
}

// sheetsOf returns the caller's sheets that are still to answer. If there is none, it
// returns one that will be refused for the right reason.
func (r *standing) sheetsOf(caller *rights.Caller) []string {
	var waiting []string
	answered := ""
	for _, roll := range r.shown.GetRolls() {
		switch id := roll.GetSheetId(); {
		case r.sheets[id] == nil || !caller.MayUse(r.sheets[id]):
		case r.answeredBy[id] == 0:
			waiting = append(waiting, id)
		default:
			answered = id
		}
	}
	if len(waiting) == 0 {
		return []string{answered}
	}
	return waiting
}

// withAdditions returns a copy of the GM's action with an answer's Edge and table dice.
func withAdditions(action *campaignv1.Action, req *campaignv1.CreateEntryRequest) (*campaignv1.Action, error) {
	action = proto.CloneOf(action)
	if req.GetDice() != nil && req.GetDice().Seed != nil {
		return nil, fault.Invalid("dice.seed", "action.own_seed")
	}
	const edgeUse = "edge_use"
	edge := contract.Of(req.ProtoReflect()).Fields[req.ProtoReflect().Descriptor().Fields().ByName(edgeUse).Index()]
	addsEdge := contract.Chosen(req.ProtoReflect(), edge)
	if dice := action.GetTable().GetRollDice(); dice != nil {
		dice.Dice = req.GetDice()
		if addsEdge {
			return nil, fault.Invalid("edgeUse", "request.no_edge")
		}
		return action, nil
	}
	call, err := games.Open(action)
	if err != nil {
		return nil, err
	}
	if req.GetDice() != nil {
		call.SetDice(req.GetDice())
	}
	if addsEdge && !call.SetLike(req.ProtoReflect(), edge.FieldDescriptor) {
		return nil, fault.Invalid("edgeUse", "request.no_edge")
	}
	return action, nil
}
