package lenient

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// ParseYAML parses a file that holds one document, and keeps each value's line.
func ParseYAML(data []byte) (*Node, error) {
	data, err := toUTF8(data)
	if err != nil {
		return nil, err
	}
	root := &Node{}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		}
		if err != nil {
			return nil, yamlFault(data, strings.TrimPrefix(err.Error(), "yaml: "))
		}
		next, err := fromYAML(document.Content[0], new(budget), 0)
		switch {
		case err != nil:
			return nil, err
		case next.shape == null:
		case root.shape != null:
			return nil, fault.New(fault.MalformedRequest, "syntax.second_document", explain.Int("line", next.line))
		default:
			root = next
		}
	}
}

var yamlLine = regexp.MustCompile(`^line (\d+): `)

// yamlFault gives a syntax error its line, and plainer words for the commonest cause.
func yamlFault(data []byte, detail string) error {
	line := 0
	if match := yamlLine.FindStringSubmatch(detail); match != nil {
		line, _ = strconv.Atoi(match[1])
		detail = detail[len(match[0]):]
	} else if strings.Contains(detail, "cannot start any token") || strings.Contains(detail, "in this context") {
		line = 1 // The parser leaves the first line unnamed.
	}
	refusal := fault.New(fault.MalformedRequest, "syntax.yaml", explain.Text("detail", detail))
	lines := strings.Split(string(data), "\n")
	if 0 < line && line <= len(lines) && strings.HasPrefix(strings.TrimLeft(lines[line-1], " "), "\t") {
		refusal = fault.New(fault.MalformedRequest, "syntax.tab")
	}
	refusal.Causes[0].Line = line
	return refusal
}

func fromYAML(source *yaml.Node, work *budget, depth int) (*Node, error) {
	if err := work.spend(depth); err != nil {
		return nil, err
	}
	node := &Node{line: source.Line}
	stride := 1 // A mapping's content alternates keys and values.
	switch {
	case source.Kind == yaml.AliasNode:
		return fromYAML(source.Alias, work, depth+1)
	case source.Kind == yaml.MappingNode:
		node.shape = object
		stride = 2
	case source.Kind == yaml.SequenceNode:
		node.shape = list
	case source.ShortTag() != "!!null":
		node.shape = scalar
		node.text = source.Value
	}
	for i := 0; i < len(source.Content); i += stride {
		child, err := fromYAML(source.Content[i+stride-1], work, depth+1)
		if err != nil {
			return nil, err
		}
		if node.shape == object {
			child.key, child.line = source.Content[i].Value, source.Content[i].Line
		}
		node.children = append(node.children, child)
	}
	return node, nil
}
