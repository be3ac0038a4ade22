package journal_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// start returns a log that holds one campaign, and a call by its GM.
func start(t *testing.T) (*journal.Log, rights.Call) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "log.db"), store.Create, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	log := &journal.Log{Store: db, Limits: limits.Default(), Appended: func(string) {}}
	first := journal.DraftPublicChange(&campaignv1.Change{})
	first.Campaign = &campaignv1.Campaign{Id: "c"}
	first.Member = &campaignv1.Member{Id: "gm", Role: campaignv1.Role_ROLE_GM}
	first.Token = "token"
	_, err = log.Start(t.Context(), first)
	require.NoError(t, err)
	return log, rights.Call{Request: &campaignv1.CreateEntryRequest{CampaignId: "c"}, Token: "token"}
}

func TestAWriterWhoLosesARaceComposesAgainOnTheNewHead(t *testing.T) {
	log, call := start(t)
	replica := &journal.Log{Store: log.Store, Limits: log.Limits, Appended: log.Appended}
	note := func(context.Context, *rights.Caller) (*journal.Draft, error) {
		return journal.DraftPublicChange(&campaignv1.Change{}), nil
	}
	var heads []int32
	written, err := log.Write(t.Context(), call, func(ctx context.Context, caller *rights.Caller) (*journal.Draft, error) {
		heads = append(heads, caller.Head.Sequence)
		if len(heads) == 1 {
			_, err := replica.Write(ctx, call, note)
			require.NoError(t, err)
		}
		return note(ctx, caller)
	})
	require.NoError(t, err)
	assert.Equal(t, []int32{1, 2}, heads)
	assert.EqualValues(t, 3, written.Entry.Sequence)
}

func TestARollThatNeverGetsAFreshSecretGivesUp(t *testing.T) {
	log, call := start(t)
	_, err := log.Write(t.Context(), call, func(_ context.Context, caller *rights.Caller) (*journal.Draft, error) {
		caller.Head.SecretIsFresh = false
		_, err := journal.SecretForDice(caller)
		return nil, err
	})
	require.ErrorIs(t, err, store.ErrUnavailable)
}

func TestAWrongTokenIsRefusedWithoutWaitingForTheLock(t *testing.T) {
	log, call := start(t)
	wrong := call
	wrong.Token = "wrong"
	_, err := log.Write(t.Context(), call, func(ctx context.Context, _ *rights.Caller) (*journal.Draft, error) {
		_, err := log.Write(ctx, wrong, nil) // The outer write holds the lock.
		require.ErrorContains(t, err, "UNAUTHENTICATED")
		return journal.DraftPublicChange(&campaignv1.Change{}), nil
	})
	require.NoError(t, err)
}
