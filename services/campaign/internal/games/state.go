package games

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// StateValue returns the game's message inside a sheet's state, or nil if it is empty.
func StateValue(state *campaignv1.SheetState) protoreflect.Message {
	_, _, value := unwrapGame(state)
	return value
}

// StateLike is the reverse of [StateValue], for a value of the same kind as a state's.
func StateLike(like *campaignv1.SheetState, value protoreflect.Message) *campaignv1.SheetState {
	game, kind, _ := unwrapGame(like)
	state := &campaignv1.SheetState{}
	state.ProtoReflect().Mutable(game).Message().Set(kind, protoreflect.ValueOfMessage(value))
	return state
}
