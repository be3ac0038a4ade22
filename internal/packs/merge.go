package packs

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// merger lays changes over rules. proto.Merge will not do: it appends rows.
type merger struct {
	builtIn bool // the changes state their own origins; anyone else's are the group's
	errs    []error
}

// message merges change into rules. It returns true if something changed and this message
// has no origin field. The nearest message above that has one is then marked.
func (m *merger) message(rules, change protoreflect.Message, path string) (unmarked bool) {
	table := tableOf(rules.Descriptor())
	for field := range fieldsOf(rules.Descriptor()) {
		fieldPath := fault.Path(path, field.JSONName())
		switch {
		case field == table:
			unmarked = m.table(rules, change, field)
		case !change.Has(field) || field.Name() == removedField:
		case field.Name() == originField:
			if m.builtIn {
				rules.Set(field, change.Get(field))
			}
		case field.Name() == idField && rules.Has(field): // keeps its first spelling
		case field.IsList():
			m.rows(rules.Mutable(field).List(), change.Get(field).List(), fieldPath)
		case field.Message() != nil:
			unmarked = m.message(rules.Mutable(field).Message(), change.Get(field).Message(), fieldPath) || unmarked
		case !rules.Has(field) || !rules.Get(field).Equal(change.Get(field)):
			rules.Set(field, change.Get(field))
			unmarked = true
		}
	}
	return unmarked && !m.mark(rules)
}

func (m *merger) mark(rules protoreflect.Message) bool {
	origin := rules.Descriptor().Fields().ByName(originField)
	if origin != nil && !m.builtIn {
		rules.Set(origin, protoreflect.ValueOfEnum(commonv1.Origin_ORIGIN_GROUP.Number()))
	}
	return origin != nil
}

// table replaces an ordered table whole. A line that the old table had keeps its mark.
func (m *merger) table(rules, change protoreflect.Message, field protoreflect.FieldDescriptor) (changed bool) {
	before := digest(rules)
	old, given := rules.Get(field).List(), change.Get(field).List()
	lines := rules.NewField(field).List()
	known := map[string]protoreflect.Message{}
	for i := 0; field.Message() != nil && !m.builtIn && i < old.Len(); i++ {
		known[digest(old.Get(i).Message())] = old.Get(i).Message()
	}
	for i := range given.Len() {
		if field.Message() == nil {
			lines.Append(given.Get(i))
		} else if same, ok := known[digest(given.Get(i).Message())]; ok {
			lines.Append(protoreflect.ValueOfMessage(proto.Clone(same.Interface()).ProtoReflect()))
		} else {
			m.message(lines.AppendMutable().Message(), given.Get(i).Message(), "")
		}
	}
	rules.Set(field, protoreflect.ValueOfList(lines))
	return digest(rules) != before
}

func (m *merger) rows(rows, changes protoreflect.List, path string) {
	places := indexRows(rows)
	seen := map[string]bool{}
	gone := map[int]bool{}
	for i := range changes.Len() {
		change := changes.Get(i).Message()
		rowPath := fault.Item(path, i)
		id := rowID(change)
		folded := spelling.Fold(id)
		at, exists := places[folded]
		switch removed := change.Get(change.Descriptor().Fields().ByName(removedField)).Bool(); {
		case folded == "":
			m.errs = append(m.errs, fault.Invalid(rowPath+".id", "field.required"))
		case seen[folded]:
			m.errs = append(m.errs, fault.Invalid(rowPath+".id", "pack.row_twice", explain.Text("id", id)))
		case removed && !exists:
			m.errs = append(m.errs, fault.Invalid(rowPath+".id", "pack.no_row_to_remove",
				explain.Text("id", id), explain.Text("nearest", spelling.Nearest(id, rowIDs(rows)))))
			return // Finding the nearest ids is too costly to do for every row.
		case removed:
			gone[at] = true
		case exists:
			m.message(rows.Get(at).Message(), change, rowPath)
		default:
			m.message(rows.AppendMutable().Message(), change, rowPath)
		}
		seen[folded] = true
	}
	removeRows(rows, gone)
}

func rowIDs(rows protoreflect.List) []string {
	ids := make([]string, rows.Len())
	for i := range ids {
		ids[i] = rowID(rows.Get(i).Message())
	}
	return ids
}

func removeRows(rows protoreflect.List, gone map[int]bool) {
	kept := 0
	for i := range rows.Len() {
		if !gone[i] {
			rows.Set(kept, rows.Get(i))
			kept++
		}
	}
	rows.Truncate(kept)
}

// spellOutZeros sets every absent scalar to zero, which is what absent means
// once all is merged. Bounds skip absent fields, so a new row could otherwise
// slip past one by leaving the field out.
func spellOutZeros(rules protoreflect.Message) {
	for field := range fieldsOf(rules.Descriptor()) {
		switch {
		case field.Message() == nil:
			if !field.IsList() && isValue(field) && !rules.Has(field) {
				rules.Set(field, field.Default())
			}
		case field.IsList():
			items := rules.Get(field).List()
			for i := range items.Len() {
				spellOutZeros(items.Get(i).Message())
			}
		case rules.Has(field):
			spellOutZeros(rules.Get(field).Message())
		}
	}
}
