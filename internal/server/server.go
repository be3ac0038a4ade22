package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/server/telemetry"
)

// anyLoopbackPort stands in for an address that was left empty, which would otherwise mean every interface.
const anyLoopbackPort = "127.0.0.1:0"

// flushTime is how long a stop waits for the collector to take the last spans.
const flushTime = 2 * time.Second

// Doors says where a process takes calls.
type Doors struct {
	GRPC string
	HTTP string
	// Handler builds what answers at the HTTP address. Nil means that there is none.
	Handler func(*Server) (http.Handler, error)
}

// Server is a process whose ports are open.
type Server struct {
	Host *rpc.Host

	config Config
	logger *slog.Logger
	traces *telemetry.Traces

	grpc, http, admin *port
	ports             []*port
}

// Listen opens the ports for some services, or none if anything is amiss.
func Listen(ctx context.Context, doors Doors, config Config, logger *slog.Logger, services ...rpc.Service) (*Server, error) {
	s := &Server{config: config, logger: logger}
	s.grpc = s.addPort("grpc", doors.GRPC)
	if doors.Handler != nil {
		s.http = s.addPort("http", doors.HTTP)
	}
	if config.Admin != "" {
		s.admin = s.addPort("admin", config.Admin)
	}
	err := s.assemble(ctx, doors, services)
	if err == nil {
		err = listenOn(ctx, s.ports, config.MaxConnections)
	}
	if err != nil {
		s.flush(ctx)
		return nil, err
	}
	return s, nil
}

func (s *Server) addPort(flag, address string) *port {
	p := &port{flag: flag, asked: cmp.Or(address, anyLoopbackPort)}
	s.ports = append(s.ports, p)
	return p
}

func (s *Server) assemble(ctx context.Context, doors Doors, services []rpc.Service) error {
	if err := s.config.check(); err != nil {
		return err
	}
	addresses, err := resolve(s.ports)
	if err != nil {
		return err
	}
	guard, err := access.NewGuard(s.config.Access, addresses...)
	if err != nil {
		return err
	}
	if err := s.admitMembers(guard, services); err != nil {
		return err
	}
	secure, err := s.config.TLS.serverConfig(s.logger)
	if err != nil {
		return err
	}
	observers, err := s.observers(ctx, guard)
	if err != nil {
		return err
	}
	policy := rpc.Policy{Limits: s.config.Limits, Observers: observers, Guard: guard.Intercept}
	if s.Host, err = policy.NewHost(s.logger, services...); err != nil {
		return err
	}
	s.grpc.serveGRPC(s.Host, secure)
	return s.assembleHTTP(doors, secure)
}

// admitMembers gives the guard a way to the campaign service that does not lead through the guard.
func (s *Server) admitMembers(guard *access.Guard, services []rpc.Service) error {
	for _, service := range services {
		if service.Desc.ServiceName == campaignv1.CampaignService_ServiceDesc.ServiceName {
			campaigns, err := rpc.NewHost(s.logger, service)
			if err != nil {
				return err
			}
			guard.AdmitMembers(campaigns)
		}
	}
	return nil
}

func (s *Server) assembleHTTP(doors Doors, secure *tls.Config) error {
	if s.http == nil {
		return nil
	}
	handler, err := doors.Handler(s)
	if err == nil {
		s.http.serveHTTP(handler, secure, s.config.Limits.CallTimeout, s.logger)
	}
	return err
}

// observers holds only what is turned on, so that the rest costs a call nothing.
func (s *Server) observers(ctx context.Context, guard *access.Guard) ([]rpc.Interceptor, error) {
	var observers []rpc.Interceptor
	if s.config.OTLPEndpoint != "" {
		var err error
		if s.traces, err = telemetry.NewTraces(ctx, s.config.OTLPEndpoint, cmp.Or(s.config.Name, "paravent"), s.logger); err != nil {
			return nil, err
		}
		observers = append(observers, s.traces.Intercept)
	}
	if s.admin != nil {
		metrics := telemetry.NewMetrics()
		observers = append(observers, metrics.Intercept)
		s.admin.serveHTTP(s.adminHandler(metrics, guard.MayInspect), nil, 0, s.logger)
	}
	if s.logger.Enabled(ctx, slog.LevelDebug) {
		observers = append(observers, telemetry.LogCalls(s.logger))
	}
	return observers, nil
}

// GRPCAddr returns the address of gRPC.
func (s *Server) GRPCAddr() net.Addr { return s.grpc.addr() }

// HTTPAddr returns the address of REST, or nil.
func (s *Server) HTTPAddr() net.Addr { return s.http.addr() }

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
	var doors sync.WaitGroup
	for _, p := range s.ports {
		if p != s.admin {
			doors.Go(func() { p.stop(draining) })
		}
	}
	doors.Wait()
	// The admin port goes last, so that the process is seen to be live while it drains.
	if cancel(); s.admin != nil {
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
