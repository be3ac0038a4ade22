package redact

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
)

// Remainder returns what shown lacks of whole, or has in another form. It is nil if that is nothing.
func Remainder[M proto.Message](whole, shown M) M {
	if proto.Equal(whole, shown) {
		var none M
		return none
	}
	return remainder(whole.ProtoReflect(), shown.ProtoReflect()).Interface().(M)
}

func remainder(whole, shown message) message {
	rest := whole.New()
	whole.Range(func(f protoreflect.FieldDescriptor, _ protoreflect.Value) bool {
		if !shown.Has(f) || !contract.Same(whole, shown, f) {
			combine(rest, whole, shown, f, remainder)
		}
		return true
	})
	return rest
}

// Join is the reverse of [Remainder].
func Join[M proto.Message](shown, rest M) M {
	if !rest.ProtoReflect().IsValid() {
		return shown
	}
	return join(rest.ProtoReflect(), shown.ProtoReflect()).Interface().(M)
}

func join(rest, shown message) message {
	whole := contract.Copy(shown)
	rest.Range(func(f protoreflect.FieldDescriptor, _ protoreflect.Value) bool {
		combine(whole, rest, shown, f, join)
		return true
	})
	return whole
}

// combine sets a field of into to from's value. Where shown has a message to match each of from's, it sets what pair makes of the two.
func combine(into, from, shown message, f protoreflect.FieldDescriptor, pair func(from, shown message) message) {
	switch {
	case f.Message() == nil || !shown.Has(f) || f.IsList() && from.Get(f).List().Len() != shown.Get(f).List().Len():
		into.Set(f, from.Get(f))
	case f.IsList():
		list := into.NewField(f).List()
		for i, item := range contract.Messages(from, f) {
			list.Append(protoreflect.ValueOfMessage(pair(item, shown.Get(f).List().Get(i).Message())))
		}
		into.Set(f, protoreflect.ValueOfList(list))
	default:
		into.Set(f, protoreflect.ValueOfMessage(pair(from.Get(f).Message(), shown.Get(f).Message())))
	}
}
