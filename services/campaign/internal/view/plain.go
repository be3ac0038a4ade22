package view

import (
	"cmp"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// describeWords sums up a note or the start of a session, which have no report. It is not ok for any other entry.
func describeWords(e *campaignv1.Entry) (phrase explain.Phrase, ok bool) {
	who := explain.Text("who", cmp.Or(e.GetCharacter(), e.GetActor().GetName()))
	switch call := e.GetAction().GetTable().GetCall().(type) {
	case *campaignv1.TableAction_Note:
		text := explain.Text("outcome", oneLine(call.Note.GetText()))
		if e.GetLabel() == "" {
			return explain.Say("entry.action", who, text), true
		}
		return explain.Say("entry.labelled_action", who, explain.Text("label", e.GetLabel()), text), true
	case *campaignv1.TableAction_StartSession:
		return SessionName(e.GetResult().GetTable().GetStartSession().GetNumber(), call.StartSession.GetTitle()), true
	default:
		return explain.Phrase{}, false
	}
}

// SessionName names a session by its number and its title, which may be empty.
func SessionName(number int32, title string) explain.Phrase {
	if title == "" {
		return explain.Say("session.untitled", explain.Int("number", int(number)))
	}
	return explain.Say("session.titled", explain.Int("number", int(number)), explain.Text("title", oneLine(title)))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
