package rpc_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/testkit/stubs"
)

func TestOneAddressHasAQuarterOfTheHealthChecks(t *testing.T) {
	begun := make(chan struct{})
	ready := make(chan struct{})
	service := (&stubs.Stub{}).Service()
	service.Ready = func(context.Context) error {
		begun <- struct{}{}
		<-ready
		return nil
	}
	health := grpc_health_v1.NewHealthClient(stubs.Connect(t, stubs.Host(t, rpc.Policy{}, service)))
	check := func(name string) error {
		_, err := health.Check(t.Context(), &grpc_health_v1.HealthCheckRequest{Service: name})
		return err
	}
	var slow errgroup.Group
	for range 1024 / 4 {
		require.NoError(t, check(rpc.Liveness))
		slow.Go(func() error { return check("") })
		<-begun
	}
	assert.Equal(t, "OVERLOADED", reason(check(rpc.Liveness)))
	close(ready)
	require.NoError(t, slow.Wait())
	require.NoError(t, check(rpc.Liveness))
}
