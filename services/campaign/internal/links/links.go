// Package links keeps each sheet's state in one place. A link is a sheet's message that holds
// only a sheetId. Logs and rosters store links; rule services and readers get them filled in.
//
// No function changes its argument, and results share with it all that they leave as it is.
package links

import (
	"cmp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

type message = protoreflect.Message

// Sheets holds one version of each of some sheets, by id.
type Sheets map[string]*campaignv1.Sheet

// Value returns the message that a link to the sheet with this id stands for, or nil if there is none.
func (s Sheets) Value(id string) protoreflect.Message {
	if sheet := s[id]; sheet != nil {
		return Value(sheet)
	}
	return nil
}

// Value returns a sheet's state as its game takes it: with its id, and under the sheet's name if it has none.
func Value(sheet *campaignv1.Sheet) protoreflect.Message {
	value := contract.Copy(games.StateValue(sheet.GetState()))
	declared := contract.Of(value)
	value.Set(declared.SheetID, protoreflect.ValueOfString(sheet.GetId()))
	if declared.Name != nil && !value.Has(declared.Name) {
		value.Set(declared.Name, protoreflect.ValueOfString(sheet.GetName()))
	}
	return value
}

// NameOf returns the name by which a sheet's game knows it.
func NameOf(sheet *campaignv1.Sheet) string {
	return cmp.Or(contract.Name(games.StateValue(sheet.GetState())), sheet.GetName())
}

// State is the reverse of [Value]: it returns what a sheet stores of a value that came back from its game.
func State(sheet *campaignv1.Sheet, value protoreflect.Message) *campaignv1.SheetState {
	value = contract.Copy(replace(value, collapse))
	declared := contract.Of(value)
	value.Clear(declared.SheetID)
	if declared.Name != nil && contract.Name(games.StateValue(sheet.GetState())) == "" && contract.Name(value) == sheet.GetName() {
		value.Clear(declared.Name)
	}
	return games.StateLike(sheet.GetState(), value)
}

// To returns a link to a sheet of the same type as value.
func To(value protoreflect.Message, id string) protoreflect.Message {
	link := value.New()
	link.Set(contract.Of(value).SheetID, protoreflect.ValueOfString(id))
	return link
}

// Fill replaces each link below m by its value, whose own links it fills in turn. A link for which value returns nil stays.
func Fill[M proto.Message](m M, value func(id string) protoreflect.Message) M {
	var fill func(message) message
	fill = func(sheet message) message {
		if id := contract.SheetID(sheet); id != "" {
			if found := value(id); found != nil && found.Descriptor() == sheet.Descriptor() {
				sheet = found
			}
		}
		return replace(sheet, fill)
	}
	return replace(m.ProtoReflect(), fill).Interface().(M)
}

// Collapse is the reverse of [Fill].
func Collapse[M proto.Message](m M) M { return replace(m.ProtoReflect(), collapse).Interface().(M) }

func collapse(sheet message) message {
	if id := contract.SheetID(sheet); id != "" {
		return To(sheet, id)
	}
	return replace(sheet, collapse)
}

// replace returns m with each outermost sheet below it replaced.
func replace(m message, with func(message) message) message {
	replaced := m
	copied := false
	for _, f := range contract.Of(m).ToSheets {
		if !m.Has(f.FieldDescriptor) {
			continue
		}
		if !copied {
			replaced = contract.Copy(m)
			copied = true
		}
		contract.SetEach(replaced, m, f.FieldDescriptor, func(inner message) message {
			if f.HoldsSheet() {
				return with(inner)
			}
			return replace(inner, with)
		})
	}
	return replaced
}

// Place is a sheet's message, and where it is.
type Place struct {
	Value message
	Field *contract.Field
	Path  string // in JSON names, such as "combat.combatants[0].runner"
}

// ID returns the id of the sheet at the place, or "" if its state is given in full.
func (p Place) ID() string { return contract.SheetID(p.Value) }

// InList tells whether the place is in an item of some list.
func (p Place) InList() bool { return strings.Contains(p.Path, "[") }

// Places lists the sheets' messages below m, whose own path is given. A roster comes before its members.
func Places(m protoreflect.Message, path string) []Place {
	var places []Place
	for _, f := range contract.Of(m).ToSheets {
		for i, inner := range contract.Messages(m, f.FieldDescriptor) {
			at := PathOf(path, f, i)
			if f.HoldsSheet() {
				places = append(places, Place{Value: inner, Field: f, Path: at})
			}
			places = append(places, Places(inner, at)...)
		}
	}
	return places
}

// PathOf returns the path of a field below parent, or of one of its items unless index is negative.
func PathOf(parent string, f *contract.Field, index int) string {
	if index < 0 {
		return fault.Path(parent, f.JSONName())
	}
	return fault.Path(parent, fault.Item(f.JSONName(), index))
}

// IDs lists the sheets that are named below m, each once.
func IDs(m protoreflect.Message) []string {
	var ids []string
	for _, place := range Places(m, "") {
		if id := place.ID(); id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Of lists the sheets that a sheet links. It accepts nil.
func Of(sheet *campaignv1.Sheet) []string {
	if value := games.StateValue(sheet.GetState()); value != nil {
		return IDs(value)
	}
	return nil
}

// CheckBare refuses a sheetId that has anything beside it, which would pass for that sheet's state.
func CheckBare(places []Place) error {
	for _, place := range places {
		if id := place.ID(); id != "" && !proto.Equal(place.Value.Interface(), To(place.Value, id).Interface()) {
			return fault.Invalid(place.Path+".sheetId", "link.beside_figures")
		}
	}
	return nil
}

// Replace returns m with each outermost sheet's message below it replaced.
func Replace[M proto.Message](m M, with func(sheet protoreflect.Message) protoreflect.Message) M {
	return replace(m.ProtoReflect(), with).Interface().(M)
}
