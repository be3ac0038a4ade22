package rpc

import (
	"context"
	"io"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

// NewStream opens a server stream with every interceptor and no transport. As
// on a real connection, cancel ctx to abandon it.
func (h *Host) NewStream(ctx context.Context, _ *grpc.StreamDesc, name string, _ ...grpc.CallOption) (grpc.ClientStream, error) {
	method := h.methods[name]
	if method == nil || !method.Streams {
		return nil, status.Errorf(codes.Unimplemented, "unknown method %s", name)
	}
	p := &pipe{sent: &sentMetadata{method: name}, messages: make(chan []byte), opened: make(chan struct{}), ended: make(chan struct{})}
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

// pipe joins the two ends of an in-process server stream. It buffers nothing.
type pipe struct {
	ctx      context.Context // the handler's
	sent     *sentMetadata
	messages chan []byte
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
	data, err := encode(message)
	if err != nil {
		return err
	}
	select {
	case s.messages <- data:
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
	case data := <-c.messages:
		return decode(data, into)
	case <-c.ended:
		if c.err != nil {
			return c.err
		}
		return io.EOF
	}
}
