package journal_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

func emptyChange(context.Context, *rights.Caller) (*journal.Draft, error) {
	return journal.DraftPublicChange(&campaignv1.Change{}), nil
}

func TestABatchKeepsWhatWasPlayedWhenItsCallerLeaves(t *testing.T) {
	log, call := start(t)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	done, err := log.WriteBatch(ctx, "c", 5, func(ctx context.Context, i int) error {
		if i == 1 {
			leave()
		}
		_, err := log.Write(ctx, call, emptyChange)
		return err
	})
	require.ErrorIs(t, err, context.Canceled)
	last, err := log.Store.LastSequence(t.Context(), "c")
	require.NoError(t, err)
	assert.Equal(t, []int{2, 3}, []int{done, int(last)})
}

func TestABatchThatLosesARacePlaysAgainOnlyWhatWasNotStored(t *testing.T) {
	log, call := start(t)
	replica := &journal.Log{Store: log.Store, Limits: log.Limits, Appended: log.Appended}
	var played []int
	done, err := log.WriteBatch(t.Context(), "c", 4, func(ctx context.Context, i int) error {
		played = append(played, i)
		switch len(played) {
		case 2: // A read of the log commits the first entry.
			_, err := log.Entries(ctx, "c", 0, 1)
			require.NoError(t, err)
		case 4:
			_, err := replica.Write(t.Context(), call, emptyChange)
			require.NoError(t, err)
			return errors.New("a refusal that tells of entries which will not be stored")
		}
		_, err := log.Write(ctx, call, emptyChange)
		return err
	})
	require.NoError(t, err)
	assert.Equal(t, []int{0, 1, 2, 3, 1, 2, 3}, played)
	last, err := log.Store.LastSequence(t.Context(), "c")
	require.NoError(t, err)
	assert.Equal(t, []int{4, 6}, []int{done, int(last)})
}
