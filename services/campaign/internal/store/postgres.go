package store

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

type postgresEngine struct {
	pool    *pgxpool.Pool
	replica string // starts this process's notifications, so that it can skip them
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

func (e *postgresEngine) jsonItems() string { return `json_array_elements($2::json)` }

// erase leaves deleted rows to the server's autovacuum.
func (e *postgresEngine) erase(context.Context) error { return nil }

func (e *postgresEngine) close() error {
	e.pool.Close()
	return nil
}

func postgresError(ctx context.Context, err error) error {
	const diskFull = "53100"
	// A key that is taken, a campaign that is gone, a head that has changed, and the two ways to lose to another transaction.
	conflicts := []string{"23505", "23503", "23502", "40001", "40P01"}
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
