package game

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

func TestABatchWaitsWhileItsCallerHasOneUnderWayForEachCore(t *testing.T) {
	g := newGame(t)
	_, err := g.Service(&shadowrunv1.ShadowrunService_ServiceDesc, shadowrunv1.UnimplementedShadowrunServiceServer{})
	require.NoError(t, err)
	request := &shadowrunv1.RunBatchRequest{}
	for range batchQueue().cores {
		require.NoError(t, g.RunBatch(t.Context(), request, &shadowrunv1.RunBatchResponse{}))
		turn, err := batchQueue().enter(t.Context())
		require.NoError(t, err)
		t.Cleanup(turn.End)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	require.ErrorIs(t, g.RunBatch(ctx, request, &shadowrunv1.RunBatchResponse{}), context.DeadlineExceeded)
}
