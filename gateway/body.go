package gateway

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// readBody returns a request's body, inflated if it is compressed.
func readBody(r *http.Request, call *rpc.Call) ([]byte, error) {
	if r.ContentLength == 0 {
		return nil, nil
	}
	if err := call.Reserve(r.ContentLength); err != nil {
		return nil, err
	}
	body, err := openBody(r, call)
	if err != nil {
		return nil, err
	}
	if call.Method.Body == "" {
		return nil, checkBlank(body, call)
	}
	data, err := call.ReadAll(body)
	if err != nil {
		return nil, readFailure(err, call)
	}
	return data, nil
}

// checkBlank refuses a body on a route that takes none.
func checkBlank(body io.Reader, call *rpc.Call) error {
	data, err := io.ReadAll(io.LimitReader(body, rpc.LargeRequestBytes+1))
	if err != nil {
		return readFailure(err, call)
	}
	if len(data) > rpc.LargeRequestBytes || len(bytes.TrimSpace(data)) > 0 {
		return fault.New(fault.MalformedRequest, "error.no_body_expected")
	}
	return nil
}

// openBody returns a reader that undoes the request's Content-Encoding.
func openBody(r *http.Request, call *rpc.Call) (io.Reader, error) {
	encoding := strings.Join(r.Header["Content-Encoding"], ", ")
	switch strings.ToLower(encoding) {
	case "", "identity":
		return r.Body, nil
	case "gzip", "x-gzip":
		// The compressed bytes have a limit too, since any number of them can inflate to nothing.
		inflated, err := gzip.NewReader(http.MaxBytesReader(nil, r.Body, call.Method.RequestLimit()))
		if err != nil {
			return nil, readFailure(err, call)
		}
		return inflated, nil
	default:
		return nil, fault.New(fault.UnsupportedEncoding, "error.unsupported_encoding", explain.Text("got", spelling.Clip(encoding)))
	}
}

func readFailure(err error, call *rpc.Call) error {
	if _, refused := errors.AsType[*fault.Error](err); refused {
		return err
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return call.TooLarge()
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return context.DeadlineExceeded
	}
	return rpc.Unreadable(err.Error())
}
