package main

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

func (c *contracts) completeSchemas(schemas object) {
	for name := range schemas {
		if message := c.message(name); message != nil && strings.HasPrefix(name, "paravent.") {
			c.completeSchema(child(schemas, name), message)
		}
	}
}

// completeSchema adds what a message requires, and the bounds of its fields. The schema may lack those that a path holds.
func (c *contracts) completeSchema(schema object, message protoreflect.MessageDescriptor) {
	var required []string
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		property := child(schema, "properties", field.JSONName())
		if property == nil {
			continue
		}
		addBounds(property, field)
		alwaysInAnswers := !c.inRequests[message.FullName()] && !field.HasPresence()
		if alwaysInAnswers || c.isRequired(field) {
			required = append(required, field.JSONName())
		}
	}
	if len(required) > 0 {
		schema["required"] = required
	}
	flattenOneofs(schema, message)
}

func rulesOf(field protoreflect.FieldDescriptor) *validate.FieldRules {
	rules, _ := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
	return rules
}

// isRequired tells whether a request that leaves a field out is refused.
func (c *contracts) isRequired(field protoreflect.FieldDescriptor) bool {
	rules := rulesOf(field)
	switch {
	case rules.GetIgnore() == validate.Ignore_IGNORE_ALWAYS || c.campaignFills(field):
		return false
	case rules.GetRequired():
		return true
	case field.HasPresence() || rules.GetIgnore() == validate.Ignore_IGNORE_IF_ZERO_VALUE:
		return false
	}
	// An absent field has its zero value, which these rules refuse.
	return rules.GetInt32().GetGte() > 0 || rules.GetInt64().GetGte() > 0 || rules.GetDouble().GetGte() > 0 ||
		rules.GetDouble().HasGt() && rules.GetDouble().GetGt() >= 0 ||
		rules.GetString().GetMinBytes() > 0 || rules.GetBytes().GetMinLen() > 0 || rules.GetRepeated().GetMinItems() > 0 ||
		slices.Contains(rules.GetEnum().GetNotIn(), 0)
}

// campaignFills tells whether a campaign can fill a field of an action from a sheet or from its log, so that its caller need not.
func (c *contracts) campaignFills(field protoreflect.FieldDescriptor) bool {
	if field.Message() == nil || !c.actions[field.ContainingMessage().FullName()] {
		return false
	}
	_, sheet := c.option(field.Message(), "sheet")
	_, followUp := c.option(field.Message(), "follow_up")
	return sheet || followUp
}

func addBounds(property object, field protoreflect.FieldDescriptor) {
	rules := rulesOf(field)
	if !field.IsList() {
		addValueBounds(property, rules)
		return
	}
	list := rules.GetRepeated()
	if list.HasMinItems() {
		property["minItems"] = list.GetMinItems()
	}
	if list.HasMaxItems() {
		property["maxItems"] = list.GetMaxItems()
	}
	if list.GetUnique() {
		property["uniqueItems"] = true
	}
	addValueBounds(child(property, "items"), list.GetItems())
}

// addValueBounds never states more than the server enforces. JSON Schema counts a text's
// characters and the contracts count its bytes, so the server may refuse a text that the schema allows.
func addValueBounds(property object, rules *validate.FieldRules) {
	zeroIsAllowed := rules.GetIgnore() == validate.Ignore_IGNORE_IF_ZERO_VALUE
	switch whole, decimal := rules.GetInt32(), rules.GetDouble(); {
	case whole.HasGte():
		property["minimum"] = lowest(float64(whole.GetGte()), zeroIsAllowed)
		property["maximum"] = whole.GetLte()
	case decimal.HasGt() && !zeroIsAllowed:
		property["exclusiveMinimum"] = decimal.GetGt()
		property["maximum"] = decimal.GetLte()
	case decimal.HasLte():
		property["minimum"] = lowest(decimal.GetGte(), zeroIsAllowed)
		property["maximum"] = decimal.GetLte()
	case rules.GetString().HasMaxBytes():
		property["maxLength"] = rules.GetString().GetMaxBytes()
	case rules.GetBytes().HasMaxLen():
		property["maxLength"] = base64.StdEncoding.EncodedLen(int(rules.GetBytes().GetMaxLen()))
	}
	if (rules.GetString().GetMinBytes() > 0 || rules.GetBytes().GetMinLen() > 0) && !zeroIsAllowed {
		property["minLength"] = 1
	}
}

func lowest(bound float64, zeroIsAllowed bool) float64 {
	if zeroIsAllowed {
		return min(bound, 0)
	}
	return bound
}

// flattenOneofs leaves the members of a oneof as plain optional properties. Generators turn `oneOf` into unions
// with unnamed variants, which are hard to use. Where a message is one oneof, its count of properties says the same.
func flattenOneofs(schema object, message protoreflect.MessageDescriptor) {
	delete(schema, "oneOf")
	delete(schema, "allOf")
	for i := range message.Oneofs().Len() {
		oneof := message.Oneofs().Get(i)
		if oneof.IsSynthetic() {
			continue
		}
		rules, _ := proto.GetExtension(oneof.Options(), validate.E_Oneof).(*validate.OneofRules)
		howMany := "At most one"
		if rules.GetRequired() {
			howMany = "Exactly one"
			schema["minProperties"] = 1
		}
		members := "its properties"
		if oneof.Fields().Len() == message.Fields().Len() {
			schema["maxProperties"] = 1
		} else {
			members = quoteNames(oneof.Fields())
		}
		about, _ := schema["description"].(string)
		schema["description"] = strings.TrimSpace(fmt.Sprintf("%s\n\n%s of %s is set.", about, howMany, members))
	}
}

func quoteNames(fields protoreflect.FieldDescriptors) string {
	names := make([]string, fields.Len())
	for i := range names {
		names[i] = "`" + fields.Get(i).JSONName() + "`"
	}
	return strings.Join(names, ", ")
}
