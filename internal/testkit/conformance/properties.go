package conformance

import (
	"context"
	"flag"
	"math/rand/v2"
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/testkit/arbitrary"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/texts"
)

var mutants = flag.Int("mutants", 60, "how many changed requests the conformance suite sends to each RPC")

// checkProperties sends seeded variations of the scenarios' requests.
func checkProperties(t *testing.T, client scenario.Client, played []scenario.Played) {
	originals := map[*rpcinfo.Method][]proto.Message{}
	for _, p := range played {
		if p.Request != nil && p.Reply.Status == http.StatusOK && p.Method.Batch == nil {
			originals[p.Method] = append(originals[p.Method], p.Request)
		}
	}
	for method, requests := range originals {
		t.Run(string(method.Descriptor.Name()), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			answered := 0
			for i := range *mutants {
				request := proto.Clone(requests[random.IntN(len(requests))])
				if houseRules := part(request, "house_rules", i%5 == 0); houseRules != nil {
					fillWithPack(t, client, method, houseRules)
					arbitrary.Mutate(random, houseRules)
				}
				for range random.IntN(4) {
					arbitrary.Mutate(random, situationOf(request))
				}
				setDice(request, &commonv1.Dice{Seed: new(strconv.Itoa(i))})
				if CheckCall(client.Context(t), t, client.Conn, method, request) {
					answered++
				}
			}
			assert.Positive(t, answered, "every variation was refused, so nothing was tested")
		})
	}
}

// CheckCall makes any call, and fails unless it ends in a worded refusal or in
// an answer that is consistent. It reports whether there was an answer.
func CheckCall(ctx context.Context, t *testing.T, conn grpc.ClientConnInterface, method *rpcinfo.Method, request proto.Message) bool {
	t.Helper()
	asked := lazyJSON{request}
	response := method.Response.New().Interface()
	if err := conn.Invoke(ctx, method.FullName, request, response); err != nil {
		require.NotNil(t, statuses.Info(err), "%v for %v", err, asked)
		failures := []codes.Code{codes.Internal, codes.Unknown, codes.DeadlineExceeded}
		require.NotContains(t, failures, status.Code(err), "%s: %v", method.FullName, asked)
		require.NotContains(t, err.Error(), texts.Unworded, "%v", asked)
		return false
	}
	checkNumbers(t, response.ProtoReflect(), asked)
	reporting, ok := response.(interface{ GetReport() *commonv1.Report })
	if !ok {
		return true
	}
	report := reporting.GetReport()
	require.NotEmpty(t, report.GetSummaryKey(), "%v", asked)
	require.NotContains(t, report.GetSummary(), "\n", "%v", asked)
	require.NotContains(t, report.GetSummary(), texts.Unworded, "%v", asked)
	for _, step := range report.GetSteps() {
		require.NotContains(t, step.GetText(), texts.Unworded, "%v", asked)
	}
	if roll := report.GetRoll(); roll.GetSeed() != "" {
		table := &commonv1.Dice{}
		for _, die := range roll.GetDice() {
			table.Faces = append(table.Faces, die.GetFace())
		}
		replay := proto.Clone(request)
		replayed := method.Response.New().Interface()
		setDice(replay, table)
		require.NoError(t, conn.Invoke(ctx, method.FullName, replay, replayed), "%v", asked)
		roll.Source, roll.Seed = commonv1.Source_SOURCE_TABLE, ""
		require.True(t, proto.Equal(response, replayed), "a seed's roll does not replay from its faces: %v", asked)
	}
	return true
}

// checkNumbers fails on a number that is not one, and on a distribution that does not add up to 1.
func checkNumbers(t *testing.T, message protoreflect.Message, asked lazyJSON) {
	message.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch {
		case field.IsMap():
		case field.Kind() == protoreflect.DoubleKind && !field.IsList():
			require.InDelta(t, 0, value.Float(), 1e12, "%s for %v", field.FullName(), asked)
		case field.Message() == nil:
		case !field.IsList():
			checkNumbers(t, value.Message(), asked)
		default:
			sum := 0.0
			for i := range value.List().Len() {
				if bar, ok := value.List().Get(i).Message().Interface().(*commonv1.Chance); ok {
					sum += bar.GetChance()
				} else {
					checkNumbers(t, value.List().Get(i).Message(), asked)
				}
			}
			if field.Message().FullName() == proto.MessageName(&commonv1.Chance{}) {
				require.InDelta(t, 1, sum, 1e-9, "%s for %v", field.FullName(), asked)
			}
		}
		return true
	})
}

// fillWithPack makes house rules of the whole pack, so that a change can land on any of its rows.
func fillWithPack(t *testing.T, client scenario.Client, sibling *rpcinfo.Method, houseRules proto.Message) {
	getRules := rpcinfo.Find(http.MethodGet, "/v1/"+rpcinfo.ShortName(string(sibling.Descriptor.FullName()))+"/rules")
	response := getRules.Response.New().Interface()
	require.NoError(t, client.Conn.Invoke(client.Context(t), getRules.FullName, getRules.Request.New().Interface(), response))
	proto.Reset(houseRules)
	proto.Merge(houseRules, part(response, "rules", true))
}

// part returns a message's field, created if need be, or nil if it is not wanted or does not exist.
func part(message proto.Message, name protoreflect.Name, wanted bool) proto.Message {
	field := message.ProtoReflect().Descriptor().Fields().ByName(name)
	if field == nil || !wanted {
		return nil
	}
	return message.ProtoReflect().Mutable(field).Message().Interface()
}

func situationOf(request proto.Message) proto.Message {
	first := request.ProtoReflect().Descriptor().Fields().ByNumber(1)
	if first == nil || first.Message() == nil || first.IsList() {
		return request
	}
	return part(request, first.Name(), true)
}

func setDice(request proto.Message, dice *commonv1.Dice) {
	if field := request.ProtoReflect().Descriptor().Fields().ByName("dice"); field != nil {
		request.ProtoReflect().Set(field, protoreflect.ValueOfMessage(dice.ProtoReflect()))
	}
}

// lazyJSON prints a request only when a test fails.
type lazyJSON struct{ message proto.Message }

func (l lazyJSON) String() string { return protojson.MarshalOptions{}.Format(l.message) }
