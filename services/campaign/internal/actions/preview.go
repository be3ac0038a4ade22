package actions

import (
	"cmp"
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// Preview returns the odds and the advice on an order, as the caller may see them. It refuses what [Service.Play] would
// before the roll. Advice that the game cannot give is left out, and so are the odds of a follow-up that is still to be chosen.
func (s *Service) Preview(
	ctx context.Context, caller *rights.Caller, order Order, withAdvice bool,
) (*campaignv1.PreviewEntryResponse, error) {
	a, err := s.begin(caller, order)
	if err != nil {
		return nil, err
	}
	if err := a.prepare(ctx); err != nil {
		return nil, err
	}
	odds, oddsErr := a.ask(ctx, a.action.Options.GetOdds())
	if oddsErr != nil && a.action.FollowUp == nil {
		return nil, oddsErr
	}
	var advice proto.Message
	var adviceErr error
	if withAdvice {
		advice, adviceErr = a.ask(ctx, a.action.Options.GetAdvice())
	}
	if odds == nil && advice == nil && cmp.Or(adviceErr, oddsErr) != nil {
		return nil, cmp.Or(adviceErr, oddsErr)
	}
	preview := &campaignv1.PreviewEntryResponse{}
	view := redact.New(caller, a.entry, a.before)
	if odds != nil {
		preview.Odds = &campaignv1.Odds{}
		a.action.Put(preview.GetOdds(), view.Answer(odds))
	}
	if advice != nil {
		preview.Advice = &campaignv1.Advice{}
		a.action.Put(preview.GetAdvice(), view.Answer(advice))
	}
	return preview, nil
}

// ask makes another call of the game with the action's situation. It returns nil if method is empty.
func (a *attempt) ask(ctx context.Context, method string) (proto.Message, error) {
	if method == "" {
		return nil, nil
	}
	answer, err := a.Games.Ask(ctx, a.filled, method, a.rules(), a.caller.Language)
	if err != nil {
		return nil, a.showRefusal(err)
	}
	return answer, nil
}

// WithSheets returns an order's action with the sheets of its request as links in it, and with the roller's place left free.
func (s *Service) WithSheets(ctx context.Context, caller *rights.Caller, order Order) (*campaignv1.Action, error) {
	a, err := s.begin(caller, order)
	if err != nil {
		return nil, err
	}
	if err := a.prepare(ctx); err != nil {
		return nil, err
	}
	if slot := a.slotOf(order.Roller); slot != nil {
		a.action.Clear(slot)
	}
	return a.entry.GetAction(), nil
}

// rehearsalSecret is fixed, so that a rehearsal always gives the same answer and reading draws no random number.
const rehearsalSecret = "rehearsal"

// Rehearse makes an order's call with dice that count for nothing, and returns how many dice its actor
// rolls, or nil if the game does not say.
func (s *Service) Rehearse(ctx context.Context, caller *rights.Caller, order Order) (pool *int32, err error) {
	a, err := s.begin(caller, order)
	if err != nil {
		return nil, err
	}
	if err := a.prepare(ctx); err != nil {
		return nil, err
	}
	a.entry.Secret = rehearsalSecret
	result, err := a.call(ctx, caller.Language)
	if err != nil {
		return nil, a.showRefusal(err)
	}
	return firstThrow(games.Report(result), contract.OpenTexts(a.action.Request())), nil
}

// firstThrow returns the size of a report's first throw if that is the actor's pool. A later one may depend on the dice before it.
func firstThrow(report *commonv1.Report, open *commonv1.OpenTexts) *int32 {
	dice := report.GetRoll().GetDice()
	if len(dice) == 0 || !slices.Contains(open.GetPoolPurposes(), dice[0].GetPurpose()) {
		return nil
	}
	for _, step := range report.GetSteps() {
		for _, arg := range step.GetArgs() {
			if arg.GetName() == "dice" && arg.GetNumber() > 0 && slices.Contains(open.GetThrowSteps(), step.GetKey()) {
				return new(arg.GetNumber())
			}
		}
	}
	return nil
}
