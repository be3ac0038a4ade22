// Package gateway is Paravent's front door: one gRPC address and one HTTP
// address for every service, whether those run in this process or in others.
package gateway

import (
	"context"
	"log/slog"
	"net/http"

	"github.com/swaggest/swgui/v5emb"

	"github.com/paravent-rpg/paravent/gateway/console"
	"github.com/paravent-rpg/paravent/gen/openapi"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server"
)

// Config is what an operator chooses about the front door. The zero value
// serves everyone on free loopback ports.
type Config struct {
	HTTP string        `default:"127.0.0.1:8080" help:"The address for REST and the console." name:"http"`
	GRPC string        `default:"127.0.0.1:9090" help:"The address for gRPC." name:"grpc"`
	Edge server.Config `embed:""`

	CORSOrigins []string `group:"Access" help:"The origins whose pages may call REST, such as https://table.example, or * for all." name:"cors-origins" placeholder:"ORIGIN"`
}

// Listen opens the ports for some services, local or forwarded. REST calls go
// through the same interceptors as gRPC calls.
func Listen(ctx context.Context, config Config, logger *slog.Logger, hosted ...rpc.Service) (*server.Server, error) {
	handler := func(server *server.Server) (http.Handler, error) {
		api, err := newREST(ctx, server.Host)
		if err != nil {
			return nil, err
		}
		mux := withDocs(console.Mount(api.mux, ServiceNames()))
		server.AddProbes(mux)
		return withCORS(config.CORSOrigins, api.withHeaders(mux))
	}
	return server.Listen(ctx, server.Doors{GRPC: config.GRPC, HTTP: config.HTTP, Handler: handler}, config.Edge, logger, hosted...)
}

// withDocs adds the OpenAPI document, and a page to browse it that needs no network.
func withDocs(rest http.Handler) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/", rest)
	mux.Handle("GET /docs/", v5emb.New("Paravent", "/openapi.json", "/docs/"))
	mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", jsonType)
		_, _ = w.Write(openapi.Document)
	})
	return mux
}
