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

// readBody returns a request's body, inflated if it is compressed. Content-Length may be absent, and says
// nothing of the inflated size, so it reads in two steps and reserves room for what each has read.
func readBody(r *http.Request, call *rpc.Call) ([]byte, error) {
	if r.ContentLength == 0 {
		return nil, nil
	}
	if err := call.Reserve(r.ContentLength); err != nil {
		return nil, err
	}
	body, err := openBody(r)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	for _, limit := range [...]int64{rpc.LargeRequestBytes, rpc.MaxRequestBytes} {
		if _, err := data.ReadFrom(io.LimitReader(body, limit+1-int64(data.Len()))); err != nil {
			return nil, readFailure(err)
		}
		size := int64(data.Len())
		if call.Method.Body == "" && (size > limit || len(bytes.TrimSpace(data.Bytes())) > 0) {
			return nil, fault.New(fault.MalformedRequest, "error.no_body_expected")
		}
		if err := call.Reserve(size); err != nil {
			return nil, err
		}
		if size <= limit {
			break
		}
	}
	return data.Bytes(), nil
}

// openBody returns a reader that undoes the request's Content-Encoding.
func openBody(r *http.Request) (io.Reader, error) {
	encoding := strings.Join(r.Header["Content-Encoding"], ", ")
	switch strings.ToLower(encoding) {
	case "", "identity":
		return r.Body, nil
	case "gzip", "x-gzip":
		// The compressed bytes have a limit too, since any number of them can inflate to nothing.
		inflated, err := gzip.NewReader(http.MaxBytesReader(nil, r.Body, rpc.MaxRequestBytes))
		if err != nil {
			return nil, readFailure(err)
		}
		return inflated, nil
	default:
		return nil, fault.New(fault.UnsupportedEncoding, "error.unsupported_encoding", explain.Text("got", spelling.Clip(encoding)))
	}
}

func readFailure(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return rpc.TooLarge()
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return context.DeadlineExceeded
	}
	return rpc.Unreadable(err.Error())
}
