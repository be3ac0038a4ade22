package contract

import (
	"iter"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
)

// SheetID returns the id of the sheet that a message is, or is about, or "".
func SheetID(m protoreflect.Message) string { return text(m, Of(m).SheetID) }

// Name returns a message's name, or "".
func Name(m protoreflect.Message) string { return text(m, Of(m).Name) }

func text(m protoreflect.Message, f protoreflect.FieldDescriptor) string {
	if f == nil {
		return ""
	}
	return m.Get(f).String()
}

// Copy returns a new message that shares the values of m's fields.
func Copy(m protoreflect.Message) protoreflect.Message {
	copied := m.New()
	m.Range(func(f protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		copied.Set(f, value)
		return true
	})
	return copied
}

// CopyOf is [Copy] for a generated type.
func CopyOf[M proto.Message](m M) M { return Copy(m.ProtoReflect()).Interface().(M) }

// Messages yields the messages in a field that holds messages, each with its index, or with -1 if the field is no list.
func Messages(m protoreflect.Message, f protoreflect.FieldDescriptor) iter.Seq2[int, protoreflect.Message] {
	return func(yield func(int, protoreflect.Message) bool) {
		if !m.Has(f) {
			return
		}
		if !f.IsList() {
			yield(-1, m.Get(f).Message())
			return
		}
		list := m.Get(f).List()
		for i := range list.Len() {
			if !yield(i, list.Get(i).Message()) {
				return
			}
		}
	}
}

// Same tells whether two messages have equal values in a field. It is [protoreflect.Value.Equal],
// but leaves messages to [proto.Equal], which is faster and does not read one that both share.
func Same(a, b protoreflect.Message, f protoreflect.FieldDescriptor) bool {
	switch {
	case f.Message() == nil || f.IsMap():
		return a.Get(f).Equal(b.Get(f))
	case !f.IsList():
		return proto.Equal(a.Get(f).Message().Interface(), b.Get(f).Message().Interface())
	}
	first, second := a.Get(f).List(), b.Get(f).List()
	same := first.Len() == second.Len()
	for i := 0; same && i < first.Len(); i++ {
		same = proto.Equal(first.Get(i).Message().Interface(), second.Get(i).Message().Interface())
	}
	return same
}

// SetEach sets a field of into to what change makes of each message in the same field of from.
func SetEach(into, from protoreflect.Message, f protoreflect.FieldDescriptor, change func(protoreflect.Message) protoreflect.Message) {
	if !f.IsList() {
		into.Set(f, protoreflect.ValueOfMessage(change(from.Get(f).Message())))
		return
	}
	list := into.NewField(f).List()
	for _, item := range Messages(from, f) {
		list.Append(protoreflect.ValueOfMessage(change(item)))
	}
	into.Set(f, protoreflect.ValueOfList(list))
}

// Chosen tells whether a field asks for anything. An empty message, or an enum value that is the same as the default, does not.
func Chosen(m protoreflect.Message, f *Field) bool {
	switch {
	case !m.Has(f.FieldDescriptor):
		return false
	case f.IsList():
		return true
	case f.Enum() != nil:
		return !enumFlag(m, f, commonv1.E_SameAsDefault)
	case f.Type != nil:
		inner := m.Get(f.FieldDescriptor).Message()
		for _, part := range f.Type.Fields {
			if Chosen(inner, part) {
				return true
			}
		}
		return false
	default:
		return true
	}
}

// IsActing tells whether it is the place of a roster's member.
func IsActing(member protoreflect.Message) bool {
	for _, f := range Of(member).Fields {
		switch {
		case f.IsList() || f.HoldsSheet() || !member.Has(f.FieldDescriptor):
		case f.Enum() != nil && enumFlag(member, f, commonv1.E_Acting):
			return true
		case f.Type != nil && IsActing(member.Get(f.FieldDescriptor).Message()):
			return true
		}
	}
	return false
}

func enumFlag(m protoreflect.Message, f *Field, option protoreflect.ExtensionType) bool {
	value := f.Enum().Values().ByNumber(m.Get(f.FieldDescriptor).Enum())
	return value != nil && flag(value, option)
}

var openTexts sync.Map // *commonv1.OpenTexts by package

// OpenTexts returns what the table sees of the texts of a message's game. It is nil if that game opens none.
func OpenTexts(m protoreflect.Message) *commonv1.OpenTexts {
	name := m.Descriptor().ParentFile().Package()
	if known, ok := openTexts.Load(name); ok {
		return known.(*commonv1.OpenTexts)
	}
	var texts *commonv1.OpenTexts
	protoregistry.GlobalFiles.RangeFilesByPackage(name, func(file protoreflect.FileDescriptor) bool {
		texts = proto.GetExtension(file.Options(), commonv1.E_OpenTexts).(*commonv1.OpenTexts)
		return texts == nil
	})
	openTexts.Store(name, texts)
	return texts
}

// PaidBy returns the paths at which a situation names who pays for a choice. It accepts nil.
func PaidBy(value protoreflect.EnumValueDescriptor) []string {
	if value == nil {
		return nil
	}
	return proto.GetExtension(value.Options(), commonv1.E_PaidBy).([]string)
}

// PayerChoice returns the field of a follow-up's situation that decides who pays, or nil.
func PayerChoice(situation protoreflect.Message) protoreflect.FieldDescriptor {
	for _, f := range Of(situation).Fields {
		if f.Enum() != nil && len(PaidBy(f.Enum().Values().Get(0))) > 0 {
			return f.FieldDescriptor
		}
	}
	return nil
}
