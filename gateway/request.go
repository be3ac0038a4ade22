package gateway

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"slices"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/contract"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/lenient"
	"github.com/paravent-rpg/paravent/internal/serve"
	"github.com/paravent-rpg/paravent/internal/spelling"
)

// admit runs between routing and the generated handler, which would read a body
// of any size from anyone, and drop the query parameters that it does not know.
func (api *rest) admit(next runtime.HandlerFunc) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, pathValues map[string]string) {
		pattern, _ := runtime.HTTPPattern(r.Context())
		method, answered := api.routes[pattern.String()][r.Method], false
		err := api.host.Admit(r, w.Header().Get(requestIDHeader), method.FullName, func(ctx context.Context, call *serve.Call) error {
			admitted := r.WithContext(ctx)
			b, err := readRequest(admitted, call)
			if err != nil {
				return err
			}
			if call.Method.Streams {
				liftDeadlines(w)
			}
			admitted.Body = b
			next(w, admitted, pathValues)
			answered = true
			return b.err
		})
		if err != nil && !answered {
			api.writeError(w, r, err)
		}
	}
}

// liftDeadlines frees a stream from the time limits that the server puts on every request.
func liftDeadlines(w http.ResponseWriter) {
	controller := http.NewResponseController(w)
	_ = controller.SetReadDeadline(time.Time{}) // These fail only on a connection that has closed.
	_ = controller.SetWriteDeadline(time.Time{})
}

// body is a request's body, and its decoder. The generated handlers flatten a
// decoder's error to text, so it keeps the original for the error handler.
type body struct {
	io.ReadCloser

	data    []byte
	decoded proto.Message
	err     error // why decoding failed, and then why the call did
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

func readRequest(r *http.Request, call *serve.Call) (*body, error) {
	data, err := readBody(r, call)
	if err == nil && r.URL.RawQuery != "" {
		err = normalizeQuery(r, call.Method.Method)
	}
	return &body{ReadCloser: http.NoBody, data: data}, err
}

// readBody reserves room before each step, since a body need not declare its size.
func readBody(r *http.Request, call *serve.Call) ([]byte, error) {
	var data bytes.Buffer
	size := r.ContentLength
	for _, step := range [...]int64{serve.LargeRequestBytes, serve.MaxRequestBytes} {
		if err := call.Reserve(size); err != nil {
			return nil, err
		}
		_, err := data.ReadFrom(io.LimitReader(r.Body, step+1-int64(data.Len())))
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return nil, context.DeadlineExceeded
		}
		if err != nil {
			return nil, serve.Unreadable(err.Error())
		}
		size = int64(data.Len())
		if call.Method.Body == "" && (size > step || len(bytes.TrimSpace(data.Bytes())) > 0) {
			return nil, fault.New(fault.MalformedRequest, "error.no_body_expected")
		}
		if size <= step {
			break
		}
	}
	return data.Bytes(), call.Reserve(size)
}

// normalizeQuery reads the query as people type it, and rewrites it in the one form that the generated handler reads.
func normalizeQuery(r *http.Request, method *contract.Method) error {
	typed, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return serve.Unreadable(err.Error())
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
