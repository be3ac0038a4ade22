package validation_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	_ "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1" // It imports every other contract.
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

func causesOf(t *testing.T, message proto.Message) []string {
	t.Helper()
	var refusal *fault.Error
	require.ErrorAs(t, validation.Check(message), &refusal, proto.MessageName(message))
	assert.Equal(t, fault.InvalidField, refusal.Reason)
	var causes []string
	for _, cause := range refusal.Causes {
		causes = append(causes, texts.Shared().WordCause(texts.English, cause))
	}
	return causes
}

func TestEachKindOfViolationIsWorded(t *testing.T) {
	tooLong := &commonv1.Modifier{Label: strings.Repeat("é", 129)}
	for want, message := range map[string]proto.Message{
		"game: a value is required":                        &commonv1.PackHeader{},
		"kind: one of its choices is required":             &shadowrunv1.RolledTest{},
		"test.modifiers[1].label: holds 256 bytes at most": testWith([]*commonv1.Modifier{{}, tooLong}),
		"test.modifiers: holds 200 items at most":          testWith(slices.Repeat([]*commonv1.Modifier{{}}, 201)),
		"value: must be from -1000 to 1000, not 1001":      &commonv1.Modifier{Value: 1001},
	} {
		assert.Contains(t, causesOf(t, message), want)
	}
	assert.Contains(t, causesOf(t, &mountedv1.Attack{Phase: 9}),
		`phase: unknown value "9"; the nearest: PHASE_SNAP, PHASE_NORMAL, PHASE_DELIBERATE`)
}

func testWith(modifiers []*commonv1.Modifier) *shadowrunv1.RollTestRequest {
	return &shadowrunv1.RollTestRequest{Test: &shadowrunv1.Test{Modifiers: modifiers}}
}

func TestManyMistakesAreNotAllListed(t *testing.T) {
	mistake := []*commonv1.Modifier{{Value: math.MinInt32}}
	assert.Len(t, causesOf(t, testWith(slices.Repeat(mistake, 200))), fault.MaxCauses)
	assert.Len(t, causesOf(t, testWith(slices.Repeat(mistake, 5000))), 1)
}

func TestAnUnknownFieldIsRefusedBeforeAnyBound(t *testing.T) {
	title := &commonv1.Name{}
	title.ProtoReflect().SetUnknown([]byte{9 << 3, 1})
	var refusal *fault.Error
	require.ErrorAs(t, validation.Check(&commonv1.PackHeader{Title: title}), &refusal)
	assert.Equal(t, fault.MalformedRequest, refusal.Reason)
	require.Len(t, refusal.Causes, 1)
	assert.Equal(t, "title: holds the field number 9, which this server's contract lacks",
		texts.Shared().WordCause(texts.English, refusal.Causes[0]))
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
	if whole := validation.Rules(field).GetInt32(); whole.GetGte() == math.MinInt32 && whole.GetLte() == math.MaxInt32 {
		return // No value is out of bounds: a rule checks this field.
	}
	past := pastAnyBound[field.Kind()]
	if field.Kind() == protoreflect.BytesKind {
		past.value = make([]byte, validation.Rules(field).GetBytes().GetMaxLen()+1)
		past.key = "field.too_long"
	}
	path := field.JSONName()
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
