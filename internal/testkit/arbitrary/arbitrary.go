// Package arbitrary changes protobuf messages at random, for property tests.
// It keeps to each field's bounds and favours their edges, so that most of its
// messages pass validation and reach the code behind it.
package arbitrary

import (
	"math/rand/v2"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/validation"
)

var oddTexts = []string{"", " ", "a", "house", "Éowyn", "<b>{value}</b>", "one\ntwo", "'; --", "\x00", strings.Repeat("é", 128)}

// Mutate changes one field, somewhere in the message.
func Mutate(random *rand.Rand, message proto.Message) { mutate(random, message.ProtoReflect()) }

func mutate(random *rand.Rand, message protoreflect.Message) {
	fields := message.Descriptor().Fields()
	if fields.Len() == 0 {
		return
	}
	field := fields.Get(random.IntN(fields.Len()))
	switch {
	case field.IsMap() || random.IntN(12) == 0:
		message.Clear(field)
	case field.IsList():
		mutateList(random, message.Mutable(field).List(), field)
	case field.Message() != nil:
		mutate(random, message.Mutable(field).Message())
	default:
		message.Set(field, scalar(random, field, message.Get(field)))
	}
}

func mutateList(random *rand.Rand, list protoreflect.List, field protoreflect.FieldDescriptor) {
	if list.Len() == 0 {
		list.Append(list.NewElement())
	} else if random.IntN(4) == 0 {
		item := list.Get(random.IntN(list.Len()))
		if field.Message() != nil {
			item = protoreflect.ValueOfMessage(proto.Clone(item.Message().Interface()).ProtoReflect())
		}
		list.Append(item)
	}
	at := random.IntN(list.Len())
	if field.Message() != nil {
		mutate(random, list.Get(at).Message())
	} else {
		list.Set(at, scalar(random, field, list.Get(at)))
	}
}

func scalar(random *rand.Rand, field protoreflect.FieldDescriptor, old protoreflect.Value) protoreflect.Value {
	rules := validation.Rules(field)
	switch field.Kind() {
	case protoreflect.BoolKind:
		return protoreflect.ValueOfBool(!old.Bool())
	case protoreflect.EnumKind:
		values := field.Enum().Values()
		return protoreflect.ValueOfEnum(values.Get(random.IntN(values.Len())).Number())
	case protoreflect.StringKind:
		return protoreflect.ValueOfString(pick(random, oddTexts...))
	case protoreflect.Int32Kind:
		lowest, highest := int64(rules.GetInt32().GetGte()), int64(rules.GetInt32().GetLte())
		return protoreflect.ValueOfInt32(int32(whole(random, old.Int(), lowest, highest)))
	case protoreflect.Int64Kind:
		return protoreflect.ValueOfInt64(whole(random, old.Int(), rules.GetInt64().GetGte(), rules.GetInt64().GetLte()))
	case protoreflect.DoubleKind:
		lowest, highest := max(rules.GetDouble().GetGte(), rules.GetDouble().GetGt()), rules.GetDouble().GetLte()
		return protoreflect.ValueOfFloat64(pick(random, lowest, lowest+1e-300, highest, lowest+random.Float64()*(highest-lowest)))
	default:
		return old
	}
}

func whole(random *rand.Rand, old, lowest, highest int64) int64 {
	anywhere := lowest + int64(random.Float64()*float64(highest-lowest))
	return min(max(pick(random, lowest, highest, anywhere, old-1, old+1, 0, random.Int64N(12)), lowest), highest)
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
