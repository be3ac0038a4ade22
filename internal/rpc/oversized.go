package rpc

import (
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/mem"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// messageReader is the part of grpc-go's transport stream that reads a message's bytes.
// grpc-go does not promise these methods, so a test fails if a new version drops them.
type messageReader interface {
	ReadMessageHeader(header []byte) error
	Read(size int) (mem.BufferSlice, error)
}

// readOversized reads the gRPC request of an RPC whose size limit is above [MaxRequestBytes]. grpc-go has one limit
// for a whole server, and raising it would let every call in flight hold that much before it had reserved any room.
func (c *Call) readOversized(ctx context.Context, into any) error {
	stream, ok := grpc.ServerTransportStreamFromContext(ctx).(messageReader)
	if !ok {
		return fmt.Errorf("%s: grpc-go's stream cannot be read directly", c.Method.FullName)
	}
	var header [5]byte // whether the message is compressed, then its size
	if err := stream.ReadMessageHeader(header[:]); err != nil {
		return cutShort(err)
	}
	size := int64(binary.BigEndian.Uint32(header[1:]))
	if err := c.Reserve(size); err != nil {
		return err
	}
	message, err := stream.Read(int(size))
	if err != nil {
		return cutShort(err)
	}
	defer message.Free()
	if header[0] == 0 {
		return c.decodeGRPC(message.Materialize(), into)
	}
	data, err := c.inflate(message)
	if err != nil {
		return err
	}
	return c.decodeGRPC(data, into)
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
