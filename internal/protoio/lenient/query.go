package lenient

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
)

// Query reads parameters such as "options.pack=sr4a" into message.
func Query(values url.Values, message proto.Message) error {
	root := &Node{shape: object}
	for _, name := range slices.Sorted(maps.Keys(values)) {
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

// member returns the object under key. Names come sorted, so if it exists it is the last child.
func (n *Node) member(key string) *Node {
	if last := len(n.children) - 1; last >= 0 && n.children[last].key == key && n.children[last].shape == object {
		return n.children[last]
	}
	child := &Node{shape: object, key: key}
	n.children = append(n.children, child)
	return child
}
