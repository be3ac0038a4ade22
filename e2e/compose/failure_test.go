package compose_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/stack"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

// A call that hung would end in DEADLINE_EXCEEDED, so UNAVAILABLE shows that the refusal is prompt.
func checkOutage(t *testing.T, s *stack.Stack, client scenario.Client) {
	mounted := s.Containers(t, "mounted")[0]
	for _, how := range []string{"stop", "kill"} {
		stack.Run(t, "docker", how, mounted)
		began := time.Now()
		reply := client.Do(t, http.MethodGet, "/v1/mounted/packs", "")
		t.Logf("after a %s, the first refusal took %v", how, time.Since(began))
		assert.Equal(t, http.StatusServiceUnavailable, reply.Status, reply.Text)
		assert.Equal(t, "mounted", scenario.Pick(reply.JSON, "details[0].metadata.service"))
		assert.Equal(t, "the mounted service cannot be reached; try again", scenario.Pick(reply.JSON, "message"))
		assert.Equal(t, "SERVICE_UNAVAILABLE", servertest.OverGRPC(t, client))
		for _, game := range games {
			if game != "mounted" {
				assert.Equal(t, http.StatusOK, client.Do(t, http.MethodGet, "/v1/"+game+"/packs", "").Status, game)
			}
		}
		assert.Equal(t, http.StatusOK, client.Do(t, http.MethodGet, "/readyz", "").Status)

		stack.Run(t, "docker", "start", mounted)
		began = time.Now()
		servertest.Eventually(t, "it recovers", func() bool { return servertest.OverGRPC(t, client) == "" })
		t.Logf("it answered again after %v", time.Since(began))
	}
}

func checkReplicas(t *testing.T, s *stack.Stack) {
	options := stack.Options{Env: map[string]string{"PARAVENT_LOG_LEVEL": "debug"}}
	client := s.Up(t, options)
	gateway := s.Containers(t, "gateway")
	answered, stop := steadyLoad(t, client)
	defer stop()

	options.Scale = "mounted=2"
	s.Up(t, options)
	require.Equal(t, gateway, s.Containers(t, "gateway"), "the same gateway must find the new replica")
	replicas := s.Containers(t, "mounted")
	require.Len(t, replicas, 2)
	takesCalls := func(replica string) {
		t.Helper()
		lastLine := func() string { return stack.Run(t, "docker", "logs", "--tail=1", replica) }
		before := lastLine()
		servertest.Eventually(t, replica+" takes calls", func() bool {
			line := lastLine()
			return line != before && strings.Contains(line, "ResolveAttack")
		})
	}
	takesCalls(replicas[0])
	takesCalls(replicas[1])

	stack.Run(t, "docker", "kill", replicas[0])
	takesCalls(replicas[1])
	stack.Run(t, "docker", "start", replicas[0])
	s.WaitHealthy(t, replicas[0])
	for _, replica := range []string{replicas[1], replicas[0]} {
		stack.Run(t, "docker", "restart", replica)
		s.WaitHealthy(t, replica)
	}
	takesCalls(replicas[0])
	takesCalls(replicas[1])
	stop()
	t.Logf("%d calls were answered", answered.Load())
}

// steadyLoad rolls attacks over gRPC and REST, 400 a second at most, and fails the test if one fails.
func steadyLoad(t *testing.T, client scenario.Client) (answered *atomic.Int64, stop func()) {
	const attack = `{"attack": {"rider": {"grip": "two-handed"}, "difficulty": "light", "ridingActivity": 40}}`
	request := &mountedv1.ResolveAttackRequest{}
	require.NoError(t, lenient.JSON([]byte(attack), request))
	transports := []func() error{
		func() error {
			_, err := mountedv1.NewMountedServiceClient(client.Conn).ResolveAttack(t.Context(), request)
			return err
		},
		func() error {
			reply := client.Do(t, http.MethodPost, "/v1/mounted/attacks:resolve", attack)
			if reply.Status != http.StatusOK || reply.JSON == nil {
				return errors.New(reply.Text)
			}
			return nil
		},
	}
	ctx, cancel := context.WithCancel(t.Context())
	answered = new(atomic.Int64)
	var callers sync.WaitGroup
	for i := range 8 {
		callers.Go(func() {
			for ctx.Err() == nil && assert.NoError(t, transports[i%2]()) {
				answered.Add(1)
				time.Sleep(20 * time.Millisecond)
			}
		})
	}
	return answered, func() {
		cancel()
		callers.Wait()
	}
}
