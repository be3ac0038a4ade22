package packs

import (
	"fmt"
	"io"
	"slices"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protoreflect"
)

const preamble = `# A rule pack, named after its file. Keep what you change and delete the rest:
# whatever is absent comes from the pack that it extends. A row is known by its
# id; a list of rows with no id is replaced whole.
`

// Write prints a pack file that extends a pack and repeats its rules, as a start for changing them.
func Write(out io.Writer, game, extends string, rules protoreflect.Message) error {
	data, err := protojson.MarshalOptions{UseProtoNames: true}.Marshal(rules.Interface())
	if err != nil {
		return err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return err
	}
	restyle(document.Content[0])
	if _, err := fmt.Fprint(out, preamble); err != nil {
		return err
	}
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	if err := encoder.Encode(struct {
		Game, Extends string
		Rules         *yaml.Node
	}{game, extends, document.Content[0]}); err != nil {
		return err
	}
	return encoder.Close()
}

// restyle turns JSON into YAML as people write it. It drops the origin marks,
// which are the server's to set, and keeps short groups of values on one line.
func restyle(node *yaml.Node) {
	const mostOnALine = 8
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == "origin" {
			node.Content = slices.Delete(node.Content, i, i+2)
		}
	}
	flat := node.Kind == yaml.SequenceNode || node.Kind == yaml.MappingNode && len(node.Content) <= mostOnALine
	for _, child := range node.Content {
		restyle(child)
		flat = flat && child.Kind == yaml.ScalarNode
	}
	node.Style = 0
	if flat {
		node.Style = yaml.FlowStyle
	}
}
