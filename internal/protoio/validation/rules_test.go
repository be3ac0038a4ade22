package validation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"github.com/stretchr/testify/assert"
	"google.golang.org/protobuf/proto"
)

// worded lists the sets of rules that wording.go has words for. A contract that needs another must add its words first.
var worded = []string{
	"required", "ignore",
	"int32: gte lte", "int64: gte lte", "double: gte lte", "double: gt lte",
	"string: max_bytes", "string: max_bytes min_bytes", "bytes: max_len", "bytes: max_len min_len",
	"enum: defined_only", "enum: defined_only not_in",
	"repeated: items", "repeated: max_items", "repeated: min_items", "repeated: unique",
}

func TestTheContractsUseOnlyRulesThatAreWorded(t *testing.T) {
	for _, kind := range contractMessages(t) {
		message := kind.Descriptor()
		assert.False(t, proto.HasExtension(message.Options(), validate.E_Message), message.FullName())
		for i := range message.Fields().Len() {
			field := message.Fields().Get(i)
			rules, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
			assert.Subset(t, worded, slices.Concat(ruleSets(rules), ruleSets(rules.GetRepeated().GetItems())), field.FullName())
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
