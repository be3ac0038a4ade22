package rpc

import (
	"context"
	"fmt"
	"io"
	"net/http"

	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/paravent-rpg/paravent/internal/protoio/wire"
)

// Exchange is the HTTP side of one REST call. The host uses it only after the interceptors have admitted the call.
type Exchange interface {
	// ReadRequest fills the request from the path, the query and the body. It calls [Call.Reserve] before it reads the body.
	ReadRequest(call *Call, request proto.Message) error
	// SendHeader tells the caller that its stream is accepted, before there is a message to send.
	SendHeader() error
	// Send writes the response, or one message of a stream. A response may have attached fields, so write it with [wire.JSON].
	Send(response proto.Message) error
}

// ServeREST answers one REST call, on the caller's goroutine. The handler finds its incoming metadata in ctx.
// The caller writes the error, if there is one.
func (h *Host) ServeREST(ctx context.Context, r *http.Request, id, fullMethod string, exchange Exchange) error {
	method := h.methods[fullMethod]
	if method == nil {
		return unknownMethod(fullMethod)
	}
	_, err := h.run(ctx, &Call{ID: id, Method: method, rest: r, handle: func(ctx context.Context, call *Call) (any, error) {
		if method.Streams {
			return nil, call.streamREST(ctx, exchange)
		}
		return nil, call.unaryREST(ctx, exchange)
	}})
	return err
}

func (c *Call) unaryREST(ctx context.Context, exchange Exchange) error {
	read := func(into any) error { return c.readREST(exchange, into) }
	answer, err := c.Method.unary(c.Method.Service.Impl, ctx, read, nil)
	if err != nil {
		return err
	}
	response, err := asMessage(answer)
	if err != nil {
		return err
	}
	// A forwarded answer is an Empty that holds the encoded fields. REST needs their type to name them.
	if forwarded, ok := response.(*emptypb.Empty); ok {
		response = c.Method.Response.New().Interface()
		wire.Attach(response, forwarded.ProtoReflect().GetUnknown())
	}
	return c.sendREST(ctx, exchange, response)
}

func (c *Call) streamREST(ctx context.Context, exchange Exchange) error {
	if err := c.readREST(exchange, c.Method.Request.New().Interface()); err != nil {
		return err
	}
	return c.handleStream(ctx, restStream{ctx: ctx, call: c, exchange: exchange})
}

func (c *Call) readREST(exchange Exchange, into any) error {
	request, err := asMessage(into)
	if err != nil {
		return err
	}
	// Set before reading, so that the error of a partly read request is in the language of its options.
	c.Request = request
	if err := exchange.ReadRequest(c, request); err != nil {
		return err
	}
	return c.accept(request)
}

// restStream adapts an [Exchange] to a [grpc.ServerStream]. REST passes on no metadata from a handler.
type restStream struct {
	ctx      context.Context
	call     *Call
	exchange Exchange
}

func (s restStream) Context() context.Context     { return s.ctx }
func (s restStream) RecvMsg(any) error            { return io.EOF }
func (s restStream) SetHeader(metadata.MD) error  { return nil }
func (s restStream) SetTrailer(metadata.MD)       {}
func (s restStream) SendHeader(metadata.MD) error { return s.exchange.SendHeader() }

func (s restStream) SendMsg(value any) error {
	message, err := asMessage(value)
	if err != nil {
		return err
	}
	return s.call.sendREST(s.ctx, s.exchange, message)
}

func asMessage(value any) (proto.Message, error) {
	message, ok := value.(proto.Message)
	if !ok {
		return nil, fmt.Errorf("%T is not a protobuf message", value)
	}
	return message, nil
}
