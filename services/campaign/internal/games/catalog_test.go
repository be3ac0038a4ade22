package games

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

func ruleCalls() []*rpcinfo.Method {
	return slices.DeleteFunc(slices.Clone(rpcinfo.All()), func(method *rpcinfo.Method) bool {
		return rpcinfo.GameOf(method.FullName[1:]) == commonv1.Game_GAME_UNSPECIFIED
	})
}

// echoed lists the messages that a call takes in its situation and also returns.
func echoed(method *rpcinfo.Method) (messages []protoreflect.MessageDescriptor) {
	situation := situationOf(method.Descriptor.Input())
	if situation == nil {
		return nil
	}
	for _, in := range append(fieldsOf(situation.Message()), situation) {
		for _, out := range fieldsOf(method.Descriptor.Output()) {
			if in.Message() != nil && in.Message() == out.Message() && !in.IsList() && !out.IsList() {
				messages = append(messages, in.Message())
			}
		}
	}
	return messages
}

func TestEveryCallThatRollsOrChangesStateIsAnAction(t *testing.T) {
	const notState = "paravent.astrogation.v1.Pool" // It comes back adjusted, only to be shown.
	var wanted int
	for _, method := range ruleCalls() {
		state := slices.DeleteFunc(echoed(method), func(m protoreflect.MessageDescriptor) bool { return m.FullName() == notState })
		for _, m := range state {
			assert.True(t, isSheet(m) || isFollowUp(m), "%s returns %s, which is neither a sheet nor a follow-up", method.FullName,
				m.Name())
		}
		if len(state) > 0 || method.Descriptor.Input().Fields().ByName(diceField) != nil {
			wanted++
			call := Calls()[method.Descriptor.Input().FullName()]
			require.NotNil(t, call, "%s is missing from Action", method.FullName)
			require.NotNil(t, call.resultCall, "%s is missing from Result", method.FullName)
			assert.Equal(t, method.Descriptor.Output(), call.resultCall.Message(), method.FullName)
		}
	}
	assert.Len(t, Calls(), wanted)
	assert.Len(t, Services(), len(commonv1.Game_name)-1)
}

func TestEveryStateThatAnActionReturnsIsStored(t *testing.T) {
	taken := map[*Kind]bool{}
	for _, call := range Calls() {
		for _, slot := range call.Sheets {
			require.NotNil(t, slot.Kind, "the sheet at %s is missing from SheetState", slot.Path)
			taken[slot.Kind] = true
		}
		for _, out := range fieldsOf(call.method.Descriptor.Output()) {
			if out.Message() != nil && !out.IsList() && isSheet(out.Message()) {
				stored := slices.ContainsFunc(call.Sheets, func(slot *Slot) bool { return slot.out == out })
				assert.True(t, stored, "%s needs the option state_of", out.FullName())
			}
		}
	}
	assert.Len(t, taken, len(kinds()), "some kind of sheet fits no action")
}

func TestEveryKindOfSheetIsReviewedByItsGame(t *testing.T) {
	for _, game := range fieldsOf(descriptorOf(&campaignv1.SheetState{})) {
		reviewed := methodOf(gameOf(game), "ReviewSheet").Descriptor.Input().Fields().ByName("sheet").Message().Fields()
		for _, kind := range fieldsOf(game.Message()) {
			require.NotNil(t, reviewed.ByName(kind.Name()), kind.FullName())
			assert.Equal(t, kind.Message(), reviewed.ByName(kind.Name()).Message())
		}
	}
}
