package game

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestACallWaitsForItsTurnUntilItsCallerGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := newTurns()
		for range cap(queue) {
			require.NoError(t, queue.take(t.Context()))
		}
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		require.ErrorIs(t, queue.take(impatient), context.DeadlineExceeded)
		time.AfterFunc(time.Second, queue.end)
		require.NoError(t, queue.take(t.Context()))
	})
}
