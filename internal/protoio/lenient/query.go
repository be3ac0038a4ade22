package lenient

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
)

// Query reads parameters such as "options.pack=sr4a" into message. A list at the top of
// the message takes its parameter several times, or its items separated by commas.
func Query(values url.Values, message proto.Message) error {
	root := &Node{shape: object}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if field := message.ProtoReflect().Descriptor().Fields().ByJSONName(name); field != nil && field.IsList() {
			root.children = append(root.children, listOf(name, values[name]))
			continue
		}
		path := strings.SplitN(name, ".", maxDepth)
		parent := root
		for _, key := range path[:len(path)-1] {
			parent = parent.member(key)
		}
		for _, value := range values[name] {
			parent.children = append(parent.children, &Node{shape: scalar, key: path[len(path)-1], text: value})
		}
	}
	return root.Decode(message)
}

func listOf(key string, values []string) *Node {
	items := &Node{shape: list, key: key}
	for item := range strings.FieldsFuncSeq(strings.Join(values, ","), func(r rune) bool { return r == ',' }) {
		items.children = append(items.children, &Node{shape: scalar, text: item})
	}
	return items
}

// member returns the object under key. Names come sorted, so if it exists it is the last child.
func (n *Node) member(key string) *Node {
	if last := len(n.children) - 1; last >= 0 && n.children[last].key == key && n.children[last].shape == object {
		return n.children[last]
	}
	child := &Node{shape: object, key: key}
	n.children = append(n.children, child)
	return child
}
