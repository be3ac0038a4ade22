package console

import (
	"encoding/json"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
)

// schema is what forms are drawn from. The OpenAPI document will not do, since
// it lacks the fields' order, bounds and presence. Names are short: "mounted.Rider".
type schema struct {
	Calls    map[string]call     `json:"calls"`
	Messages map[string][]field  `json:"messages"`
	Enums    map[string][]string `json:"enums"`
}

type call struct {
	Verb     string `json:"verb"`
	Route    string `json:"route"`
	Request  string `json:"request"`
	Response string `json:"response"`
}

type field struct {
	Name     string `json:"name"`
	Kind     string `json:"kind"`
	Type     string `json:"type,omitempty"`
	Oneof    string `json:"oneof,omitempty"`
	List     bool   `json:"list,omitempty"`
	Optional bool   `json:"optional,omitempty"`
	Required bool   `json:"required,omitempty"`
	Min      *int32 `json:"min,omitempty"`
	Max      *int32 `json:"max,omitempty"`
}

func describe(services []string) ([]byte, error) {
	s := schema{Calls: map[string]call{}, Messages: map[string][]field{}, Enums: map[string][]string{}}
	for _, service := range services {
		methods, err := rpcinfo.Methods(protoreflect.FullName(service))
		if err != nil {
			return nil, err
		}
		for _, method := range methods {
			s.Calls[shortName(method.Descriptor)] = call{
				Verb: method.Verb, Route: method.Route,
				Request: s.addMessage(method.Descriptor.Input()), Response: s.addMessage(method.Descriptor.Output()),
			}
		}
	}
	return json.Marshal(s)
}

func shortName(d protoreflect.Descriptor) string {
	return rpcinfo.ShortName(string(d.FullName())) + "." + string(d.Name())
}

func (s *schema) addMessage(message protoreflect.MessageDescriptor) string {
	name := shortName(message)
	if _, known := s.Messages[name]; known {
		return name
	}
	fields := make([]field, message.Fields().Len())
	s.Messages[name] = fields // Known before its fields are, for a message that holds itself.
	for i := range fields {
		fields[i] = s.addField(message.Fields().Get(i))
	}
	return name
}

func (s *schema) addField(d protoreflect.FieldDescriptor) field {
	rules := validation.Rules(d)
	f := field{
		Name: d.JSONName(), Kind: d.Kind().String(),
		List: d.IsList(), Optional: d.HasPresence(), Required: rules.GetRequired(),
	}
	if oneof := d.ContainingOneof(); oneof != nil && !oneof.IsSynthetic() {
		f.Oneof = string(oneof.Name())
	}
	if d.IsList() {
		rules = rules.GetRepeated().GetItems()
	}
	if bounds := rules.GetInt32(); bounds.HasGte() && bounds.HasLte() {
		f.Min, f.Max = new(bounds.GetGte()), new(bounds.GetLte())
	}
	switch {
	case d.Message() != nil:
		f.Type = s.addMessage(d.Message())
	case d.Enum() != nil:
		f.Type = s.addEnum(d.Enum())
	}
	return f
}

func (s *schema) addEnum(enum protoreflect.EnumDescriptor) string {
	var values []string
	for i := range enum.Values().Len() {
		if value := string(enum.Values().Get(i).Name()); !strings.HasSuffix(value, "_UNSPECIFIED") {
			values = append(values, value)
		}
	}
	s.Enums[shortName(enum)] = values
	return shortName(enum)
}
