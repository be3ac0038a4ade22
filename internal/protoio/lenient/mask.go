package lenient

import (
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// readMask reads a field mask from its JSON form: paths with commas between them. Unlike protojson, it
// takes "*", and keeps each path as it was typed, for the service to match against its fields.
func readMask(text string, mask *fieldmaskpb.FieldMask) {
	if strings.TrimSpace(text) == "" {
		return
	}
	for path := range strings.SplitSeq(text, ",") {
		mask.Paths = append(mask.Paths, strings.TrimSpace(path))
	}
}

// Present lists the fields to which a JSON document gives a value, a list or null, as paths of
// proto names. It looks inside objects, and not inside lists. [JSON] must have accepted the document.
func Present(data []byte, message protoreflect.MessageDescriptor) ([]string, error) {
	root, err := parseJSON(data)
	if err != nil {
		return nil, err
	}
	return root.paths("", message), nil
}

func (n *Node) paths(parent string, message protoreflect.MessageDescriptor) []string {
	var paths []string
	for _, child := range n.children {
		field := findField(message, child.key)
		if field == nil {
			continue
		}
		path := fault.Path(parent, string(field.Name()))
		if child.shape == object && field.Message() != nil {
			paths = append(paths, child.paths(path, field.Message())...)
		} else {
			paths = append(paths, path)
		}
	}
	return paths
}
