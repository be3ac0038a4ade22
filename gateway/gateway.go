// Package gateway is Paravent's front door: one gRPC address and one HTTP
// address for every service, whether those run in this process or in others.
package gateway

import (
	"context"
	"log/slog"
	"net"
	"net/http"

	"github.com/swaggest/swgui/v5emb"

	"github.com/paravent-rpg/paravent/gen/openapi"
	"github.com/paravent-rpg/paravent/internal/serve"
)

// Config is what an operator chooses about the front door.
type Config struct {
	HTTP string `default:"127.0.0.1:8080" help:"The address for REST." name:"http"`
	GRPC string `default:"127.0.0.1:9090" help:"The address for gRPC." name:"grpc"`
}

// Gateway is a front door whose ports are open.
type Gateway struct {
	http, grpc serve.Endpoint
}

// Listen opens the ports for some services, local or forwarded. REST calls go
// through the same interceptors as gRPC calls.
func Listen(ctx context.Context, config Config, logger *slog.Logger, hosted ...serve.Service) (*Gateway, error) {
	host, err := serve.NewHost(logger, hosted...)
	if err != nil {
		return nil, err
	}
	rest, err := newREST(ctx, host)
	if err != nil {
		return nil, err
	}
	g := &Gateway{}
	if g.http, err = serve.ListenHTTP(ctx, config.HTTP, withDocs(rest)); err != nil {
		return nil, err
	}
	if g.grpc, err = host.ListenGRPC(ctx, config.GRPC); err != nil {
		return nil, err
	}
	return g, nil
}

// HTTPAddr returns the address of REST.
func (g *Gateway) HTTPAddr() net.Addr { return g.http.Addr }

// GRPCAddr returns the address of gRPC.
func (g *Gateway) GRPCAddr() net.Addr { return g.grpc.Addr }

// Serve answers calls until ctx ends, then drains them.
func (g *Gateway) Serve(ctx context.Context) error { return serve.Run(ctx, g.http, g.grpc) }

// withDocs adds the OpenAPI document, and a page to browse it that needs no network.
func withDocs(rest http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", rest)
	mux.Handle("GET /docs/", v5emb.New("Paravent", "/openapi.json", "/docs/"))
	mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", jsonType)
		_, _ = w.Write(openapi.Document)
	})
	return mux
}
