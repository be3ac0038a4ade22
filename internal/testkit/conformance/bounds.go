package conformance

import (
	"testing"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"github.com/stretchr/testify/assert"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
)

// CheckBounds fails if a request can hold a value that nothing bounds.
func CheckBounds(t *testing.T, methods []*rpcinfo.Method) {
	t.Helper()
	seen := map[protoreflect.FullName]bool{}
	for _, method := range methods {
		assert.Contains(t, []string{"", "*"}, method.Body, "%s: a body is the whole request", method.FullName)
		checkMessageBounds(t, method.Descriptor.Input(), seen)
	}
}

func checkMessageBounds(t *testing.T, message protoreflect.MessageDescriptor, seen map[protoreflect.FullName]bool) {
	if seen[message.FullName()] || message.ParentFile().Package() == "google.protobuf" {
		return
	}
	seen[message.FullName()] = true
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		own, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
		assert.False(t, field.IsMap() || field.IsList() && !own.GetRepeated().HasMaxItems(), "%s needs max_items", field.FullName())
		assert.Empty(t, own.GetCel(), "%s: a CEL rule cannot be worded in French", field.FullName())
		if field.Message() != nil {
			checkMessageBounds(t, field.Message(), seen)
		} else {
			assert.True(t, isBounded(field), "%s needs bounds", field.FullName())
		}
	}
}

func isBounded(field protoreflect.FieldDescriptor) bool {
	rules := validation.Rules(field)
	switch field.Kind() {
	case protoreflect.BoolKind:
		return true
	case protoreflect.EnumKind:
		return rules.GetEnum().GetDefinedOnly()
	case protoreflect.StringKind:
		return rules.GetString().HasMaxBytes()
	case protoreflect.BytesKind:
		return rules.GetBytes().HasMaxLen()
	case protoreflect.Int32Kind:
		return rules.GetInt32().HasGte() && rules.GetInt32().HasLte()
	case protoreflect.Int64Kind:
		return rules.GetInt64().HasGte() && rules.GetInt64().HasLte()
	case protoreflect.DoubleKind:
		return rules.GetDouble().HasGreaterThan() && rules.GetDouble().HasLte()
	default:
		return false
	}
}
