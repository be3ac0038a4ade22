package gateway

import (
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/paravent-rpg/paravent/internal/serve"
)

const jsonType = "application/json"

// rest is grpc-gateway made strict about what it accepts and regular in how it fails.
type rest struct {
	routes routes
	json   *jsonCodec
}

func newREST(ctx context.Context, conn grpc.ClientConnInterface) (http.Handler, error) {
	table, err := newRoutes()
	if err != nil {
		return nil, err
	}
	api := &rest{routes: table, json: &jsonCodec{runtime.JSONPb{MarshalOptions: protojson.MarshalOptions{EmitDefaultValues: true}}}}
	mux := runtime.NewServeMux(
		runtime.WithMarshalerOption(runtime.MIMEWildcard, api.json),
		runtime.WithMiddlewares(api.readRequest),
		runtime.WithErrorHandler(api.handleError),
		runtime.WithRoutingErrorHandler(api.handleRoutingError),
		runtime.WithIncomingHeaderMatcher(forwardHeader),
		runtime.WithOutgoingHeaderMatcher(forwardNothing),
		runtime.WithOutgoingTrailerMatcher(forwardNothing),
		runtime.WithDisablePathLengthFallback(),
		runtime.WithDisableHTTPMethodOverride(),
	)
	for _, s := range services {
		if err := s.register(ctx, mux, conn); err != nil {
			return nil, err
		}
	}
	return mux, nil
}

// forwardHeader lists the HTTP headers that become metadata. Authorization always does.
func forwardHeader(name string) (string, bool) {
	return serve.LanguageHeader, strings.EqualFold(name, serve.LanguageHeader)
}

func forwardNothing(string) (string, bool) { return "", false }

// jsonCodec writes standard proto3 JSON, and reads JSON as people type it.
type jsonCodec struct{ runtime.JSONPb }

// NewDecoder expects the body that readRequest left.
func (c *jsonCodec) NewDecoder(r io.Reader) runtime.Decoder {
	if b, ok := r.(*body); ok {
		return b
	}
	return c.JSONPb.NewDecoder(r)
}
