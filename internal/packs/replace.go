package packs

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Digest returns the digest of a game's complete rules.
func Digest(rules proto.Message) string { return digest(rules.ProtoReflect()) }

// Replacing returns the house rules that turn one complete set of rules into
// another: all of the wanted ones, and the removal of every other row.
func Replacing(pack, wanted proto.Message) proto.Message {
	houseRules := proto.Clone(wanted)
	removeOtherRows(pack.ProtoReflect(), houseRules.ProtoReflect())
	return houseRules
}

func removeOtherRows(pack, wanted protoreflect.Message) {
	for field := range fieldsOf(pack.Descriptor()) {
		switch {
		case field.Message() == nil || !pack.Has(field):
		case isRows(field):
			removeUnwanted(pack.Get(field).List(), wanted.Mutable(field).List())
		case !field.IsList() && wanted.Has(field):
			removeOtherRows(pack.Get(field).Message(), wanted.Mutable(field).Message())
		}
	}
}

func removeUnwanted(rows, wanted protoreflect.List) {
	places := indexRows(wanted)
	for i := range rows.Len() {
		row := rows.Get(i).Message()
		if at, kept := places[spelling.Fold(rowID(row))]; kept {
			removeOtherRows(row, wanted.Get(at).Message())
			continue
		}
		fields := row.Descriptor().Fields()
		removal := wanted.AppendMutable().Message()
		removal.Set(fields.ByName(idField), row.Get(fields.ByName(idField)))
		removal.Set(fields.ByName(removedField), protoreflect.ValueOfBool(true))
	}
}
