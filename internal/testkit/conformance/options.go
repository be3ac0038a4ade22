package conformance

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

var oddsOrAdvice = regexp.MustCompile(`^Get\w*Odds$|^Advise`)

// checkOptions fails if a game's contract leaves out an option of annotations.proto, or uses one where it cannot work.
func checkOptions(t *testing.T, methods []*rpcinfo.Method) {
	for _, method := range methods {
		request, response := method.Descriptor.Input(), method.Descriptor.Output()
		rolls := request.Fields().ByName("dice") != nil
		if oddsOrAdvice.MatchString(string(method.Descriptor.Name())) {
			assert.True(t, method.Costly, "%s computes odds, so it needs the option (costly)", method.FullName)
		}
		if method.Costly {
			assert.False(t, rolls, "%s is (costly), but a roll must never wait behind odds", method.FullName)
			assert.NotNil(t, response.Fields().ByName("report"), "%s is (costly), but only game.Answer queues calls", method.FullName)
		}
		situation := situationField(t, request)
		if rolls {
			assert.NotNil(t, situation, "%s rolls, so one of its fields needs the option (situation)", method.FullName)
		}
		checkStates(t, response, situation)
	}
}

// situationField returns the field of a request that has the option (situation), or nil.
func situationField(t *testing.T, request protoreflect.MessageDescriptor) protoreflect.FieldDescriptor {
	var situation protoreflect.FieldDescriptor
	for i := range request.Fields().Len() {
		field := request.Fields().Get(i)
		if marked, _ := proto.GetExtension(field.Options(), commonv1.E_Situation).(bool); !marked {
			continue
		}
		assert.Nil(t, situation, "%s is a second (situation)", field.FullName())
		if assert.True(t, field.Message() != nil && !field.IsList(), "%s: a (situation) is one message", field.FullName()) {
			situation = field
		}
	}
	return situation
}

// checkStates fails unless each (state_of) in a response names a field of the situation that has the same type.
// A follow-up is exempt where the situation lacks the field: that call creates it.
func checkStates(t *testing.T, response protoreflect.MessageDescriptor, situation protoreflect.FieldDescriptor) {
	for i := range response.Fields().Len() {
		field := response.Fields().Get(i)
		name, _ := proto.GetExtension(field.Options(), commonv1.E_StateOf).(string)
		if name == "" || !assert.NotNil(t, situation, "%s has (state_of), but its request has no (situation)", field.FullName()) {
			continue
		}
		before := situation.Message().Fields().ByJSONName(name)
		if before == nil && name == situation.JSONName() {
			before = situation
		}
		if before == nil && isFollowUp(field.Message()) {
			continue
		}
		assert.True(t, before != nil && before.Message() == field.Message() && before.IsList() == field.IsList(),
			"%s: the situation has no field %q of this type", field.FullName(), name)
	}
}

func isFollowUp(message protoreflect.MessageDescriptor) bool {
	if message == nil {
		return false
	}
	marked, _ := proto.GetExtension(message.Options(), commonv1.E_FollowUp).(bool)
	return marked
}
