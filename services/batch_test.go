package services_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

func rolls(calls int, pool int32) *shadowrunv1.RunBatchRequest {
	roll := &shadowrunv1.RollTestRequest{Test: &shadowrunv1.Test{Pool: pool, Threshold: new(int32(3))}}
	call := &shadowrunv1.BatchCall{Call: &shadowrunv1.BatchCall_RollTest{RollTest: roll}}
	return &shadowrunv1.RunBatchRequest{Calls: slices.Repeat([]*shadowrunv1.BatchCall{call}, calls)}
}

func TestEachCallOfABatchDrawsItsOwnSeed(t *testing.T) {
	client := shadowrunv1.NewShadowrunServiceClient(gatewaytest.Start(t, bindShadowrun(t)).Conn)
	response, err := client.RunBatch(t.Context(), rolls(1000, 6))
	require.NoError(t, err)
	seeds := map[string]bool{}
	for _, answer := range response.GetAnswers() {
		seeds[answer.GetRollTest().GetReport().GetRoll().GetSeed()] = true
	}
	assert.Len(t, seeds, 1000)
}

func TestABatchFitsFourMebibytesOrIsRefused(t *testing.T) {
	client := gatewaytest.Start(t, bindShadowrun(t))
	labelled := rolls(1000, 6)
	modifier := &commonv1.Modifier{Label: strings.Repeat("x", 256)}
	labelled.GetCalls()[0].GetRollTest().Test = &shadowrunv1.Test{Pool: 200, Modifiers: []*commonv1.Modifier{modifier, modifier, modifier}}
	send := func() (*shadowrunv1.RunBatchResponse, error) {
		return shadowrunv1.NewShadowrunServiceClient(client.Conn).RunBatch(t.Context(), labelled)
	}
	_, err := send()
	assert.Equal(t, "TOO_COSTLY", statuses.Info(err).GetReason())
	require.ErrorContains(t, err, "the answers pass the limit of 4 MiB")

	// The refusal names the first call that does not fit, so all those before it do.
	var first int
	_, err = fmt.Sscanf(status.Convert(err).Message(), "calls[%d]", &first)
	require.NoError(t, err)
	labelled.Calls = labelled.GetCalls()[:first]
	response, err := send()
	require.NoError(t, err)
	assert.InDelta(t, 4<<20, proto.Size(response), 16<<10)
}

// stoppingContext ends after it has been asked a number of times.
type stoppingContext struct {
	context.Context

	asksLeft int
}

func (c *stoppingContext) Err() error {
	c.asksLeft--
	if c.asksLeft < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func bindShadowrun(tb testing.TB) rpc.Service {
	service, err := shadowrun.Bind(packs.Config{})
	require.NoError(tb, err)
	return service
}

func shadowrunServer(tb testing.TB) shadowrunv1.ShadowrunServiceServer {
	return bindShadowrun(tb).Impl.(shadowrunv1.ShadowrunServiceServer)
}

func TestABatchStopsAtItsDeadline(t *testing.T) {
	ctx := &stoppingContext{Context: t.Context(), asksLeft: 10}
	_, err := shadowrunServer(t).RunBatch(ctx, rolls(1000, 6))
	require.ErrorIs(t, err, context.DeadlineExceeded)
	assert.Equal(t, -1, ctx.asksLeft, "no call runs after the deadline")
}

// BenchmarkBatch times each side's work for 100 rolls, without a transport.
func BenchmarkBatch(b *testing.B) {
	server := shadowrunServer(b)
	request, err := proto.Marshal(rolls(100, 12))
	require.NoError(b, err)
	serve := func() []byte {
		batch := &shadowrunv1.RunBatchRequest{}
		require.NoError(b, proto.Unmarshal(request, batch))
		response, err := server.RunBatch(b.Context(), batch)
		require.NoError(b, err)
		encoded, err := proto.Marshal(response)
		require.NoError(b, err)
		return encoded
	}
	b.Run("server", func(b *testing.B) {
		for b.Loop() {
			serve()
		}
	})
	b.Run("client", func(b *testing.B) {
		response := serve()
		b.SetBytes(int64(len(response)))
		for b.Loop() {
			require.NoError(b, proto.Unmarshal(response, &shadowrunv1.RunBatchResponse{}))
		}
	})
}
