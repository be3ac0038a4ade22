package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

const (
	sqliteConnections = 5 // the writer's, and some readers'
	sqliteWait        = "_pragma=busy_timeout(20000)&_txlock=immediate"
	// In WAL mode, only synchronous(FULL) puts a commit on disk before it returns; macOS needs fullfsync too.
	sqliteOptions = sqliteWait + "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)" +
		"&_pragma=foreign_keys(ON)&_pragma=secure_delete(FAST)&_pragma=temp_store(MEMORY)" +
		"&_pragma=cache_size(-512)" // KiB for each connection: the system caches the file anyway.
)

var postgresSetting = regexp.MustCompile(`(?i)(^|[\s;])(host|dbname|user|password)\s*=`)

type sqliteEngine struct {
	db       *sql.DB
	prepared sync.Map // *sql.Stmt by SQL text, of which this package has a fixed few
}

func openSQLite(ctx context.Context, path string) (engine, error) {
	switch {
	case strings.TrimSpace(path) == ":memory:":
		return nil, errors.New("database: campaigns cannot be kept in memory; give the path of a file, which may be a temporary one")
	case postgresSetting.MatchString(path): // As a file's name, it would show its password.
		return nil, errors.New("database: write PostgreSQL's settings as a URL, such as postgres://user@host/name")
	}
	e := &sqliteEngine{}
	if err := e.open(ctx, path); err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	return e, nil
}

func (e *sqliteEngine) open(ctx context.Context, path string) error {
	// SQLite would let every user of the machine read the next secrets.
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	unlock, err := lockSQLite(ctx, path)
	if err != nil {
		return err
	}
	defer unlock()
	if e.db, err = sql.Open("sqlite", sqliteURL(path, sqliteOptions)); err != nil {
		return err
	}
	e.db.SetMaxOpenConns(sqliteConnections)
	e.db.SetMaxIdleConns(sqliteConnections)
	if err := migrate(ctx, e.db, goose.DialectSQLite3, "sqlite"); err != nil {
		return errors.Join(err, e.db.Close())
	}
	return nil
}

func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// lockSQLite makes processes that start together take turns. A transaction on an
// empty database is a file lock on every system, and ends with its process.
func lockSQLite(ctx context.Context, path string) (unlock func(), err error) {
	db, err := sql.Open("sqlite", sqliteURL(path+"-lock", sqliteWait))
	if err != nil {
		return nil, err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return func() { _, _ = tx.Rollback(), db.Close() }, nil
}

func sqliteURL(path, options string) string {
	return "file:" + url.PathEscape(filepath.ToSlash(filepath.Clean(path))) + "?" + options
}

func (e *sqliteEngine) prepare(ctx context.Context, text string) (*sql.Stmt, error) {
	if found, ok := e.prepared.Load(text); ok {
		return found.(*sql.Stmt), nil
	}
	prepared, err := e.db.PrepareContext(ctx, text)
	if err != nil {
		return nil, err
	}
	if found, lost := e.prepared.LoadOrStore(text, prepared); lost {
		return found.(*sql.Stmt), prepared.Close()
	}
	return prepared, nil
}

func (e *sqliteEngine) query(ctx context.Context, text string, args []any, each func(scanner) error) error {
	// Every query is short, and watching for cancellation costs goroutines.
	ctx = context.WithoutCancel(ctx)
	prepared, err := e.prepare(ctx, text)
	if err != nil {
		return sqliteError(err)
	}
	rows, err := prepared.QueryContext(ctx, args...)
	if err != nil {
		return sqliteError(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return sqliteError(rows.Err())
}

func (e *sqliteEngine) lookUp(ctx context.Context, lookups []*lookup) error {
	const sql = `
		SELECT ?1, ` + lookupColumns + `
		FROM members m
		CROSS JOIN campaigns c ON c.id = m.campaign_id
		CROSS JOIN entries h ON h.rowid = (SELECT rowid FROM entries WHERE campaign_id = m.campaign_id ORDER BY sequence DESC LIMIT 1)
		LEFT JOIN entries r ON r.campaign_id = m.campaign_id AND r.request_id = ?4 AND r.requester_id = coalesce(nullif(?3, ''), m.id)
		WHERE m.token_hash = ?2`
	for i, l := range lookups {
		err := e.query(ctx, sql, []any{int64(i), l.tokenHash, l.memberID, l.requestID}, func(row scanner) error { return scanLookup(row, lookups) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *sqliteEngine) commit(ctx context.Context, writes []*write) error {
	const addEntry = `INSERT INTO entries (` + entryColumns + `) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`
	var statements []statement
	for _, w := range writes {
		statements = append(statements, w.before...)
		if w.entry != nil {
			statements = append(statements, statement{sql: addEntry, args: w.entry})
		}
		statements = append(statements, w.after...)
	}
	ctx = context.WithoutCancel(ctx)
	tx, err := e.db.BeginTx(ctx, nil)
	if err != nil {
		return sqliteError(err)
	}
	defer func() { _ = tx.Rollback() }()
	for _, s := range statements {
		prepared, err := e.prepare(ctx, s.sql)
		if err == nil {
			_, err = tx.StmtContext(ctx, prepared).ExecContext(ctx, s.args...)
		}
		if err != nil {
			return sqliteError(err)
		}
	}
	return sqliteError(tx.Commit())
}

// listen has nothing to report: a SQLite file has no replicas.
func (e *sqliteEngine) listen(context.Context, func(string)) {}

func (e *sqliteEngine) backup(ctx context.Context, path string) error {
	if err := createPrivate(path); err != nil {
		return err
	}
	if _, err := e.db.ExecContext(ctx, `VACUUM INTO $1`, path); err != nil {
		return errors.Join(sqliteError(err), os.Remove(path))
	}
	return nil
}

func (e *sqliteEngine) close() error { return e.db.Close() }

func sqliteError(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	const primaryCode = 0xff
	switch failure.Code() {
	case sqlitecodes.SQLITE_CONSTRAINT_PRIMARYKEY, sqlitecodes.SQLITE_CONSTRAINT_UNIQUE, sqlitecodes.SQLITE_CONSTRAINT_FOREIGNKEY:
		return fmt.Errorf("%w: %w", ErrConflict, err)
	}
	switch failure.Code() & primaryCode {
	case sqlitecodes.SQLITE_FULL:
		return fmt.Errorf("%w: %w", ErrFull, err)
	case sqlitecodes.SQLITE_BUSY, sqlitecodes.SQLITE_IOERR, sqlitecodes.SQLITE_READONLY, sqlitecodes.SQLITE_CANTOPEN:
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return err
}
