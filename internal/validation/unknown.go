package validation

import (
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// refuseUnknownFields stops a client with a newer contract from getting a
// ruling that silently leaves out part of its situation.
func refuseUnknownFields(message protoreflect.Message) error {
	path, number := findUnknown(message)
	if number == 0 {
		return nil
	}
	return fault.At(fault.MalformedRequest, path, "field.unknown_number", explain.Int("number", int(number)))
}

func findUnknown(message protoreflect.Message) (path string, number protowire.Number) {
	if unknown := message.GetUnknown(); len(unknown) > 0 {
		number, _, _ = protowire.ConsumeTag(unknown)
		return "", number
	}
	fields := message.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		if field.Message() == nil || field.IsMap() || !message.Has(field) {
			continue
		}
		if !field.IsList() {
			if path, number = findUnknown(message.Get(field).Message()); number != 0 {
				return fault.Path(field.JSONName(), path), number
			}
			continue
		}
		items := message.Get(field).List()
		for j := range items.Len() {
			if path, number = findUnknown(items.Get(j).Message()); number != 0 {
				return fault.Path(fault.Item(field.JSONName(), j), path), number
			}
		}
	}
	return "", 0
}
