package journal

import (
	"cmp"
	"context"
	"slices"
)

// WriteBatch calls play for the numbers from 0 up to count, and the entries that it writes share a commit.
// It stops at the first error, and returns it with the number of the calls that succeeded and are stored.
// If another replica wrote first, play is called again for each number that is not stored.
//
// Whatever was played before an error is stored, even if the caller has left, so that nobody can discard dice.
func (l *Log) WriteBatch(ctx context.Context, campaignID string, count int, play func(context.Context, int) error) (done int, err error) {
	_, err = l.serialize(ctx, campaignID, func(detached context.Context) (Written, error) {
		batched, batch := l.Store.Begin(detached)
		var ends []int // for each call that succeeded, the changes that had been appended by its end
		var refusal error
		for i := done; i < count; i++ {
			refusal = ctx.Err()
			if refusal == nil {
				refusal = play(batched, i)
			}
			if refusal != nil {
				break
			}
			ends = append(ends, batch.Appended())
		}
		committing, cancel := context.WithTimeout(context.WithoutCancel(ctx), longestAttempt)
		defer cancel()
		failure := batch.Commit(committing)
		l.Appended(campaignID)
		stored, _ := slices.BinarySearch(ends, batch.Stored()+1)
		done += stored
		// A failure comes first, since the refusal may tell of dice that were not stored.
		return Written{}, cmp.Or(failure, refusal)
	})
	return done, err
}
