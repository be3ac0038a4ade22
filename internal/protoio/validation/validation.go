// Package validation holds a message to the bounds that its contract states,
// and says what is wrong in terms that can be worded in any language.
//
// The bounds are protovalidate's annotations. Its library brings a CEL
// interpreter, for rules that could not be worded in French, and cost a fifth of
// a call. So this package reads the few standard rules that the contracts use,
// and its tests hold it to the library's verdicts.
package validation

import (
	"slices"
	"sync"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const unknownFieldKey = "field.unknown_number"

// Check refuses a message that breaks its rules or has unknown fields. Those would
// give a client with a newer contract a ruling that leaves out part of its situation.
func Check(message proto.Message) error {
	reflected := message.ProtoReflect()
	causes := planOf(reflected.Descriptor()).check(reflected)
	if len(causes) == 0 {
		return nil
	}
	if i := slices.IndexFunc(causes, isUnknownField); i >= 0 {
		return &fault.Error{Reason: fault.MalformedRequest, Causes: causes[i : i+1]}
	}
	return &fault.Error{Reason: fault.InvalidField, Causes: causes}
}

func isUnknownField(cause fault.Cause) bool { return cause.Key == unknownFieldKey }

// plan is what there is to check in one kind of message.
type plan struct {
	requiredOneofs []protoreflect.OneofDescriptor
	fields         []fieldPlan
}

var plans sync.Map // a descriptor of the contracts to its *plan

func planOf(message protoreflect.MessageDescriptor) *plan {
	known, _ := plans.Load(message)
	if p, ok := known.(*plan); ok {
		return p
	}
	p := new(plan)
	for i := range message.Oneofs().Len() {
		oneof := message.Oneofs().Get(i)
		if rules, _ := proto.GetExtension(oneof.Options(), validate.E_Oneof).(*validate.OneofRules); rules.GetRequired() {
			p.requiredOneofs = append(p.requiredOneofs, oneof)
		}
	}
	for i := range message.Fields().Len() {
		if field, matters := planField(message.Fields().Get(i)); matters {
			p.fields = append(p.fields, field)
		}
	}
	plans.Store(message, p)
	return p
}

// check returns what is wrong, by paths from the message.
func (p *plan) check(message protoreflect.Message) (causes []fault.Cause) {
	if unknown := message.GetUnknown(); len(unknown) > 0 {
		number, _, _ := protowire.ConsumeTag(unknown)
		return []fault.Cause{{Phrase: explain.Say(unknownFieldKey, explain.Int("number", int(number)))}}
	}
	for _, oneof := range p.requiredOneofs {
		if message.WhichOneof(oneof) == nil {
			causes = append(causes, fault.Cause{Field: string(oneof.Name()), Phrase: explain.Say("field.one_required")})
		}
	}
	for i := range p.fields {
		causes = p.fields[i].check(causes, message)
	}
	return causes
}
