package campaign

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/actions"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/notation"
)

func (h *handlers) PreviewEntry(ctx context.Context, req *campaignv1.PreviewEntryRequest) (*campaignv1.PreviewEntryResponse, error) {
	caller, err := h.authorize(ctx, req)
	if err != nil {
		return nil, err
	}
	order := actions.Order{Request: &campaignv1.CreateEntryRequest{
		Visibility: req.GetVisibility(), Action: req.GetAction(), Sheets: req.GetSheets(), Follows: req.GetFollows(),
		Answers: req.GetAnswers(), EdgeUse: req.GetEdgeUse(),
	}}
	if err := checkAdditions(order.Request); err != nil {
		return nil, err
	}
	if req.GetAnswers() != 0 {
		order, _, err = h.requests.Order(ctx, caller, order.Request)
		if err != nil {
			return nil, err
		}
	}
	if table := order.Request.GetAction().GetTable(); table != nil {
		return previewPlain(ctx, table)
	}
	action, err := games.Open(order.Request.GetAction())
	if err != nil {
		return nil, err
	}
	options := action.TakeOptions()
	caller.Language, err = rpc.Language(ctx, withOptions{options})
	if err != nil {
		return nil, fault.Under(action.Path, err)
	}
	if err := actions.Normalize(order.Request, action, options); err != nil {
		return nil, h.wordRefusal(err, options, caller.Language)
	}
	preview, err := h.actions.Preview(ctx, caller, order, !req.GetWithoutAdvice())
	return preview, h.wordRefusal(err, options, caller.Language)
}

func previewPlain(ctx context.Context, action *campaignv1.TableAction) (*campaignv1.PreviewEntryResponse, error) {
	if err := validation.Check(action); err != nil || action.GetRollDice() == nil {
		return &campaignv1.PreviewEntryResponse{}, fault.Under("action.table", err)
	}
	odds, err := notation.OddsOf(ctx, action.GetRollDice())
	table := &campaignv1.TableOdds{Call: &campaignv1.TableOdds_RollDice{RollDice: odds}}
	return &campaignv1.PreviewEntryResponse{Odds: &campaignv1.Odds{Game: &campaignv1.Odds_Table{Table: table}}}, err
}
