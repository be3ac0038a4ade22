package gateway

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// admit runs between routing and the generated handler, which would read a body
// of any size from anyone, and drop the query parameters that it does not know.
func (api *rest) admit(next runtime.HandlerFunc) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, pathValues map[string]string) {
		pattern, _ := runtime.HTTPPattern(r.Context())
		method, answered := api.routes[pattern.String()][r.Method], false
		err := api.host.Admit(r, w.Header().Get(requestIDHeader), method.FullName, func(ctx context.Context, call *rpc.Call) error {
			admitted := r.WithContext(ctx)
			b, err := readRequest(admitted, pathValues, call)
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
	inPath  pathFields
	decoded proto.Message
	err     error // why decoding failed, and then why the call did
}

// Decode implements runtime.Decoder.
func (b *body) Decode(into any) error {
	message, ok := into.(proto.Message)
	if !ok {
		return fmt.Errorf("a route's body must be the whole request, not %T", into)
	}
	if b.decoded, b.err = message, lenient.JSON(b.data, message); b.err == nil {
		b.err = b.inPath.agreeWith(message)
	}
	return b.err
}

func readRequest(r *http.Request, pathValues map[string]string, call *rpc.Call) (*body, error) {
	data, err := readBody(r, call)
	if err != nil {
		return nil, err
	}
	inPath, err := normalizePath(pathValues, call.Method.Method)
	if err == nil && r.URL.RawQuery != "" {
		err = normalizeQuery(r.URL, inPath, call.Method.Method)
	}
	return &body{ReadCloser: http.NoBody, data: data, inPath: inPath}, err
}

// readBody reserves room before each step, since a body need not declare its size.
func readBody(r *http.Request, call *rpc.Call) ([]byte, error) {
	var data bytes.Buffer
	size := r.ContentLength
	for _, step := range [...]int64{rpc.LargeRequestBytes, rpc.MaxRequestBytes} {
		if err := call.Reserve(size); err != nil {
			return nil, err
		}
		_, err := data.ReadFrom(io.LimitReader(r.Body, step+1-int64(data.Len())))
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return nil, context.DeadlineExceeded
		}
		if err != nil {
			return nil, rpc.Unreadable(err.Error())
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
