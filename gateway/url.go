package gateway

import (
	"maps"
	"net/url"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// pathFields are the fields of a request that its path fills.
type pathFields map[protoreflect.FieldDescriptor]protoreflect.Value

// normalizePath reads a path's variables like any other value, and rewrites them
// in plain form. The generated handler would read the entry 010 as octal.
func normalizePath(values map[string]string, method *rpcinfo.Method) (pathFields, error) {
	if len(values) == 0 {
		return nil, nil
	}
	inPath, request := pathFields{}, method.Request.New()
	for name, typed := range values {
		if err := lenient.Query(url.Values{name: {typed}}, request.Interface()); err != nil {
			return nil, err
		}
		field := request.Descriptor().Fields().ByName(protoreflect.Name(name))
		inPath[field] = request.Get(field)
		values[name] = inPath[field].String()
	}
	return inPath, nil
}

// agreeWith refuses a body or a query that contradicts the path, which would win without a word.
func (p pathFields) agreeWith(request proto.Message) error {
	given := request.ProtoReflect()
	for field, value := range p {
		if given.Has(field) && !given.Get(field).Equal(value) {
			return fault.At(fault.MalformedRequest, field.JSONName(), "field.given_twice")
		}
	}
	return nil
}

// normalizeQuery reads the query as people type it, and rewrites it in the one form that the generated handler reads.
func normalizeQuery(address *url.URL, inPath pathFields, method *rpcinfo.Method) error {
	typed, err := url.ParseQuery(address.RawQuery)
	if err != nil {
		return rpc.Unreadable(err.Error())
	}
	if method.Body != "" && len(typed) > 0 {
		return fault.At(fault.MalformedRequest, spelling.Clip(slices.Min(slices.Collect(maps.Keys(typed)))), "field.belongs_in_body")
	}
	request := method.Request.New()
	if err := lenient.Query(typed, request.Interface()); err != nil {
		return err
	}
	normal := url.Values{}
	flatten(request, "", normal)
	address.RawQuery = normal.Encode()
	return inPath.agreeWith(request.Interface())
}

func flatten(message protoreflect.Message, path string, into url.Values) {
	message.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		if name := fault.Path(path, string(field.Name())); field.Message() != nil {
			flatten(value.Message(), name, into)
		} else {
			into.Set(name, value.String())
		}
		return true
	})
}
