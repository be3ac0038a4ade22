// Package gatewaytest serves services on real loopback ports for the length of a test.
package gatewaytest

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// Start puts a gateway in front of the services, and returns a client of its REST and gRPC addresses.
func Start(t testing.TB, services ...rpc.Service) scenario.Client {
	t.Helper()
	return StartWith(t, gateway.Config{}, services...)
}

// StartWith is Start for a gateway with keys, limits or other settings.
func StartWith(t testing.TB, config gateway.Config, services ...rpc.Service) scenario.Client {
	t.Helper()
	logger := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	t.Cleanup(stop)
	config.Server.DrainTimeout = 10 * time.Second // No handler may log once the test has ended.
	front, err := gateway.Listen(ctx, config, logger, services...)
	require.NoError(t, err)
	stopped := make(chan error, 1)
	go func() { stopped <- front.Serve(ctx) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-stopped)
	})
	return Connect(t, front.HTTPAddr().String(), front.GRPCAddr().String(), nil)
}

// Connect returns a client of a gateway that runs already, over TLS unless secure is nil.
func Connect(t testing.TB, httpAddress, grpcAddress string, secure *tls.Config) scenario.Client {
	t.Helper()
	scheme, transport := "http://", insecure.NewCredentials()
	if secure != nil {
		scheme, transport = "https://", credentials.NewTLS(secure)
	}
	conn, err := grpc.NewClient(grpcAddress, grpc.WithTransportCredentials(transport))
	require.NoError(t, err)
	web := &http.Client{Transport: &http.Transport{TLSClientConfig: secure.Clone(), ForceAttemptHTTP2: true, MaxIdleConnsPerHost: 64}}
	t.Cleanup(func() {
		web.CloseIdleConnections()
		assert.NoError(t, conn.Close())
	})
	return scenario.Client{URL: scheme + httpAddress, Conn: conn, HTTP: web}
}
