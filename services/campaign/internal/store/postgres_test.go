//go:build postgres

package store

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
)

func TestPostgres(t *testing.T) {
	cluster := postgres.Start(t)
	raiseDiskFull := []string{
		`CREATE FUNCTION broken() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'`,
		`CREATE TRIGGER broken BEFORE INSERT ON sheets FOR EACH ROW EXECUTE FUNCTION broken()`,
	}
	runSuite(t, backend{
		newDatabase: func(t *testing.T) string { return cluster.NewDatabase(t) + "&synchronous_commit=off" },
		breakSheets: raiseDiskFull,
		brokenAs:    ErrFull,
		bytesType:   "BYTEA",
		durability:  `SELECT (current_setting('synchronous_commit') = 'on')::int`,
		makeReadOnly: func(t *testing.T, s *Store) {
			pool := s.engine.(*postgresEngine).pool
			executeOn(t, cluster.URL("postgres"),
				`ALTER DATABASE `+pool.Config().ConnConfig.Database+` SET default_transaction_read_only = on`)
			pool.Reset()
		},
	})
	for name, test := range map[string]func(*testing.T, *postgres.Cluster){
		"an unfit database or mode is refused at the start": testPostgresRefusals,
		"other settings work":                               testPostgresSettings,
		"a LATIN1 database moves to UTF8":                   testPostgresMoveFromLatin1,
		"a copy or a restart makes secrets stale":           testPostgresEpochs,
	} {
		t.Run(name, func(t *testing.T) { test(t, cluster) })
	}

	t.Run("a read does not walk the log", func(t *testing.T) {
		s := open(t, cluster.NewDatabase(t)+"&pool_max_conns=1")
		execute(t, s, `ALTER TABLE entries SET (autovacuum_enabled = false)`)
		read := longLog(t, s, "BYTEA", 2000)
		rowsRead := func() int32 {
			execute(t, s, `SELECT pg_stat_force_next_flush()`)
			rows, err := one(t.Context(), s, scanValue[int32],
				`SELECT sum(idx_tup_read)::int FROM pg_stat_user_indexes WHERE relname = 'entries'`)
			require.NoError(t, err)
			return rows
		}
		before := rowsRead()
		read()
		assert.InDelta(t, 10, rowsRead()-before, 9)
	})

	t.Run("a refused connection is an outage", func(t *testing.T) {
		s := open(t, cluster.NewDatabase(t))
		create(t, s, "c")
		pool := s.engine.(*postgresEngine).pool
		admin, err := pgx.Connect(t.Context(), cluster.URL("postgres"))
		require.NoError(t, err)
		defer admin.Close(t.Context())
		_, err = admin.Exec(t.Context(), `DROP DATABASE `+pool.Config().ConnConfig.Database+` WITH (FORCE)`)
		require.NoError(t, err)
		pool.Reset()
		_, err = s.Table(t.Context(), "token c", Request{})
		require.ErrorIs(t, err, ErrUnavailable)
		require.ErrorIs(t, s.Append(t.Context(), change("c", 2)), ErrUnavailable)
	})

	t.Run("a replica hears of another's entries, and again after a crash", func(t *testing.T) {
		url := cluster.NewDatabase(t)
		writer, listener, heard := open(t, url), open(t, url), make(chan string, 16)
		ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
		defer stop()
		go func() {
			listener.Listen(ctx, func(id string) { heard <- id })
			close(heard)
		}()
		require.Empty(t, <-heard)
		create(t, listener, "own")
		create(t, writer, "c")
		assert.Equal(t, "c", <-heard)

		cluster.Crash(t)
		require.ErrorIs(t, writer.Append(ctx, change("c", 2)), ErrUnavailable)
		require.ErrorIs(t, writer.CheckWritable(ctx), ErrUnavailable)
		cluster.Resume(t)
		require.Empty(t, <-heard)
		require.NoError(t, writer.Append(ctx, change("c", 2)))
		assert.Equal(t, "c", <-heard)
	})
}

