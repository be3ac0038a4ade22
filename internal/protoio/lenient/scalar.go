package lenient

import (
	"encoding/base64"
	"math"
	"regexp"
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/enumnames"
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
	case protoreflect.BytesKind:
		return readBytes(n)
	case protoreflect.DoubleKind:
		if x, ok := readNumber(n); ok {
			return accept(x)
		}
		return protoreflect.Value{}, wrongType(n, "type.number")
	default: // A test checks that int32 is the only other kind in requests and rules.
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

// base64Variants turns the URL alphabet into the standard one, and drops the spaces and line breaks that tools add.
var base64Variants = strings.NewReplacer("-", "+", "_", "/", " ", "", "\t", "", "\r", "", "\n", "")

func readBytes(n *Node) (protoreflect.Value, explain.Phrase) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(base64Variants.Replace(n.text), "="))
	if n.shape != scalar || err != nil {
		return protoreflect.Value{}, wrongType(n, "type.base64")
	}
	return accept(data)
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
	if number, err := strconv.ParseInt(n.text, 10, 32); err == nil {
		return accept(protoreflect.EnumNumber(number)) // Validation refuses a number that the enum lacks.
	}
	values := enumnames.Find(enum, n.text)
	if len(values) == 1 {
		return accept(values[0].Number())
	}
	got := explain.Text("got", n.quote())
	if len(values) == 0 {
		return protoreflect.Value{}, explain.Say("field.unknown_value", got, explain.Text("nearest", enumnames.Nearest(enum, n.text)))
	}
	choices := make([]string, len(values))
	for i, value := range values {
		choices[i] = enumnames.Short(value)
	}
	return protoreflect.Value{}, explain.Say("field.ambiguous_value", got, explain.Text("choices", strings.Join(choices, ", ")))
}
