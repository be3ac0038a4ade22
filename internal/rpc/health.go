package rpc

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// Liveness is the health service that is SERVING for as long as the process
// answers. The empty name is readiness.
const Liveness = "liveness"

var errDraining = errors.New("the process is stopping")

// Ready says why the process should get no calls. Forwarded services do not
// count: with one of them down, the others still answer.
func (h *Host) Ready(ctx context.Context) error {
	if h.draining.Load() {
		return errDraining
	}
	for _, service := range h.services {
		if service.Forwarded || service.Ready == nil {
			continue
		}
		if err := service.Ready(ctx); err != nil {
			return fmt.Errorf("%s: %w", rpcinfo.ShortName(service.Desc.ServiceName), err)
		}
	}
	return nil
}

// Drain makes the host report that it is not ready. It goes on answering.
func (h *Host) Drain() { h.draining.Store(true) }

// EndStreams ends every stream with UNAVAILABLE, since a graceful stop would wait on them for ever.
func (h *Host) EndStreams() { h.endStreams() }

// maxChecks bounds the health checks under way. They pass no interceptor, so that a busy server still answers them.
const maxChecks = 1024

func (h *Host) registerHealth(server *grpc.Server) {
	checks := share.NewPool(maxChecks, quarter)
	desc := grpc_health_v1.Health_ServiceDesc
	desc.Methods = slices.Clone(desc.Methods)
	for i, method := range desc.Methods {
		desc.Methods[i].Handler = func(impl any, ctx context.Context, receive func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
			holder := share.Holder{Network: NetworkOf(grpcPeer(ctx))}
			if !checks.Take(holder, 1) {
				return nil, overloaded()[texts.English]
			}
			defer checks.Release(holder, 1)
			return method.Handler(impl, ctx, receive, nil)
		}
	}
	server.RegisterService(&desc, healthServer{host: h})
}

type healthServer struct {
	grpc_health_v1.UnimplementedHealthServer

	host *Host
}

type healthAnswer = grpc_health_v1.HealthCheckResponse

func (s healthServer) Check(ctx context.Context, request *grpc_health_v1.HealthCheckRequest) (*healthAnswer, error) {
	state := s.stateOf(ctx, request.GetService())
	if state == grpc_health_v1.HealthCheckResponse_SERVICE_UNKNOWN {
		return nil, status.Error(codes.NotFound, "unknown service")
	}
	return &healthAnswer{Status: state}, nil
}

func (s healthServer) Watch(request *grpc_health_v1.HealthCheckRequest, stream grpc.ServerStreamingServer[healthAnswer]) error {
	ctx := stream.Context()
	lastSent := grpc_health_v1.HealthCheckResponse_UNKNOWN
	for {
		if state := s.stateOf(ctx, request.GetService()); state != lastSent {
			if err := stream.Send(&healthAnswer{Status: state}); err != nil {
				return err
			}
			lastSent = state
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		select {
		case <-ctx.Done(): // One more pass reports the stop.
		case <-time.After(time.Second):
		}
	}
}

func (s healthServer) stateOf(ctx context.Context, name string) grpc_health_v1.HealthCheckResponse_ServingStatus {
	switch name {
	case Liveness:
		return servingIf(true)
	case "":
		return servingIf(s.host.Ready(ctx) == nil)
	}
	for _, service := range s.host.services {
		if service.Desc.ServiceName == name {
			return servingIf(!s.host.draining.Load() && (service.Ready == nil || service.Ready(ctx) == nil))
		}
	}
	return grpc_health_v1.HealthCheckResponse_SERVICE_UNKNOWN
}

func servingIf(serving bool) grpc_health_v1.HealthCheckResponse_ServingStatus {
	if serving {
		return grpc_health_v1.HealthCheckResponse_SERVING
	}
	return grpc_health_v1.HealthCheckResponse_NOT_SERVING
}
