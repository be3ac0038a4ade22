package store

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// longLog returns a function that makes every read of a write and of a feed, on
// a log that has grown since they were first planned, as on a new server.
func longLog(t testing.TB, s *Store, bytesType string, length int) (read func()) {
	read = func() {
		table, err := s.Table(t.Context(), "token c", Request{ID: "new"})
		require.NoError(t, err)
		last, err := s.LastSequence(t.Context(), "c")
		require.NoError(t, err)
		_, err = s.Entry(t.Context(), "c", last)
		require.NoError(t, err)
		_, err = s.Entry(t.Context(), "c", table.Head.Sequence)
		require.NoError(t, err)
	}
	create(t, s, "c")
	read()
	execute(t, s, fmt.Sprintf(`
		WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
		INSERT INTO entries (campaign_id, sequence, hash, next_secret, log_bytes, reader_id, pack_digest,
			requester_id, request_id, header, salt, body)
		SELECT 'c', n, '', '', 0, '', '', 'gm', CAST(CAST(n AS TEXT) AS %s), '', '', '' FROM numbers`, length, bytesType))
	return read
}

func BenchmarkSQLiteByLogLength(b *testing.B) {
	for _, length := range []int{1_000, 100_000} {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			read := longLog(b, open(b, filepath.Join(b.TempDir(), "bench.db")), "BLOB", length)
			for b.Loop() {
				read()
			}
		})
	}
}
