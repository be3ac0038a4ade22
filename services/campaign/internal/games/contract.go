package games

import (
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
)

// situationOf returns the field of a request that describes what happens at the table, or nil.
func situationOf(request protoreflect.MessageDescriptor) field {
	for _, f := range fieldsOf(request) {
		if proto.GetExtension(f.Options(), commonv1.E_Situation).(bool) {
			return f
		}
	}
	return nil
}

// stateOf returns the JSON name of the situation's field whose new value a response's field holds, or "".
func stateOf(f field) string { return proto.GetExtension(f.Options(), commonv1.E_StateOf).(string) }

func isSheet(message protoreflect.MessageDescriptor) bool {
	return proto.GetExtension(message.Options(), commonv1.E_Sheet).(bool)
}

func isFollowUp(message protoreflect.MessageDescriptor) bool {
	return proto.GetExtension(message.Options(), commonv1.E_FollowUp).(bool)
}

// gameFields returns the fields of Action that are a game's. The campaign answers the other itself.
func gameFields() []field {
	isNoGame := func(f field) bool { return gameOf(f) == commonv1.Game_GAME_UNSPECIFIED }
	return slices.DeleteFunc(fieldsOf(descriptorOf(&campaignv1.Action{})), isNoGame)
}

func descriptorOf(message proto.Message) protoreflect.MessageDescriptor {
	return message.ProtoReflect().Descriptor()
}

func fieldsOf(message protoreflect.MessageDescriptor) []field {
	fields := make([]field, message.Fields().Len())
	for i := range fields {
		fields[i] = message.Fields().Get(i)
	}
	return fields
}

// unwrap returns the field that is set in a message made of one oneof, and its value, or nils.
func unwrap(message protoreflect.Message) (field, protoreflect.Message) {
	chosen := message.WhichOneof(message.Descriptor().Oneofs().Get(0))
	if chosen == nil {
		return nil, nil
	}
	return chosen, message.Get(chosen).Message()
}

// unwrapGame unwraps a oneof of games, and then the oneof of calls or of sheets inside it.
func unwrapGame(message proto.Message) (game, inner field, value protoreflect.Message) {
	game, ofGame := unwrap(message.ProtoReflect())
	if game == nil {
		return nil, nil, nil
	}
	inner, value = unwrap(ofGame)
	return game, inner, value
}
