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
		queue := newCostlyQueue()
		for range cap(queue) {
			require.NoError(t, queue.enter(t.Context()))
		}
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		require.ErrorIs(t, queue.enter(impatient), context.DeadlineExceeded)
		time.AfterFunc(time.Second, queue.leave)
		require.NoError(t, queue.enter(t.Context()))
	})
}
