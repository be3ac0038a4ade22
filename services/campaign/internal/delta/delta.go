// Package delta finds the fields in which two messages of one type differ, and applies that difference.
//
// A path is made of JSON names and of list indexes, such as "combatants.0.state.stage".
// It enters a message that both have, and a list of messages whose length is the same in both.
package delta

import (
	"fmt"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
)

type (
	message = protoreflect.Message
	field   = protoreflect.FieldDescriptor
)

// Diff returns the paths that differ, and a message that holds after's values at those paths.
func Diff(before, after protoreflect.Message) (paths []string, values protoreflect.Message) {
	values = walk(before, after, "", func(path string, _ field, _, _ message) { paths = append(paths, path) })
	return paths, values
}

// Describe returns each difference with its two values as text.
func Describe(before, after protoreflect.Message) []*campaignv1.Edit {
	var edits []*campaignv1.Edit
	walk(before, after, "", func(path string, f field, before, after message) {
		edits = append(edits, &campaignv1.Edit{Path: path, Before: textOf(before, f), After: textOf(after, f)})
	})
	return edits
}

func textOf(m message, f field) string {
	switch {
	case f.IsList() || f.Message() != nil:
		return ""
	case f.HasPresence() && !m.Has(f):
		return "-"
	case f.Enum() != nil:
		if value := f.Enum().Values().ByNumber(m.Get(f).Enum()); value != nil {
			return string(value.Name())
		}
	case f.Kind() == protoreflect.StringKind:
		return strconv.Quote(spelling.Clip(m.Get(f).String()))
	}
	return m.Get(f).String()
}

// walk calls differs for each difference, with the two messages that hold it, and returns after's values there.
func walk(before, after message, path string, differs func(path string, f field, before, after message)) message {
	values := after.New()
	fields := after.Descriptor().Fields()
	for i := range fields.Len() {
		f := fields.Get(i)
		inBefore, inAfter := before.Has(f), after.Has(f)
		inBoth := inBefore && inAfter
		if !inBefore && !inAfter || inBoth && contract.Same(before, after, f) {
			continue
		}
		at := fault.Path(path, f.JSONName())
		switch {
		case inBoth && f.Message() != nil && !f.IsList():
			values.Set(f, protoreflect.ValueOfMessage(walk(before.Get(f).Message(), after.Get(f).Message(), at, differs)))
		case inBoth && f.Message() != nil && before.Get(f).List().Len() == after.Get(f).List().Len():
			was := before.Get(f).List()
			is := after.Get(f).List()
			for n := range is.Len() {
				item := walk(was.Get(n).Message(), is.Get(n).Message(), at+"."+strconv.Itoa(n), differs)
				values.Mutable(f).List().Append(protoreflect.ValueOfMessage(item))
			}
		default:
			differs(at, f, before, after)
			if inAfter {
				values.Set(f, after.Get(f))
			}
		}
	}
	return values
}

// Apply returns a copy of before with what [Diff] returned. It refuses paths that fit neither message.
func Apply(before protoreflect.Message, paths []string, values protoreflect.Message) (protoreflect.Message, error) {
	if values == nil || values.Descriptor() != before.Descriptor() {
		return nil, fmt.Errorf("the new values are not those of a %s", before.Descriptor().Name())
	}
	after := proto.Clone(before.Interface()).ProtoReflect()
	for _, path := range paths {
		if !set(after, values, strings.Split(path, ".")) {
			return nil, fmt.Errorf("there is no field %q", spelling.Clip(path))
		}
	}
	return after, nil
}

func set(into, from message, path []string) bool {
	f := into.Descriptor().Fields().ByJSONName(path[0])
	switch {
	case f == nil:
		return false
	case len(path) == 1 && from.Has(f):
		into.Set(f, from.Get(f))
		return true
	case len(path) == 1:
		into.Clear(f)
		return true
	case f.Message() == nil || !into.Has(f):
		return false
	case !f.IsList():
		return set(into.Mutable(f).Message(), from.Get(f).Message(), path[1:])
	}
	index, err := strconv.Atoi(path[1])
	if err != nil || len(path) == 2 || index < 0 || index >= min(into.Get(f).List().Len(), from.Get(f).List().Len()) {
		return false
	}
	return set(into.Get(f).List().Get(index).Message(), from.Get(f).List().Get(index).Message(), path[2:])
}

// Text returns an edit in a form that suits any language, such as "physicalDamage 5 → 0".
func Text(edit *campaignv1.Edit) string {
	if edit.GetBefore() == "" && edit.GetAfter() == "" {
		return edit.GetPath()
	}
	return edit.GetPath() + " " + edit.GetBefore() + " → " + edit.GetAfter()
}
