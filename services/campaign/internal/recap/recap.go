// Package recap tells a session as Markdown. It reads entries only as package view shows them.
// Of a sheet that its reader may not read, it tells only what the game declares open.
package recap

import (
	"cmp"
	"context"
	"strings"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
	"github.com/paravent-rpg/paravent/services/campaign/internal/view"
)

const (
	// A part of a recap ends at the first of these bounds.
	entriesPerPart = 5000
	bytesPerPart   = 512 << 10

	entriesPerRead = 200
)

// Service writes recaps.
type Service struct {
	Store *store.Store
	Log   *journal.Log
	View  *view.Service
	Games *games.Client
	Texts *texts.Catalog
}

// Write returns the part of a session's recap that follows the entry numbered from, or its
// first part for 0. It also returns the next part's from, or 0 if this is the last.
func (s *Service) Write(
	ctx context.Context, reader *rights.Caller, session *campaignv1.Session, from int32,
) (markdown string, next int32, err error) {
	p := &part{Service: s, reader: reader, last: max(from, session.GetFirstSequence()-1)}
	if from == 0 {
		p.writeTitle(session)
	}
	if err := p.writeEntries(ctx, min(p.last+entriesPerPart, session.GetLastSequence())); err != nil {
		return "", 0, err
	}
	if p.last < session.GetLastSequence() {
		next = p.last
	} else if from == 0 && p.told == 0 {
		p.paragraph(p.word(explain.Say("recap.empty")))
	}
	if err := p.writeCast(ctx, next == 0); err != nil {
		return "", 0, err
	}
	p.writeFolded()
	return p.String(), next, nil
}

// part is one part of a recap, as it is being written.
type part struct {
	*Service
	document

	reader *rights.Caller
	last   int32 // the last entry that was read
	cast   []*campaignv1.SheetUse

	told, turnKeeping, undone int // entries
}

// word returns a phrase in the reader's language, escaped.
func (p *part) word(phrase explain.Phrase) string {
	return escape(p.Texts.Word(p.reader.Language, phrase))
}

func (p *part) writeTitle(session *campaignv1.Session) {
	campaign := p.reader.Campaign.GetName()
	date := session.GetStartTime().AsTime().Format(time.DateOnly)
	if session.GetNumber() == 0 {
		p.paragraph("# " + escape(campaign))
		p.paragraph(date)
		return
	}
	p.paragraph("# " + p.word(view.SessionName(session.GetNumber(), session.GetTitle())))
	p.paragraph(escape(campaign + ", " + date))
}

func (p *part) writeEntries(ctx context.Context, end int32) error {
	for p.last < end {
		entries, err := p.Log.Entries(ctx, p.reader.Campaign.GetId(), p.last, min(entriesPerRead, end-p.last))
		if err := cmp.Or(err, ctx.Err()); err != nil || len(entries) == 0 {
			return err
		}
		for _, entry := range entries {
			if p.Len() >= bytesPerPart {
				return nil
			}
			shown, err := p.View.Unfilled(ctx, p.reader, entry)
			if err != nil {
				return err
			}
			p.writeEntry(shown)
			p.last = entry.Sequence
		}
	}
	return nil
}

// writeEntry tells what happened in the story. Hidden entries, refusals and edits are no part of it.
func (p *part) writeEntry(entry *campaignv1.Entry) {
	kind := entry.GetKind()
	isRoll := kind == campaignv1.EntryKind_ENTRY_KIND_ACTION || kind == campaignv1.EntryKind_ENTRY_KIND_DICE
	switch {
	case entry.GetHidden() || entry.GetRefusal() != nil:
	case entry.GetUndoneBy() != 0:
		p.undone++
	case kind == campaignv1.EntryKind_ENTRY_KIND_TURN_KEEPING:
		p.turnKeeping++
		p.addToCast(entry)
	case kind == campaignv1.EntryKind_ENTRY_KIND_NOTE:
		p.told++
		p.writeNote(entry)
	case isRoll || entry.GetChange().GetRollRequested() != nil:
		p.told++
		p.item(escape(entry.GetSummary()) + p.privacyMark(entry))
		p.addToCast(entry)
	}
}

func (p *part) writeNote(entry *campaignv1.Entry) {
	who := cmp.Or(entry.GetCharacter(), entry.GetActor().GetName())
	if entry.GetLabel() != "" {
		who += " (" + entry.GetLabel() + ")"
	}
	lines := game.Map(strings.Split(entry.GetAction().GetTable().GetNote().GetText(), "\n"), escape)
	p.quote(append([]string{"**" + escape(who) + "**" + p.privacyMark(entry)}, lines...))
}

// privacyMark warns whoever is about to paste the recap that the table has not read an entry.
func (p *part) privacyMark(entry *campaignv1.Entry) string {
	if entry.GetVisibility() == journal.Public || entry.GetRevealedBy() != 0 {
		return ""
	}
	return " *(" + p.word(explain.Say("recap.not_public")) + ")*"
}

func (p *part) writeFolded() {
	turns := explain.Int("turns", p.turnKeeping)
	undone := explain.Int("undone", p.undone)
	switch {
	case p.turnKeeping > 0 && p.undone > 0:
		p.paragraph("*" + p.word(explain.Say("recap.folded_both", turns, undone)) + "*")
	case p.turnKeeping > 0:
		p.paragraph("*" + p.word(explain.Say("recap.folded_turns", turns)) + "*")
	case p.undone > 0:
		p.paragraph("*" + p.word(explain.Say("recap.folded_undone", undone)) + "*")
	}
}

// Onlooker returns a reader of the caller's campaign who may read only what every member may.
func Onlooker(caller *rights.Caller) *rights.Caller {
	table := *caller.Table
	table.Member = &campaignv1.Member{Id: "onlooker", Role: campaignv1.Role_ROLE_PLAYER} // No member has this id.
	return &rights.Caller{Table: &table, Author: caller.Author, Language: caller.Language}
}
