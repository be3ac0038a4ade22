package wire_test

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protopath"
	"google.golang.org/protobuf/reflect/protorange"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/testkit/arbitrary"
)

func requireSameJSON(t *testing.T, message proto.Message) {
	t.Helper()
	spaced, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(message)
	require.NoError(t, err)
	var want bytes.Buffer
	require.NoError(t, json.Compact(&want, spaced))
	got, err := wire.JSON(message)
	require.NoError(t, err)
	require.Equal(t, want.String(), string(got))
}

// The campaign's contract imports those of all four games.
func TestJSONIsProtojsonsForEveryMessageOfTheContract(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	require.Greater(t, len(rpcinfo.All()), 50)
	for _, method := range rpcinfo.All() {
		for _, kind := range []protoreflect.MessageType{method.Request, method.Response} {
			if kind.Descriptor().Fields().ByName("update_mask") != nil {
				continue // A mask with random paths has no JSON form.
			}
			message := kind.New().Interface()
			for range 8 {
				requireSameJSON(t, message)
				for range 25 {
					arbitrary.Mutate(random, message)
				}
				dropDetails(t, message)
			}
		}
	}
}

// dropDetails empties the details of every status in a message. A detail with a random type has no JSON form.
func dropDetails(t *testing.T, message proto.Message) {
	require.NoError(t, protorange.Range(message.ProtoReflect(), func(path protopath.Values) error {
		if inner, ok := path.Index(-1).Value.Interface().(protoreflect.Message); ok {
			if refusal, ok := inner.Interface().(*statuspb.Status); ok {
				refusal.Details = nil
			}
		}
		return nil
	}))
}

func TestJSONIsProtojsonsForAwkwardValues(t *testing.T) {
	for _, x := range []float64{
		math.Copysign(0, -1), 0.1, -1.5, 1e-6, 9.9e-7, 1e-7, 3.5e-27, 1e-100, 1e20, 1e21, math.MaxFloat64, math.SmallestNonzeroFloat64,
		math.NaN(), math.Inf(1), math.Inf(-1),
	} {
		requireSameJSON(t, &commonv1.Chance{Value: math.MinInt32, Chance: x})
	}
	for r := range rune(0x100) {
		requireSameJSON(t, &commonv1.Modifier{Label: "a" + string(r) + "\u2028🎲" + string(r) + ","})
	}
	for _, nanoseconds := range []int64{0, 1, 1000, 5e6, 1e8, 120_000_340, 999_999_999} {
		requireSameJSON(t, &campaignv1.Header{CreateTime: timestamppb.New(time.Unix(1e9, nanoseconds))})
	}
	refusal, err := status.New(codes.Aborted, "no").WithDetails(&errdetails.ErrorInfo{Metadata: map[string]string{"b": "1", "a": "2"}})
	require.NoError(t, err)
	for _, message := range []proto.Message{
		refusal.Proto(),
		&commonv1.Roll{Source: 99},
		&commonv1.Dice{Faces: []int32{0, -1, 300}},
		&commonv1.Argument{Value: &commonv1.Argument_Number{}},
		&mountedv1.GetTextsResponse{Texts: map[string]string{"b": "1", "a": "2"}},
	} {
		requireSameJSON(t, message)
	}
}

func TestJSONTakesAttachedFieldsAndDropsUnknownOnes(t *testing.T) {
	var w wire.Writer
	w.Int(1, -7)
	w.String(99, "from a newer service")
	message := &commonv1.Chance{Chance: 0.5}
	wire.Attach(message, w.Take())
	got, err := wire.JSON(message)
	require.NoError(t, err)
	assert.Equal(t, `{"value":-7,"chance":0.5}`, string(got))
}

func TestJSONRefusesWhatItCannotWriteExactly(t *testing.T) {
	for name, fields := range map[string]string{
		"cut short":        "\x12\x05ab",
		"cut short within": "\x1a\x01\x08",
		"not UTF-8":        "\x12\x01\xff",
		"given twice":      "\x08\x01\x08\x02",
		"a scattered list": "\x1a\x00\x08\x01\x1a\x00",
	} {
		message := &commonv1.Roll{}
		wire.Attach(message, []byte(fields))
		_, err := wire.JSON(message)
		assert.Error(t, err, name)
	}
}

func TestWriterEncodesMessagesOfEveryLength(t *testing.T) {
	var w wire.Writer
	for _, length := range []int{1, 122, 123, 124, 125, 126, 127, 128, 16_380, 16_384, 70_000} {
		text := strings.Repeat("x", length)
		w.Message(4, func() {
			w.Text(2, func(out []byte) []byte { return append(out, text...) })
			w.Int(3, -1)
		})
		want, err := proto.Marshal(&commonv1.Report{Steps: []*commonv1.Step{{Text: text, Value: new(int32(-1))}}})
		require.NoError(t, err)
		require.Equal(t, want, w.Take(), length)
	}
}

func BenchmarkJSON(b *testing.B) {
	report := &commonv1.Report{Summary: "4 hits on 12 dice: a success.", Roll: &commonv1.Roll{Source: commonv1.Source_SOURCE_SERVER}}
	for face := range int32(12) {
		report.Roll.Dice = append(report.Roll.Dice, &commonv1.Die{Sides: 6, Face: face%6 + 1, Purpose: "pool"})
	}
	for name, marshal := range map[string]func(proto.Message) ([]byte, error){
		"wire": wire.JSON, "protojson": protojson.MarshalOptions{EmitDefaultValues: true}.Marshal,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := marshal(report)
				require.NoError(b, err)
			}
		})
	}
}
