package rpcinfo

import (
	"fmt"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
)

// Batch describes an RPC whose request holds several calls.
type Batch struct {
	Calls    protoreflect.FieldDescriptor // the request's list of calls
	MaxCalls int
	// Answers is the response's list with one item for each call. It is nil unless calls fail alone.
	Answers protoreflect.FieldDescriptor
}

// Count returns how many calls a request holds.
func (b *Batch) Count(request proto.Message) int {
	return request.ProtoReflect().Get(b.Calls).List().Len()
}

// FieldFor returns the field of a batch's call that holds an RPC's request, or nil.
func (b *Batch) FieldFor(method *Method) protoreflect.FieldDescriptor {
	fields := b.Calls.Message().Fields()
	for i := range fields.Len() {
		if fields.Get(i).Message() == method.Descriptor.Input() {
			return fields.Get(i)
		}
	}
	return nil
}

func batchOf(rpc protoreflect.MethodDescriptor) (*Batch, error) {
	options, _ := proto.GetExtension(rpc.Options(), commonv1.E_Batch).(*commonv1.BatchOptions)
	if options == nil {
		return nil, nil //nolint:nilnil // Most RPCs are not batches.
	}
	calls := rpc.Input().Fields().ByName(protoreflect.Name(options.GetCalls()))
	answers := rpc.Output().Fields().ByName(protoreflect.Name(options.GetAnswers()))
	if calls == nil || !calls.IsList() || options.GetAnswers() != "" && (answers == nil || !answers.IsList()) {
		return nil, fmt.Errorf("%s: the option (batch) must name lists of its request and its response", rpc.FullName())
	}
	rules, _ := proto.GetExtension(calls.Options(), validate.E_Field).(*validate.FieldRules)
	return &Batch{Calls: calls, MaxCalls: int(rules.GetRepeated().GetMaxItems()), Answers: answers}, nil
}
