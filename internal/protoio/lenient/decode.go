package lenient

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Decode fills message from the node. Its error names every field at fault.
func (n *Node) Decode(message proto.Message) error {
	var d decoder
	d.message(n, message.ProtoReflect(), "")
	if len(d.causes) > 0 {
		return &fault.Error{Reason: fault.MalformedRequest, Causes: d.causes}
	}
	return nil
}

type decoder struct{ causes []fault.Cause }

func (d *decoder) refuse(n *Node, path string, why explain.Phrase) {
	d.causes = append(d.causes, fault.Cause{Field: path, Line: n.line, Phrase: why})
}

func (d *decoder) message(n *Node, message protoreflect.Message, path string) {
	if mask, ok := message.Interface().(*fieldmaskpb.FieldMask); ok && n.shape == scalar {
		readMask(n.text, mask)
		return
	}
	switch n.shape {
	case null:
	case object:
		d.members(n, message, path)
	default:
		d.refuse(n, path, wrongType(n, "type.object"))
	}
}

func (d *decoder) members(n *Node, message protoreflect.Message, path string) {
	seen := map[protoreflect.FieldNumber]bool{}
	for _, child := range n.children {
		if len(d.causes) >= fault.MaxCauses {
			return
		}
		field := findField(message.Descriptor(), child.key)
		if field == nil {
			d.refuse(child, fault.Path(path, spelling.Clip(child.key)), unknownField(message.Descriptor(), spelling.Clip(child.key)))
			continue
		}
		fieldPath := fault.Path(path, field.JSONName())
		switch other := setInOneof(message, field); {
		case seen[field.Number()]:
			d.refuse(child, fieldPath, explain.Say("field.given_twice"))
		case child.shape == null:
		case other != nil:
			d.refuse(child, fieldPath, explain.Say("field.excludes", explain.Text("other", other.JSONName())))
		default:
			d.field(child, message, field, fieldPath)
		}
		seen[field.Number()] = true
	}
}

func (d *decoder) field(n *Node, message protoreflect.Message, field protoreflect.FieldDescriptor, path string) {
	if field.IsList() {
		d.items(n, message.Mutable(field).List(), field, path)
	} else if value, ok := d.value(n, field, message.NewField(field), path); ok {
		message.Set(field, value)
	}
}

func (d *decoder) items(n *Node, items protoreflect.List, field protoreflect.FieldDescriptor, path string) {
	if n.shape != list {
		d.refuse(n, path, wrongType(n, "type.list"))
		return
	}
	for i, child := range n.children {
		if len(d.causes) >= fault.MaxCauses {
			return
		}
		if child.shape == null {
			d.refuse(child, fault.Item(path, i), explain.Say("field.required"))
		} else if value, ok := d.value(child, field, items.NewElement(), fault.Item(path, i)); ok {
			items.Append(value)
		}
	}
}

// value reads one value of a field's type. A message is read into blank.
func (d *decoder) value(n *Node, field protoreflect.FieldDescriptor, blank protoreflect.Value, path string) (protoreflect.Value, bool) {
	if field.Message() != nil {
		d.message(n, blank.Message(), path)
		return blank, true
	}
	value, why := readScalar(n, field)
	if !value.IsValid() {
		d.refuse(n, path, why)
	}
	return value, value.IsValid()
}

func findField(message protoreflect.MessageDescriptor, key string) protoreflect.FieldDescriptor {
	fields := message.Fields()
	if field := fields.ByJSONName(key); field != nil {
		return field
	}
	key = spelling.Fold(key)
	for i := range fields.Len() {
		if spelling.Fold(fields.Get(i).JSONName()) == key {
			return fields.Get(i)
		}
	}
	return nil
}

// setInOneof returns the member of the field's oneof that is already set, if any.
func setInOneof(message protoreflect.Message, field protoreflect.FieldDescriptor) protoreflect.FieldDescriptor {
	if oneof := field.ContainingOneof(); oneof != nil {
		return message.WhichOneof(oneof)
	}
	return nil
}

func unknownField(message protoreflect.MessageDescriptor, key string) explain.Phrase {
	names := make([]string, message.Fields().Len())
	if len(names) == 0 {
		return explain.Say("field.none_expected")
	}
	var below []string // where the field would be right, one level down
	for i := range names {
		field := message.Fields().Get(i)
		names[i] = field.JSONName()
		if field.Message() == nil || field.Cardinality() == protoreflect.Repeated {
			continue
		}
		if meant := findField(field.Message(), key); meant != nil {
			below = append(below, fault.Path(names[i], meant.JSONName()))
		}
	}
	if len(below) > 0 {
		names = below
	}
	return explain.Say("field.unknown", explain.Text("nearest", spelling.Nearest(key, names)))
}

func wrongType(n *Node, expected string) explain.Phrase {
	return explain.Say("field.wrong_type", explain.Term("expected", expected), explain.Text("got", n.quote()))
}
