package rpc

import (
	"context"
	"fmt"
	"io"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/protoio/wire"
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
	return deliver(response, answer, CallFrom(ctx).admittedFor(method))
}

// deliver passes an answer through protobuf, since part of it may be attached
// already encoded. REST writes its JSON from those bytes, so it keeps them as they are.
func deliver(into, answer any, keepEncoded bool) error {
	response, ok := into.(proto.Message)
	source, alsoOK := answer.(proto.Message)
	if !ok || !alsoOK {
		return fmt.Errorf("cannot deliver %T into %T", answer, into)
	}
	data, err := proto.Marshal(source)
	if err != nil {
		return err
	}
	if keepEncoded {
		wire.Attach(response, data)
		return nil
	}
	return proto.Unmarshal(data, response)
}

// admittedFor tells whether this is a REST call that [Host.Admit] let in to invoke the method.
func (c *Call) admittedFor(method *Method) bool {
	return c != nil && c.rest != nil && c.Method == method
}

// NewStream opens a server stream with every interceptor and no transport. As
// on a real connection, cancel ctx to abandon it.
func (h *Host) NewStream(ctx context.Context, _ *grpc.StreamDesc, name string, _ ...grpc.CallOption) (grpc.ClientStream, error) {
	method := h.methods[name]
	if method == nil || !method.Streams {
		return nil, status.Errorf(codes.Unimplemented, "unknown method %s", name)
	}
	p := &pipe{sent: &sentMetadata{method: name}, messages: make(chan any), opened: make(chan struct{}), ended: make(chan struct{})}
	p.open = sync.OnceFunc(func() { close(p.opened) })
	return &clientEnd{pipe: p, ctx: ctx, serve: func(request any) {
		defer close(p.ended)
		p.ctx = p.sent.serverContext(ctx)
		_, p.err = h.runInProcess(p.ctx, method, func(ctx context.Context, call *Call) (any, error) {
			if err := call.copyRequest(method.Request.New().Interface(), request); err != nil {
				return nil, err
			}
			return nil, call.handleStream(ctx, serverEnd{p})
		})
	}}, nil
}

// runInProcess finishes a call that Admit let in, or starts a new one. A call
// made while answering another keeps that one's id and caller.
func (h *Host) runInProcess(ctx context.Context, method *Method, proceed Handler) (any, error) {
	outer := CallFrom(ctx)
	if outer == nil {
		id := RequestID(metadata.ValueFromIncomingContext(ctx, RequestIDHeader))
		return h.run(ctx, &Call{ID: id, Method: method, proceed: proceed})
	}
	if !outer.admittedFor(method) {
		return h.run(ctx, &Call{ID: outer.ID, Caller: outer.Caller, Method: method, proceed: proceed})
	}
	// A stream's handler may outlive the HTTP handler, so it gets a call of its own.
	inner := &Call{ID: outer.ID, Caller: outer.Caller, Method: method, host: h, proceed: proceed}
	return h.admitted(context.WithValue(ctx, callKey{}, inner), inner)
}

func (c *Call) copyRequest(into, request any) error {
	if err := copyMessage(into, request); err != nil {
		return err
	}
	return c.accept(into)
}

// copyMessage stands in for the wire: neither side can see the other change a message.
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

// pipe joins the two ends of an in-process server stream. It buffers nothing.
type pipe struct {
	ctx      context.Context // the handler's
	sent     *sentMetadata
	messages chan any
	open     func()
	opened   chan struct{} // closed once the headers are final
	ended    chan struct{} // closed once err and the trailers are final
	err      error
}

type serverEnd struct{ *pipe }

func (s serverEnd) Context() context.Context       { return s.ctx }
func (s serverEnd) RecvMsg(any) error              { return io.EOF }
func (s serverEnd) SetHeader(md metadata.MD) error { return s.sent.SetHeader(md) }
func (s serverEnd) SetTrailer(md metadata.MD)      { _ = s.sent.SetTrailer(md) }

func (s serverEnd) SendHeader(md metadata.MD) error {
	defer s.open()
	return s.sent.SetHeader(md)
}

func (s serverEnd) SendMsg(message any) error {
	s.open()
	select {
	case s.messages <- message:
		return nil
	case <-s.ctx.Done():
		return status.FromContextError(s.ctx.Err()).Err()
	}
}

type clientEnd struct {
	*pipe

	ctx   context.Context
	serve func(request any)
}

func (c *clientEnd) Context() context.Context { return c.ctx }
func (c *clientEnd) CloseSend() error         { return nil }

func (c *clientEnd) SendMsg(request any) error {
	go c.serve(request)
	return nil
}

// Header follows grpc-go: it is nil for a stream that was refused before it opened.
func (c *clientEnd) Header() (metadata.MD, error) {
	select {
	case <-c.opened:
	case <-c.ended:
	}
	select {
	case <-c.opened:
		return metadata.Join(c.sent.header), nil
	default:
		return nil, nil
	}
}

func (c *clientEnd) Trailer() metadata.MD {
	select {
	case <-c.ended:
		return c.sent.trailer
	default:
		return nil
	}
}

func (c *clientEnd) RecvMsg(into any) error {
	select {
	case message := <-c.messages:
		return copyMessage(into, message)
	case <-c.ended:
		if c.err != nil {
			return c.err
		}
		return io.EOF
	}
}
