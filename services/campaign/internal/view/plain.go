package view

import (
	"cmp"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// describeWords sums up a note or the start of a session, which have no report. It is not ok for any other entry.
func describeWords(e *campaignv1.Entry) (phrase explain.Phrase, ok bool) {
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	who := explain.Text("who", cmp.Or(e.GetCharacter(), e.GetActor().GetName()))
	switch call := e.GetAction().GetTable().GetCall().(type) {
	case *campaignv1.TableAction_Note:
		text := explain.Text("outcome", oneLine(call.Note.GetText()))
		if e.GetLabel() == "" {
			return explain.Say("entry.action", who, text), true
		}
		return explain.Say("entry.labelled_action", who, explain.Text("label", e.GetLabel()), text), true
	case *campaignv1.TableAction_StartSession:
		number := explain.Int("number", int(e.GetResult().GetTable().GetStartSession().GetNumber()))
		if call.StartSession.GetTitle() == "" {
			return explain.Say("session.untitled", number), true
		}
		return explain.Say("session.titled", number, explain.Text("title", oneLine(call.StartSession.GetTitle()))), true
	default:
		return explain.Phrase{}, false
	}
}
