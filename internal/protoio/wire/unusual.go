package wire

import (
	"bytes"
	"encoding/json"
	"errors"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"
	"google.golang.org/protobuf/types/known/timestamppb"
)

// unusual leaves a message to protojson, but for a timestamp, which every entry of a log has.
func (t *transcoder) unusual(descriptor protoreflect.MessageDescriptor, data []byte) {
	if descriptor.FullName() == "google.protobuf.Timestamp" {
		t.timestamp(data)
		return
	}
	message := dynamicpb.NewMessage(descriptor)
	err := proto.Unmarshal(data, message)
	if err == nil {
		data, err = protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(message)
	}
	out := bytes.NewBuffer(t.out)
	if err == nil {
		err = json.Compact(out, data)
	}
	t.out = out.Bytes()
	t.err = errors.Join(t.err, err)
}

// timestamp writes 0, 3, 6 or 9 decimals: the fewest that are exact.
func (t *transcoder) timestamp(data []byte) {
	var stamp timestamppb.Timestamp
	t.err = errors.Join(t.err, proto.Unmarshal(data, &stamp), stamp.CheckValid())
	t.out = stamp.AsTime().AppendFormat(append(t.out, '"'), "2006-01-02T15:04:05.000000000")
	for _, zeros := range [...]string{"000", "000", ".000"} {
		t.out = bytes.TrimSuffix(t.out, []byte(zeros))
	}
	t.out = append(t.out, `Z"`...)
}
