package actions

import (
	"context"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// play calls the rule service, and adds its answer to the draft.
func (a *attempt) play(ctx context.Context) error {
	result, refusal := a.call(ctx, a.caller.Language)
	if refusal != nil && !a.drewSecretDice(refusal) {
		return games.MoveFields(refusal, func(field string) string { return fault.Path(a.action.Path, field) })
	}
	if err := a.keepRules(ctx, games.Report(result).GetPackDigest()); err != nil {
		return err
	}
	if refusal != nil {
		a.recordGameRefusal(ctx, refusal)
		return nil
	}
	a.recordResult(result)
	a.draft.IfTooLarge = func() {
		tooLarge := a.Limits.EntryTooLarge()
		a.recordRefusal(string(tooLarge.Reason), func(lang texts.Language) string { return a.Texts.WordCause(lang, tooLarge.Causes[0]) })
	}
	return nil
}

func (a *attempt) call(ctx context.Context, lang texts.Language) (*campaignv1.Result, error) {
	return a.Games.Play(ctx, a.action, a.rules(), chain.Seed(a.draft.Body), lang)
}

func (a *attempt) rules() *campaignv1.TableRules {
	return games.RulesOf(a.caller.Campaign, a.action.Game)
}

// drewSecretDice tells whether a refusal depends on the secret, which must then never be used again.
func (a *attempt) drewSecretDice(err error) bool {
	return err != nil && a.action.UsesSeed() && statuses.Info(err).GetMetadata()[game.DiceDrawnKey] != ""
}

// recordResult adds a result to the draft, with the sheets that it changes.
func (a *attempt) recordResult(result *campaignv1.Result) {
	a.draft.Body.Result = result
	a.draft.Follows = a.draft.Body.GetFollows()
	for i, placed := range a.placed {
		state := placed.slot.After(placed.GetState(), result)
		if proto.Equal(state, placed.GetState()) {
			continue
		}
		sheet := proto.CloneOf(placed.Sheet)
		sheet.State = state
		sheet.Version++
		a.draft.Sheets = append(a.draft.Sheets, sheet)

		use := a.draft.Body.GetSheets()[i]
		use.Version = sheet.GetVersion()
		use.Changed = true
	}
}

// recordGameRefusal gets a refusal's other wording by asking again, since the same seed gives the same refusal.
func (a *attempt) recordGameRefusal(ctx context.Context, refusal error) {
	a.recordRefusal(statuses.Info(refusal).GetReason(), func(lang texts.Language) string {
		if lang != a.caller.Language {
			if _, again := a.call(ctx, lang); a.drewSecretDice(again) {
				return status.Convert(again).Message()
			}
		}
		return status.Convert(refusal).Message()
	})
}

// recordRefusal takes back what [attempt.recordResult] added, if anything: a refusal
// changes no sheet, and leaves open the entry that the action would have followed up.
func (a *attempt) recordRefusal(reason string, word func(texts.Language) string) {
	a.draft.Body.Result = nil
	a.draft.Follows = 0
	a.draft.Sheets = nil
	for i, use := range a.draft.Body.GetSheets() {
		use.Version = a.placed[i].GetVersion()
		use.Changed = false
	}
	message := game.NameOf(explain.Name{English: word(texts.English), French: word(texts.French)})
	a.draft.Body.Refusal = &campaignv1.Refusal{Reason: reason, Message: message}
}
