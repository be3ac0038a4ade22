// Package lenient reads protobuf messages from JSON, YAML and query strings as
// people type them. It accepts any letter case, snake_case, quoted numbers,
// byte-order marks, and every name that package enumnames knows for an enum's value.
// It refuses by name what it does not understand, and drops nothing.
package lenient

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

const (
	maxDepth  = 32
	maxValues = 200_000
)

type shape int

const (
	null shape = iota
	scalar
	list
	object
)

// Node is a parsed value that has not been decoded into a message yet.
type Node struct {
	shape    shape
	key      string // its name in the object that holds it
	text     string
	line     int // 0 where lines mean nothing
	children []*Node
}

// Take removes one member from an object and returns it, or an empty node.
func (n *Node) Take(key string) *Node {
	at := n.find(key)
	if at < 0 {
		return &Node{}
	}
	child := n.children[at]
	n.children = slices.Delete(n.children, at, at+1)
	return child
}

// Line returns the line of the field at a path such as "a.b[2].c", or that of
// its nearest parent in the document.
func (n *Node) Line(path string) int {
	for _, step := range fault.Steps(path) {
		at := n.find(step.Name)
		if at < 0 {
			break
		}
		n = n.children[at]
		if n.shape == list && 0 <= step.Index && step.Index < len(n.children) {
			n = n.children[step.Index]
		}
	}
	return n.line
}

func (n *Node) find(key string) int {
	key = spelling.Fold(key)
	return slices.IndexFunc(n.children, func(child *Node) bool { return spelling.Fold(child.key) == key })
}

// quote shows the node in an error message.
func (n *Node) quote() string {
	switch n.shape {
	case list:
		return "[…]"
	case object:
		return "{…}"
	case scalar:
		return spelling.Clip(n.text)
	default:
		return "null"
	}
}

// budget bounds the work of a parser, whatever the document does with nesting or aliases.
type budget struct{ values int }

func (b *budget) spend(depth int) error {
	b.values++
	switch {
	case depth > maxDepth:
		return fault.New(fault.MalformedRequest, "syntax.too_deep", explain.Int("max", maxDepth))
	case b.values > maxValues:
		return fault.New(fault.MalformedRequest, "syntax.too_many_values", explain.Int("max", maxValues))
	default:
		return nil
	}
}

// toUTF8 drops a byte-order mark, and decodes the UTF-16 that Windows tools write.
func toUTF8(data []byte) ([]byte, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data); err == nil {
		data = decoded
	}
	if utf8.Valid(data) {
		return data, nil
	}
	line := 1 + slices.IndexFunc(strings.Split(string(data), "\n"), func(s string) bool { return !utf8.ValidString(s) })
	return nil, fault.New(fault.MalformedRequest, "syntax.encoding", explain.Int("line", line))
}
