//go:build postgres

package store

import (
	"context"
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
	})

	t.Run("a read does not walk the log", func(t *testing.T) {
		s := open(t, cluster.NewDatabase(t)+"&pool_max_conns=1")
		execute(t, s, `ALTER TABLE entries SET (autovacuum_enabled = false)`)
		read := longLog(t, s, "BYTEA", 2000)
		rowsRead := func() int32 {
			execute(t, s, `SELECT pg_stat_force_next_flush()`)
			rows, err := one(t.Context(), s, scanValue[int32], `SELECT sum(idx_tup_read)::int FROM pg_stat_user_indexes WHERE relname = 'entries'`)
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
		require.ErrorIs(t, writer.Ping(ctx), ErrUnavailable)
		cluster.Resume(t)
		require.Empty(t, <-heard)
		require.NoError(t, writer.Append(ctx, change("c", 2)))
		assert.Equal(t, "c", <-heard)
	})
}
