package gateway

import (
	"maps"
	"net/http"
	"net/url"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

type jsonReader func(data []byte, request proto.Message) error

// decodeRequest fills a request from the body if its route takes one, or else from the query, and then from the path.
// It reads a body with readJSON.
func decodeRequest(r *http.Request, pathValues map[string]string, call *rpc.Call, request proto.Message, readJSON jsonReader) error {
	body, err := readBody(r, call)
	if err != nil {
		return err
	}
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return rpc.Unreadable(err.Error())
	}
	switch {
	case call.Method.Body == "":
		err = lenient.Query(query, request)
	case len(query) > 0:
		first := slices.Min(slices.Collect(maps.Keys(query)))
		err = fault.At(fault.MalformedRequest, spelling.Clip(first), "field.belongs_in_body")
	default:
		err = readJSON(body, request)
	}
	if err != nil {
		return err
	}
	if err := implyUpdateMask(body, request); err != nil {
		return err
	}
	return setPathFields(pathValues, request.ProtoReflect())
}

// setPathFields sets the fields that the path names. It refuses a body or a query that gave one of them another value.
func setPathFields(pathValues map[string]string, request protoreflect.Message) error {
	for name, text := range pathValues {
		parsed := request.New()
		if err := lenient.Query(url.Values{name: {text}}, parsed.Interface()); err != nil {
			return err
		}
		field := request.Descriptor().Fields().ByName(protoreflect.Name(name))
		value := parsed.Get(field)
		if request.Has(field) && !request.Get(field).Equal(value) {
			return fault.At(fault.MalformedRequest, field.JSONName(), "field.given_twice")
		}
		request.Set(field, value)
	}
	return nil
}
