package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

func testBatchSharesACommit(t *testing.T, b backend) {
	s := open(t, b.newDatabase(t))
	create(t, s, "c")
	first := change("c", 2)
	first.Sheets = []*campaignv1.Sheet{{Id: "s", Version: 1}}
	require.NoError(t, s.Append(t.Context(), first))
	stored := func() int32 {
		last, err := s.LastSequence(t.Context(), "c")
		require.NoError(t, err)
		return last
	}

	ctx, batch := s.Begin(t.Context())
	for sequence := int32(3); sequence <= 5; sequence++ {
		c := change("c", sequence)
		c.Sheets = []*campaignv1.Sheet{{Id: "s", Version: sequence - 1}}
		require.NoError(t, s.Append(ctx, c))
		table, err := s.Table(ctx, "token c", Request{ID: "new"})
		require.NoError(t, err)
		found, err := s.SheetsWithLinks(ctx, "c", []string{"s"})
		require.NoError(t, err)
		assert.Equal(t, []int32{sequence, sequence - 1, 2}, []int32{table.Head.Sequence, found["s"].GetVersion(), stored()})
	}
	_, err := s.Entry(ctx, "c", 5) // Any other read commits first.
	require.NoError(t, err)
	assert.Equal(t, []int{3, 5}, []int{batch.Stored(), int(stored())})

	require.NoError(t, s.Append(ctx, change("c", 6)))
	require.NoError(t, s.Append(ctx, change("c", 7)))
	require.NoError(t, s.Append(t.Context(), change("c", 6)))
	require.ErrorIs(t, batch.Commit(ctx), ErrConflict)
	require.ErrorIs(t, s.Append(ctx, change("c", 7)), ErrConflict)
	assert.Equal(t, []int{3, 6}, []int{batch.Stored(), int(stored())})
}
