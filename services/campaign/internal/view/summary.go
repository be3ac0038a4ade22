package view

import (
	"cmp"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/delta"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
)

func (s *Service) summarize(e *campaignv1.Entry, lang texts.Language) string {
	switch {
	case e.GetHidden():
		return s.texts.Word(lang, explain.Say("entry.hidden"))
	case e.GetAction() == nil:
		return s.texts.Word(lang, describeChange(e))
	}
	if phrase, ok := describeWords(e); ok {
		return s.texts.Word(lang, phrase)
	}
	outcome := games.Report(e.GetResult()).GetSummary()
	if e.GetRefusal() != nil {
		outcome = s.texts.Word(lang, explain.Say("entry.refused", why(e.GetRefusal())))
	} else if e.GetTableDice() {
		outcome = s.texts.Word(lang, explain.Say("entry.table_dice", explain.Text("outcome", outcome)))
	}
	who := explain.Text("who", cmp.Or(e.GetCharacter(), e.GetActor().GetName()))
	what := explain.Text("outcome", outcome)
	gameNamesThem := startsWithName(outcome, who.Text) || marksDamageOn(e, outcome, who.Text)
	switch {
	case gameNamesThem && e.GetLabel() == "":
		return outcome
	case gameNamesThem:
		return s.texts.Word(lang, explain.Say("entry.action", explain.Text("who", e.GetLabel()), what))
	case e.GetLabel() == "":
		return s.texts.Word(lang, explain.Say("entry.action", who, what))
	default:
		return s.texts.Word(lang, explain.Say("entry.labelled_action", who, explain.Text("label", e.GetLabel()), what))
	}
}

func startsWithName(text, name string) bool {
	rest, found := strings.CutPrefix(text, name)
	return found && strings.IndexAny(rest, " :\u00a0") == 0
}

// marksDamageOn tells whether an outcome names someone as the one whose damage is marked.
func marksDamageOn(e *campaignv1.Entry, outcome, name string) bool {
	if name != e.GetCharacter() || !strings.Contains(outcome, " "+name) {
		return false
	}
	action, err := games.Open(e.GetAction())
	return err == nil && action.Options.GetMarksDamage()
}

// mostEditsInSummary keeps the summary of an edit to a line.
const mostEditsInSummary = 4

func describeEdit(who explain.Arg, sheet *campaignv1.Sheet, edits []*campaignv1.Edit) explain.Phrase {
	name := explain.Text("name", sheet.GetName())
	if len(edits) == 0 {
		return explain.Say("change.sheet_updated", who, name)
	}
	listed := game.Map(edits[:min(len(edits), mostEditsInSummary)], delta.Text)
	if len(edits) > mostEditsInSummary {
		listed = append(listed, "…")
	}
	return explain.Say("change.sheet_edited", who, name, explain.Text("edits", strings.Join(listed, ", ")))
}

func describeRequest(who explain.Arg, request *campaignv1.RollRequest) explain.Phrase {
	names := explain.Text("names", strings.Join(game.Map(request.GetRolls(), (*campaignv1.RequestedRoll).GetName), ", "))
	if request.GetLabel() == "" {
		return explain.Say("change.roll_requested", who, names)
	}
	return explain.Say("change.labelled_roll_requested", who, names, explain.Text("label", request.GetLabel()))
}

// LoggedRefusal returns the error that an entry records, or nil if it shows none.
func LoggedRefusal(e *campaignv1.Entry) error {
	refusal := e.GetRefusal()
	if refusal == nil {
		return nil
	}
	sequence := int(e.GetSequence())
	return fault.New(fault.Reason(refusal.GetReason()), "action.refusal_logged", why(refusal), explain.Int("sequence", sequence)).
		With(journal.SequenceKey, strconv.Itoa(sequence))
}

func why(refusal *campaignv1.Refusal) explain.Arg {
	return explain.Named("why", game.Name(refusal.GetMessage(), refusal.GetReason()))
}

func describeChange(e *campaignv1.Entry) explain.Phrase {
	who := explain.Text("who", e.GetActor().GetName())
	if e.GetAuthor() == campaignv1.Author_AUTHOR_OPERATOR {
		who = explain.Term("who", "operator")
	} else if e.GetAuthor() == campaignv1.Author_AUTHOR_KEY {
		who = explain.Term("who", "platform")
	}
	name := func(thing interface{ GetName() string }) explain.Arg { return explain.Text("name", thing.GetName()) }
	switch change := e.GetChange().GetKind().(type) {
	case *campaignv1.Change_CampaignCreated:
		return explain.Say("change.campaign_created", who, name(change.CampaignCreated))
	case *campaignv1.Change_CampaignUpdated:
		if change.CampaignUpdated.GetTableDiceAllowed() {
			return explain.Say("change.campaign_with_table_dice", who, name(change.CampaignUpdated))
		}
		return explain.Say("change.campaign_without_table_dice", who, name(change.CampaignUpdated))
	case *campaignv1.Change_RulesSet:
		game := explain.Term("game", "game."+games.Name(change.RulesSet.GetGame()))
		pack := explain.Text("pack", change.RulesSet.GetPack())
		if proto.Size(change.RulesSet.GetHouseRules()) > 0 {
			return explain.Say("change.house_rules_set", who, game, pack)
		}
		return explain.Say("change.rules_set", who, game, pack)
	case *campaignv1.Change_MemberCreated:
		return explain.Say("change.member_created", who, name(change.MemberCreated))
	case *campaignv1.Change_MemberRenamed:
		old := explain.Text("old", change.MemberRenamed.GetOldName())
		return explain.Say("change.member_renamed", who, old, name(change.MemberRenamed.GetMember()))
	case *campaignv1.Change_TokenReplaced:
		if e.GetAuthor() == campaignv1.Author_AUTHOR_SERVER {
			return explain.Say("change.creation_repeated", name(change.TokenReplaced))
		}
		return explain.Say("change.token_replaced", who, name(change.TokenReplaced))
	case *campaignv1.Change_MemberDeleted:
		return explain.Say("change.member_deleted", who, name(change.MemberDeleted))
	case *campaignv1.Change_SheetCreated:
		return explain.Say("change.sheet_created", who, name(change.SheetCreated))
	case *campaignv1.Change_SheetUpdated:
		return describeEdit(who, change.SheetUpdated, e.GetEdits())
	case *campaignv1.Change_SheetDeleted:
		return explain.Say("change.sheet_deleted", who, name(change.SheetDeleted))
	case *campaignv1.Change_EntryRevealed:
		return explain.Say("change.entry_revealed", who, explain.Int("sequence", int(change.EntryRevealed)))
	case *campaignv1.Change_EntriesUndone:
		sequences := change.EntriesUndone.GetSequences()
		listed := game.Map(sequences, func(sequence int32) string { return strconv.Itoa(int(sequence)) })
		return explain.Say("change.entries_undone", who,
			explain.Int("count", len(sequences)), explain.Text("sequences", strings.Join(listed, ", ")))
	case *campaignv1.Change_RollRequested:
		return describeRequest(who, change.RollRequested)
	case *campaignv1.Change_RollRequestWithdrawn:
		return explain.Say("change.roll_request_withdrawn", who, explain.Int("sequence", int(change.RollRequestWithdrawn)))
	case *campaignv1.Change_SecretRetired:
		return explain.Say("change.secret_retired")
	default: // by a replica of a later release
		return explain.Say("change.other", who)
	}
}
