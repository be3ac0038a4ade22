// Package gateway serves every service at one gRPC address and one HTTP
// address, whether the services run in this process or in others.
package gateway

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"

	"github.com/paravent-rpg/paravent/gateway/console"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/internal/server/membership"
)

// Config is what an operator chooses about the gateway. The zero value
// serves everyone on free loopback ports.
//
//nolint:lll // A struct tag cannot be split.
type Config struct {
	HTTP   string        `default:"127.0.0.1:8080" help:"The address for REST and the console." name:"http"`
	GRPC   string        `default:"127.0.0.1:9090" help:"The address for gRPC." name:"grpc"`
	Server server.Config `embed:""`

	CORSOrigins []string `group:"Access" help:"The origins whose pages may call REST, such as https://table.example, or * for all." name:"cors-origins" placeholder:"ORIGIN"`

	LAN          bool         `group:"Access" help:"Let invited players join from this computer's local network. Other devices need a member's token, and cannot create campaigns." name:"lan"`
	LANAddresses []netip.Addr `group:"Access" help:"The addresses of this computer that --lan opens; giving them turns it on. Default: its private IPv4 addresses." name:"lan-addresses" placeholder:"IP"`
}

// Listen opens the ports for some services, local or forwarded. REST calls go
// through the same interceptors as gRPC calls.
func Listen(ctx context.Context, config Config, logger *slog.Logger, hosted ...rpc.Service) (*server.Server, error) {
	lan, err := config.lanAddresses(systemInterfaces)
	if err != nil {
		return nil, err
	}
	config.Server.Campaigns = membership.Campaigns()
	addrs := server.Addrs{GRPC: config.GRPC, HTTP: config.HTTP, LAN: lan, Handler: config.newHandler}
	return server.Listen(ctx, addrs, config.Server, logger, hosted...)
}

// newHandler returns all that the HTTP address serves.
func (c Config) newHandler(s *server.Server) (http.Handler, error) {
	api, err := newREST(s.Host)
	if err != nil {
		return nil, err
	}
	sites, err := newSitePolicy(c.CORSOrigins, s.CheckHost)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("/", sites.protect(console.Mount(api, ServiceNames())))
	for pattern, handler := range docsRoutes() {
		mux.Handle(pattern, sites.protect(handler))
	}
	mux.Handle("GET /console/network.json", sites.protect(serveLANAddresses(s)))
	mux.Handle("POST /console/qr", sites.protect(serveQRCodes(s)))
	s.AddProbes(mux) // Not protected: a load balancer probes under any name.
	return sites.withCORS(withHeaders(mux)), nil
}
