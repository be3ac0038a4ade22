package main

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/compiler/protogen"
)

// namespace is what one protobuf package declares, with nested types flattened.
type namespace struct {
	name     string
	messages []*protogen.Message
	enums    []*protogen.Enum
	methods  []*protogen.Method
}

// collect groups the files to generate by package. It sorts by path, so that a new import moves nothing in the output.
func collect(files []*protogen.File) []*namespace {
	byPath := map[string]*protogen.File{}
	for _, file := range files {
		if file.Generate {
			byPath[file.Desc.Path()] = file
		}
	}
	var namespaces []*namespace
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		file := byPath[path]
		name := namespaceOf(file.Desc)
		if len(namespaces) == 0 || namespaces[len(namespaces)-1].name != name {
			namespaces = append(namespaces, &namespace{name: name})
		}
		current := namespaces[len(namespaces)-1]
		current.add(file.Messages, file.Enums)
		for _, service := range file.Services {
			current.methods = append(current.methods, service.Methods...)
		}
	}
	return namespaces
}

func (n *namespace) add(messages []*protogen.Message, enums []*protogen.Enum) {
	n.enums = append(n.enums, enums...)
	for _, message := range messages {
		if !message.Desc.IsMapEntry() {
			n.messages = append(n.messages, message)
			n.add(message.Messages, message.Enums)
		}
	}
}
