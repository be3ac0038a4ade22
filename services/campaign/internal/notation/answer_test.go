package notation_test

import (
	"context"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/campaign/internal/notation"
)

func TestOddsWaitForACore(t *testing.T) {
	request := &campaignv1.RollDice{Notation: "2d6"}
	for range runtime.GOMAXPROCS(0) {
		_, err := notation.OddsOf(t.Context(), request)
		require.NoError(t, err)
		turn, err := game.WaitForCore(t.Context())
		require.NoError(t, err)
		t.Cleanup(turn.End)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	_, err := notation.OddsOf(ctx, request)
	require.ErrorIs(t, err, context.DeadlineExceeded)
}
