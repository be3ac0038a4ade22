package campaign

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// answering is the part of an action's options that says how to answer, and not what to do.
type answering struct{ options *commonv1.Options }

// GetOptions lets rpc.Language read the language.
func (a answering) GetOptions() *commonv1.Options { return a.options }

func (s *handlers) CreateEntry(ctx context.Context, req *campaignv1.CreateEntryRequest) (*campaignv1.CreateEntryResponse, error) {
	action, err := games.Open(req.GetAction())
	if err != nil {
		return nil, err
	}
	options := action.TakeOptions()
	lang, err := rpc.Language(ctx, answering{options})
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

func (s *handlers) act(ctx context.Context, req *campaignv1.CreateEntryRequest, action *games.Action, pack string, lang texts.Language) (*campaignv1.Entry, error) {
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
	done, err := s.write(ctx, req, func(ctx context.Context, at *seat) (*draft, error) {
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
