package gateway

import (
	"net/http"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const requestIDHeader = "X-Request-Id"

// withHeaders gives every response its request id, and holds requests to the limit on headers.
func withHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(requestIDHeader, rpc.RequestID(r.Header[requestIDHeader]))
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if headerSize(r) > rpc.MaxHeaderBytes {
			writeError(w, r, fault.New(fault.HeadersTooLarge, "error.headers_too_large", explain.Int("max", rpc.MaxHeaderBytes)))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// headerSize counts the URL, and each header as HTTP/2 does: its name, its value and 32 bytes.
func headerSize(r *http.Request) int {
	size := len(r.RequestURI)
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + 32
		}
	}
	return size
}
