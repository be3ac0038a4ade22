package packs

import (
	"fmt"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// The field names that mean something to a merge, in any game's rules message.
const (
	idField      = "id"
	removedField = "removed"
	originField  = "origin"
)

// isRows tells whether a list holds rows that merge by their id.
func isRows(field protoreflect.FieldDescriptor) bool {
	return field.IsList() && field.Message() != nil && field.Message().Fields().ByName(idField) != nil
}

// tableOf returns the list of a message that is an ordered table, or nil.
func tableOf(message protoreflect.MessageDescriptor) protoreflect.FieldDescriptor {
	for field := range fieldsOf(message) {
		if field.IsList() && !isRows(field) {
			return field
		}
	}
	return nil
}

// isValue tells a field that holds rules from one that only steers a merge or marks it.
func isValue(field protoreflect.FieldDescriptor) bool {
	return field.Name() != originField && field.Name() != removedField
}

func fieldsOf(message protoreflect.MessageDescriptor) func(yield func(protoreflect.FieldDescriptor) bool) {
	return func(yield func(protoreflect.FieldDescriptor) bool) {
		for i := range message.Fields().Len() {
			if !yield(message.Fields().Get(i)) {
				return
			}
		}
	}
}

// rowID returns a row's id as people wrote it, or "" when it has none.
func rowID(row protoreflect.Message) string {
	field := row.Descriptor().Fields().ByName(idField)
	if field.Enum() == nil {
		return row.Get(field).String()
	}
	if value := field.Enum().Values().ByNumber(row.Get(field).Enum()); value != nil && value.Number() != 0 {
		return string(value.Name())
	}
	return ""
}

// indexRows returns the place of each row, by its folded id.
func indexRows(rows protoreflect.List) map[string]int {
	places := make(map[string]int, rows.Len())
	for i := range rows.Len() {
		places[spelling.Fold(rowID(rows.Get(i).Message()))] = i
	}
	return places
}

// checkShape refuses a rules message that could not be merged without loss.
func checkShape(message protoreflect.MessageDescriptor) error {
	table := tableOf(message)
	for field := range fieldsOf(message) {
		oneof := field.ContainingOneof()
		switch {
		case table != nil && field != table && field.Name() != originField:
			return fmt.Errorf("%s: an ordered table sits in a message of its own", table.FullName())
		case field.IsMap() || oneof != nil && !oneof.IsSynthetic():
			return fmt.Errorf("%s: maps and oneofs do not merge", field.FullName())
		case isRows(field) && field.Message().Fields().ByName(removedField) == nil:
			return fmt.Errorf("%s: a row with an id needs a field %q", field.FullName(), removedField)
		case !field.IsList() && !field.HasPresence():
			return fmt.Errorf("%s: every scalar is optional", field.FullName())
		case field.Message() != nil:
			if err := checkShape(field.Message()); err != nil {
				return err
			}
		}
	}
	return nil
}
