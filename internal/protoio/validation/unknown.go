package validation

import (
	"sync"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// findUnknownField returns the first field that the contract lacks, at any depth, or nil.
func findUnknownField(message protoreflect.Message) *fault.Cause {
	if unknown := message.GetUnknown(); len(unknown) > 0 {
		number, _, _ := protowire.ConsumeTag(unknown)
		return &fault.Cause{Phrase: explain.Say("field.unknown_number", explain.Int("number", int(number)))}
	}
	for _, field := range messageFields(message.Descriptor()) {
		if !message.Has(field) {
			continue
		}
		if cause := findUnknownFieldIn(field, message.Get(field)); cause != nil {
			return cause
		}
	}
	return nil
}

func findUnknownFieldIn(field protoreflect.FieldDescriptor, value protoreflect.Value) *fault.Cause {
	if !field.IsList() {
		cause := findUnknownField(value.Message())
		if cause != nil {
			cause.Field = fault.Path(field.JSONName(), cause.Field)
		}
		return cause
	}
	items := value.List()
	for i := range items.Len() {
		if cause := findUnknownField(items.Get(i).Message()); cause != nil {
			cause.Field = fault.Path(fault.Item(field.JSONName(), i), cause.Field)
			return cause
		}
	}
	return nil
}

var messageFieldsByType sync.Map // protoreflect.MessageDescriptor to []protoreflect.FieldDescriptor

// messageFields returns the fields of a type that hold a message or a list of messages,
// less the lists whose items the contract leaves to be checked one by one.
func messageFields(message protoreflect.MessageDescriptor) []protoreflect.FieldDescriptor {
	if known, ok := messageFieldsByType.Load(message); ok {
		return known.([]protoreflect.FieldDescriptor)
	}
	var fields []protoreflect.FieldDescriptor
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		checkedApart := field.IsList() && Rules(field).GetIgnore() == validate.Ignore_IGNORE_ALWAYS
		if field.Message() != nil && !field.IsMap() && !checkedApart {
			fields = append(fields, field)
		}
	}
	messageFieldsByType.Store(message, fields)
	return fields
}
