package validation_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	_ "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1" // It imports every other contract.
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

func TestAnItemIsHeldToItsListsBounds(t *testing.T) {
	var refusal *fault.Error
	require.ErrorAs(t, validation.Check(&commonv1.Dice{Faces: []int32{6, 0}}), &refusal)
	assert.Equal(t, "faces[1]: must be from 1 to 256, not 0", texts.Shared().WordCause(texts.English, refusal.Causes[0]))
}

func TestAListOfMistakesIsNotReadToItsEnd(t *testing.T) {
	var refusal *fault.Error
	require.ErrorAs(t, validation.Check(&commonv1.Dice{Faces: make([]int32, 5000)}), &refusal)
	assert.Len(t, refusal.Causes, fault.MaxCauses)
}

func TestAnUnknownFieldIsRefusedBeforeAnyBound(t *testing.T) {
	title := &commonv1.Name{}
	title.ProtoReflect().SetUnknown([]byte{9 << 3, 1})
	var refusal *fault.Error
	require.ErrorAs(t, validation.Check(&commonv1.PackHeader{Title: title}), &refusal)
	assert.Equal(t, fault.MalformedRequest, refusal.Reason)
	require.Len(t, refusal.Causes, 1)
	assert.Equal(t, "title: holds the field number 9, which this server's contract lacks", texts.Shared().WordCause(texts.English, refusal.Causes[0]))
}

var pastAnyBound = map[protoreflect.Kind]struct {
	value any
	key   string // how the key of its refusal starts
}{
	protoreflect.Int32Kind:  {int32(math.MinInt32), "field.outside_range"},
	protoreflect.DoubleKind: {math.NaN(), "field.outside_"},
	protoreflect.StringKind: {strings.Repeat("x", 1<<16), "field.too_long"},
	protoreflect.EnumKind:   {protoreflect.EnumNumber(999), "field.unknown_value"},
}

func contractMessages(t *testing.T) (kinds []protoreflect.MessageType) {
	for kind := range protoregistry.GlobalTypes.RangeMessages {
		if strings.HasPrefix(string(kind.Descriptor().FullName()), "paravent.") {
			kinds = append(kinds, kind)
		}
	}
	require.NotEmpty(t, kinds)
	slices.SortFunc(kinds, func(a, b protoreflect.MessageType) int {
		return cmp.Compare(a.Descriptor().FullName(), b.Descriptor().FullName())
	})
	return kinds
}

func TestEveryBoundOfTheContractsIsWorded(t *testing.T) {
	checked := 0
	for _, kind := range contractMessages(t) {
		fields := kind.Descriptor().Fields()
		for i := range fields.Len() {
			if field := fields.Get(i); field.Message() == nil && validation.Rules(field).HasType() {
				checkBound(t, kind.New(), field)
				checked++
			}
		}
	}
	assert.Positive(t, checked)
}

func checkBound(t *testing.T, message protoreflect.Message, field protoreflect.FieldDescriptor) {
	past, path := pastAnyBound[field.Kind()], field.JSONName()
	if field.IsList() {
		message.Mutable(field).List().Append(protoreflect.ValueOf(past.value))
		path = fault.Item(path, 0)
	} else {
		message.Set(field, protoreflect.ValueOf(past.value))
	}
	var refusal *fault.Error
	require.ErrorAs(t, validation.Check(message.Interface()), &refusal, field.FullName())
	assert.True(t, slices.ContainsFunc(refusal.Causes, func(cause fault.Cause) bool {
		return cause.Field == path && strings.HasPrefix(cause.Key, past.key)
	}), "%s: %v", field.FullName(), refusal)
}
