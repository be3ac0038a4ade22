package sheets

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

const (
	maskField    = "updateMask"
	maxMaskPaths = 1000
)

// editable holds the JSON names with which a path of a mask may start.
var editable = []string{"name", "ownerId", "shared", "state"}

// editOf applies a request's mask, given the sheet's present state, which it leaves as it is.
func editOf(req *campaignv1.UpdateSheetRequest, old *campaignv1.SheetState) (edit, error) {
	paths := req.GetUpdateMask().GetPaths()
	if len(paths) == 0 || slices.Equal(paths, []string{"*"}) {
		return edit{name: req.Name, ownerID: req.OwnerId, shared: req.Shared, state: req.GetState()}, nil
	}
	if len(paths) > maxMaskPaths {
		return edit{}, fault.Invalid(maskField, "field.too_many_items", explain.Int("max", maxMaskPaths))
	}
	if kind := games.KindOf(req.GetState()); kind != nil && kind != games.KindOf(old) {
		return edit{}, otherKind("state", old)
	}
	var e edit
	for _, path := range paths {
		fields, err := resolve(path)
		if err != nil {
			return edit{}, err
		}
		switch fields[0].JSONName() {
		case "name":
			e.name = new(req.GetName())
		case "ownerId":
			e.ownerID = new(req.GetOwnerId())
		case "shared":
			e.shared = new(req.GetShared())
		default:
			if !leadsInto(old, fields[1:]) {
				return edit{}, otherKind(maskField, old)
			}
			if e.state == nil {
				e.state = proto.CloneOf(old)
			}
			copyField(e.state.ProtoReflect(), req.GetState().ProtoReflect(), fields[1:])
		}
	}
	return e, nil
}

// resolve returns the fields along a path, from the sheet down. A name may be in JSON or proto spelling.
func resolve(path string) ([]protoreflect.FieldDescriptor, error) {
	var fields []protoreflect.FieldDescriptor
	message := (&campaignv1.Sheet{}).ProtoReflect().Descriptor()
	names := editable
	for name := range strings.SplitSeq(path, ".") {
		if message == nil {
			return nil, fault.Invalid(maskField, "mask.inside_value", explain.Text("got", spelling.Clip(path)),
				explain.Text("field", fields[len(fields)-1].JSONName()))
		}
		if len(fields) > 0 {
			names = jsonNames(message)
		}
		folded := spelling.Fold(name)
		index := slices.IndexFunc(names, func(known string) bool { return spelling.Fold(known) == folded })
		if index < 0 {
			return nil, fault.Invalid(maskField, "field.unknown_value", explain.Text("got", spelling.Clip(path)),
				explain.Text("nearest", spelling.Nearest(spelling.Clip(name), names)))
		}
		field := message.Fields().ByJSONName(names[index])
		fields = append(fields, field)
		message = field.Message()
		if field.IsList() {
			message = nil
		}
	}
	return fields, nil
}

func jsonNames(message protoreflect.MessageDescriptor) []string {
	names := make([]string, message.Fields().Len())
	for i := range names {
		names[i] = message.Fields().Get(i).JSONName()
	}
	return names
}

// leadsInto tells whether the game and the kind with which a path starts are those of a state.
func leadsInto(state *campaignv1.SheetState, path []protoreflect.FieldDescriptor) bool {
	const gameAndKind = 2
	message := state.ProtoReflect()
	for _, field := range path[:min(len(path), gameAndKind)] {
		if !message.Has(field) {
			return false
		}
		message = message.Get(field).Message()
	}
	return true
}

// copyField gives the field at a path the value that it has in from, or clears it. An empty path copies the whole message.
func copyField(into, from protoreflect.Message, path []protoreflect.FieldDescriptor) {
	if len(path) == 0 {
		proto.Reset(into.Interface())
		proto.Merge(into.Interface(), from.Interface())
		return
	}
	field := path[0]
	switch {
	case len(path) == 1 && from.Has(field):
		into.Set(field, from.Get(field))
	case len(path) == 1:
		into.Clear(field)
	case from.Has(field) || into.Has(field):
		copyField(into.Mutable(field).Message(), from.Get(field).Message(), path[1:])
	}
}
