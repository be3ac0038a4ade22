package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	migrationLock = 0x7061726176656e74 // "paravent"
	connectTime   = 5 * time.Second
)

type postgresEngine struct {
	pool    *pgxpool.Pool
	replica string // leads this process's notifications, so that it can skip them
	params  []byte // kept for its memory by commit, which never runs twice at once
}

func openPostgres(ctx context.Context, url string) (engine, error) {
	scheme, rest, _ := strings.Cut(url, "://")
	if scheme = strings.ToLower(strings.TrimSpace(scheme)); scheme != "postgres" && scheme != "postgresql" {
		return nil, fmt.Errorf("database: give a file's path or a postgres:// URL, not %s://", scheme)
	}
	config, err := pgxpool.ParseConfig(scheme + "://" + strings.TrimSpace(rest))
	if err != nil {
		// pgx's error quotes the URL, and cannot always find the password in a malformed one.
		return nil, errors.New("database: the PostgreSQL URL cannot be read; check its options, and percent-encode its password")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTime
	}
	config.AfterConnect = setUpSession
	if err := migratePostgres(ctx, config.ConnConfig); err != nil {
		return nil, fmt.Errorf("database %s on %s: %w", config.ConnConfig.Database, config.ConnConfig.Host, err)
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	return &postgresEngine{pool: pool, replica: rand.Text()}, err
}

// setUpSession overrules a server that would acknowledge a commit before writing it.
// Every query here follows an index, so each is planned once, and never as the
// scan that would suit a table which is about to grow.
func setUpSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
		SET plan_cache_mode = force_generic_plan;
		SET enable_seqscan = off`)
	return err
}

func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	db := stdlib.OpenDB(*config)
	defer db.Close()
	// goose's own lock does not cover reading the version, which creates its table.
	lock, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Rollback() }()
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock)); err != nil {
		return err
	}
	return migrate(ctx, db, goose.DialectPostgres, "postgres")
}

func (e *postgresEngine) query(ctx context.Context, sql string, args []any, each func(scanner) error) error {
	rows, err := e.pool.Query(ctx, sql, args...)
	if err != nil {
		return postgresError(ctx, err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return postgresError(ctx, rows.Err())
}

func (e *postgresEngine) backup(context.Context, string) error {
	return errors.New("back PostgreSQL up with pg_dump")
}

func (e *postgresEngine) close() error {
	e.pool.Close()
	return nil
}

func postgresError(ctx context.Context, err error) error {
	const diskFull = "53100"
	// A key that is taken, a campaign that is gone, and the two ways to lose to another transaction.
	conflicts := []string{"23505", "23503", "40001", "40P01"}
	// Lost connections, a read-only standby, short resources, locks that time out, shutdowns, and I/O errors.
	outages := []string{"08", "25", "53", "55", "57", "58"}
	if err == nil || ctx.Err() != nil {
		return err
	}
	failure, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case !answered || failure.SeverityUnlocalized != "ERROR": // Anything worse ends the session, perhaps after its commit.
	case slices.Contains(conflicts, failure.Code):
		return fmt.Errorf("%w: %w", ErrConflict, err)
	case failure.Code == diskFull:
		return fmt.Errorf("%w: %w", ErrFull, err)
	case !slices.Contains(outages, failure.Code[:2]):
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
