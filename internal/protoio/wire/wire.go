// Package wire works on responses as protobuf bytes. [Writer] encodes fields without building messages,
// [JSON] turns the bytes into the JSON of a REST answer, and [Attach] carries the bytes in a message.
package wire

import (
	"encoding/binary"
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
)

// Attach gives a message fields that are already encoded, in place of any that were attached before.
// The message's getters, protojson and proto.Equal do not see these fields. proto.Marshal and [JSON] do.
//
// It is the only way to attach fields, and it has three uses:
//   - game.Answer attaches the report to the response of a rule call;
//   - a game's batch attaches its answers;
//   - an answer on its way to a REST caller stays encoded, for [JSON].
//
// Every other caller, in process or not, receives a fully decoded message.
func Attach(message proto.Message, fields []byte) { message.ProtoReflect().SetUnknown(fields) }

// Writer encodes fields, in the order in which they are given.
type Writer struct{ data []byte }

// Take returns what has been written, and empties the writer for its next use.
func (w *Writer) Take() []byte { return w.TakeInto(nil) }

// TakeInto is Take, into memory that the caller has finished with.
func (w *Writer) TakeInto(memory []byte) []byte {
	memory = append(memory[:0], w.data...)
	w.Reset()
	return memory
}

// Reset empties the writer.
func (w *Writer) Reset() { w.data = w.data[:0] }

// Len returns how many bytes have been written.
func (w *Writer) Len() int { return len(w.data) }

// Int writes an int32 or an enum.
func (w *Writer) Int(field protowire.Number, n int32) {
	w.tag(field, protowire.VarintType)
	w.data = binary.AppendUvarint(w.data, uint64(n))
}

// Double writes a double.
func (w *Writer) Double(field protowire.Number, x float64) {
	w.tag(field, protowire.Fixed64Type)
	w.data = protowire.AppendFixed64(w.data, math.Float64bits(x))
}

// String writes a string.
func (w *Writer) String(field protowire.Number, text string) {
	w.tag(field, protowire.BytesType)
	w.data = append(binary.AppendUvarint(w.data, uint64(len(text))), text...)
}

// StringIfAny is String for a field without presence, which is left out when it is empty.
func (w *Writer) StringIfAny(field protowire.Number, text string) {
	if text != "" {
		w.String(field, text)
	}
}

// Text writes a string that is composed in place, by appending.
func (w *Writer) Text(field protowire.Number, compose func([]byte) []byte) {
	w.Message(field, func() { w.data = compose(w.data) })
}

// Message writes a message, made of the fields that fill writes.
func (w *Writer) Message(field protowire.Number, fill func()) {
	w.tag(field, protowire.BytesType)
	// The length comes first and is known last. One byte is nearly always enough for it.
	at := len(w.data)
	w.data = append(w.data, 0)
	fill()
	length := len(w.data) - at - 1
	if length < 0x80 {
		w.data[at] = byte(length)
		return
	}
	var room [binary.MaxVarintLen64]byte
	w.data = slices.Replace(w.data, at, at+1, binary.AppendUvarint(room[:0], uint64(length))...)
}

// Proto writes a message that exists already, with its attached fields.
func (w *Writer) Proto(field protowire.Number, message proto.Message) error {
	w.tag(field, protowire.BytesType)
	w.data = binary.AppendUvarint(w.data, uint64(proto.Size(message)))
	var err error
	w.data, err = proto.MarshalOptions{UseCachedSize: true}.MarshalAppend(w.data, message)
	return err
}

func (w *Writer) tag(field protowire.Number, kind protowire.Type) {
	w.data = binary.AppendUvarint(w.data, protowire.EncodeTag(field, kind))
}
