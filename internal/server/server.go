package server

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/server/telemetry"
)

// anyLoopbackPort replaces an address that was left empty, which would otherwise mean every interface.
const anyLoopbackPort = "127.0.0.1:0"

// flushTime is how long a stop waits for the collector to take the last spans.
const flushTime = 2 * time.Second

// Addrs says where a process takes calls.
type Addrs struct {
	GRPC string
	HTTP string
	// LAN lists this host's addresses on a local network, where HTTP's port is opened too.
	LAN []netip.Addr
	// Handler builds what answers at the HTTP address. Nil means that there is none.
	Handler func(*Server) (http.Handler, error)
}

// Server is a process whose ports are open.
type Server struct {
	Host *rpc.Host

	config   Config
	logger   *slog.Logger
	traces   *telemetry.Traces
	guard    *access.Guard
	internal *rpc.Host

	grpc, http, admin *port
	lan, ports        []*port
}

// Listen opens the ports for some services, or none if there is an error.
func Listen(ctx context.Context, addrs Addrs, config Config, logger *slog.Logger, services ...rpc.Service) (*Server, error) {
	s := &Server{config: config, logger: logger}
	s.grpc = s.addPort("grpc", addrs.GRPC)
	if addrs.Handler != nil {
		s.http = s.addPort("http", addrs.HTTP)
		_, number, _ := net.SplitHostPort(s.http.address) // resolve reports a wrong address.
		for _, address := range addrs.LAN {
			s.lan = append(s.lan, s.addPort("lan", net.JoinHostPort(address.String(), number)))
		}
	}
	if config.Admin != "" {
		s.admin = s.addPort("admin", config.Admin)
	}
	err := s.assemble(ctx, addrs, services)
	if err == nil {
		err = s.listen(ctx)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Server) addPort(flag, address string) *port {
	p := &port{flag: flag, address: cmp.Or(address, anyLoopbackPort)}
	s.ports = append(s.ports, p)
	return p
}

// Internal returns a connection by which one service of this process calls another. Its calls are in
// metrics, traces and logs like any other. They pass no guard or limit, since the call that causes them already has.
func (s *Server) Internal() grpc.ClientConnInterface { return s.internal }

// CheckHost refuses an HTTP request for a host name that this process must not answer to.
func (s *Server) CheckHost(r *http.Request) error { return s.guard.CheckHost(r) }

// AddressOf names the address of an HTTP request for a rate limit, beyond any trusted proxies.
func (s *Server) AddressOf(r *http.Request) string { return s.guard.AddressOf(r) }

// Close frees the ports of a server that will not serve. After [Server.Serve] it has no effect.
func (s *Server) Close() {
	for _, p := range s.ports {
		if p.listener != nil {
			p.listener.Close()
		}
	}
	s.flush(context.Background())
}

// GRPCAddr returns the address of gRPC.
func (s *Server) GRPCAddr() net.Addr { return s.grpc.addr() }

// HTTPAddr returns the address of REST, or nil.
func (s *Server) HTTPAddr() net.Addr { return s.http.addr() }

// LANAddrs returns the addresses of REST on the local network.
func (s *Server) LANAddrs() []net.Addr {
	addrs := make([]net.Addr, len(s.lan))
	for i, p := range s.lan {
		addrs[i] = p.addr()
	}
	return addrs
}

// AdminAddr returns the address of metrics, profiles and probes, or nil.
func (s *Server) AdminAddr() net.Addr { return s.admin.addr() }

// Serve answers calls until ctx ends or a port fails, then drains them under a deadline.
func (s *Server) Serve(ctx context.Context) error {
	group, running := errgroup.WithContext(ctx)
	var addresses []any
	for _, p := range s.ports {
		addresses = append(addresses, p.flag, p.addr().String())
		group.Go(p.serve)
	}
	s.logger.InfoContext(ctx, "serving", addresses...)
	<-running.Done()
	s.stop(context.WithoutCancel(ctx))
	return group.Wait()
}

func (s *Server) stop(ctx context.Context) {
	s.logger.InfoContext(ctx, "stopping")
	s.Host.Drain()
	time.Sleep(s.config.DrainDelay)
	s.Host.EndStreams()

	draining, cancel := context.WithTimeout(ctx, s.config.DrainTimeout)
	defer cancel()
	var stopped sync.WaitGroup
	for _, p := range s.ports {
		if p != s.admin {
			stopped.Go(func() { p.stop(draining) })
		}
	}
	stopped.Wait()
	// The admin port goes last, so that the process is seen to be live while it drains.
	cancel()
	if s.admin != nil {
		s.admin.stop(draining)
	}
	s.flush(ctx)
}

func (s *Server) flush(ctx context.Context) {
	if s.traces == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, flushTime)
	defer cancel()
	if err := s.traces.Close(ctx); err != nil {
		s.logger.WarnContext(ctx, "the last spans were lost", "error", err)
	}
}
