package lenient

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// decimalSyntax leaves out what else Go would parse: hex, "1_000", "inf" and "nan".
var decimalSyntax = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

// readScalar returns the node's value, or an invalid value and why.
func readScalar(n *Node, field protoreflect.FieldDescriptor) (protoreflect.Value, explain.Phrase) {
	switch field.Kind() {
	case protoreflect.EnumKind:
		return readEnum(n, field.Enum())
	case protoreflect.BoolKind:
		return readBool(n)
	case protoreflect.StringKind:
		if n.shape == scalar {
			return accept(n.text)
		}
		return protoreflect.Value{}, wrongType(n, "type.text")
	case protoreflect.DoubleKind:
		if x, ok := readNumber(n); ok {
			return accept(x)
		}
		return protoreflect.Value{}, wrongType(n, "type.number")
	default: // Requests and rules hold no other kind than int32, which a test sees to.
		return readWhole(n)
	}
}

func accept(value any) (protoreflect.Value, explain.Phrase) {
	return protoreflect.ValueOf(value), explain.Phrase{}
}

func readBool(n *Node) (protoreflect.Value, explain.Phrase) {
	switch spelling.Fold(n.text) {
	case "true", "yes", "on", "vrai", "oui":
		return accept(true)
	case "false", "no", "off", "faux", "non":
		return accept(false)
	default:
		return protoreflect.Value{}, wrongType(n, "type.boolean")
	}
}

// typedSigns are the minus signs that word processors and rule books put in place of a hyphen.
var typedSigns = strings.NewReplacer("\u2212", "-", "\u2013", "-")

func readNumber(n *Node) (float64, bool) {
	text := typedSigns.Replace(strings.TrimSpace(n.text))
	if !decimalSyntax.MatchString(text) {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil
}

func readWhole(n *Node) (protoreflect.Value, explain.Phrase) {
	x, ok := readNumber(n)
	switch {
	case !ok || x != math.Trunc(x):
		return protoreflect.Value{}, wrongType(n, "type.whole_number")
	case math.MinInt32 <= x && x <= math.MaxInt32:
		return accept(int32(x))
	default:
		return protoreflect.Value{}, explain.Say("field.number_too_large", explain.Text("got", n.quote()))
	}
}

func readEnum(n *Node, enum protoreflect.EnumDescriptor) (protoreflect.Value, explain.Phrase) {
	values := enum.Values()
	// buf lint sees to it that the first value is PREFIX_UNSPECIFIED.
	prefix := strings.TrimSuffix(string(values.Get(0).Name()), "UNSPECIFIED")
	if number, err := strconv.ParseInt(n.text, 10, 32); err == nil {
		return accept(protoreflect.EnumNumber(number)) // Validation refuses a number that the enum lacks.
	}
	typed := spelling.Fold(n.text)
	var names []string
	for i := range values.Len() {
		value := values.Get(i)
		name := strings.TrimPrefix(string(value.Name()), prefix)
		if typed == spelling.Fold(name) || typed == spelling.Fold(prefix+name) {
			return accept(value.Number())
		}
		if i > 0 {
			names = append(names, name)
		}
	}
	nearest := spelling.Nearest(strings.TrimPrefix(typed, spelling.Fold(prefix)), names)
	return protoreflect.Value{}, explain.Say("field.unknown_value", explain.Text("got", n.quote()), explain.Text("nearest", nearest))
}
