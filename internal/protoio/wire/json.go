package wire

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"sync"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

var errMalformed = errors.New("wire: malformed protobuf")

var transcoders = sync.Pool{New: func() any { return new(transcoder) }}

// JSON returns what protojson does with EmitDefaultValues, less its random
// spaces. It works from the message's encoding, so attached fields are included.
func JSON(message proto.Message) ([]byte, error) {
	t, _ := transcoders.Get().(*transcoder)
	defer transcoders.Put(t)
	t.out = t.out[:0]
	t.spans = t.spans[:0]
	t.in, t.err = proto.MarshalOptions{}.MarshalAppend(t.in[:0], message)
	if t.err == nil {
		t.message(layoutOf(message.ProtoReflect().Descriptor()), t.in)
	}
	if t.err != nil {
		return nil, t.err
	}
	return slices.Clone(t.out), nil
}

type transcoder struct {
	in, out []byte
	spans   []span // a stack, with one for each field of each open message
	err     error
}

// span is where a field's values lie in its message. It is zero for a field that is absent.
type span struct{ start, end int }

func (t *transcoder) message(l *layout, data []byte) {
	if l.unusual {
		t.unusual(l.descriptor, data)
		return
	}
	base := len(t.spans)
	t.spans = append(t.spans, make([]span, len(l.fields))...)
	t.locate(l, data, t.spans[base:])
	t.out = append(t.out, '{')
	for i := range l.fields {
		f, at := &l.fields[i], t.spans[base+i]
		switch {
		case at.end > 0:
			t.out = append(t.out, f.key...)
			t.field(f, data[at.start:at.end])
		case f.absent != "":
			t.out = append(append(append(t.out, f.key...), f.absent...), ',')
		}
	}
	t.close('}')
	t.spans = t.spans[:base]
}

// locate finds each field, since an encoding need not keep the contract's order.
// Like every encoder, it takes the values of a list to be next to each other.
func (t *transcoder) locate(l *layout, data []byte, spans []span) {
	for at := 0; at < len(data); {
		number, _, size := protowire.ConsumeField(data[at:])
		if size < 0 {
			t.err = errMalformed
			return
		}
		if int(number) < len(l.indexes) && l.indexes[number] >= 0 {
			switch i := l.indexes[number]; {
			case spans[i].end == 0:
				spans[i] = span{at, at + size}
			case spans[i].end == at && l.fields[i].list:
				spans[i].end += size
			default:
				t.err = fmt.Errorf("wire: field %d of %s is in two places", number, l.descriptor.FullName())
			}
		}
		at += size
	}
}

// field, like every writer of a value here, ends with a comma.
func (t *transcoder) field(f *field, data []byte) {
	if f.list {
		t.out = append(t.out, '[')
	}
	for len(data) > 0 && t.err == nil {
		_, kind, size := protowire.ConsumeTag(data)
		data = data[size:]
		if kind != protowire.BytesType {
			data = t.number(f, data)
			continue
		}
		content, size := protowire.ConsumeBytes(data)
		data = data[size:]
		switch f.kind {
		case protoreflect.MessageKind:
			t.message(f.message(), content)
			t.out = append(t.out, ',')
		case protoreflect.StringKind:
			t.text(content)
		default: // a packed list
			for len(content) > 0 {
				content = t.number(f, content)
			}
		}
	}
	if f.list {
		t.close(']')
		t.out = append(t.out, ',')
	}
}

// number writes the value that data starts with, and returns the rest.
func (t *transcoder) number(f *field, data []byte) []byte {
	consume := protowire.ConsumeVarint
	if f.kind == protoreflect.DoubleKind {
		consume = protowire.ConsumeFixed64
	}
	bits, size := consume(data)
	if size < 0 {
		t.err = errMalformed
		return nil
	}
	switch name := f.names[int32(bits)]; {
	case f.kind == protoreflect.DoubleKind:
		t.out = appendDouble(t.out, math.Float64frombits(bits))
	case f.kind == protoreflect.BoolKind:
		t.out = strconv.AppendBool(t.out, bits != 0)
	case name != "":
		t.out = append(t.out, name...)
	default:
		t.out = strconv.AppendInt(t.out, int64(int32(bits)), 10)
	}
	t.out = append(t.out, ',')
	return data[size:]
}

func appendDouble(out []byte, x float64) []byte {
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return append(out, `"NaN"`...)
	case math.IsInf(x, 1):
		return append(out, `"Infinity"`...)
	case math.IsInf(x, -1):
		return append(out, `"-Infinity"`...)
	case size == 0 || 1e-6 <= size && size < 1e21:
		return strconv.AppendFloat(out, x, 'f', -1, 64)
	}
	out = strconv.AppendFloat(out, x, 'e', -1, 64)
	if zero := len(out) - 2; string(out[zero-2:zero+1]) == "e-0" {
		out = slices.Delete(out, zero, zero+1)
	}
	return out
}

// escapes holds the JSON form of each byte that has one.
var escapes = func() (table [256]string) {
	for b := range ' ' {
		table[b] = fmt.Sprintf(`\u%04x`, b)
	}
	table['"'], table['\\'] = `\"`, `\\`
	table['\b'], table['\f'], table['\n'], table['\r'], table['\t'] = `\b`, `\f`, `\n`, `\r`, `\t`
	return table
}()

func (t *transcoder) text(text []byte) {
	if !utf8.Valid(text) {
		t.err = errors.New("wire: a string is not UTF-8")
	}
	t.out = append(t.out, '"')
	written := 0
	for i, b := range text {
		if escapes[b] != "" {
			t.out = append(append(t.out, text[written:i]...), escapes[b]...)
			written = i + 1
		}
	}
	t.out = append(append(t.out, text[written:]...), '"', ',')
}

// close ends an object or a list, in place of the comma after its last value.
func (t *transcoder) close(bracket byte) {
	if last := len(t.out) - 1; t.out[last] == ',' {
		t.out = t.out[:last]
	}
	t.out = append(t.out, bracket)
}
