package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection"
)

const (
	drainTime  = 10 * time.Second
	headerTime = 10 * time.Second
)

// Endpoint is a server on an open port.
type Endpoint struct {
	Addr net.Addr

	serve func() error
	stop  func(ctx context.Context) // drains calls until ctx ends, then cuts them
}

// ListenGRPC opens a port for the host's services, with health and reflection.
func (h *Host) ListenGRPC(ctx context.Context, address string) (Endpoint, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return Endpoint{}, fmt.Errorf("gRPC: %w", err)
	}
	server := grpc.NewServer(
		grpc.MaxRecvMsgSize(MaxRequestBytes),
		grpc.UnaryInterceptor(h.interceptUnary),
		grpc.StreamInterceptor(h.interceptStream),
	)
	status := health.NewServer()
	for _, service := range h.services {
		server.RegisterService(service.Desc, service.Impl)
		status.SetServingStatus(service.Desc.ServiceName, grpc_health_v1.HealthCheckResponse_SERVING)
	}
	grpc_health_v1.RegisterHealthServer(server, status)
	reflection.Register(server)
	return Endpoint{
		Addr:  listener.Addr(),
		serve: func() error { return server.Serve(listener) },
		stop: func(ctx context.Context) {
			status.Shutdown()
			defer context.AfterFunc(ctx, server.Stop)()
			server.GracefulStop()
		},
	}, nil
}

// ListenHTTP opens a port for a handler.
func ListenHTTP(ctx context.Context, address string, handler http.Handler) (Endpoint, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return Endpoint{}, fmt.Errorf("HTTP: %w", err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: headerTime}
	return Endpoint{
		Addr:  listener.Addr(),
		serve: func() error { return server.Serve(listener) },
		stop: func(ctx context.Context) {
			if server.Shutdown(ctx) != nil {
				_ = server.Close()
			}
		},
	}, nil
}

// Run serves until ctx ends or an endpoint fails, then drains them all under a deadline.
func Run(ctx context.Context, endpoints ...Endpoint) error {
	group, running := errgroup.WithContext(ctx)
	for _, endpoint := range endpoints {
		group.Go(func() error {
			if err := endpoint.serve(); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, grpc.ErrServerStopped) {
				return err
			}
			return nil
		})
		group.Go(func() error {
			<-running.Done()
			draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
			defer cancel()
			endpoint.stop(draining)
			return nil
		})
	}
	return group.Wait()
}
