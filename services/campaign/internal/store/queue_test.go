package store

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGroupWhoseFateIsUnknownIsNotTriedAgain(t *testing.T) {
	var tries atomic.Int32
	q := startQueue(func(context.Context, []int) error {
		tries.Add(1)
		return ErrUnavailable
	})
	defer q.stop()
	call := func() { assert.ErrorIs(t, q.do(t.Context(), 1, 0), ErrUnavailable) }
	together(t, q, call, call, call)
	assert.EqualValues(t, 1, tries.Load())
}

func TestAGroupEndsBySizeAndLeavesOutThoseWhoLeft(t *testing.T) {
	left, leave := context.WithCancel(t.Context())
	leave()
	q := &queue[string]{jobs: make(chan job[string], groupJobs)}
	half := func(ctx context.Context, name string) job[string] {
		return job[string]{item: name, bytes: groupBytes / 2, ctx: ctx}
	}
	q.jobs <- half(left, "gone")
	q.jobs <- half(t.Context(), "second")
	q.jobs <- half(t.Context(), "too much")
	group := q.gather(half(t.Context(), "first"))
	require.Len(t, group, 2)
	assert.Equal(t, []string{"first", "second", "too much"}, []string{group[0].item, group[1].item, (<-q.jobs).item})
}

func TestAStoppedQueueTurnsCallersAway(t *testing.T) {
	q := startQueue(func(context.Context, []int) error { return nil })
	q.stop()
	for range groupJobs + 1 {
		require.ErrorIs(t, q.do(t.Context(), 1, 0), ErrUnavailable)
	}
}
