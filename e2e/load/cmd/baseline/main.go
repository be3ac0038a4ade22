// Command baseline is what the load tests measure Paravent against: grpc-go and
// grpc-gateway with their default options, answering one call that does nothing.
package main

import (
	"context"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"os"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
)

// empty borrows an RPC of the contract, so that both sides run the same generated code.
type empty struct {
	mountedv1.UnimplementedMountedServiceServer
}

func (empty) MergeRules(context.Context, *mountedv1.MergeRulesRequest) (*mountedv1.MergeRulesResponse, error) {
	return &mountedv1.MergeRulesResponse{}, nil
}

func main() { log.Fatal(serve(context.Background())) }

func serve(ctx context.Context) error {
	var network net.ListenConfig
	grpcPort, grpcErr := network.Listen(ctx, "tcp", "127.0.0.1:0")
	httpPort, httpErr := network.Listen(ctx, "tcp", "127.0.0.1:0")
	adminPort, adminErr := network.Listen(ctx, "tcp", "127.0.0.1:0")
	if err := errors.Join(grpcErr, httpErr, adminErr); err != nil {
		return err
	}
	server := grpc.NewServer()
	mountedv1.RegisterMountedServiceServer(server, empty{})
	gateway := runtime.NewServeMux()
	plain := []grpc.DialOption{grpc.WithTransportCredentials(insecure.NewCredentials())}
	if err := mountedv1.RegisterMountedServiceHandlerFromEndpoint(ctx, gateway, grpcPort.Addr().String(), plain); err != nil {
		return err
	}

	failed := make(chan error)
	go func() { failed <- server.Serve(grpcPort) }()
	go func() { failed <- http.Serve(httpPort, gateway) }()
	go func() { failed <- http.Serve(adminPort, promhttp.Handler()) }()
	slog.New(slog.NewJSONHandler(os.Stderr, nil)).Info("serving",
		"grpc", grpcPort.Addr().String(), "http", httpPort.Addr().String(), "admin", adminPort.Addr().String())
	return <-failed
}
