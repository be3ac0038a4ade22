package lenient

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// JSON reads a document into message. An empty document is an empty message.
// After an error, message holds the fields that could be read.
func JSON(data []byte, message proto.Message) error {
	if readStandard(data, message) {
		return nil
	}
	root, err := parseJSON(data)
	if err != nil {
		return err
	}
	return root.Decode(message)
}

// readStandard reads standard proto3 JSON, which most callers send and which needs no tree. If it fails, message is empty.
func readStandard(data []byte, message proto.Message) bool {
	err := protojson.UnmarshalOptions{RecursionLimit: maxDepth}.Unmarshal(data, message)
	if err != nil {
		proto.Reset(message)
	}
	return err == nil
}

func parseJSON(data []byte) (*Node, error) {
	data, err := toUTF8(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return &Node{}, nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); ok {
		return nil, jsonFault(data, syntax)
	}
	parser := jsonParser{tokens: json.NewDecoder(bytes.NewReader(data))}
	parser.tokens.UseNumber()
	return parser.value(0)
}

// jsonFault gives a syntax error its line, and quotes the whole character at fault, such
// as a curly quote, where encoding/json quotes its first byte.
func jsonFault(data []byte, syntax *json.SyntaxError) error {
	at := max(syntax.Offset-1, 0)
	character, _ := utf8.DecodeRune(data[at:])
	detail := strings.Replace(syntax.Error(), strconv.QuoteRune(rune(data[at])), strconv.QuoteRune(character), 1)
	line := 1 + bytes.Count(data[:at], []byte("\n"))
	return fault.New(fault.MalformedRequest, "syntax.json", explain.Int("line", line), explain.Text("detail", detail))
}

// jsonParser reads tokens rather than a map, which would hide a key given twice.
type jsonParser struct {
	budget

	tokens *json.Decoder
}

func (p *jsonParser) value(depth int) (*Node, error) {
	if err := p.spend(depth); err != nil {
		return nil, err
	}
	token, err := p.tokens.Token()
	switch {
	case err != nil:
		return nil, err
	case token == nil:
		return &Node{}, nil
	case token == json.Delim('{'):
		return p.children(object, depth)
	case token == json.Delim('['):
		return p.children(list, depth)
	default:
		return &Node{shape: scalar, text: fmt.Sprint(token)}, nil
	}
}

func (p *jsonParser) children(of shape, depth int) (*Node, error) {
	node := &Node{shape: of}
	for p.tokens.More() {
		var key string
		if of == object {
			token, err := p.tokens.Token()
			if err != nil {
				return nil, err
			}
			key = fmt.Sprint(token)
		}
		child, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		child.key = key
		node.children = append(node.children, child)
	}
	_, err := p.tokens.Token()
	return node, err
}
