package main

import (
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// scope says which routes can give an error answer.
type scope int

const (
	everyRoute scope = iota
	withBody
	ofCampaigns
)

var errorAnswers = []struct {
	status, name, about string
	scope               scope
}{
	{"400", "BadRequest", "The request is unreadable or invalid, the rules forbid it, or it needs more table dice.", everyRoute},
	{"401", "Unauthenticated", "The API key or the member's token is missing or wrong.", everyRoute},
	{"403", "Forbidden", "This caller, origin or host name may not make the call.", everyRoute},
	{"404", "NotFound", "The campaign has no such member, sheet or entry that the caller may see.", ofCampaigns},
	{"409", "Conflict", "A sheet or the commitment has changed, or the request id was used for another request.", ofCampaigns},
	{"413", "TooLarge", "The request is past its size limit.", withBody},
	{"429", "RateLimited", "The caller has made too many calls.", everyRoute},
	{"503", "Unavailable", "The server is overloaded, or a service or the database cannot be reached.", everyRoute},
	{"504", "DeadlineExceeded", "The call ran out of time.", everyRoute},
	{"507", "StorageFull", "The database's disk is full.", ofCampaigns},
	{"default", "Error", "Any other error.", everyRoute},
}

func listErrors(operation object, method protoreflect.MethodDescriptor) {
	applies := map[scope]bool{
		everyRoute: true, withBody: operation["requestBody"] != nil, ofCampaigns: method.ParentFile().Package() == campaignPackage,
	}
	for _, answer := range errorAnswers {
		if applies[answer.scope] {
			child(operation, "responses")[answer.status] = object{"$ref": "#/components/responses/" + answer.name}
		}
	}
}

// describeErrors adds the error answers, and types a status's details with the ErrorDetail of proto/openapi.json.
func (c *contracts) describeErrors(components object) {
	responses := object{}
	for _, answer := range errorAnswers {
		content := object{"application/json": object{"schema": schemaRef("google.rpc.Status")}}
		response := object{"description": answer.about, "content": content}
		if answer.status == "429" || answer.status == "503" {
			retry := object{"description": "How many seconds to wait, if that is known.", "schema": object{"type": "integer"}}
			response["headers"] = object{"Retry-After": retry}
		}
		responses[answer.name] = response
	}
	components["responses"] = responses

	status := child(components, "schemas", "google.rpc.Status")
	status["required"] = []string{"code", "message"}
	child(status, "properties", "details")["items"] = schemaRef("paravent.ErrorDetail")

	var reasons []string
	values := c.enum("paravent.common.v1.ErrorReason").Values()
	for i := 1; i < values.Len(); i++ {
		reasons = append(reasons, strings.TrimPrefix(string(values.Get(i).Name()), "ERROR_REASON_"))
	}
	child(components, "schemas", "paravent.ErrorReason")["enum"] = reasons
}
