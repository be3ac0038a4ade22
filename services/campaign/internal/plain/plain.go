// Package plain drafts the actions that belong to no game: plain dice, notes, and the starts of sessions.
package plain

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/notation"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/sheets"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const path = "action.table"

// Service drafts plain actions.
type Service struct {
	Store  *store.Store
	Sheets *sheets.Service
}

// Play drafts the entry of a request whose action is the table's. Its sheets only say whose action it is.
func (s *Service) Play(ctx context.Context, caller *rights.Caller, req *campaignv1.CreateEntryRequest) (*journal.Draft, error) {
	if err := validation.Check(req.GetAction().GetTable()); err != nil {
		return nil, fault.Under(path, err)
	}
	if req.GetFollows() != 0 {
		return nil, fault.Invalid("follows", "follow.not_a_follow_up")
	}
	draft := &journal.Draft{Visibility: cmp.Or(req.GetVisibility(), journal.Public), Body: &campaignv1.Entry{
		Action: proto.CloneOf(req.GetAction()), Nonce: req.GetNonce(), Language: caller.Language.String(),
		Label: strings.TrimSpace(req.GetLabel()), Character: strings.TrimSpace(req.GetCharacter()),
	}}
	if draft.Visibility == journal.Private {
		draft.ReaderID = caller.Member.GetId()
	}
	if err := s.nameSheets(ctx, caller, req.GetSheets(), draft.Body); err != nil {
		return nil, err
	}
	result, err := s.answer(ctx, caller, draft)
	if err != nil {
		return nil, err
	}
	draft.Body.Result = &campaignv1.Result{Game: &campaignv1.Result_Table{Table: result}}
	return draft, journal.CheckCommitment(caller, req.GetExpectedCommitment())
}

func (s *Service) nameSheets(ctx context.Context, caller *rights.Caller, named []*campaignv1.SheetReference, body *campaignv1.Entry) error {
	for i, reference := range named {
		field := fault.Item("sheets", i) + ".sheetId"
		sheet, err := s.Sheets.Get(ctx, caller, field, reference.GetSheetId())
		if err != nil {
			return err
		}
		if slices.ContainsFunc(body.GetSheets(), func(use *campaignv1.SheetUse) bool { return use.GetSheetId() == sheet.GetId() }) {
			return fault.Invalid(field, "field.given_twice")
		}
		body.Sheets = append(body.Sheets, &campaignv1.SheetUse{SheetId: sheet.GetId(), Name: sheet.GetName(), Version: sheet.GetVersion()})
		body.Character = cmp.Or(body.GetCharacter(), sheet.GetName())
	}
	return nil
}

func (s *Service) answer(ctx context.Context, caller *rights.Caller, draft *journal.Draft) (*campaignv1.TableResult, error) {
	switch call := draft.Body.GetAction().GetTable().GetCall().(type) {
	case *campaignv1.TableAction_RollDice:
		rolled, err := rollDice(caller, call.RollDice, draft.Body)
		return &campaignv1.TableResult{Call: &campaignv1.TableResult_RollDice{RollDice: rolled}}, err
	case *campaignv1.TableAction_Note:
		return &campaignv1.TableResult{Call: &campaignv1.TableResult_Note{Note: &campaignv1.NoteWritten{}}}, cleanNote(call.Note)
	case *campaignv1.TableAction_StartSession:
		started, err := s.startSession(ctx, caller, call.StartSession, draft)
		return &campaignv1.TableResult{Call: &campaignv1.TableResult_StartSession{StartSession: started}}, err
	default:
		return nil, fault.Invalid(path, "field.one_required")
	}
}

// rollDice has no refusal that depends on the secret, so none needs an entry.
func rollDice(caller *rights.Caller, request *campaignv1.RollDice, body *campaignv1.Entry) (_ *campaignv1.DiceRolled, err error) {
	body.TableDice = request.GetDice() != nil
	switch {
	case !body.GetTableDice():
		body.Secret, err = journal.SecretForDice(caller)
		if err != nil {
			return nil, err
		}
	case request.GetDice().Seed != nil:
		return nil, fault.Invalid(notation.Path+".dice.seed", "action.own_seed")
	case !caller.Campaign.GetTableDiceAllowed():
		return nil, fault.At(fault.ForbiddenByCampaign, notation.Path+".dice", "action.no_table_dice")
	}
	return notation.Answer(request, chain.Seed(body))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func cleanNote(note *campaignv1.Note) error {
	note.Text = strings.TrimSpace(lineEnds.Replace(strings.TrimPrefix(note.GetText(), "\ufeff")))
	if note.GetText() == "" {
		return fault.Invalid(path+".note.text", "field.empty")
	}
	return nil
}

func (s *Service) startSession(
	ctx context.Context, caller *rights.Caller, request *campaignv1.StartSession, draft *journal.Draft,
) (*campaignv1.SessionStarted, error) {
	if err := caller.RequireGM(path + ".startSession"); err != nil {
		return nil, err
	}
	if draft.Visibility != journal.Public {
		return nil, fault.Invalid("visibility", "session.is_public")
	}
	latest, err := s.Store.Sessions(ctx, caller.Campaign.GetId(), math.MaxInt32, 1)
	if err != nil {
		return nil, err
	}
	request.Title = strings.TrimSpace(request.GetTitle())
	draft.Session = &campaignv1.Session{
		Number: 1, Title: request.GetTitle(), StartTime: timestamppb.New(time.Now().Truncate(time.Millisecond)),
	}
	if len(latest) > 0 {
		draft.Session.Number = latest[0].GetNumber() + 1
	}
	return &campaignv1.SessionStarted{Number: draft.Session.GetNumber()}, nil
}
