package gateway

import (
	"math"
	"net/http"
	"strconv"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// httpStatusOf holds the reasons for which HTTP has a better status than their gRPC code's.
var httpStatusOf = map[fault.Reason]int{
	fault.RequestTooLarge:     http.StatusRequestEntityTooLarge,
	fault.MethodNotAllowed:    http.StatusMethodNotAllowed,
	fault.HeadersTooLarge:     http.StatusRequestHeaderFieldsTooLarge,
	fault.UnsupportedEncoding: http.StatusUnsupportedMediaType,
	fault.StorageFull:         http.StatusInsufficientStorage,
}

// challengeFor holds the scheme of each credential. HTTP requires one in every 401, and some clients hide a 401 without it.
var challengeFor = map[string]string{"api_key": "ApiKey", "token": "Bearer"}

// writeError gives every failure the same JSON shape, that of google.rpc.Status.
func writeError(w http.ResponseWriter, r *http.Request, err error) {
	st := statusOf(r, err)
	info := statuses.Info(st.Err())
	code, special := httpStatusOf[fault.Reason(info.GetReason())]
	if !special {
		code = runtime.HTTPStatusFromCode(st.Code())
	}
	if code == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", challengeFor[info.GetMetadata()["credential"]])
	}
	for _, detail := range st.Details() {
		if retry, ok := detail.(*errdetails.RetryInfo); ok {
			w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(retry.GetRetryDelay().AsDuration().Seconds()))))
		}
	}
	data, err := wire.JSON(st.Proto())
	if err != nil {
		http.Error(w, st.Code().String(), code)
		return
	}
	writeJSON(w, code, data)
}

// statusOf words an error that arose before the call entered the host. The host's errors are worded already.
func statusOf(r *http.Request, err error) *status.Status {
	return statuses.From(err, texts.Shared(), texts.Negotiate(r.Header.Values(rpc.LanguageHeader)...))
}
