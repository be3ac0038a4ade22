package campaign

import (
	"cmp"
	"context"
	"sync"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// logged is an entry of a log. The readers of a feed share it, and each view of it.
type logged struct {
	*store.Entry

	header *campaignv1.Header
	body   func() (*campaignv1.Entry, error) // shared: not to be changed

	mu    sync.Mutex
	views map[viewpoint]*campaignv1.Entry
}

// viewpoint is all that makes two readers see an entry differently.
type viewpoint struct {
	language           texts.Language
	hidden, withRecord bool
}

func open(row *store.Entry) (*logged, error) {
	header, err := chain.Header(row.Record)
	body := sync.OnceValues(func() (*campaignv1.Entry, error) { return chain.Body(row.Record) })
	return &logged{Entry: row, header: header, body: body}, err
}

func readLog(ctx context.Context, db *store.Store, campaignID string, after, limit int32) ([]*logged, error) {
	rows, err := db.Entries(ctx, campaignID, after, limit)
	entries := make([]*logged, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		entries[i], err = open(rows[i])
	}
	return entries, err
}

// Size implements feed.Item.
func (e *logged) Size() int { return len(e.Record.GetBody()) }

// isOpen tells whether every member may read the body.
func (e *logged) isOpen() bool { return e.header.GetVisibility() == public || e.RevealedBy != 0 }

// record returns the stored bytes, without the body if that is hidden.
func (e *logged) record(hidden bool) *campaignv1.Record {
	if hidden {
		return &campaignv1.Record{Header: e.Record.GetHeader(), Hash: e.Record.GetHash()}
	}
	return e.Record
}

// view returns an entry as it looks from a seat. Every entry in a reply or a feed comes from here.
func (s *server) view(ctx context.Context, at *seat, e *logged, withRecord bool) (*campaignv1.Entry, error) {
	from := viewpoint{language: at.language, hidden: !at.mayRead(e), withRecord: withRecord}
	e.mu.Lock()
	defer e.mu.Unlock()
	if view := e.views[from]; view != nil {
		return view, nil
	}
	view := &campaignv1.Entry{Hidden: true}
	if !from.hidden {
		body, err := e.body()
		if err != nil {
			return nil, err
		}
		view = proto.CloneOf(body)
		s.games.Reword(ctx, view, from.language)
	}
	view.Sequence, view.Visibility, view.RevealedBy = e.Sequence, e.header.GetVisibility(), e.RevealedBy
	view.Header, view.Hash = e.header, e.Record.GetHash()
	view.Summary = s.summarize(view, from.language)
	if withRecord {
		view.Record = e.record(from.hidden)
	}
	if e.views == nil {
		e.views = map[viewpoint]*campaignv1.Entry{}
	}
	e.views[from] = view
	return view, nil
}

func (s *server) summarize(e *campaignv1.Entry, lang texts.Language) string {
	switch {
	case e.GetHidden():
		return s.texts.Word(lang, explain.Say("entry.hidden"))
	case e.GetAction() == nil:
		return s.texts.Word(lang, describeChange(e))
	}
	outcome := games.Report(e.GetResult()).GetSummary()
	if e.GetRefusal() != nil {
		outcome = s.texts.Word(lang, explain.Say("entry.refused", why(e.GetRefusal())))
	} else if e.GetTableDice() {
		outcome = s.texts.Word(lang, explain.Say("entry.table_dice", explain.Text("outcome", outcome)))
	}
	who, what := explain.Text("who", cmp.Or(e.GetCharacter(), e.GetActor().GetName())), explain.Text("outcome", outcome)
	if e.GetLabel() == "" {
		return s.texts.Word(lang, explain.Say("entry.action", who, what))
	}
	return s.texts.Word(lang, explain.Say("entry.labelled_action", who, explain.Text("label", e.GetLabel()), what))
}

func why(refusal *campaignv1.Refusal) explain.Arg {
	return explain.Named("why", game.Name(refusal.GetMessage(), refusal.GetReason()))
}

func describeChange(e *campaignv1.Entry) explain.Phrase {
	who := explain.Text("who", e.GetActor().GetName())
	if e.GetAuthor() == campaignv1.Author_AUTHOR_OPERATOR {
		who = explain.Term("who", "operator")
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
		game, pack := explain.Term("game", "game."+games.Name(change.RulesSet.GetGame())), explain.Text("pack", change.RulesSet.GetPack())
		if proto.Size(change.RulesSet.GetHouseRules()) > 0 {
			return explain.Say("change.house_rules_set", who, game, pack)
		}
		return explain.Say("change.rules_set", who, game, pack)
	case *campaignv1.Change_MemberCreated:
		return explain.Say("change.member_created", who, name(change.MemberCreated))
	case *campaignv1.Change_TokenReplaced:
		return explain.Say("change.token_replaced", who, name(change.TokenReplaced))
	case *campaignv1.Change_MemberDeleted:
		return explain.Say("change.member_deleted", who, name(change.MemberDeleted))
	case *campaignv1.Change_SheetCreated:
		return explain.Say("change.sheet_created", who, name(change.SheetCreated))
	case *campaignv1.Change_SheetUpdated:
		return explain.Say("change.sheet_updated", who, name(change.SheetUpdated))
	case *campaignv1.Change_SheetDeleted:
		return explain.Say("change.sheet_deleted", who, name(change.SheetDeleted))
	case *campaignv1.Change_EntryRevealed:
		return explain.Say("change.entry_revealed", who, explain.Int("sequence", int(change.EntryRevealed)))
	default: // by a replica of a later release
		return explain.Say("change.other", who)
	}
}
