package campaign

import (
	"context"
	"strings"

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

// playing is one attempt at an action.
type playing struct {
	*handlers

	at       *seat
	action   *games.Action
	language texts.Language
	draft    *draft
	sheets   []placedSheet
}

// prepare makes every check that does not need the dice, and fills the action in.
func (s *handlers) prepare(ctx context.Context, at *seat, req *campaignv1.CreateEntryRequest, lang texts.Language) (*playing, error) {
	body := &campaignv1.Entry{
		Action: proto.CloneOf(req.GetAction()), Secret: at.Head.NextSecret, Nonce: req.GetNonce(), Language: lang.String(),
		Label: strings.TrimSpace(req.GetLabel()), Character: strings.TrimSpace(req.GetCharacter()),
		Actor: at.Member, Author: at.author,
	}
	action, err := games.Open(body.GetAction())
	if err != nil {
		return nil, err
	}
	p := &playing{handlers: s, at: at, action: action, language: lang, draft: &draft{visibility: req.GetVisibility(), body: body}}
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
	d.ifTooLarge = func() {
		tooLarge := p.entryTooLarge()
		p.refused(string(tooLarge.Reason), func(lang texts.Language) string { return p.texts.WordCause(lang, tooLarge.Causes[0]) })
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
	kept, err := p.hasRules(ctx, digest)
	if err == nil && !kept {
		digest, err = p.addRules(ctx, digest)
	}
	p.draft.PackDigest, p.draft.body.PackDigest = digest, digest
	return err
}

// hasRules seldom needs to ask, since a table tends to play one game by the same rules.
func (p *playing) hasRules(ctx context.Context, digest string) (bool, error) {
	if digest == "" || digest == p.at.Head.PackDigest {
		return digest != "", nil
	}
	return p.store.HasRules(ctx, p.at.Campaign.GetId(), digest)
}

func (p *playing) addRules(ctx context.Context, expected string) (digest string, err error) {
	_, used, err := p.games.Merge(ctx, p.at.rulesFor(p.action.Game), p.language)
	if err != nil {
		return "", err
	}
	if digest = used.GetDigest(); expected != "" && expected != digest {
		name := games.Name(p.action.Game)
		return "", fault.New(fault.ServiceUnavailable, "rules.replicas_differ", explain.Text("service", name)).With("service", name)
	}
	kept, err := p.hasRules(ctx, digest)
	if !kept {
		p.draft.Rules = used
	}
	return digest, err
}

// answered adds a result to the draft, with the sheets that it changes.
func (p *playing) answered(result *campaignv1.Result) *draft {
	d := p.draft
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

// refused takes back what [playing.answered] added, if anything: a refusal changes
// no sheet, and leaves open the entry that the action would have followed up.
func (p *playing) refused(reason string, word func(texts.Language) string) *draft {
	d := p.draft
	d.body.Result, d.Follows, d.Sheets, d.ifTooLarge = nil, 0, nil, nil
	for i, use := range d.body.GetSheets() {
		use.Version, use.Changed = p.sheets[i].GetVersion(), false
	}
	d.body.Refusal = &campaignv1.Refusal{Reason: reason, Message: game.NameOf(explain.Name{English: word(texts.English), French: word(texts.French)})}
	return d
}
