// Package validation checks a message against the bounds that its contract states, with protovalidate,
// and turns each violation into a cause that can be worded in any language. It also refuses unknown fields.
//
// protovalidate compiles the rules of a message type when it first meets that type. It runs the standard
// rules as Go code. The contracts use no CEL rule, since its message could not be worded in French.
package validation

import (
	"errors"
	"fmt"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"buf.build/go/protovalidate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// maxItemsToList is the most list items that a message may hold and still have all its violations listed.
// protovalidate builds every violation or only the first, and a request of 1 MiB can hold a million.
const maxItemsToList = 2000

var failFast = []protovalidate.ValidationOption{protovalidate.WithFailFast()}

// Check refuses a message that breaks its rules or has unknown fields. Unknown fields would
// give a client with a newer contract a ruling that leaves out part of its situation.
func Check(message proto.Message) error {
	reflected := message.ProtoReflect()
	if cause := findUnknownField(reflected); cause != nil {
		return &fault.Error{Reason: fault.MalformedRequest, Causes: []fault.Cause{*cause}}
	}
	err := protovalidate.Validate(message, failFast...)
	if err == nil {
		return nil
	}
	if countItems(reflected) <= maxItemsToList {
		err = protovalidate.Validate(message)
	}
	invalid, ok := errors.AsType[*protovalidate.ValidationError](err)
	if !ok {
		return fmt.Errorf("validate %s: %w", reflected.Descriptor().FullName(), err)
	}
	return &fault.Error{Reason: fault.InvalidField, Causes: causesOf(invalid.Violations, reflected.Descriptor())}
}

// countItems counts the items of all the lists and maps in a message, at any depth.
func countItems(message protoreflect.Message) int {
	count := 0
	for field, value := range message.Range {
		switch {
		case field.IsMap():
			count += value.Map().Len()
		case field.IsList():
			items := value.List()
			count += items.Len()
			for i := 0; field.Message() != nil && i < items.Len(); i++ {
				count += countItems(items.Get(i).Message())
			}
		case field.Message() != nil:
			count += countItems(value.Message())
		}
	}
	return count
}

// Rules returns the bounds of a field's values, which for a list are those of its items.
func Rules(field protoreflect.FieldDescriptor) *validate.FieldRules {
	rules, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
	if field.IsList() {
		return rules.GetRepeated().GetItems()
	}
	return rules
}
