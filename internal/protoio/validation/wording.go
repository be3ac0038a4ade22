package validation

import (
	"fmt"
	"strings"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"buf.build/go/protovalidate"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// causesOf returns one cause for each field at fault, up to [fault.MaxCauses].
func causesOf(violations []*protovalidate.Violation, root protoreflect.MessageDescriptor) []fault.Cause {
	var causes []fault.Cause
	for _, violation := range violations {
		path, field := follow(violation.Proto.GetField(), root)
		if len(causes) > 0 && causes[len(causes)-1].Field == path {
			continue
		}
		causes = append(causes, fault.Cause{Field: path, Phrase: phraseOf(violation, field)})
		if len(causes) == fault.MaxCauses {
			break
		}
	}
	return causes
}

// follow returns a violation's path in JSON names, and the field at its end. The field is nil for a oneof.
func follow(path *validate.FieldPath, message protoreflect.MessageDescriptor) (string, protoreflect.FieldDescriptor) {
	var jsonPath string
	var field protoreflect.FieldDescriptor
	for _, element := range path.GetElements() {
		field = message.Fields().ByNumber(protoreflect.FieldNumber(element.GetFieldNumber()))
		if field == nil {
			return fault.Path(jsonPath, element.GetFieldName()), nil
		}
		name := field.JSONName()
		if element.HasIndex() {
			name = fault.Item(name, int(element.GetIndex()))
		}
		jsonPath = fault.Path(jsonPath, name)
		message = field.Message()
		if field.IsMap() {
			message = field.MapValue().Message()
		}
	}
	return jsonPath, field
}

// phraseOf words a violation by its rule id. A test fails if a contract uses a rule that has no case here.
func phraseOf(violation *protovalidate.Violation, field protoreflect.FieldDescriptor) explain.Phrase {
	if field == nil {
		return explain.Say("field.one_required")
	}
	got, rules := violation.FieldValue, Rules(field)
	switch violation.Proto.GetRuleId() {
	case "required":
		return explain.Say("field.required")
	case "int32.gte_lte":
		return outside("field.outside_range", got, rules.GetInt32().GetGte(), rules.GetInt32().GetLte())
	case "int64.gte_lte":
		return outside("field.outside_range", got, rules.GetInt64().GetGte(), rules.GetInt64().GetLte())
	case "double.gte_lte":
		return outside("field.outside_range", got, rules.GetDouble().GetGte(), rules.GetDouble().GetLte())
	case "double.gt_lte":
		return outside("field.outside_open_range", got, rules.GetDouble().GetGt(), rules.GetDouble().GetLte())
	case "string.min_bytes", "bytes.min_len":
		return explain.Say("field.empty")
	case "string.max_bytes", "bytes.max_len":
		return explain.Say("field.too_long", explain.Int("max", int(violation.RuleValue.Uint())))
	case "repeated.min_items":
		return explain.Say("field.too_few_items", explain.Int("min", int(violation.RuleValue.Uint())))
	case "repeated.max_items":
		return explain.Say("field.too_many_items", explain.Int("max", int(violation.RuleValue.Uint())))
	case "repeated.unique":
		return explain.Say("field.repeated_item")
	case "enum.defined_only":
		return explain.Say("field.unknown_value", quote("got", got.Enum()), explain.Text("nearest", valueNames(field.Enum())))
	case "enum.not_in":
		if got.Enum() == 0 {
			return explain.Say("field.required")
		}
	}
	return explain.Say("field.not_allowed")
}

func outside(key string, got protoreflect.Value, lowest, highest any) explain.Phrase {
	return explain.Say(key, quote("got", got.Interface()), quote("min", lowest), quote("max", highest))
}

// quote gives a number as the caller would have written it, unrounded.
func quote(placeholder string, number any) explain.Arg {
	return explain.Text(placeholder, fmt.Sprint(number))
}

// valueNames leaves out the first value, which is the unspecified one.
func valueNames(enum protoreflect.EnumDescriptor) string {
	var names []string
	for i := 1; i < enum.Values().Len(); i++ {
		names = append(names, string(enum.Values().Get(i).Name()))
	}
	return strings.Join(names, ", ")
}
