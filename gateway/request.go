package gateway

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/contract"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/lenient"
	"github.com/paravent-rpg/paravent/internal/serve"
	"github.com/paravent-rpg/paravent/internal/spelling"
)

// readRequest runs between routing and the generated handler, which would read
// a body of any size and drop the query parameters that it does not know.
func (api *rest) readRequest(next runtime.HandlerFunc) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, pathValues map[string]string) {
		pattern, _ := runtime.HTTPPattern(r.Context())
		method := api.routes[pattern.String()][r.Method]
		err := readBody(w, r, method)
		if err == nil && r.URL.RawQuery != "" {
			err = normalizeQuery(r, method)
		}
		if err != nil {
			api.writeError(w, r, err)
			return
		}
		next(w, r, pathValues)
	}
}

// body is a request's body, and its decoder. The generated handlers flatten a
// decoder's error to text, so it keeps the original for the error handler.
type body struct {
	io.ReadCloser

	data    []byte
	decoded proto.Message
	err     error
}

// Decode implements runtime.Decoder.
func (b *body) Decode(into any) error {
	message, ok := into.(proto.Message)
	if !ok {
		return fmt.Errorf("a route's body must be the whole request, not %T", into)
	}
	b.decoded, b.err = message, lenient.JSON(b.data, message)
	return b.err
}

func readBody(w http.ResponseWriter, r *http.Request, method *contract.Method) error {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, serve.MaxRequestBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.RequestTooLarge, "error.too_large", explain.Int("max", serve.MaxRequestBytes))
	}
	if err != nil {
		return unreadable(err.Error())
	}
	if method.Body == "" && len(bytes.TrimSpace(data)) > 0 {
		return fault.New(fault.MalformedRequest, "error.no_body_expected")
	}
	r.Body = &body{ReadCloser: http.NoBody, data: data}
	return nil
}

// normalizeQuery reads the query as people type it, and rewrites it in the one form that the generated handler reads.
func normalizeQuery(r *http.Request, method *contract.Method) error {
	typed, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return unreadable(err.Error())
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
	r.URL.RawQuery = normal.Encode()
	return nil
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

func unreadable(detail string) error {
	return fault.New(fault.MalformedRequest, "error.unreadable", explain.Text("detail", spelling.Clip(detail)))
}
