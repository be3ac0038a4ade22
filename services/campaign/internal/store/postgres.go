package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	channel       = "paravent_entries"
	migrationLock = 0x7061726176656e74 // "paravent"
	connectTime   = 5 * time.Second
	relistenDelay = 250 * time.Millisecond
)

type postgresEngine struct {
	pool    *pgxpool.Pool
	replica string // leads this process's notifications, so that it can skip them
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

// lookUp takes one statement. Each LIMIT keeps a subquery apart: as a join that
// was planned while the database was new, it would go on to walk whole tables.
func (e *postgresEngine) lookUp(ctx context.Context, lookups []*lookup) error {
	const sql = `
		SELECT asked.n - 1, ` + lookupColumns + `
		FROM unnest($1::text[], $2::text[], $3::bytea[]) WITH ORDINALITY AS asked (token_hash, member_id, request_id, n)
		CROSS JOIN LATERAL (SELECT * FROM members WHERE token_hash = asked.token_hash LIMIT 1) m
		CROSS JOIN LATERAL (SELECT * FROM campaigns WHERE id = m.campaign_id LIMIT 1) c
		CROSS JOIN LATERAL (SELECT * FROM entries WHERE campaign_id = m.campaign_id ORDER BY sequence DESC LIMIT 1) h
		LEFT JOIN LATERAL (SELECT * FROM entries WHERE campaign_id = m.campaign_id AND request_id = asked.request_id
			AND requester_id = coalesce(nullif(asked.member_id, ''), m.id) LIMIT 1) r ON true`
	asked := make([][]any, len(lookups))
	for i, l := range lookups {
		asked[i] = []any{l.tokenHash, l.memberID, l.requestID}
	}
	return e.query(ctx, sql, byColumn(asked), func(row scanner) error { return scanLookup(row, lookups) })
}

// commit takes one round trip: a batch is a transaction, and NOTIFY waits for its end.
func (e *postgresEngine) commit(ctx context.Context, writes []*write) error {
	const addEntries = `INSERT INTO entries (` + entryColumns + `) SELECT
		unnest($1::text[]), unnest($2::int[]), unnest($3::text[]), unnest($4::text[]), unnest($5::bigint[]),
		unnest($6::text[]), unnest($7::text[]), unnest($8::int[]), unnest($9::int[]), unnest($10::text[]),
		unnest($11::bytea[]), unnest($12::bytea[]), unnest($13::text[]), unnest($14::text[]), unnest($15::text[])`
	// With one order on every replica, two groups never wait for each other.
	slices.SortFunc(writes, func(a, b *write) int { return cmp.Compare(a.campaignID, b.campaignID) })
	var before, after []statement
	entries, notice := make([][]any, 0, len(writes)), append(make([]string, 0, 1+len(writes)), e.replica)
	for _, w := range writes {
		before, after, notice = append(before, w.before...), append(after, w.after...), append(notice, w.campaignID)
		if w.entry != nil {
			entries = append(entries, w.entry)
		}
	}
	if len(entries) > 0 {
		before = append(before, statement{sql: addEntries, args: byColumn(entries)})
	}
	var batch pgx.Batch
	for _, s := range append(before, after...) {
		batch.Queue(s.sql, s.args...)
	}
	batch.Queue(`SELECT pg_notify($1, $2)`, channel, strings.Join(notice, " "))
	return postgresError(ctx, e.pool.SendBatch(ctx, &batch).Close())
}

// byColumn turns rows into one array for each column.
func byColumn(rows [][]any) []any {
	columns := make([]any, len(rows[0]))
	for c := range columns {
		column := make(pgtype.FlatArray[any], len(rows))
		for r, row := range rows {
			column[r] = row[c]
		}
		columns[c] = column
	}
	return columns
}

func (e *postgresEngine) listen(ctx context.Context, changed func(string)) {
	for ctx.Err() == nil {
		e.listenUntilCut(ctx, changed)
		select {
		case <-time.After(relistenDelay):
		case <-ctx.Done():
		}
	}
}

func (e *postgresEngine) listenUntilCut(ctx context.Context, changed func(string)) {
	conn, err := pgx.ConnectConfig(ctx, e.pool.Config().ConnConfig)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return
	}
	changed("")
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			e.pool.Reset() // What cut this connection has most likely cut the others.
			return
		}
		if replica, campaigns, _ := strings.Cut(notice.Payload, " "); replica != e.replica {
			for id := range strings.FieldsSeq(campaigns) {
				changed(id)
			}
		}
	}
}

func (e *postgresEngine) backup(context.Context, string) error {
	return errors.New("back PostgreSQL up with pg_dump")
}

func (e *postgresEngine) close() error {
	e.pool.Close()
	return nil
}

func postgresError(ctx context.Context, err error) error {
	const uniqueViolation, foreignKeyViolation, deadlock, diskFull = "23505", "23503", "40P01", "53100"
	// Lost connections, a read-only standby, short resources, shutdowns, and I/O errors.
	outages := []string{"08", "25", "53", "57", "58"}
	if err == nil || ctx.Err() != nil {
		return err
	}
	failure, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case !answered:
	case failure.Code == uniqueViolation || failure.Code == foreignKeyViolation || failure.Code == deadlock:
		return fmt.Errorf("%w: %w", ErrConflict, err)
	case failure.Code == diskFull:
		return fmt.Errorf("%w: %w", ErrFull, err)
	case !slices.Contains(outages, failure.Code[:2]):
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}
