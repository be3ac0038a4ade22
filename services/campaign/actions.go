package campaign

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/serve"
	"github.com/paravent-rpg/paravent/internal/statuses"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// answering is the part of an action's options that says how to answer, and not what to do.
type answering struct{ options *commonv1.Options }

// GetOptions lets serve.Language read the language.
func (a answering) GetOptions() *commonv1.Options { return a.options }

func (s *server) CreateEntry(ctx context.Context, req *campaignv1.CreateEntryRequest) (*campaignv1.CreateEntryResponse, error) {
	action, err := games.Open(req.GetAction())
	if err != nil {
		return nil, err
	}
	options := action.TakeOptions()
	lang, err := serve.Language(ctx, answering{options})
	if err != nil {
		return nil, fault.Under(action.Path, err)
	}
	entry, err := s.act(ctx, req, action, options.GetPack(), lang)
	if _, unworded := errors.AsType[*fault.Error](err); unworded && options.GetLanguage() != "" {
		err = statuses.From(err, s.texts, lang).Err() // The interceptors would not look this deep for a language.
	}
	if report := games.Report(entry.GetResult()); report != nil && options.GetBrief() {
		report.Steps = nil
	}
	return &campaignv1.CreateEntryResponse{Entry: entry}, err
}

func (s *server) act(ctx context.Context, req *campaignv1.CreateEntryRequest, action *games.Action, pack string, lang texts.Language) (*campaignv1.Entry, error) {
	switch {
	case pack != "":
		return nil, fault.Invalid(action.Path+".options.pack", "action.own_rules")
	case action.HasHouseRules():
		return nil, fault.Invalid(action.Path+".houseRules", "action.own_rules")
	case action.Dice() != nil && action.Dice().Seed != nil:
		return nil, fault.Invalid(action.Path+".dice.seed", "action.own_seed")
	case req.GetFollows() == 0:
		req.Visibility = cmp.Or(req.GetVisibility(), public)
	}
	done, err := s.write(ctx, req, func(at *seat) (*draft, error) {
		p, err := s.prepare(ctx, at, req, lang)
		if err != nil {
			return nil, err
		}
		return p.play(ctx)
	})
	if err != nil {
		return nil, err
	}
	done.at.language = lang
	entry, err := s.view(ctx, done.at, done.entry, req.GetWithRecords())
	if refusal := entry.GetRefusal(); refusal != nil {
		sequence := int(entry.GetSequence())
		return nil, fault.New(fault.Reason(refusal.GetReason()), "action.refusal_logged", why(refusal), explain.Int("sequence", sequence)).
			With(sequenceKey, strconv.Itoa(sequence))
	}
	return entry, err
}

// playing is one attempt at an action.
type playing struct {
	*server

	at       *seat
	action   *games.Action
	language texts.Language
	draft    *draft
	sheets   []placedSheet
}

// prepare makes every check that does not need the dice, and fills the action in.
func (s *server) prepare(ctx context.Context, at *seat, req *campaignv1.CreateEntryRequest, lang texts.Language) (*playing, error) {
	body := &campaignv1.Entry{
		Action: proto.CloneOf(req.GetAction()), Secret: at.Head.NextSecret, Nonce: req.GetNonce(), Language: lang.String(),
		Label: strings.TrimSpace(req.GetLabel()), Character: strings.TrimSpace(req.GetCharacter()),
		Actor: at.Member, Author: at.author,
	}
	action, err := games.Open(body.GetAction())
	if err != nil {
		return nil, err
	}
	p := &playing{server: s, at: at, action: action, language: lang, draft: &draft{visibility: req.GetVisibility(), body: body}}
	if body.TableDice = action.Dice() != nil; body.GetTableDice() && !at.Campaign.GetTableDiceAllowed() {
		return nil, fault.At(fault.ForbiddenByCampaign, action.Path+".dice", "action.no_table_dice")
	}
	if err := checkCommitment(at, req.GetExpectedCommitment()); err != nil {
		return nil, err
	}
	if err := p.fill(ctx, req); err != nil {
		return nil, err
	}
	if p.draft.visibility == private {
		p.draft.ReaderID = body.GetActor().GetId()
	}
	return p, checkSize("action", body.GetAction(), s.limits.actionBytes)
}

