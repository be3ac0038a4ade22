package validation

import (
	"fmt"
	"slices"
	"strings"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// bound says what is wrong with a value, or returns nil.
type bound func(protoreflect.Value) *explain.Phrase

// valueBound returns nil for a field whose values have no rules.
func valueBound(field protoreflect.FieldDescriptor) bound {
	switch rules := Rules(field); {
	case rules.HasInt32():
		return wholeBound(int64(rules.GetInt32().GetGte()), int64(rules.GetInt32().GetLte()))
	case rules.HasInt64():
		return wholeBound(rules.GetInt64().GetGte(), rules.GetInt64().GetLte())
	case rules.HasDouble():
		return doubleBound(rules.GetDouble())
	case rules.HasString():
		return stringBound(rules.GetString())
	case rules.HasEnum():
		return enumBound(rules.GetEnum(), field.Enum().Values())
	default:
		return nil
	}
}

func wholeBound(lowest, highest int64) bound {
	return func(value protoreflect.Value) *explain.Phrase {
		if n := value.Int(); n < lowest || n > highest {
			return outside("field.outside_range", n, lowest, highest)
		}
		return nil
	}
}

func doubleBound(rules *validate.DoubleRules) bound {
	return func(value protoreflect.Value) *explain.Phrase {
		// Each range is stated as what holds, since nothing holds of NaN.
		switch x := value.Float(); {
		case rules.HasGt() && rules.GetGt() < x && x <= rules.GetLte():
			return nil
		case rules.HasGt():
			return outside("field.outside_open_range", x, rules.GetGt(), rules.GetLte())
		case rules.GetGte() <= x && x <= rules.GetLte():
			return nil
		default:
			return outside("field.outside_range", x, rules.GetGte(), rules.GetLte())
		}
	}
}

func stringBound(rules *validate.StringRules) bound {
	return func(value protoreflect.Value) *explain.Phrase {
		switch size := uint64(len(value.String())); {
		case size < rules.GetMinBytes():
			return say("field.empty")
		case size > rules.GetMaxBytes():
			return say("field.too_long", explain.Int("max", int(rules.GetMaxBytes())))
		default:
			return nil
		}
	}
}

func enumBound(rules *validate.EnumRules, values protoreflect.EnumValueDescriptors) bound {
	return func(value protoreflect.Value) *explain.Phrase {
		switch number := value.Enum(); {
		case values.ByNumber(number) == nil:
			return say("field.unknown_value", quote("got", number), explain.Text("nearest", namesOf(values)))
		case !slices.Contains(rules.GetNotIn(), int32(number)):
			return nil
		case number == 0:
			return say("field.required")
		default:
			return say("field.not_allowed")
		}
	}
}

// namesOf leaves out the first value, which is the unspecified one.
func namesOf(values protoreflect.EnumValueDescriptors) string {
	var names []string
	for i := 1; i < values.Len(); i++ {
		names = append(names, string(values.Get(i).Name()))
	}
	return strings.Join(names, ", ")
}

func listBound(rules *validate.RepeatedRules) bound {
	return func(value protoreflect.Value) *explain.Phrase {
		wrong := lengthFault(rules, value.List().Len())
		if wrong == nil && rules.GetUnique() && hasRepeats(value.List()) {
			return say("field.repeated_item")
		}
		return wrong
	}
}

func lengthFault(rules *validate.RepeatedRules, length int) *explain.Phrase {
	switch least, most := int(rules.GetMinItems()), int(rules.GetMaxItems()); {
	case length < least:
		return say("field.too_few_items", explain.Int("min", least))
	case length > most && rules.HasMaxItems():
		return say("field.too_many_items", explain.Int("max", most))
	default:
		return nil
	}
}

func hasRepeats(items protoreflect.List) bool {
	distinct := make(map[any]bool, items.Len())
	for i := range items.Len() {
		distinct[items.Get(i).Interface()] = true
	}
	return len(distinct) < items.Len()
}

func outside[Number int64 | float64](key string, got, lowest, highest Number) *explain.Phrase {
	return say(key, quote("got", got), quote("min", lowest), quote("max", highest))
}

// quote gives a number as the caller would have written it, unrounded.
func quote(placeholder string, number any) explain.Arg {
	return explain.Text(placeholder, fmt.Sprint(number))
}

func say(key string, args ...explain.Arg) *explain.Phrase { return new(explain.Say(key, args...)) }
