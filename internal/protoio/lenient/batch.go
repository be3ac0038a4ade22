package lenient

import (
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Batch is [JSON] for a message with a list of calls that fail alone. It leaves empty each call that it
// cannot read, and returns why by the call's index. If there are more than maxCalls, it leaves them all empty.
func Batch(data []byte, message proto.Message, calls protoreflect.FieldDescriptor, maxCalls int) (unread map[int]error, err error) {
	if readStandard(data, message) {
		return map[int]error{}, nil
	}
	root, err := parseJSON(data)
	if err != nil {
		return nil, err
	}
	name := calls.JSONName()
	given := root.Take(name)
	if root.find(name) >= 0 {
		return nil, fault.At(fault.MalformedRequest, name, "field.given_twice")
	}
	if err := root.Decode(message); err != nil {
		return nil, err
	}
	if given.shape != list && given.shape != null {
		cause := fault.Cause{Field: name, Phrase: wrongType(given, "type.list")}
		return nil, &fault.Error{Reason: fault.MalformedRequest, Causes: []fault.Cause{cause}}
	}
	unread = map[int]error{}
	items := message.ProtoReflect().Mutable(calls).List()
	for i, node := range given.children {
		call := items.AppendMutable().Message()
		if len(given.children) > maxCalls {
			continue
		}
		if err := decodeCall(node, call); err != nil {
			proto.Reset(call.Interface())
			unread[i] = err
		}
	}
	return unread, nil
}

// decodeCall reads a message such as {"rollTest": {…}}. Its error names fields as that request would alone.
func decodeCall(n *Node, call protoreflect.Message) error {
	var d decoder
	d.message(n, call, "")
	if len(d.causes) == 0 {
		return nil
	}
	for i, cause := range d.causes {
		first, rest, nested := strings.Cut(cause.Field, ".")
		if nested && call.Descriptor().Fields().ByJSONName(first) != nil {
			d.causes[i].Field = rest
		}
	}
	return &fault.Error{Reason: fault.MalformedRequest, Causes: d.causes}
}
