package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSQLite(t *testing.T) {
	runSuite(t, backend{
		newDatabase:  func(t *testing.T) string { return filepath.Join(t.TempDir(), "new folder", "é?#%20.db") },
		breakSheets:  []string{`CREATE TRIGGER broken BEFORE INSERT ON sheets BEGIN SELECT RAISE(ABORT, 'broken'); END`},
		bytesType:    "BLOB",
		durability:   `SELECT synchronous = 2 AND journal_mode = 'wal' FROM pragma_synchronous, pragma_journal_mode`,
		makeReadOnly: func(t *testing.T, s *Store) { setOnEveryConnection(t, s, `PRAGMA query_only = ON`) },
	})
}

func setOnEveryConnection(t *testing.T, s *Store, pragma string) {
	awaitErasure(t, s)
	for range sqliteConnections {
		conn, err := s.engine.(*sqliteEngine).db.Conn(t.Context())
		require.NoError(t, err)
		defer conn.Close()
		_, err = conn.ExecContext(t.Context(), pragma)
		require.NoError(t, err)
	}
}

func TestAFullSQLiteFileTakesNothingAndRecovers(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "full.db"))
	create(t, s, "c")
	large := change("c", 2)
	large.Sheets, large.Record.Body = sheets("gm", "s"), string(make([]byte, 1<<20))

	setOnEveryConnection(t, s, `PRAGMA max_page_count = 64`)
	require.ErrorIs(t, s.Append(t.Context(), large), ErrFull)
	assertEmptyAfterFirstEntry(t, s)

	setOnEveryConnection(t, s, `PRAGMA max_page_count = 100000`)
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
		if runtime.GOOS != "windows" { // Windows has no such modes.
			assert.Equal(t, os.FileMode(0o600), info.Mode().Perm(), name)
		}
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
		_, err := Open(t.Context(), database, Create, noLog)
		require.ErrorContains(t, err, cause)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestADeletedCampaignLeavesNoTextInTheFiles(t *testing.T) {
	const campaigns, entries = 12, 6000
	path := filepath.Join(t.TempDir(), "erased.db")
	s := open(t, path)
	for c := range campaigns {
		create(t, s, fmt.Sprint("c", c))
	}
	// Rows of mixed campaigns and sizes make SQLite move rows between pages as it deletes.
	random := rand.New(rand.NewPCG(1, 0))
	rows := &write{}
	for n := range entries {
		c := random.IntN(campaigns)
		rows.add(`INSERT INTO entries (campaign_id, sequence, hash, next_secret, log_bytes, reader_id, pack_digest, requester_id,
			header, salt, body) VALUES ($1, $2, '', '', 0, '', '', '', '', '', $3)`,
			fmt.Sprint("c", c), n+2, strings.Repeat(fmt.Sprintf("WORD%02d.", c), []int{20, 100, 150, 250, 400, 900}[random.IntN(6)]))
	}
	require.NoError(t, s.writes.do(t.Context(), rows, 0))

	for c := range campaigns - 1 {
		word := fmt.Sprintf("WORD%02d", c)
		require.Positive(t, countInFiles(t, path, word))
		require.NoError(t, s.DeleteCampaign(t.Context(), fmt.Sprint("c", c)))
		awaitErasure(t, s)
		assert.Zero(t, countInFiles(t, path, word), word)
	}
	verdict, err := one(t.Context(), s, scanValue[string], `PRAGMA integrity_check`)
	require.NoError(t, err)
	assert.Equal(t, "ok", verdict)
}

func awaitErasure(t *testing.T, s *Store) {
	require.Eventually(t, func() bool {
		pending, err := one(t.Context(), s, scanValue[int32], `SELECT count(*) FROM erasures`)
		return err == nil && pending == 0
	}, time.Minute, 5*time.Millisecond)
}

func countInFiles(t *testing.T, path, text string) (count int) {
	for _, name := range []string{path, path + "-wal"} {
		data, err := os.ReadFile(name)
		if !errors.Is(err, os.ErrNotExist) {
			require.NoError(t, err)
		}
		count += bytes.Count(data, []byte(text))
	}
	return count
}

// executeOutside runs SQL as another program would.
func executeOutside(t *testing.T, path, statements string) {
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), statements)
	require.NoError(t, err)
}

func releasedDatabase(t *testing.T) (path string) {
	data, err := os.ReadFile("../../testdata/format1/campaigns.db")
	require.NoError(t, err)
	path = filepath.Join(t.TempDir(), "released.db")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestWhatSchema1DeletedIsErasedByTheUpgrade(t *testing.T) {
	path := releasedDatabase(t)
	executeOutside(t, path, `PRAGMA secure_delete = FAST;
		INSERT INTO campaigns VALUES ('gone', CAST(replace(hex(zeroblob(50000)), '00', 'FORGOTTEN') AS BLOB));
		DELETE FROM campaigns WHERE id = 'gone'`)
	require.Positive(t, countInFiles(t, path, "FORGOTTEN"))
	awaitErasure(t, open(t, path))
	assert.Zero(t, countInFiles(t, path, "FORGOTTEN"))
}

func TestTheUpgradeHidesTheRequestIDsOfTheGMsBlindRolls(t *testing.T) {
	path := releasedDatabase(t)
	executeOutside(t, path, `
		UPDATE entries SET request_id = CAST('r' || sequence AS BLOB), requester_id = 'ann',
			header = '{"visibility":"VISIBILITY_BLIND"}', body = '{"author":"AUTHOR_GM"}' WHERE sequence <= 4;
		UPDATE entries SET header = '{"visibility":"VISIBILITY_PRIVATE"}' WHERE sequence = 2;
		UPDATE entries SET body = '{"author":"AUTHOR_ACTOR"}' WHERE sequence = 3;
		UPDATE entries SET requester_id = (SELECT id FROM members WHERE created_in = 1) WHERE sequence = 4`)
	hidden, err := all(t.Context(), open(t, path), scanValue[int32], `SELECT sequence FROM entries WHERE requester_id LIKE '%/gm'`)
	require.NoError(t, err)
	assert.Equal(t, []int32{1}, hidden)
}

func TestAFileThatIsRefusedOrInspectedIsLeftAsItWas(t *testing.T) {
	unchanged := func(path string, use func()) {
		before, err := os.ReadFile(path)
		require.NoError(t, err)
		use()
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.True(t, bytes.Equal(before, after), "the file changed")
		files, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		assert.Len(t, files, 1)
	}
	for _, journal := range []string{"DELETE", "WAL"} {
		path := filepath.Join(t.TempDir(), "other.db")
		executeOutside(t, path, `PRAGMA journal_mode = `+journal+`; CREATE TABLE notes (x)`)
		for _, mode := range []Mode{Create, Update, Inspect} {
			unchanged(path, func() {
				_, err := Open(t.Context(), path, mode, noLog)
				require.ErrorContains(t, err, "another program's tables")
			})
		}
	}
	released := releasedDatabase(t)
	unchanged(released, func() {
		s, err := Open(t.Context(), released, Inspect, noLog)
		require.NoError(t, err)
		defer s.Close()
		campaigns, err := s.Campaigns(t.Context())
		require.NoError(t, err)
		assert.Len(t, campaigns, 1)
	})
}
