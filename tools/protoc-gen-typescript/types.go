package main

import (
	"fmt"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

const ownPackages = "paravent."

// foreignTypes gives the JSON form of each message from another project that a contract may use.
var foreignTypes = map[protoreflect.FullName]string{
	"google.protobuf.Duration":  "string",
	"google.protobuf.FieldMask": "string",
	"google.protobuf.Timestamp": "string",
	"google.rpc.Status":         "rpc.Status",
}

// namespaceOf returns "mounted" for anything in the package paravent.mounted.v1.
func namespaceOf(d protoreflect.Descriptor) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(string(d.ParentFile().Package()), ownPackages), ".")
	return name
}

// localName returns a type's name within its namespace: Outer_Inner for a nested one.
func localName(d protoreflect.Descriptor) string {
	name := strings.TrimPrefix(string(d.FullName()), string(d.ParentFile().Package())+".")
	return strings.ReplaceAll(name, ".", "_")
}

func qualifiedName(d protoreflect.Descriptor) string {
	return namespaceOf(d) + "." + localName(d)
}

func fieldType(field protoreflect.FieldDescriptor) (string, error) {
	if field.IsMap() {
		value, err := valueType(field.MapValue())
		return "{[key: string]: " + value + "}", err
	}
	value, err := valueType(field)
	if field.IsList() {
		value += "[]"
	}
	return value, err
}

// valueType returns the type of one value of a field, by the proto3 JSON mapping.
func valueType(field protoreflect.FieldDescriptor) (string, error) {
	switch field.Kind() {
	case protoreflect.MessageKind, protoreflect.GroupKind:
		return reference(field.Message())
	case protoreflect.EnumKind:
		return reference(field.Enum())
	case protoreflect.BoolKind:
		return "boolean", nil
	case protoreflect.StringKind, protoreflect.BytesKind,
		protoreflect.Int64Kind, protoreflect.Sint64Kind, protoreflect.Sfixed64Kind, protoreflect.Uint64Kind, protoreflect.Fixed64Kind:
		return "string", nil
	default:
		return "number", nil
	}
}

func reference(d protoreflect.Descriptor) (string, error) {
	if strings.HasPrefix(string(d.FullName()), ownPackages) {
		return qualifiedName(d), nil
	}
	if name, known := foreignTypes[d.FullName()]; known {
		return name, nil
	}
	return "", fmt.Errorf("%s has no TypeScript type: add it to foreignTypes", d.FullName())
}
