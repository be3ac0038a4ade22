package game

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// batchKey is the context key of the settings that a batch's calls share.
type batchKey struct{}

var answerWriters = sync.Pool{New: func() any { return new(wire.Writer) }}

// RunBatch answers a batch's calls in order, through the handlers that they have alone, and attaches
// the answers to response. So a costly call waits for a core on its own, and holds none between calls.
func (g *Game[M, R]) RunBatch(ctx context.Context, request Request[M], response proto.Message) error {
	shared, err := g.settingsFor(ctx, request)
	if err != nil {
		return err
	}
	turn, err := batchQueue().enter(ctx)
	if err != nil {
		return err
	}
	defer turn.End()
	ctx = context.WithValue(ctx, batchKey{}, shared)
	out, _ := answerWriters.Get().(*wire.Writer)
	defer answerWriters.Put(out)
	out.Reset()

	calls := request.ProtoReflect().Get(g.batch.calls).List()
	for i := range calls.Len() {
		if err := ctx.Err(); err != nil {
			return err
		}
		field, answer, err := g.answerOrError(ctx, calls.Get(i).Message(), shared.lang)
		if err != nil {
			return err
		}
		out.Message(g.batch.answers, func() { err = out.Proto(field, answer) })
		if err != nil {
			return fmt.Errorf("encode answer %d: %w", i, err)
		}
		if out.Len() > MaxAnswerBytes {
			return fault.At(fault.TooCostly, fault.Item("calls", i), "batch.too_large", explain.Int("max", MaxAnswerBytes>>20))
		}
	}
	wire.Attach(response, out.Take())
	return nil
}

// answerOrError returns a call's response or its refusal, and the field of an answer that holds it.
// Any other error, such as a deadline or a fault of the server's, fails the whole batch.
func (g *Game[M, R]) answerOrError(
	ctx context.Context, call protoreflect.Message, lang texts.Language,
) (protoreflect.FieldNumber, proto.Message, error) {
	field, response, err := g.runCall(ctx, call)
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return g.batch.errorField, statuses.From(refusal, g.Texts, lang).Proto(), nil
	}
	return field, response, err
}

func (g *Game[M, R]) runCall(ctx context.Context, call protoreflect.Message) (protoreflect.FieldNumber, proto.Message, error) {
	field := call.WhichOneof(g.batch.kinds)
	if field == nil || len(call.GetUnknown()) > 0 {
		return 0, nil, validation.Check(call.Interface()) // It names the missing or unknown call.
	}
	request, _ := call.Get(field).Message().Interface().(Request[M])
	if err := checkNoSettings(request); err != nil {
		return 0, nil, err
	}
	if err := validation.Check(request); err != nil {
		return 0, nil, err
	}
	kind := g.batch.byField[field.Number()]
	answer, err := kind.handle(ctx, request)
	response, _ := answer.(proto.Message)
	return kind.answerField, response, err
}

// checkNoSettings refuses a call's own options or house rules, which would otherwise be ignored.
func checkNoSettings[M proto.Message](request Request[M]) error {
	if options := request.GetOptions(); options != nil && proto.Size(options) > 0 {
		return fault.Invalid("options", "batch.shared_field")
	}
	if rules := request.GetHouseRules(); rules.ProtoReflect().IsValid() && proto.Size(rules) > 0 {
		return fault.Invalid("houseRules", "batch.shared_field")
	}
	return nil
}
