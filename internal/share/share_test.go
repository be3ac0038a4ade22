package share

import (
	"context"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fill takes one unit after another for each holder in turn, until none can, and returns how many they got.
func fill(pool *Pool, holders ...Holder) (taken int) {
	for before := -1; taken > before; {
		before = taken
		for _, holder := range holders {
			if pool.Take(holder, 1) {
				taken++
			}
		}
	}
	return taken
}

func TestEachGroupLeavesSomeForTheNext(t *testing.T) {
	pool := NewPool(256, 2)
	for i, want := range []int{128, 64, 32, 16} {
		assert.Equal(t, want, fill(pool, Holder{Network: strconv.Itoa(i)}))
	}
	assert.Equal(t, 16, fill(pool, Holder{}), "a trusted caller takes all that is left")
	assert.False(t, pool.Take(Holder{Network: "late"}, 1))
	assert.Equal(t, 1024, fill(NewPool(8192, 8), Holder{Account: "key"}))
}

func TestMembersCountWithTheirAddressAndTheirCampaign(t *testing.T) {
	var oneAddress, oneCampaign []Holder
	for i := range 100 {
		n := strconv.Itoa(i)
		oneAddress = append(oneAddress, Holder{Network: "n", Account: "a" + n, Member: "m" + n})
		oneCampaign = append(oneCampaign, Holder{Network: "n" + n, Account: "a", Member: "m" + n})
	}
	assert.Equal(t, 128, fill(NewPool(256, 2), oneAddress...))
	assert.Equal(t, 128, fill(NewPool(256, 2), oneCampaign...))

	pool := NewPool(256, 2)
	assert.Equal(t, 32, fill(pool, Holder{Network: "n", Account: "a", Member: "player"}))
	assert.Equal(t, 28, fill(pool, Holder{Network: "n", Account: "a", Member: "gm"}), "an eighth of the 224 left")
}

func TestAFirstRequestMayPassItsShareAndReleasingForgetsIt(t *testing.T) {
	pool := NewPool(10, 2)
	holder := Holder{Network: "n", Account: "a", Member: "m"}
	require.False(t, pool.Take(holder, 11))
	require.True(t, pool.Take(holder, 9))
	require.False(t, pool.Take(holder, 1))
	pool.Release(holder, 9)
	assert.Zero(t, pool.Taken())
	assert.Empty(t, pool.held)
}

func TestATrustedCallerAllocatesNothing(t *testing.T) {
	pool := NewPool(1, 2)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		pool.Take(Holder{}, 1)
		pool.Release(Holder{}, 1)
	}))
}

// work takes a turn of some length, and returns how long it waited. Under synctest, time is exact.
func work(t *testing.T, queue *Queue, network string, most int, length time.Duration) time.Duration {
	asked := time.Now()
	turn, err := queue.Wait(t.Context(), Holder{Network: network}, most)
	if err != nil {
		t.Error(err) // Goroutines call this, so it must not stop the test.
		return 0
	}
	defer turn.End()
	waited := time.Since(asked)
	time.Sleep(length)
	return waited
}

func TestALightCallerWaitsForOneTurnOnly(t *testing.T) {
	for name, addresses := range map[string]int{"one address": 1, "an address each": 30} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				queue := NewQueue(1)
				var heavy sync.WaitGroup
				for i := range 30 {
					heavy.Go(func() {
						for range 4 {
							work(t, queue, strconv.Itoa(i%addresses), 1, 20*time.Millisecond)
						}
					})
				}
				time.Sleep(605 * time.Millisecond) // Each has had a turn, and the next is 5 ms old.
				assert.Equal(t, 15*time.Millisecond, work(t, queue, "light", 1, time.Millisecond))
				heavy.Wait()
			})
		})
	}
}

func TestAGroupHasNoMoreThanItsPlaces(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := NewQueue(3)
		for range 2 {
			go work(t, queue, "a", 2, time.Second)
		}
		synctest.Wait()
		assert.Zero(t, work(t, queue, "b", 2, 0))
		assert.Equal(t, time.Second, work(t, queue, "a", 2, 0))
	})
}

func TestACallerThatGivesUpLosesNoPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := NewQueue(1)
		go work(t, queue, "a", 1, 2*time.Second)
		synctest.Wait()
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := queue.Wait(impatient, Holder{Network: "b"}, 1)
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Equal(t, time.Second, work(t, queue, "c", 1, 0))
		for range 20 { // The place is free and the caller has gone, so Wait may return either way.
			if turn, err := queue.Wait(impatient, Holder{Network: "b"}, 1); err == nil {
				turn.End()
			}
		}
		time.Sleep(time.Hour)
		assert.Zero(t, work(t, queue, "c", 1, 0))
		assert.Empty(t, queue.groups, "old use is forgotten")
	})
}
