package actions

import (
	"context"

	"google.golang.org/grpc/status"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
)

// play calls the rule service, and drafts the entry of its answer.
func (a *attempt) play(ctx context.Context) error {
	result, refusal := a.call(ctx, a.caller.Language)
	if refusal != nil && !a.drewSecretDice(refusal) {
		return a.showRefusal(refusal)
	}
	if err := a.keepRules(ctx, games.Report(result).GetPackDigest()); err != nil {
		return err
	}
	if refusal != nil {
		a.recordGameRefusal(ctx, refusal)
		return nil
	}
	after, err := ruling.Settle(a.before, result)
	if err != nil { // The secret is spent, so this is logged like any refusal after the roll.
		a.recordFault(ctx, fault.New(fault.ForbiddenByCampaign, "action.two_states"))
		return nil //nolint:nilerr // The entry records it.
	}
	a.recordResult(ctx, result, after)
	a.draft.IfTooLarge = func() { a.recordFault(ctx, a.Limits.EntryTooLarge()) }
	return nil
}

func (a *attempt) call(ctx context.Context, lang texts.Language) (*campaignv1.Result, error) {
	return a.Games.Play(ctx, a.filled, a.rules(), chain.Seed(a.entry), lang)
}

func (a *attempt) rules() *campaignv1.TableRules {
	return games.RulesOf(a.caller.Campaign, a.action.Game)
}

// showRefusal returns a game's refusal as the caller may see it, with its fields in their place in the campaign's request.
func (a *attempt) showRefusal(refusal error) error {
	refusal = games.MoveFields(refusal, func(field string) string { return fault.Path(a.action.Path, field) })
	var hidden []string
	for _, place := range links.Places(a.filled.Request(), a.action.Path) {
		if sheet := a.before[place.ID()]; sheet != nil && !a.caller.MayUse(sheet) {
			hidden = append(hidden, place.Path)
		}
	}
	if a.entry.GetThresholdHidden() && !a.caller.IsGM() {
		_, path := a.action.Situation()
		hidden = append(hidden, path)
	}
	if a.action.FollowUp != nil && len(hidden) > 0 {
		hidden = append(hidden, a.action.FollowUp.Path)
	}
	return redact.Refusal(refusal, contract.OpenTexts(a.action.Request()), hidden)
}

// drewSecretDice tells whether a refusal depends on the secret, which must then never be used again.
func (a *attempt) drewSecretDice(err error) bool {
	return err != nil && a.action.UsesSeed() && statuses.Info(err).GetMetadata()[game.DiceDrawnKey] != ""
}

// recordResult drafts a result, with the sheets that it changes.
func (a *attempt) recordResult(ctx context.Context, result *campaignv1.Result, after links.Sheets) {
	a.entry.Result = links.Collapse(result)
	a.draft.Follows = a.entry.GetFollows()
	for _, use := range a.entry.GetSheets() {
		sheet := after[use.GetSheetId()]
		if sheet == a.before[use.GetSheetId()] {
			continue
		}
		if a.action.Options.GetRestores() && use.GetRole() == actor {
			sheet.RevisedIn = a.caller.Head.Sequence + 1
		}
		use.Version = sheet.GetVersion()
		use.Changed = true
		a.draft.PutSheet(a.before[use.GetSheetId()], sheet)
	}
	a.split(ctx, after)
}

// split divides the entry between the draft's body and its parts.
func (a *attempt) split(ctx context.Context, after links.Sheets) {
	body := ruling.Body(a.entry, a.before)
	a.Games.Reword(ctx, body, a.caller.Language)
	if refusal := body.GetRefusal(); refusal != nil && refusal.GetMessage() == nil {
		refusal.Message = game.NameOf(a.inBothLanguages(explain.Say(redact.WithheldRefusal)))
	}
	a.draft.Whole = a.entry
	a.draft.Body = body
	a.draft.Parts = ruling.Parts(a.entry, body, a.before, after)
	a.draft.Used = []links.Sheets{a.before, after}
}

func (a *attempt) inBothLanguages(phrase explain.Phrase) explain.Name {
	return explain.Name{English: a.Texts.Word(texts.English, phrase), French: a.Texts.Word(texts.French, phrase)}
}

// recordGameRefusal gets a refusal's other wording by asking again, since the same seed gives the same refusal.
func (a *attempt) recordGameRefusal(ctx context.Context, refusal error) {
	word := func(lang texts.Language) string {
		if lang != a.caller.Language {
			if _, again := a.call(ctx, lang); a.drewSecretDice(again) {
				return status.Convert(again).Message()
			}
		}
		return status.Convert(refusal).Message()
	}
	a.recordRefusal(ctx, statuses.Info(refusal).GetReason(), explain.Name{English: word(texts.English), French: word(texts.French)})
}

func (a *attempt) recordFault(ctx context.Context, refusal *fault.Error) {
	a.recordRefusal(ctx, string(refusal.Reason), a.inBothLanguages(refusal.Causes[0].Phrase))
}

// recordRefusal takes back what [attempt.recordResult] drafted, if anything: a refusal
// changes no sheet, and leaves open the entry that the action would have followed up.
func (a *attempt) recordRefusal(ctx context.Context, reason string, message explain.Name) {
	a.entry.Result = nil
	a.draft.Follows = 0
	a.draft.Sheets = nil
	a.draft.Links = nil
	for _, use := range a.entry.GetSheets() {
		use.Version = a.before[use.GetSheetId()].GetVersion()
		use.Changed = false
	}
	a.entry.Refusal = &campaignv1.Refusal{Reason: reason, Message: game.NameOf(message)}
	a.split(ctx, a.before)
}
