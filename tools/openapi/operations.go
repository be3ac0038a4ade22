package main

import (
	"cmp"
	"fmt"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

func (c *contracts) completeOperations(paths, schemas object) error {
	for route := range paths {
		for verb := range child(paths, route) {
			operation := child(paths, route, verb)
			id, _ := operation["operationId"].(string)
			method := c.methods[id]
			if method == nil {
				return fmt.Errorf("%s %s: no RPC has the operationId %q", verb, route, id)
			}
			c.nameBody(operation, method.Input(), strings.Contains(route, "{"), schemas)
			boundParameters(operation, method.Input())
			describeStream(operation, method)
			listErrors(operation, method)
			operation["security"] = c.security(method)
		}
	}
	return nil
}

// nameBody moves an operation's body among the schemas. It is named as its request, such as RollTestRequest.
// If the path holds some of the request's fields, the rest are named such as CreateEntryBody.
func (c *contracts) nameBody(operation object, request protoreflect.MessageDescriptor, partial bool, schemas object) {
	content := child(operation, "requestBody", "content", "application/json")
	if content == nil {
		return
	}
	name := string(request.FullName())
	if partial {
		name = strings.TrimSuffix(name, "Request") + "Body"
	}
	if schemas[name] == nil {
		c.completeSchema(child(content, "schema"), request)
		schemas[name] = content["schema"]
	}
	content["schema"] = schemaRef(name)
}

func boundParameters(operation object, request protoreflect.MessageDescriptor) {
	parameters, _ := operation["parameters"].([]any)
	for _, item := range parameters {
		parameter, _ := item.(object)
		path, _ := parameter["name"].(string)
		var field protoreflect.FieldDescriptor
		message := request
		for name := range strings.SplitSeq(path, ".") {
			field = cmp.Or(message.Fields().ByJSONName(name), message.Fields().ByName(protoreflect.Name(name)))
			message = field.Message()
		}
		addBounds(child(parameter, "schema"), field)
		if rulesOf(field).GetRequired() {
			parameter["required"] = true
		}
	}
}

// describeStream corrects a stream's answer: the gateway does not send it in grpc-gateway's format.
func describeStream(operation object, method protoreflect.MethodDescriptor) {
	if !method.IsStreamingServer() {
		return
	}
	mediaType := "application/jsonl"
	about := "One of these on each line. After a failure, the last line holds a status under `error`."
	if strings.HasPrefix(string(method.Name()), "Watch") {
		mediaType = "text/event-stream"
		about = "Server-sent events, with this as `data`, and as `id` the point to resume from. " +
			"A failure is an event named `error`, whose data is a status."
	}
	child(operation, "responses")["200"] = object{
		"description": about, "content": object{mediaType: object{"schema": schemaRef(string(method.Output().FullName()))}},
	}
}

// requirements holds the security requirement of each value of paravent.common.v1.Credential.
var requirements = map[protoreflect.Name]object{
	"CREDENTIAL_NONE":         {},
	"CREDENTIAL_API_KEY":      {"apiKey": []any{}},
	"CREDENTIAL_MEMBER_TOKEN": {"memberToken": []any{}},
}

// security lists the alternatives that let a caller in.
func (c *contracts) security(method protoreflect.MethodDescriptor) []object {
	var alternatives []object
	for _, credential := range c.credentials(method) {
		alternatives = append(alternatives, requirements[credential])
	}
	return alternatives
}

func (c *contracts) credentials(method protoreflect.MethodDescriptor) []protoreflect.Name {
	if declared, ok := c.option(method, "credentials"); ok {
		values := c.enum("paravent.common.v1.Credential").Values()
		names := make([]protoreflect.Name, declared.List().Len())
		for i := range names {
			names[i] = values.ByNumber(declared.List().Get(i).Enum()).Name()
		}
		return names
	}
	_, isBatch := c.option(method, "batch")
	switch {
	case method.ParentFile().Package() == campaignPackage:
		return []protoreflect.Name{"CREDENTIAL_MEMBER_TOKEN"}
	case isBatch || c.actions[method.Input().FullName()]: // A member must send these through the campaign's log.
		return []protoreflect.Name{"CREDENTIAL_NONE", "CREDENTIAL_API_KEY"}
	default:
		return []protoreflect.Name{"CREDENTIAL_NONE", "CREDENTIAL_API_KEY", "CREDENTIAL_MEMBER_TOKEN"}
	}
}