func executeOn(t *testing.T, url, sql string) {
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), sql)
	require.NoError(t, err)
}

func testPostgresRefusals(t *testing.T, cluster *postgres.Cluster) {
	executeOn(t, cluster.URL("postgres"), `CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0`)
	other := cluster.NewDatabase(t)
	executeOn(t, other, `CREATE TABLE notes (x int); CREATE SCHEMA ours`)
	for url, cause := range map[string]string{
		cluster.URL("latin"):                    "its encoding is LATIN1",
		other:                                   "another program's tables",
		other + "&default_query_exec_mode=exec": "default_query_exec_mode",

		other + "&default_query_exec_mode=simple_protocol": "default_query_exec_mode",
	} {
		for range 2 { // The first refusal must not have made the database look like ours.
			_, err := Open(t.Context(), url, Create, noLog)
			require.ErrorContains(t, err, cause)
		}
	}
	create(t, open(t, other+"&search_path=ours"), "c")
}

func testPostgresSettings(t *testing.T, cluster *postgres.Cluster) {
	for _, setting := range []string{
		"client_encoding=LATIN1", "default_query_exec_mode=cache_describe", "default_query_exec_mode=describe_exec",
	} {
		s := open(t, cluster.NewDatabase(t)+"&"+setting)
		create(t, s, "c")
		assertEmptyAfterFirstEntry(t, s)
		letters, err := one(t.Context(), s, scanValue[int32], `SELECT length(body) FROM entries`)
		require.NoError(t, err)
		assert.EqualValues(t, len([]rune("bodÿ c1")), letters, setting)
	}
}

// The first release stored UTF-8 bytes in a LATIN1 database as they were. The refusal says how to move them.
func testPostgresMoveFromLatin1(t *testing.T, cluster *postgres.Cluster) {
	executeOn(t, cluster.URL("postgres"), `CREATE DATABASE old ENCODING LATIN1 TEMPLATE template0`)
	executeOn(t, cluster.URL("old")+"&client_encoding=LATIN1", `CREATE TABLE texts AS SELECT 'Éviter' AS body`)
	moved := cluster.NewDatabase(t)
	dump := filepath.Join(t.TempDir(), "dump")
	for _, command := range [][]string{
		{"pg_dump", "--encoding=SQL_ASCII", "--format=custom", "--file", dump, cluster.URL("old")},
		{"pg_restore", "--dbname", moved, dump},
	} {
		output, err := exec.CommandContext(t.Context(), postgres.Tool(t, command[0]), command[1:]...).CombinedOutput()
		require.NoError(t, err, string(output))
	}
	executeOn(t, moved, `CREATE SCHEMA ours`)
	body, err := one(t.Context(), open(t, moved+"&search_path=ours"), scanValue[string], `SELECT body FROM public.texts`)
	require.NoError(t, err)
	assert.Equal(t, "Éviter", body)
}

func testPostgresEpochs(t *testing.T, cluster *postgres.Cluster) {
	isFresh := func(database string) bool {
		s, err := Open(t.Context(), cluster.URL(database), Create, noLog)
		require.NoError(t, err)
		defer s.Close()
		table, err := s.TableOfGM(t.Context(), "c")
		if errors.Is(err, ErrNotFound) {
			create(t, s, "c")
			table, err = s.TableOfGM(t.Context(), "c")
		}
		require.NoError(t, err)
		return table.Head.SecretIsFresh
	}
	executeOn(t, cluster.URL("postgres"), `CREATE DATABASE original`)
	require.True(t, isFresh("original"))
	executeOn(t, cluster.URL("original"), `VACUUM FREEZE entries`)
	assert.True(t, isFresh("original"), "after a vacuum, on a new replica")
	executeOn(t, cluster.URL("postgres"), `CREATE DATABASE copy TEMPLATE original`)
	assert.False(t, isFresh("copy"), "in a copy from a template")
	cluster.Crash(t)
	cluster.Resume(t)
	assert.False(t, isFresh("original"), "once the server's files may have been replaced")
}
