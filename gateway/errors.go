package gateway

import (
	"context"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// httpStatusOf holds the reasons for which HTTP has a better status than their gRPC code's.
var httpStatusOf = map[fault.Reason]int{
	fault.RequestTooLarge:  http.StatusRequestEntityTooLarge,
	fault.MethodNotAllowed: http.StatusMethodNotAllowed,
	fault.HeadersTooLarge:  http.StatusRequestHeaderFieldsTooLarge,
	fault.StorageFull:      http.StatusInsufficientStorage,
}

// challengeFor holds the scheme of each credential. HTTP wants one in every 401, and some clients hide a 401 without it.
var challengeFor = map[string]string{"api_key": "ApiKey", "token": "Bearer"}

func (api *rest) handleError(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, r *http.Request, err error) {
	b, admitted := r.Body.(*body)
	if admitted && b.err != nil {
		err = b.err
	} else if status.Code(err) == codes.InvalidArgument && statuses.Info(err) == nil {
		err = rpc.Unreadable(status.Convert(err).Message()) // The generated handler could not read a header.
	}
	if admitted {
		b.err = err
	}
	api.writeError(w, r, err)
}

func (api *rest) handleRoutingError(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, r *http.Request, _ int) {
	verbs := api.routes.allowed(r.URL.Path)
	if len(verbs) == 0 || slices.Contains(verbs, r.Method) {
		api.writeError(w, r, fault.New(fault.UnknownRoute, "error.unknown_route",
			explain.Text("got", spelling.Clip(r.URL.Path)), explain.Text("nearest", spelling.Nearest(r.URL.Path, api.routes.paths()))))
		return
	}
	allowed := strings.Join(verbs, ", ")
	w.Header().Set("Allow", allowed)
	api.writeError(w, r, fault.New(fault.MethodNotAllowed, "error.method_not_allowed",
		explain.Text("allowed", allowed), explain.Text("got", spelling.Clip(r.Method))))
}

// writeError gives every failure the same JSON shape, that of google.rpc.Status.
func (api *rest) writeError(w http.ResponseWriter, r *http.Request, err error) {
	st := statuses.From(err, texts.Shared(), languageOf(r))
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
	data, err := api.json.Marshal(st.Proto())
	if err != nil {
		http.Error(w, st.Code().String(), code)
		return
	}
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(code)
	_, _ = w.Write(data)
}

// languageOf heeds options.language even in a body that could be read only in part.
func languageOf(r *http.Request) texts.Language {
	var request any
	if b, ok := r.Body.(*body); ok {
		request = b.decoded
	}
	header := metadata.Pairs(rpc.LanguageHeader, r.Header.Get(rpc.LanguageHeader))
	lang, _ := rpc.Language(metadata.NewIncomingContext(r.Context(), header), request)
	return lang
}
