package campaign

import (
	"context"
	"errors"
	"strconv"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

func requestID(req request) string {
	if r, ok := req.(interface{ GetRequestId() string }); ok {
		return r.GetRequestId()
	}
	return ""
}

// encodeRequest returns what is stored of a request, to tell its repeats by. One without an id has none.
func encodeRequest(req request) ([]byte, error) {
	if requestID(req) == "" {
		return nil, nil
	}
	packed, err := anypb.New(req)
	if err != nil {
		return nil, err
	}
	return proto.Marshal(packed)
}

// repeat returns the entry that a request's id already has.
func (s *handlers) repeat(ctx context.Context, at *seat, asked []byte) (written, error) {
	first, firstErr := essenceOf(at.FirstRequest)
	again, againErr := essenceOf(asked)
	if err := errors.Join(firstErr, againErr); err != nil {
		return written{}, err
	}
	if !proto.Equal(first, again) {
		return written{}, fault.At(fault.RequestIDReused, "requestId", "request.reused", explain.Int("sequence", int(at.Repeated))).
			With(sequenceKey, strconv.Itoa(int(at.Repeated)))
	}
	entry, err := s.entry(ctx, at, "requestId", at.Repeated)
	return written{at: at, entry: entry, repeated: true}, err
}

// essenceOf decodes what a repeat of a request must keep: all but the way in which
// it is sent and answered. Equal requests need not have equal bytes.
func essenceOf(encoded []byte) (proto.Message, error) {
	var packed anypb.Any
	if err := proto.Unmarshal(encoded, &packed); err != nil {
		return nil, err
	}
	message, err := packed.UnmarshalNew()
	if err != nil {
		return nil, err
	}
	fields := message.ProtoReflect().Descriptor().Fields()
	for _, name := range [...]string{"asMemberId", "withRecords", "expectedCommitment"} {
		if field := fields.ByJSONName(name); field != nil {
			message.ProtoReflect().Clear(field)
		}
	}
	return message, nil
}
