package validation

import (
	"sync"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Rules returns the bounds of a field's values, which for a list are those of its items.
func Rules(field protoreflect.FieldDescriptor) *validate.FieldRules {
	if field.IsList() {
		return ownRules(field).GetRepeated().GetItems()
	}
	return ownRules(field)
}

func ownRules(field protoreflect.FieldDescriptor) *validate.FieldRules {
	rules, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
	return rules
}

// fieldPlan is what there is to check in one field. The field's value, or each
// item of a list, has either a bound or an inner plan.
type fieldPlan struct {
	field   protoreflect.FieldDescriptor
	ifUnset *explain.Phrase // what is wrong with leaving it out
	list    bound           // nil unless it is a list
	value   bound
	inner   func() *plan // late, since a message may hold its own kind
	ignored bool         // its rules do not apply, but it may not have unknown fields
}

func planField(field protoreflect.FieldDescriptor) (p fieldPlan, matters bool) {
	own := ownRules(field)
	p = fieldPlan{field: field, value: valueBound(field), ignored: own.GetIgnore() == validate.Ignore_IGNORE_ALWAYS}
	if field.IsList() {
		p.list = listBound(own.GetRepeated())
	}
	if field.Message() != nil && !field.IsMap() {
		p.inner = sync.OnceValue(func() *plan { return planOf(field.Message()) })
	}
	switch {
	case own.GetRequired():
		p.ifUnset = say("field.required")
	case field.IsList():
		p.ifUnset = lengthFault(own.GetRepeated(), 0)
	case p.value != nil && !field.HasPresence():
		p.ifUnset = p.value(field.Default())
	}
	return p, own != nil || p.inner != nil
}

func (p *fieldPlan) check(causes []fault.Cause, message protoreflect.Message) []fault.Cause {
	var found []fault.Cause
	switch {
	case !message.Has(p.field):
		found = causeOf(p.ifUnset)
	case p.list == nil:
		found = p.checkValue(message.Get(p.field))
	default:
		return p.checkList(causes, message.Get(p.field))
	}
	if len(found) == 0 {
		return causes
	}
	return p.add(causes, p.field.JSONName(), found)
}

func (p *fieldPlan) checkList(causes []fault.Cause, value protoreflect.Value) []fault.Cause {
	name, items := p.field.JSONName(), value.List()
	causes = p.add(causes, name, causeOf(p.list(value)))
	for i := 0; i < items.Len() && len(causes) < fault.MaxCauses; i++ {
		if found := p.checkValue(items.Get(i)); len(found) > 0 {
			causes = p.add(causes, fault.Item(name, i), found)
		}
	}
	return causes
}

func (p *fieldPlan) checkValue(value protoreflect.Value) []fault.Cause {
	switch {
	case p.inner != nil:
		return p.inner().check(value.Message())
	case p.value != nil:
		return causeOf(p.value(value))
	default:
		return nil
	}
}

// add places what was found in the field under its path.
func (p *fieldPlan) add(causes []fault.Cause, path string, found []fault.Cause) []fault.Cause {
	for _, cause := range found {
		if !p.ignored || isUnknownField(cause) {
			cause.Field = fault.Path(path, cause.Field)
			causes = append(causes, cause)
		}
	}
	return causes
}

func causeOf(wrong *explain.Phrase) []fault.Cause {
	if wrong == nil {
		return nil
	}
	return []fault.Cause{{Phrase: *wrong}}
}
