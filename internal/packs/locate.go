package packs

import (
	"errors"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// inTermsOfChange rewrites the field paths of an error found in merged rules,
// so that they count rows as the author of the change wrote them. A row that
// the author did not write is named by its id.
func inTermsOfChange(err error, merged, change protoreflect.Message) error {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err
	}
	moved := &fault.Error{Reason: refusal.Reason}
	for _, cause := range refusal.Causes[:min(len(refusal.Causes), fault.MaxCauses)] {
		cause.Field = locate(cause.Field, merged, change)
		moved.Causes = append(moved.Causes, cause)
	}
	return moved
}

func locate(path string, merged, change protoreflect.Message) string {
	var located string
	for _, step := range fault.Steps(path) {
		name := step.Name
		if step.Index >= 0 {
			name = fault.Item(step.Name, step.Index)
		}
		field := merged.Descriptor().Fields().ByJSONName(step.Name)
		switch {
		case field == nil || field.Message() == nil:
		case !field.IsList():
			merged, change = merged.Get(field).Message(), change.Get(field).Message()
		case 0 <= step.Index && step.Index < merged.Get(field).List().Len():
			written := change.Get(field).List()
			merged = merged.Get(field).List().Get(step.Index).Message()
			change = merged.Type().Zero()
			if !isRows(field) {
				break
			}
			name = step.Name + "[" + rowID(merged) + "]"
			if at, ok := indexRows(written)[spelling.Fold(rowID(merged))]; ok {
				name = fault.Item(step.Name, at)
				change = written.Get(at).Message()
			}
		}
		located = fault.Path(located, name)
	}
	return located
}
