// Package validation holds a message to the bounds that its contract states,
// and says what is wrong in terms that can be worded in any language.
package validation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"buf.build/go/protovalidate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// Check refuses a message that breaks its protovalidate rules or has unknown fields.
func Check(message proto.Message) error {
	if err := refuseUnknownFields(message.ProtoReflect()); err != nil {
		return err
	}
	err := protovalidate.Validate(message)
	invalid, ok := errors.AsType[*protovalidate.ValidationError](err)
	if !ok {
		return err
	}
	refusal := &fault.Error{Reason: fault.InvalidField}
	for _, violation := range invalid.Violations {
		path, field := follow(message.ProtoReflect().Descriptor(), violation.Proto.GetField())
		violation.FieldDescriptor = field // protovalidate gives none for a list's item.
		refusal.Causes = append(refusal.Causes, fault.Cause{Field: path, Phrase: describe(violation)})
	}
	return refusal
}

// Rules returns the bounds of a field's values, which for a list are those of its items.
func Rules(field protoreflect.FieldDescriptor) *validate.FieldRules {
	rules, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
	if field.IsList() {
		return rules.GetRepeated().GetItems()
	}
	return rules
}

func describe(v *protovalidate.Violation) explain.Phrase {
	switch id := v.Proto.GetRuleId(); id {
	case "required":
		if v.FieldDescriptor == nil {
			return explain.Say("field.one_required")
		}
		return explain.Say("field.required")
	case "string.min_bytes", "string.min_len":
		return explain.Say("field.empty")
	case "string.max_bytes":
		return explain.Say("field.too_long", explain.Int("max", ruleCount(v)))
	case "repeated.max_items":
		return explain.Say("field.too_many_items", explain.Int("max", ruleCount(v)))
	case "repeated.min_items":
		return explain.Say("field.too_few_items", explain.Int("min", ruleCount(v)))
	case "repeated.unique":
		return explain.Say("field.repeated_item")
	case "enum.defined_only":
		return unknownEnumNumber(v)
	case "enum.not_in":
		if v.FieldValue.Enum() == 0 {
			return explain.Say("field.required")
		}
	case "int32.gte_lte":
		bounds := Rules(v.FieldDescriptor).GetInt32()
		return explain.Say("field.outside_range", number("got", v.FieldValue), number("min", bounds.GetGte()), number("max", bounds.GetLte()))
	case "int64.gte_lte":
		bounds := Rules(v.FieldDescriptor).GetInt64()
		return explain.Say("field.outside_range", number("got", v.FieldValue), number("min", bounds.GetGte()), number("max", bounds.GetLte()))
	case "double.gte_lte":
		bounds := Rules(v.FieldDescriptor).GetDouble()
		return explain.Say("field.outside_range", number("got", v.FieldValue), number("min", bounds.GetGte()), number("max", bounds.GetLte()))
	case "double.gt_lte":
		bounds := Rules(v.FieldDescriptor).GetDouble()
		return explain.Say("field.outside_open_range", number("got", v.FieldValue), number("min", bounds.GetGt()), number("max", bounds.GetLte()))
	}
	return explain.Say("field.not_allowed")
}

// number quotes a value as the caller would have written it, unrounded.
func number(placeholder string, value any) explain.Arg {
	return explain.Text(placeholder, fmt.Sprint(value))
}

func ruleCount(v *protovalidate.Violation) int { return int(v.RuleValue.Uint()) }

func unknownEnumNumber(v *protovalidate.Violation) explain.Phrase {
	values := v.FieldDescriptor.Enum().Values()
	var names []string
	for i := 1; i < values.Len(); i++ {
		names = append(names, string(values.Get(i).Name()))
	}
	return explain.Say("field.unknown_value", number("got", v.FieldValue), explain.Text("nearest", strings.Join(names, ", ")))
}

// follow returns a violation's path in JSON names, and the field at its end, which is nil for a oneof.
func follow(message protoreflect.MessageDescriptor, path *validate.FieldPath) (joined string, field protoreflect.FieldDescriptor) {
	for _, element := range path.GetElements() {
		name := element.GetFieldName()
		if field = message.Fields().ByName(protoreflect.Name(name)); field != nil {
			name, message = field.JSONName(), field.Message()
		}
		if element.HasIndex() {
			name += "[" + strconv.FormatUint(element.GetIndex(), 10) + "]"
		}
		joined = fault.Path(joined, name)
	}
	return joined, field
}
