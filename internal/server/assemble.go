package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/server/telemetry"
)

// assemble checks the settings, and builds the server behind each port. It opens no port.
func (s *Server) assemble(ctx context.Context, addrs Addrs, services []rpc.Service) error {
	if err := s.config.check(); err != nil {
		return err
	}
	addresses, err := resolve(s.ports)
	if err != nil {
		return err
	}
	if len(s.lan) > 0 && !s.http.resolved.IP.IsLoopback() {
		return errors.New("--lan opens the addresses of the local network itself: leave --http on loopback")
	}
	s.config.Access.LAN = len(s.lan) > 0
	s.guard, err = access.NewGuard(s.config.Access, addresses...)
	if err != nil {
		return err
	}
	secure, err := s.config.TLS.serverConfig(s.logger)
	if err != nil {
		return err
	}
	if err := s.hostServices(ctx, services); err != nil {
		return err
	}
	s.grpc.serveGRPC(s.Host, secure)
	if s.http == nil {
		return nil
	}
	handler, err := addrs.Handler(s)
	if err != nil {
		return err
	}
	// Each address has its own limit on connections, so the network cannot use up those of this host.
	for _, p := range append([]*port{s.http}, s.lan...) {
		p.serveHTTP(handler, secure, s.config.Limits.CallTimeout, s.logger)
	}
	return nil
}

// hostServices hosts the services twice, with the same observers: for callers on the network, and for this process.
func (s *Server) hostServices(ctx context.Context, services []rpc.Service) error {
	observers, err := s.observers(ctx)
	if err != nil {
		return err
	}
	s.internal, err = rpc.Policy{Observers: observers}.NewHost(s.logger, services...)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(services, s.isCampaignService) {
		s.guard.AdmitMembers(s.config.Campaigns, s.internal)
	}
	s.Host, err = rpc.Policy{Limits: s.config.Limits, Observers: observers, Guard: s.guard.Intercept}.NewHost(s.logger, services...)
	return err
}

func (s *Server) isCampaignService(service rpc.Service) bool {
	campaigns := s.config.Campaigns
	return campaigns != nil && service.Desc.ServiceName == campaigns.Service
}

// observers returns only those that are turned on, so that the others cost a call nothing.
func (s *Server) observers(ctx context.Context) ([]rpc.Interceptor, error) {
	var observers []rpc.Interceptor
	if s.config.OTLPEndpoint != "" {
		traces, err := telemetry.NewTraces(ctx, s.config.OTLPEndpoint, cmp.Or(s.config.Name, "paravent"), s.logger)
		if err != nil {
			return nil, err
		}
		s.traces = traces
		observers = append(observers, traces.Intercept)
	}
	if s.admin != nil {
		metrics := telemetry.NewMetrics()
		observers = append(observers, metrics.Intercept)
		s.admin.serveHTTP(s.adminHandler(metrics), nil, 0, s.logger)
	}
	if s.logger.Enabled(ctx, slog.LevelDebug) {
		observers = append(observers, telemetry.LogCalls(s.logger))
	}
	return observers, nil
}
