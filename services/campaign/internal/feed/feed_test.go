package feed_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/services/campaign/internal/feed"
)

type item int32

func (item) Size() int { return 1 }

// counting is a log whose entries are their own numbers.
type counting struct {
	mu    sync.Mutex
	last  int32
	down  bool
	reads int
}

func (c *counting) set(last int32, down bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.last, c.down = last, down
}

func (c *counting) Last(context.Context, string) (int32, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.down {
		return 0, errors.New("down")
	}
	return c.last, nil
}

func (c *counting) After(_ context.Context, _ string, after int32) (items []item, _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.reads++
	for n := after + 1; n <= min(c.last, after+10); n++ {
		items = append(items, item(n))
	}
	return items, nil
}

func TestAThousandReadersShareOneRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := &counting{last: 1}
		hub := feed.NewHub[item](log)
		var readers sync.WaitGroup
		for range 1000 {
			reader := hub.Join("log", 1)
			readers.Go(func() {
				defer reader.Leave()
				items, err := reader.Next(t.Context(), 1)
				assert.Equal(t, []item{2, 3}, items, err)
			})
		}
		synctest.Wait()
		start := time.Now()
		log.set(3, false)
		hub.Wake("log")
		readers.Wait()
		assert.Equal(t, 1, log.reads)
		assert.Zero(t, time.Since(start), "it did not wait for the poll")
	})
}

func TestAReaderOutlastsALostWakeUpAndAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := &counting{last: 1}
		hub := feed.NewHub[item](log)
		reader := hub.Join("log", 1)
		defer reader.Leave()
		synctest.Wait()
		log.set(2, true)
		time.AfterFunc(time.Minute, func() { log.set(2, false) })
		items, err := reader.Next(t.Context(), 1)
		require.NoError(t, err)
		assert.Equal(t, []item{2}, items)

		log.set(1000, false)
		hub.Wake("")
		synctest.Wait()
		_, err = reader.Next(t.Context(), 2)
		require.ErrorIs(t, err, feed.ErrBehind)
		items, err = reader.Next(t.Context(), 998)
		require.NoError(t, err)
		assert.Equal(t, []item{999, 1000}, items)

		log.set(990, false)
		_, err = reader.Next(t.Context(), 1000)
		require.ErrorIs(t, err, feed.ErrRewound)

		newcomer := hub.Join("log", 990)
		defer newcomer.Leave()
		log.set(991, false)
		items, err = newcomer.Next(t.Context(), 990)
		require.NoError(t, err)
		assert.Equal(t, []item{991}, items)

		log.set(0, false)
		_, err = newcomer.Next(t.Context(), 991)
		require.ErrorIs(t, err, feed.ErrGone)
	})
}
