package wire

import (
	"strconv"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// layout is all that writing one type of message as JSON needs to know, worked out once.
type layout struct {
	descriptor protoreflect.MessageDescriptor
	fields     []field // in the order of the contract
	indexes    []int   // into fields, by field number; -1 for a number that is not in use
	unusual    bool    // it cannot be written field by field
}

type field struct {
	key     string // such as `"hits":`
	absent  string // the value that is written when there is none; "" leaves the field out
	kind    protoreflect.Kind
	list    bool
	message func() *layout   // built on first use, since most answers hold few of the messages that they may
	names   map[int32]string // of an enum's values, in quotes
}

// zeros has an entry for each kind that a layout can write.
var zeros = map[protoreflect.Kind]string{
	protoreflect.BoolKind: "false", protoreflect.Int32Kind: "0", protoreflect.DoubleKind: "0",
	protoreflect.StringKind: `""`, protoreflect.EnumKind: "0", protoreflect.MessageKind: "",
}

const highestNumber = 1 << 10

var layouts sync.Map // by descriptor, of which a binary has a fixed few

func layoutOf(descriptor protoreflect.MessageDescriptor) *layout {
	if known, ok := layouts.Load(descriptor); ok {
		return known.(*layout)
	}
	l := newLayout(descriptor)
	layouts.Store(descriptor, l)
	return l
}

func newLayout(descriptor protoreflect.MessageDescriptor) *layout {
	// Timestamps and their kin have JSON forms of their own.
	l := &layout{descriptor: descriptor, unusual: descriptor.ParentFile().Package() == "google.protobuf"}
	for i := 0; i < descriptor.Fields().Len() && !l.unusual; i++ {
		f := descriptor.Fields().Get(i)
		if _, usual := zeros[f.Kind()]; !usual || f.IsMap() || f.Number() > highestNumber {
			l.unusual = true
			break
		}
		for len(l.indexes) <= int(f.Number()) {
			l.indexes = append(l.indexes, -1)
		}
		l.indexes[f.Number()] = i
		l.fields = append(l.fields, newField(f))
	}
	return l
}

func newField(descriptor protoreflect.FieldDescriptor) field {
	f := field{
		key:    strconv.Quote(descriptor.JSONName()) + ":",
		absent: zeros[descriptor.Kind()],
		kind:   descriptor.Kind(),
		list:   descriptor.IsList(),
	}
	if descriptor.Message() != nil {
		f.message = sync.OnceValue(func() *layout { return layoutOf(descriptor.Message()) })
	}
	if enum := descriptor.Enum(); enum != nil {
		f.names = map[int32]string{}
		for i := range enum.Values().Len() {
			value := enum.Values().Get(i)
			f.names[int32(value.Number())] = strconv.Quote(string(value.Name()))
		}
		f.absent = f.names[0]
	}
	switch {
	case f.list:
		f.absent = "[]"
	case descriptor.HasPresence():
		f.absent = ""
	}
	return f
}
