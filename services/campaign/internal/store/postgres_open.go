package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	migrationLock = 0x7061726176656e74 // "paravent"
	connectTime   = 5 * time.Second
)

func openPostgres(ctx context.Context, url string, mode Mode) (engine, error) {
	config, err := parsePostgresURL(url)
	if err != nil {
		return nil, fmt.Errorf("database: %w", err)
	}
	if err := preparePostgres(ctx, config.ConnConfig, mode); err != nil {
		return nil, fmt.Errorf("database %s on %s: %w", config.ConnConfig.Database, config.ConnConfig.Host, err)
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	return &postgresEngine{pool: pool, replica: rand.Text()}, err
}

func parsePostgresURL(url string) (*pgxpool.Config, error) {
	scheme, rest, _ := strings.Cut(url, "://")
	scheme = strings.ToLower(strings.TrimSpace(scheme))
	if scheme != "postgres" && scheme != "postgresql" {
		return nil, fmt.Errorf("give a file's path or a postgres:// URL, not %s://", scheme)
	}
	config, err := pgxpool.ParseConfig(scheme + "://" + strings.TrimSpace(rest))
	if err != nil {
		// pgx's error quotes the URL, and cannot always find the password in a malformed one.
		return nil, errors.New("the PostgreSQL URL cannot be read; check its options, and percent-encode its password")
	}
	conn := config.ConnConfig
	// These two modes never ask the server for a parameter's type, so they cannot send a group's arrays.
	if conn.DefaultQueryExecMode == pgx.QueryExecModeExec || conn.DefaultQueryExecMode == pgx.QueryExecModeSimpleProtocol {
		return nil, errors.New("default_query_exec_mode cannot be exec or simple_protocol: " +
			"leave it out, and connect directly or through a pooler in session mode")
	}
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = connectTime
	}
	conn.RuntimeParams["client_encoding"] = "UTF8"
	config.AfterConnect = setUpSession
	return config, nil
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

func preparePostgres(ctx context.Context, config *pgx.ConnConfig, mode Mode) error {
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
	if err := checkPostgres(ctx, db, mode); err != nil {
		return err
	}
	return migrate(ctx, db, mode, goose.DialectPostgres, "postgres")
}

// checkPostgres looks at the schema in which tables would be created. The tables of extensions are nobody's data.
func checkPostgres(ctx context.Context, db *sql.DB, mode Mode) error {
	var encoding string
	var hasVersionTable, hasTables bool
	err := db.QueryRowContext(ctx, `
		SELECT current_setting('server_encoding'), to_regclass($1) IS NOT NULL, EXISTS (
			SELECT 1 FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
			WHERE n.nspname = current_schema() AND c.relkind IN ('r', 'p')
				AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = c.oid AND deptype = 'e'))`, versionTable).
		Scan(&encoding, &hasVersionTable, &hasTables)
	if err != nil {
		return err
	}
	if encoding != "UTF8" {
		return fmt.Errorf("its encoding is %s, and campaigns need UTF8: create a database with that encoding; "+
			"to move campaigns into it, dump them with pg_dump --encoding=SQL_ASCII, which converts nothing", encoding)
	}
	return mode.accept(hasVersionTable, hasTables)
}
