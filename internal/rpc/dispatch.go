package rpc

import (
	"context"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// accept takes a decoded request as the call's own, validates it, and counts the calls of a batch.
func (c *Call) accept(request proto.Message) error {
	c.Request = request
	if !c.Method.Service.Forwarded {
		if err := validation.Check(request); err != nil {
			return err
		}
	}
	batch := c.Method.Batch
	if batch == nil || c.Allowance == nil {
		return nil
	}
	calls := batch.Count(request)
	if calls > batch.MaxCalls {
		return validation.Check(request) // A forwarded batch gets the refusal that its service would give.
	}
	return c.Allowance.SpendBatch(c.Caller.ID, calls)
}

// handleStream runs a stream's handler until it returns or the host stops.
func (c *Call) handleStream(ctx context.Context, stream grpc.ServerStream) error {
	c.releaseReserved()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	unregister := context.AfterFunc(c.host.stopping, cancel)
	defer unregister()
	err := c.Method.stream(c.Method.Service.Impl, &receivedStream{ServerStream: stream, ctx: ctx, request: c.Request})
	if ctx.Err() != nil && c.host.stopping.Err() != nil {
		return Unavailable(rpcinfo.ShortName(c.Method.Service.Desc.ServiceName))
	}
	return err
}

// receivedStream hands a stream's handler the request that the host has already read.
type receivedStream struct {
	grpc.ServerStream

	ctx     context.Context
	request proto.Message
}

func (s *receivedStream) Context() context.Context { return s.ctx }

func (s *receivedStream) RecvMsg(into any) error { return copyMessage(into, s.request) }

// Unavailable tells a caller to try a service again, by its short name.
func Unavailable(service string) error {
	return fault.New(fault.ServiceUnavailable, "error.unavailable", explain.Text("service", service)).With("service", service)
}

// Unreadable refuses a request that cannot be decoded.
func Unreadable(detail string) error {
	return fault.New(fault.MalformedRequest, "error.unreadable", explain.Text("detail", spelling.Clip(detail)))
}

func unknownMethod(name string) *fault.Error {
	const longest = 200
	got := strings.ToValidUTF8(name[:min(len(name), longest)], "")
	return fault.New(fault.UnknownMethod, "error.unknown_method", explain.Text("got", got))
}
