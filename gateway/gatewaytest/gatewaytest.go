// Package gatewaytest serves services on real loopback ports for the length of a test.
package gatewaytest

import (
	"context"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/internal/scenario"
	"github.com/paravent-rpg/paravent/internal/serve"
)

// Start puts a gateway in front of the services, and returns a client of both its doors.
func Start(t testing.TB, services ...serve.Service) scenario.Client {
	t.Helper()
	logger := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	t.Cleanup(stop)
	front, err := gateway.Listen(ctx, gateway.Config{HTTP: "127.0.0.1:0", GRPC: "127.0.0.1:0"}, logger, services...)
	require.NoError(t, err)
	stopped := make(chan error, 1)
	go func() { stopped <- front.Serve(ctx) }()
	conn, err := grpc.NewClient(front.GRPCAddr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, conn.Close())
		stop()
		assert.NoError(t, <-stopped)
	})
	return scenario.Client{URL: "http://" + front.HTTPAddr().String(), Conn: conn}
}
