package game

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
)

// batchContract is the fields of a game's batch, and the handler of each kind of call.
type batchContract struct {
	calls   protoreflect.FieldDescriptor
	kinds   protoreflect.OneofDescriptor // of a call
	byField map[protoreflect.FieldNumber]callKind

	answers, errorField protoreflect.FieldNumber
}

type callKind struct {
	handle      grpc.UnaryHandler
	answerField protoreflect.FieldNumber
}

// Service returns the game's gRPC service, ready to be hosted. impl has a method for each RPC of desc.
func (g *Game[M, R]) Service(desc *grpc.ServiceDesc, impl any) (rpc.Service, error) {
	methods, err := rpcinfo.Methods(protoreflect.FullName(desc.ServiceName))
	if err != nil {
		return rpc.Service{}, err
	}
	at := slices.IndexFunc(methods, func(method *rpcinfo.Method) bool { return method.Batch != nil })
	if at < 0 {
		return rpc.Service{}, fmt.Errorf("%s has no batch", desc.ServiceName)
	}
	batch := methods[at].Batch
	answerFields := batch.Answers.Message().Fields()
	g.batch = batchContract{
		calls: batch.Calls, kinds: batch.Calls.Message().Oneofs().Get(0), byField: map[protoreflect.FieldNumber]callKind{},
		answers: batch.Answers.Number(), errorField: answerFields.ByName("error").Number(),
	}
	for _, method := range methods {
		call := batch.FieldFor(method)
		if call == nil {
			continue
		}
		answer := answerFields.ByName(call.Name())
		if answer == nil || answer.Message() != method.Descriptor.Output() {
			return rpc.Service{}, fmt.Errorf("%s has no answer of the same name in its batch", call.FullName())
		}
		g.batch.byField[call.Number()] = callKind{handle: handlerOf(desc, impl, method), answerField: answer.Number()}
	}
	return rpc.Service{Desc: desc, Impl: impl, Texts: g.Texts}, nil
}

// handlerOf returns a function that passes a decoded request to one of impl's methods.
// Generated code builds that function for an interceptor, so an interceptor that only keeps it gets it.
func handlerOf(desc *grpc.ServiceDesc, impl any, method *rpcinfo.Method) grpc.UnaryHandler {
	var kept grpc.UnaryHandler
	keep := func(_ context.Context, _ any, _ *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
		kept = handler
		return nil, nil
	}
	for _, generated := range desc.Methods {
		if generated.MethodName == string(method.Descriptor.Name()) {
			_, _ = generated.Handler(impl, context.Background(), func(any) error { return nil }, keep) // It returns what keep does.
		}
	}
	return kept
}
