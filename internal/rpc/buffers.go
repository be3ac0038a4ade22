package rpc

import (
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"
)

// buffers has a size for each power of two from 4 KiB to 1 MiB. grpc-go's own pool has none between
// 32 KiB and 1 MiB, so each batch of 100 rolls would clear a whole mebibyte and hold it until it was sent.
var buffers, _ = mem.NewBinaryTieredBufferPool(12, 13, 14, 15, 16, 17, 18, 19, 20) // Only a size past 2^63 fails.

// marshalPooled encodes a message as grpc-go's codec does, but into one of our buffers.
func marshalPooled(value any) (mem.BufferSlice, error) {
	message, err := asMessage(value)
	if err != nil {
		return nil, err
	}
	size := proto.Size(message)
	sized := proto.MarshalOptions{UseCachedSize: true}
	if mem.IsBelowBufferPoolingThreshold(size) {
		data, err := sized.Marshal(message)
		return mem.BufferSlice{mem.SliceBuffer(data)}, err
	}
	buffer := buffers.Get(size)
	if _, err := sized.MarshalAppend((*buffer)[:0], message); err != nil {
		buffers.Put(buffer)
		return nil, err
	}
	return mem.BufferSlice{mem.NewBuffer(buffer, buffers)}, nil
}
