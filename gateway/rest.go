package gateway

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server/access"
)

// rest serves the REST routes of the contracts. grpc-gateway matches the route and turns headers into metadata.
// Its generated handlers are not used: they read a body of any size before the call is admitted, drop
// unknown query parameters, and reduce a decoding error to text.
type rest struct {
	host *rpc.Host
	mux  *runtime.ServeMux
}

func newREST(host *rpc.Host) (http.Handler, error) {
	table, err := newRoutes()
	if err != nil {
		return nil, err
	}
	api := &rest{host: host, mux: runtime.NewServeMux(
		runtime.WithRoutingErrorHandler(table.refuse),
		runtime.WithIncomingHeaderMatcher(forwardHeader),
		runtime.WithDisablePathLengthFallback(),
		runtime.WithDisableHTTPMethodOverride(),
	)}
	for _, method := range table {
		handler, err := api.handlerFor(method)
		if err != nil {
			return nil, err
		}
		for _, verb := range verbsOf(method) {
			if err := api.mux.HandlePath(verb, method.Route, handler); err != nil {
				return nil, fmt.Errorf("route %s: %w", method.Route, err)
			}
		}
	}
	return api.mux, nil
}

// forwardHeader lists the HTTP headers that become metadata. Authorization always does.
func forwardHeader(name string) (string, bool) {
	name = strings.ToLower(name)
	return name, name == rpc.LanguageHeader || name == access.KeyHeader
}

func (api *rest) handlerFor(method *rpcinfo.Method) (runtime.HandlerFunc, error) {
	if method.Batch != nil && method.Batch.Answers != nil {
		return api.batchHandler(method), nil
	}
	if !method.Descriptor.IsStreamingServer() {
		return api.unaryHandler(method), nil
	}
	format, found := streamFormats[method.FullName]
	if !found {
		return nil, fmt.Errorf("the stream %s has no REST format", method.FullName)
	}
	return api.streamHandler(method, format), nil
}

func (api *rest) unaryHandler(method *rpcinfo.Method) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, pathValues map[string]string) {
		if err := api.call(w, r, method, &unaryExchange{w: w, r: r, pathValues: pathValues}); err != nil {
			writeError(w, r, err)
		}
	}
}

func (api *rest) streamHandler(method *rpcinfo.Method, format streamFormat) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, pathValues map[string]string) {
		stream := &streamExchange{w: w, r: r, pathValues: pathValues, format: format}
		err := api.call(w, r, method, stream)
		stream.finish(err)
	}
}

// call is where every REST call enters the host.
func (api *rest) call(w http.ResponseWriter, r *http.Request, method *rpcinfo.Method, exchange rpc.Exchange) error {
	ctx, err := runtime.AnnotateIncomingContext(r.Context(), api.mux, r, method.FullName)
	if err != nil {
		return rpc.Unreadable(status.Convert(err).Message())
	}
	return api.host.ServeREST(ctx, r, w.Header().Get(requestIDHeader), method.FullName, exchange)
}

// unaryExchange is the [rpc.Exchange] of a call with one response.
type unaryExchange struct {
	w          http.ResponseWriter
	r          *http.Request
	pathValues map[string]string
}

func (e *unaryExchange) ReadRequest(call *rpc.Call, request proto.Message) error {
	return decodeRequest(e.r, e.pathValues, call, request, lenient.JSON)
}

// SendHeader does nothing: the headers go with the response.
func (e *unaryExchange) SendHeader() error { return nil }

func (e *unaryExchange) Send(response proto.Message) error {
	data, err := wire.JSON(response)
	if err != nil {
		return err
	}
	writeJSON(e.w, http.StatusOK, data)
	return nil
}

func writeJSON(w http.ResponseWriter, code int, data []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.WriteHeader(code)
	_, _ = w.Write(data) // It fails only if the caller has gone.
}
