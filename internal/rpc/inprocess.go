package rpc

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

var _ grpc.ClientConnInterface = (*Host)(nil)

// Invoke makes a unary call with every interceptor and no transport.
func (h *Host) Invoke(ctx context.Context, name string, request, response any, options ...grpc.CallOption) error {
	method := h.methods[name]
	if method == nil || method.Streams {
		return status.Errorf(codes.Unimplemented, "unknown method %s", name)
	}
	sent := &sentMetadata{method: name}
	answer, err := h.runInProcess(sent.serverContext(ctx), method, func(ctx context.Context, call *Call) (any, error) {
		return method.unary(method.Service.Impl, ctx, func(into any) error { return call.copyRequest(into, request) }, nil)
	})
	sent.deliver(options)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(options, isReadOnly) && reflect.TypeOf(answer) == reflect.TypeOf(response) {
		return handOver(answer, response)
	}
	data, err := encode(answer)
	if err != nil {
		return err
	}
	return decode(data, response)
}

// ReadOnly is the call option of a caller who will change nothing inside the response.
// In the same process, it then shares the handler's messages instead of getting a copy.
type ReadOnly struct{ grpc.EmptyCallOption }

func isReadOnly(option grpc.CallOption) bool {
	_, is := option.(ReadOnly)
	return is
}

// handOver gives response the fields of an answer of the same type, and decodes only those that were attached.
func handOver(answer, response any) error {
	from, err := asMessage(answer)
	if err != nil {
		return err
	}
	if err := decode(from.ProtoReflect().GetUnknown(), response); err != nil {
		return err
	}
	into := response.(proto.Message).ProtoReflect()
	for field, value := range from.ProtoReflect().Range {
		into.Set(field, value)
	}
	return nil
}

// encode and decode pass a response through protobuf, as a connection would.
// That is how the receiver gets the fields that were attached already encoded.
func encode(response any) ([]byte, error) {
	message, err := asMessage(response)
	if err != nil {
		return nil, err
	}
	return proto.Marshal(message)
}

func decode(data []byte, into any) error {
	message, err := asMessage(into)
	if err != nil {
		return err
	}
	return proto.Unmarshal(data, message)
}

// runInProcess starts a call. One that is made while answering another keeps that one's id and caller.
func (h *Host) runInProcess(ctx context.Context, method *Method, handle Handler) (any, error) {
	if outer := CallFrom(ctx); outer != nil {
		return h.run(ctx, &Call{ID: outer.ID, Caller: outer.Caller, Method: method, handle: handle})
	}
	id := RequestID(metadata.ValueFromIncomingContext(ctx, RequestIDHeader))
	return h.run(ctx, &Call{ID: id, Method: method, handle: handle})
}

func (c *Call) copyRequest(into, from any) error {
	request, err := asMessage(into)
	if err != nil {
		return err
	}
	if err := copyMessage(request, from); err != nil {
		return err
	}
	return c.accept(request)
}

// copyMessage makes a deep copy of a request, so that neither side sees the other change it.
func copyMessage(into, from any) error {
	destination, ok := into.(proto.Message)
	source, alsoOK := from.(proto.Message)
	if !ok || !alsoOK {
		return fmt.Errorf("cannot copy %T into %T", from, into)
	}
	proto.Reset(destination)
	proto.Merge(destination, source)
	return nil
}

// sentMetadata collects the headers and trailers that a handler sets.
type sentMetadata struct {
	method          string
	header, trailer metadata.MD
}

// serverContext turns the caller's outgoing metadata into the handler's incoming metadata.
func (s *sentMetadata) serverContext(ctx context.Context) context.Context {
	outgoing, _ := metadata.FromOutgoingContext(ctx)
	ctx = metadata.NewOutgoingContext(metadata.NewIncomingContext(ctx, outgoing), nil)
	return grpc.NewContextWithServerTransportStream(ctx, s)
}

func (s *sentMetadata) deliver(options []grpc.CallOption) {
	for _, option := range options {
		switch o := option.(type) {
		case grpc.HeaderCallOption:
			*o.HeaderAddr = s.header
		case grpc.TrailerCallOption:
			*o.TrailerAddr = s.trailer
		}
	}
}

func (s *sentMetadata) Method() string { return s.method }

func (s *sentMetadata) SendHeader(md metadata.MD) error { return s.SetHeader(md) }

func (s *sentMetadata) SetHeader(md metadata.MD) error {
	s.header = metadata.Join(s.header, md)
	return nil
}

func (s *sentMetadata) SetTrailer(md metadata.MD) error {
	s.trailer = metadata.Join(s.trailer, md)
	return nil
}
