package gateway

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"strconv"
	"sync"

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

// errorReply is a failure as HTTP sends it.
type errorReply struct {
	code                  int
	challenge, retryAfter string
	body                  []byte
}

// fixedReplies holds the errorReply of each [statuses.Fixed], so that refusing a call under overload costs little.
var fixedReplies sync.Map

// writeError gives every failure the same JSON shape, that of google.rpc.Status.
func writeError(w http.ResponseWriter, r *http.Request, err error) {
	reply := replyTo(r, err)
	if reply.challenge != "" {
		w.Header().Set("WWW-Authenticate", reply.challenge)
	}
	if reply.retryAfter != "" {
		w.Header().Set("Retry-After", reply.retryAfter)
	}
	if reply.body == nil {
		http.Error(w, http.StatusText(reply.code), reply.code)
		return
	}
	writeJSON(w, reply.code, reply.body)
}

func replyTo(r *http.Request, err error) *errorReply {
	fixed, ok := errors.AsType[*statuses.Fixed](err)
	if !ok {
		return newErrorReply(statusOf(r, err))
	}
	reply, known := fixedReplies.Load(fixed)
	if !known {
		reply = newErrorReply(fixed.GRPCStatus())
		fixedReplies.Store(fixed, reply)
	}
	return reply.(*errorReply)
}

func newErrorReply(st *status.Status) *errorReply {
	info := statuses.Info(st.Err())
	reply := &errorReply{code: cmp.Or(httpStatusOf[fault.Reason(info.GetReason())], runtime.HTTPStatusFromCode(st.Code()))}
	if reply.code == http.StatusUnauthorized {
		reply.challenge = challengeFor[info.GetMetadata()["credential"]]
	}
	for _, detail := range st.Details() {
		if retry, ok := detail.(*errdetails.RetryInfo); ok {
			reply.retryAfter = strconv.Itoa(int(math.Ceil(retry.GetRetryDelay().AsDuration().Seconds())))
		}
	}
	if body, err := wire.JSON(st.Proto()); err == nil {
		reply.body = body
	}
	return reply
}

// statusOf words an error that arose before the call entered the host. The host's errors are worded already.
func statusOf(r *http.Request, err error) *status.Status {
	return statuses.From(err, texts.Shared(), texts.Negotiate(r.Header.Values(rpc.LanguageHeader)...))
}
