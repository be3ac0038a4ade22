package packs

import (
	"slices"
	"strconv"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/checksum"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

func digest(rules protoreflect.Message) string { return checksum.Of(canonical(rules)...) }

// canonical writes rules so that equal rules read the same, which neither
// protobuf bytes nor protojson promise. docs/house-rules.md defines the form.
// Zeros are left out, so a release that adds a field changes no digest by that alone.
func canonical(rules protoreflect.Message) []string {
	lines := appendLines(nil, rules, "")
	slices.Sort(lines)
	return lines
}

func appendLines(lines []string, message protoreflect.Message, path string) []string {
	for field := range fieldsOf(message.Descriptor()) {
		if !isValue(field) || field.Name() == idField || !message.Has(field) {
			continue
		}
		fieldPath := path + "/" + string(field.Name())
		value := message.Get(field)
		if !field.IsList() {
			lines = appendValue(lines, field, value, fieldPath)
			continue
		}
		for i := range value.List().Len() {
			item := value.List().Get(i)
			place := strconv.Itoa(i)
			if isRows(field) {
				place = counted(spelling.Fold(rowID(item.Message())))
			}
			line := fieldPath + "/" + place + "\n"
			lines = appendValue(append(lines, line), field, item, line[:len(line)-1])
		}
	}
	return lines
}

func appendValue(lines []string, field protoreflect.FieldDescriptor, value protoreflect.Value, path string) []string {
	if field.Message() != nil {
		return appendLines(lines, value.Message(), path)
	}
	text := value.String() // enums print as their number
	switch field.Kind() {
	case protoreflect.StringKind:
		text = counted(text)
	case protoreflect.DoubleKind:
		text = strconv.FormatFloat(value.Float(), 'f', -1, 64)
	default:
	}
	if slices.Contains([]string{"0", "-0", "false", "0:"}, text) {
		return lines
	}
	return append(lines, path+"="+text+"\n")
}

// counted prefixes a text with its length, so that no text can be mistaken for other lines.
func counted(text string) string { return strconv.Itoa(len(text)) + ":" + text }
