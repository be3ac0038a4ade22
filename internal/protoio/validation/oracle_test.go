package validation_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"buf.build/go/protovalidate"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/testkit/arbitrary"
)

// understood lists the sets of rules that the package reads. A contract that needs another must teach it first.
var understood = []string{
	"required", "ignore",
	"int32: gte lte", "int64: gte lte", "double: gte lte", "double: gt lte",
	"string: max_bytes", "string: max_bytes min_bytes",
	"enum: defined_only", "enum: defined_only not_in",
	"repeated: items", "repeated: max_items", "repeated: min_items", "repeated: unique",
}

func TestTheContractsUseOnlyRulesThatAreUnderstood(t *testing.T) {
	for _, kind := range contractMessages(t) {
		message := kind.Descriptor()
		assert.False(t, proto.HasExtension(message.Options(), validate.E_Message), message.FullName())
		for i := range message.Fields().Len() {
			field := message.Fields().Get(i)
			rules, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
			assert.Subset(t, understood, slices.Concat(ruleSets(rules), ruleSets(rules.GetRepeated().GetItems())), field.FullName())
			assert.NotEqual(t, validate.Ignore_IGNORE_IF_ZERO_VALUE, rules.GetIgnore(), field.FullName())
		}
	}
}

func ruleSets(rules *validate.FieldRules) (sets []string) {
	for field, value := range rules.ProtoReflect().Range {
		if field.Message() == nil || field.IsList() {
			sets = append(sets, string(field.Name()))
			continue
		}
		var names []string
		for inner := range value.Message().Range {
			names = append(names, string(inner.Name()))
		}
		slices.Sort(names)
		if field.Name() != "repeated" {
			names = []string{strings.Join(names, " ")}
		}
		for _, name := range names {
			sets = append(sets, fmt.Sprintf("%s: %s", field.Name(), name))
		}
	}
	return sets
}

func TestEachFieldIsJudgedAsProtovalidateJudgesIt(t *testing.T) {
	for _, kind := range contractMessages(t) {
		agree(t, kind.New())
		fields := kind.Descriptor().Fields()
		for i := range fields.Len() {
			for _, message := range aroundBounds(kind, fields.Get(i)) {
				agree(t, message)
			}
		}
	}
}

func TestNestedMessagesAreJudgedAsProtovalidateJudgesThem(t *testing.T) {
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	for _, kind := range contractMessages(t) {
		message := kind.New()
		for range 20 {
			arbitrary.Mutate(random, message.Interface())
			refused += min(agree(t, message), 1)
		}
	}
	assert.Positive(t, refused)
}

// aroundBounds returns messages that hold one field, at and beside each of its bounds.
func aroundBounds(kind protoreflect.MessageType, field protoreflect.FieldDescriptor) (messages []protoreflect.Message) {
	for _, value := range valuesAround(field) {
		message := kind.New()
		if field.IsList() {
			message.Mutable(field).List().Append(protoreflect.ValueOf(value))
		} else {
			message.Set(field, protoreflect.ValueOf(value))
		}
		messages = append(messages, message)
	}
	if rules, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules); rules.HasRepeated() {
		least, most := int(rules.GetRepeated().GetMinItems()), int(rules.GetRepeated().GetMaxItems())
		for _, length := range []int{least - 1, least, 2, most, most + 1} {
			message := kind.New()
			for list := message.Mutable(field).List(); list.Len() < length; {
				list.Append(list.NewElement())
			}
			messages = append(messages, message)
		}
	}
	return messages
}

func valuesAround(field protoreflect.FieldDescriptor) (values []any) {
	switch rules := validation.Rules(field); {
	case rules.HasInt32():
		lowest, highest := rules.GetInt32().GetGte(), rules.GetInt32().GetLte()
		return []any{lowest - 1, lowest, int32(0), highest, highest + 1}
	case rules.HasInt64():
		lowest, highest := rules.GetInt64().GetGte(), rules.GetInt64().GetLte()
		return []any{lowest - 1, lowest, int64(0), highest, highest + 1}
	case rules.HasDouble():
		for _, x := range []float64{rules.GetDouble().GetGt(), rules.GetDouble().GetGte(), rules.GetDouble().GetLte()} {
			values = append(values, math.Nextafter(x, math.Inf(-1)), x, math.Nextafter(x, math.Inf(1)))
		}
		return append(values, math.NaN(), math.Inf(1), math.Inf(-1))
	case rules.HasString():
		most := int(rules.GetString().GetMaxBytes())
		return []any{"", "a", strings.Repeat("a", most), strings.Repeat("a", most-1) + "é"}
	case rules.HasEnum():
		for n := -1; n <= field.Enum().Values().Len(); n++ {
			values = append(values, protoreflect.EnumNumber(n))
		}
	}
	return values
}

// agree fails unless both refuse the same fields, and returns how many those are.
func agree(t *testing.T, message protoreflect.Message) int {
	t.Helper()
	var want, got []string
	err := protovalidate.Validate(message.Interface())
	if invalid, ok := errors.AsType[*protovalidate.ValidationError](err); ok {
		for _, violation := range invalid.Violations {
			want = append(want, plain(protovalidate.FieldPathString(violation.Proto.GetField())))
		}
	} else {
		require.NoError(t, err)
	}
	if refusal, ok := errors.AsType[*fault.Error](validation.Check(message.Interface())); ok {
		for _, cause := range refusal.Causes {
			got = append(got, plain(cause.Field))
		}
	}
	if len(got) >= fault.MaxCauses { // We stop looking there.
		require.Subset(t, want, got, message.Descriptor().FullName())
		return len(got)
	}
	slices.Sort(want)
	slices.Sort(got)
	require.Equal(t, slices.Compact(want), got, "%s: %v", message.Descriptor().FullName(), message.Interface())
	return len(got)
}

// plain makes a field's two names, snake_case and lowerCamelCase, the same.
func plain(path string) string { return strings.ToLower(strings.ReplaceAll(path, "_", "")) }
