// Package game is the part that every rule call shares: the pack, the dice, the
// language and the report. A handler maps its own fields and nothing else.
package game

import (
	"context"
	"errors"
	"io/fs"
	"strconv"
	"sync"

	"google.golang.org/protobuf/proto"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// DiceDrawnKey is the error metadata that counts the dice drawn before a refusal.
const DiceDrawnKey = "diceDrawn"

// Game is one rule service's packs and texts. M is its rules message, and R the
// same rules as its rule functions take them.
type Game[M proto.Message, R any] struct {
	Packs *packs.Set[M, R]
	Texts *texts.Catalog

	turns turns
}

// New loads a game from the files packs/*.yaml and texts/*.yaml. For compile, see [packs.Format].
func New[M proto.Message, R any](id commonv1.Game, files fs.FS, compile func(M) (R, error), config packs.Config) (*Game[M, R], error) {
	catalog, err := texts.Load(files)
	if err != nil {
		return nil, err
	}
	set, err := packs.Load(packs.Format[M, R]{Game: id, BuiltIn: files, Texts: catalog, Compile: compile}, config)
	if err != nil {
		return nil, err
	}
	return &Game[M, R]{Packs: set, Texts: catalog, turns: newTurns()}, nil
}

// Request is what every rule call's request has.
type Request[M proto.Message] interface {
	GetOptions() *commonv1.Options
	GetHouseRules() M
}

// rolling is a request that takes dice.
type rolling interface{ GetDice() *commonv1.Dice }

// Response is what every rule call's response has.
type Response interface {
	proto.Message
	GetReport() *commonv1.Report
}

// Call is what a rule needs besides its situation. It ends with its handler.
type Call[R any] struct {
	Rules R
	Dice  *dice.Roller // nil when the request has no dice field
	Log   *explain.Log
}

var reporters = sync.Pool{New: func() any { return new(reporter) }}

// Answer runs one rule call, and adds the report to its response. The report is
// attached already encoded: clients see it, and the handler does not.
func Answer[M proto.Message, R any, Resp Response](
	ctx context.Context, g *Game[M, R], request Request[M], rule func(Call[R]) (Resp, error),
) (Resp, error) {
	var none Resp
	options := request.GetOptions()
	lang, err := rpc.Language(ctx, request)
	if err != nil {
		return none, err
	}
	if _, rolls := request.(rolling); !rolls {
		if err := g.turns.take(ctx); err != nil {
			return none, err
		}
		defer g.turns.end()
	}
	pack, err := g.Packs.Resolve(options.GetPack(), request.GetHouseRules())
	if err != nil {
		return none, err
	}
	rolled, err := rollFor(request)
	if err != nil {
		return none, err
	}
	report, _ := reporters.Get().(*reporter)
	defer reporters.Put(report)
	report.log.Reset()
	report.texts, report.lang = g.Texts, lang
	if rolled.Roller != nil {
		rolled.Recycle(report.dice)
	}

	response, err := rule(Call[R]{Rules: pack.Rules, Dice: rolled.Roller, Log: &report.log})
	if rolled.Roller != nil {
		report.dice, err = rolled.Rolled(), finishRoll(rolled.Roller, err)
	}
	if err != nil {
		return none, err
	}
	field := response.ProtoReflect().Descriptor().Fields().ByName("report").Number()
	wire.Attach(response, report.encode(field, pack.Info, rolled, options.GetBrief()))
	return response, nil
}

// Rules returns the rules in force for a request that may have house rules.
func (g *Game[M, R]) Rules(ctx context.Context, request interface{ GetOptions() *commonv1.Options }) (*commonv1.Pack, M, error) {
	var houseRules M
	if _, err := rpc.Language(ctx, request); err != nil {
		return nil, houseRules, err
	}
	if full, ok := request.(Request[M]); ok {
		houseRules = full.GetHouseRules()
	}
	pack, err := g.Packs.Resolve(request.GetOptions().GetPack(), houseRules)
	if err != nil {
		return nil, houseRules, err
	}
	return pack.Info, pack.Message, nil
}

// Templates returns the game's texts in the language of a request.
func (g *Game[M, R]) Templates(ctx context.Context, request any) (language string, templates map[string]string, err error) {
	lang, err := rpc.Language(ctx, request)
	if err != nil {
		return "", nil, err
	}
	return lang.String(), g.Texts.Templates(lang), nil
}

func rollFor(request any) (roll, error) {
	asking, ok := request.(rolling)
	if !ok {
		return roll{}, nil
	}
	switch given := asking.GetDice(); {
	case given == nil:
		seed := dice.NewSeed()
		return roll{Roller: dice.FromSeed(seed), source: commonv1.Source_SOURCE_SERVER, seed: seed}, nil
	case given.GetSeed() == "":
		return roll{Roller: dice.FromTable(Ints(given.GetFaces())...), source: commonv1.Source_SOURCE_TABLE}, nil
	case len(given.GetFaces()) > 0:
		return roll{}, fault.Invalid("dice", "dice.seed_and_faces")
	default:
		return roll{Roller: dice.FromSeed(given.GetSeed()), source: commonv1.Source_SOURCE_SEED, seed: given.GetSeed()}, nil
	}
}

// finishRoll refuses dice that are left over, or tells how many dice a refusal
// had seen: whoever holds a secret seed must know whether it has leaked.
func finishRoll(roller *dice.Roller, err error) error {
	if err == nil {
		return roller.Finish()
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok && len(roller.Rolled()) > 0 {
		return refusal.With(DiceDrawnKey, strconv.Itoa(len(roller.Rolled())))
	}
	return err
}
