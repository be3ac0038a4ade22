package gateway

import (
	"context"
	"io"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rpc"
)

const jsonType = "application/json"

// rest is grpc-gateway made strict about what it accepts and regular in how it fails.
type rest struct {
	host   *rpc.Host
	mux    *runtime.ServeMux
	routes routes
	json   *jsonCodec
}

func newREST(ctx context.Context, host *rpc.Host) (*rest, error) {
	table, err := newRoutes()
	if err != nil {
		return nil, err
	}
	api := &rest{host: host, routes: table, json: &jsonCodec{runtime.JSONPb{MarshalOptions: protojson.MarshalOptions{EmitDefaultValues: true}}}}
	api.mux = runtime.NewServeMux(
		runtime.WithMarshalerOption(runtime.MIMEWildcard, api.json),
		runtime.WithMiddlewares(api.admit),
		runtime.WithErrorHandler(api.handleError),
		runtime.WithRoutingErrorHandler(api.handleRoutingError),
		runtime.WithIncomingHeaderMatcher(forwardHeader),
		runtime.WithOutgoingHeaderMatcher(forwardNothing),
		runtime.WithOutgoingTrailerMatcher(forwardNothing),
		runtime.WithDisablePathLengthFallback(),
		runtime.WithDisableHTTPMethodOverride(),
	)
	for _, s := range services {
		if err := s.register(ctx, api.mux, host); err != nil {
			return nil, err
		}
	}
	return api, api.addStreams()
}

// forwardHeader lists the HTTP headers that become metadata. Authorization always does.
func forwardHeader(name string) (string, bool) {
	return rpc.LanguageHeader, strings.EqualFold(name, rpc.LanguageHeader)
}

func forwardNothing(string) (string, bool) { return "", false }

// jsonCodec writes standard proto3 JSON, and reads JSON as people type it.
type jsonCodec struct{ runtime.JSONPb }

// Marshal takes a message whose fields may still be encoded.
func (c *jsonCodec) Marshal(value any) ([]byte, error) {
	if message, ok := value.(proto.Message); ok {
		return wire.JSON(message)
	}
	return c.JSONPb.Marshal(value)
}

// NewDecoder expects the body that admit left.
func (c *jsonCodec) NewDecoder(r io.Reader) runtime.Decoder {
	if b, ok := r.(*body); ok {
		return b
	}
	return c.JSONPb.NewDecoder(r)
}
