package journal

import (
	"context"
	"strconv"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// encodeRequest returns what is stored of a request to recognize its repeats, or nil if it has no id.
func encodeRequest(call rights.Call) ([]byte, error) {
	if call.RequestID() == "" {
		return nil, nil
	}
	packed, err := anypb.New(call.Request)
	if err != nil {
		return nil, err
	}
	return proto.Marshal(packed)
}

// repeat returns the entry that a request's id already has, unless a different request made it.
func (l *Log) repeat(ctx context.Context, caller *rights.Caller, request []byte) (Written, error) {
	first, err := idempotentPart(caller.FirstRequest)
	if err != nil {
		return Written{}, err
	}
	again, err := idempotentPart(request)
	if err != nil {
		return Written{}, err
	}
	if !proto.Equal(first, again) {
		sequence := int(caller.Repeated)
		return Written{}, fault.At(fault.RequestIDReused, "requestId", "request.reused", explain.Int("sequence", sequence)).
			With(SequenceKey, strconv.Itoa(sequence))
	}
	return l.alreadyWritten(ctx, caller, caller.Repeated)
}

func (l *Log) alreadyWritten(ctx context.Context, caller *rights.Caller, sequence int32) (Written, error) {
	entry, err := l.Entry(ctx, caller, "", sequence)
	if err != nil {
		return Written{}, err
	}
	body, err := entry.Body()
	return Written{Caller: caller, Entry: entry, Change: body.GetChange(), Repeated: true}, err
}

// idempotentPart decodes a request without the fields that may differ in a repeat.
// Requests are compared decoded, because equal messages need not have equal bytes.
func idempotentPart(encoded []byte) (proto.Message, error) {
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
