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
	"google.golang.org/protobuf/reflect/protoreflect"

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

// MaxAnswerBytes is the most that an answer may take in protobuf. It is what a gRPC client accepts by default.
const MaxAnswerBytes = 4 << 20

// Game is one rule service's packs and texts. M is its rules message, and R the
// same rules as its rule functions take them.
type Game[M proto.Message, R any] struct {
	Packs *packs.Set[M, R]
	Texts *texts.Catalog

	costly map[protoreflect.FullName]bool // the requests of the calls that have the option (costly)
	queue  costlyQueue
	batch  batchContract // set by Service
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
	return &Game[M, R]{Packs: set, Texts: catalog, costly: costlyRequests(), queue: processQueue()}, nil
}

// Request is what every rule call's request has.
type Request[M proto.Message] interface {
	proto.Message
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

// Call is what a rule needs besides its situation. It is valid only until its handler returns.
type Call[R any] struct {
	Rules R
	Dice  *dice.Roller // nil when the request has no dice field
	Log   *explain.Log
}

var reporters = sync.Pool{New: func() any { return new(reporter) }}

// Answer runs one rule call, and adds the report to its response. The report is
// attached already encoded: clients see it, and the handler does not.
// A call that has the option (costly) first waits for a core.
func Answer[M proto.Message, R any, Resp Response](
	ctx context.Context, g *Game[M, R], request Request[M], rule func(Call[R]) (Resp, error),
) (Resp, error) {
	var none Resp
	if g.costly[proto.MessageName(request)] {
		turn, err := g.queue.enter(ctx)
		if err != nil {
			return none, err
		}
		defer turn.End()
	}
	settings, err := g.settingsFor(ctx, request)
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
	report.texts = g.Texts
	report.lang = settings.lang
	if rolled.Roller != nil {
		rolled.Recycle(report.dice)
	}

	response, err := rule(Call[R]{Rules: settings.pack.Rules, Dice: rolled.Roller, Log: &report.log})
	if err != nil {
		return none, rolled.withDiceDrawn(err)
	}
	if rolled.Roller != nil {
		report.dice = rolled.Rolled()
		if err := rolled.Finish(); err != nil {
			return none, err
		}
	}
	field := response.ProtoReflect().Descriptor().Fields().ByName("report").Number()
	report.write(field, settings.pack.Info, rolled, settings.brief)
	settings.report = report.TakeInto(settings.report)
	wire.Attach(response, settings.report)
	if err := checkSize(proto.Size(response)); err != nil {
		return none, rolled.withDiceDrawn(err)
	}
	return response, nil
}

// settings is what a request's options and house rules come to.
type settings[M proto.Message, R any] struct {
	pack  *packs.Pack[M, R]
	lang  texts.Language
	brief bool
	// report is the last call's encoded report. A batch copies each answer out, so its next call reuses the memory.
	report []byte
}

// settingsFor returns the settings of the batch that a call belongs to, or else those of its own request.
func (g *Game[M, R]) settingsFor(ctx context.Context, request Request[M]) (*settings[M, R], error) {
	if shared, ok := ctx.Value(batchKey{}).(*settings[M, R]); ok {
		return shared, nil
	}
	lang, err := rpc.Language(ctx, request)
	if err != nil {
		return nil, err
	}
	options := request.GetOptions()
	pack, err := g.Packs.Resolve(options.GetPack(), request.GetHouseRules())
	return &settings[M, R]{pack: pack, lang: lang, brief: options.GetBrief()}, err
}

// checkSize is the last resort: each game bounds its requests so that their answers fit.
func checkSize(size int) error {
	if size > MaxAnswerBytes {
		return fault.New(fault.TooCostly, "answer.too_large", explain.Int("max", MaxAnswerBytes>>20))
	}
	return nil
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
	const tagsAndLengths = 16 // of the response's two fields, at most
	if err := checkSize(proto.Size(pack.Info) + proto.Size(pack.Message) + tagsAndLengths); err != nil {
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

// withDiceDrawn adds to a refusal how many dice were drawn before it. A refusal can depend
// on those dice, so whoever holds a secret seed must know not to use it again.
func (r roll) withDiceDrawn(err error) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok || r.Roller == nil || len(r.Rolled()) == 0 {
		return err
	}
	return refusal.With(DiceDrawnKey, strconv.Itoa(len(r.Rolled())))
}