func checkCommitment(at *seat, expected string) error {
	expected, commitment := strings.TrimSpace(expected), chain.Hash(at.Head.NextSecret)
	if expected == "" || strings.EqualFold(expected, commitment) {
		return nil
	}
	return fault.At(fault.StaleCommitment, "expectedCommitment", "action.stale_commitment").With("commitment", commitment)
}

// play calls the rule service, and drafts what came of it.
func (p *playing) play(ctx context.Context) (*draft, error) {
	result, err := p.call(ctx, p.language)
	if err != nil && !p.sawSecretDice(err) {
		return nil, games.MoveFields(err, func(field string) string { return fault.Path(p.action.Path, field) })
	}
	if rulesErr := p.keepRules(ctx, games.Report(result).GetPackDigest()); rulesErr != nil {
		return nil, rulesErr
	}
	if err != nil {
		return p.refusedByGame(ctx, err), nil
	}
	d := p.answered(result)
	d.ifTooLarge = func() *draft {
		tooLarge := p.entryTooLarge()
		return p.refused(string(tooLarge.Reason), func(lang texts.Language) string { return p.texts.WordCause(lang, tooLarge.Causes[0]) })
	}
	return d, nil
}

func (p *playing) call(ctx context.Context, lang texts.Language) (*campaignv1.Result, error) {
	return p.games.Play(ctx, p.action, p.at.rulesFor(p.action.Game), chain.Seed(p.draft.body), lang)
}

// sawSecretDice tells a refusal that says something about the secret, which must then never be used again.
func (p *playing) sawSecretDice(err error) bool {
	return err != nil && !p.draft.body.GetTableDice() && statuses.Info(err).GetMetadata()[game.DiceDrawnKey] != ""
}

// keepRules stores the complete rules the first time that the campaign uses them,
// so that an export needs no pack. A refusal gives no digest.
func (p *playing) keepRules(ctx context.Context, digest string) error {
	if !slices.Contains(p.at.RulesKept, digest) {
		_, used, err := p.games.Merge(ctx, p.at.rulesFor(p.action.Game), p.language)
		if err != nil {
			return err
		}
		if digest = cmp.Or(digest, used.GetDigest()); digest != used.GetDigest() {
			name := games.Name(p.action.Game)
			return fault.New(fault.ServiceUnavailable, "rules.replicas_differ", explain.Text("service", name)).With("service", name)
		}
		if !slices.Contains(p.at.RulesKept, digest) {
			p.draft.Rules = used
		}
	}
	p.draft.RulesDigest, p.draft.body.RulesDigest = digest, digest
	return nil
}

// outcome starts one of the drafts that the attempt can end in.
func (p *playing) outcome() *draft {
	d := *p.draft
	d.body = proto.CloneOf(d.body)
	return &d
}

func (p *playing) answered(result *campaignv1.Result) *draft {
	d := p.outcome()
	d.body.Result, d.Follows = result, d.body.GetFollows()
	for i, placed := range p.sheets {
		state := placed.slot.After(placed.GetState(), result)
		if use := d.body.GetSheets()[i]; !proto.Equal(state, placed.GetState()) {
			use.Version, use.Changed = use.GetVersion()+1, true
			sheet := proto.CloneOf(placed.Sheet)
			sheet.State, sheet.Version = state, use.GetVersion()
			d.Sheets = append(d.Sheets, sheet)
		}
	}
	return d
}

// refusedByGame gets a refusal's other wording by asking again, since the same seed gives the same refusal.
func (p *playing) refusedByGame(ctx context.Context, refusal error) *draft {
	return p.refused(statuses.Info(refusal).GetReason(), func(lang texts.Language) string {
		if lang != p.language {
			if _, again := p.call(ctx, lang); p.sawSecretDice(again) {
				return status.Convert(again).Message()
			}
		}
		return status.Convert(refusal).Message()
	})
}

// refused changes no sheet, and leaves open the entry that the action would have followed up.
func (p *playing) refused(reason string, word func(texts.Language) string) *draft {
	d := p.outcome()
	d.body.Refusal = &campaignv1.Refusal{Reason: reason, Message: game.NameOf(explain.Name{English: word(texts.English), French: word(texts.French)})}
	return d
}
