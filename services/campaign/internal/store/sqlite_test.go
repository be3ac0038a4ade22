package store

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSQLite(t *testing.T) {
	runSuite(t, backend{
		newDatabase: func(t *testing.T) string { return filepath.Join(t.TempDir(), "new folder", "é?#%20.db") },
		breakSheets: []string{`CREATE TRIGGER broken BEFORE INSERT ON sheets BEGIN SELECT RAISE(ABORT, 'broken'); END`},
		bytesType:   "BLOB",
		durability:  `SELECT synchronous = 2 AND journal_mode = 'wal' FROM pragma_synchronous, pragma_journal_mode`,
	})
}

func TestAFullSQLiteFileTakesNothingAndRecovers(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "full.db"))
	create(t, s, "c")
	db := s.engine.(*sqliteEngine).db
	large := change("c", 2)
	large.Sheets, large.Record.Body = sheets("gm", "s"), string(make([]byte, 1<<20))
	setOnEveryConnection := func(pragma string) {
		for range sqliteConnections {
			conn, err := db.Conn(t.Context())
			require.NoError(t, err)
			defer conn.Close()
			_, err = conn.ExecContext(t.Context(), pragma)
			require.NoError(t, err)
		}
	}

	setOnEveryConnection(`PRAGMA max_page_count = 64`)
	require.ErrorIs(t, s.Append(t.Context(), large), ErrFull)
	assertEmptyAfterFirstEntry(t, s, "c")

	setOnEveryConnection(`PRAGMA max_page_count = 100000`)
	require.NoError(t, s.Append(t.Context(), large))
}

func TestOnlyItsOwnerReadsASQLiteFileOrItsBackup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "secret.db")
	s := open(t, path)
	create(t, s, "c")
	require.NoError(t, s.Backup(t.Context(), path+".copy"))
	for _, name := range []string{path, path + "-wal", path + ".copy"} {
		info, err := os.Stat(name)
		require.NoError(t, err)
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm(), name)
	}
	require.ErrorIs(t, s.Backup(t.Context(), path+".copy"), os.ErrExist)
	last, err := open(t, path+".copy").LastSequence(t.Context(), "c")
	require.NoError(t, err)
	assert.EqualValues(t, 1, last)
}

func TestABadDatabaseIsRefusedWithoutItsPassword(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte("These are somebody's notes, and not a database at all."), 0o600))
	for database, cause := range map[string]string{
		notes:                        "not a database",
		":memory:":                   "cannot be kept in memory",
		"host=db password=hunter2":   "as a URL",
		"mysql://u:hunter2@db/x":     "not mysql://",
		"postgres://u:hunter2%@[db/": "cannot be read",
	} {
		_, err := Open(t.Context(), database)
		require.ErrorContains(t, err, cause)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
