package rpc

import (
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// messageReader is the part of grpc-go's transport stream that reads a message's bytes.
// grpc-go does not promise these methods, so a test fails if a new version drops them.
type messageReader interface {
	ReadMessageHeader(header []byte) error
	Read(size int) (mem.BufferSlice, error)
}

// readGRPC receives, decodes and validates the call's request. It reads the size first, and the message once it has room.
// grpc-go's own read would let every call in flight buffer the largest request of any RPC, with no room reserved.
func (c *Call) readGRPC(ctx context.Context, into any) error {
	stream, ok := grpc.ServerTransportStreamFromContext(ctx).(messageReader)
	if !ok {
		return fmt.Errorf("%s: grpc-go's stream cannot be read directly", c.Method.FullName)
	}
	if timeout := c.host.limits.CallTimeout; c.Method.Streams && timeout > 0 {
		stream = timedReader{reader: stream, timeUp: time.After(timeout)}
	}
	if err := stream.ReadMessageHeader(c.prefix[:]); err != nil {
		return cutShort(err)
	}
	size := int64(binary.BigEndian.Uint32(c.prefix[1:]))
	if err := c.Reserve(size); err != nil {
		return err
	}
	message, err := stream.Read(int(size))
	if err != nil {
		return cutShort(err)
	}
	defer message.Free()
	if c.prefix[0] == 0 {
		whole := message.MaterializeToBuffer(mem.DefaultBufferPool())
		defer whole.Free()
		return c.decodeGRPC(whole.ReadOnlyData(), into)
	}
	data, err := c.inflate(message)
	if err != nil {
		return err
	}
	return c.decodeGRPC(data, into)
}

func (c *Call) decodeGRPC(data []byte, into any) error {
	c.received = len(data)
	message, _ := into.(proto.Message)
	if err := proto.Unmarshal(data, message); err != nil {
		return Unreadable(err.Error())
	}
	return c.accept(message)
}

// timedReader reads a stream's request within the call timeout. The rest of the stream has no deadline.
type timedReader struct {
	reader messageReader
	timeUp <-chan time.Time
}

func (r timedReader) ReadMessageHeader(header []byte) error {
	_, err := r.inTime(func() (mem.BufferSlice, error) { return nil, r.reader.ReadMessageHeader(header) })
	return err
}

func (r timedReader) Read(size int) (mem.BufferSlice, error) {
	return r.inTime(func() (mem.BufferSlice, error) { return r.reader.Read(size) })
}

// inTime leaves a late read blocked in its goroutine, until the stream ends.
func (r timedReader) inTime(read func() (mem.BufferSlice, error)) (mem.BufferSlice, error) {
	var data mem.BufferSlice
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-r.timeUp:
		return nil, context.DeadlineExceeded
	}
}

// inflate undoes gzip, the only compression that the server accepts.
func (c *Call) inflate(message mem.BufferSlice) ([]byte, error) {
	compressed := message.Reader()
	defer compressed.Close()
	inflated, err := gzip.NewReader(compressed)
	if err != nil {
		return nil, Unreadable(err.Error())
	}
	data, err := c.ReadAll(inflated)
	if _, refused := errors.AsType[*fault.Error](err); err != nil && !refused {
		return nil, Unreadable(err.Error())
	}
	return data, err
}

// cutShort returns INVALID_ARGUMENT if the caller ended its stream before the end of the request.
func cutShort(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return Unreadable(err.Error())
	}
	return err
}
