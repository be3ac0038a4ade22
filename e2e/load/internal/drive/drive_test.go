package drive_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
)

func TestFlatOutCountsEveryJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		refused := errors.New("refused")
		tally := drive.FlatOut(t.Context(), 4, time.Second, func(_ context.Context, job drive.Job) error {
			time.Sleep(10 * time.Millisecond)
			if job.Number == 3 {
				return refused
			}
			return nil
		})
		assert.Equal(t, drive.Tally{Done: 300, Checked: 6, Failed: 100, FirstError: refused, Elapsed: time.Second}, tally)
	})
}

func TestAStallCountsAgainstEveryJobThatItHoldsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stall sync.WaitGroup
		stall.Go(func() { time.Sleep(time.Second) })
		tally := drive.AtRate(t.Context(), 100, 2*time.Second, func(context.Context, drive.Job) error {
			stall.Wait()
			return nil
		})
		assert.InDelta(t, 100, tally.PerSecond(), 1e-9)
		assert.Zero(t, tally.Latencies.Quantile(0.5))
		assert.InDelta(t, 500*time.Millisecond, tally.Latencies.Quantile(0.75), 10)
		assert.Equal(t, time.Second, tally.Latencies.Quantile(1))
	})
}

func TestARunEndsEvenIfNothingAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tally := drive.AtRate(t.Context(), 10_000, time.Second, func(ctx context.Context, _ drive.Job) error {
			<-ctx.Done()
			return ctx.Err()
		})
		assert.Equal(t, 10_000, tally.Failed)
		assert.ErrorContains(t, tally.FirstError, "not sent")
	})
}
