package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pressly/goose/v3"
)

const (
	sqliteConnections = 5 // the writer's, and some readers'
	sqliteWait        = "_pragma=busy_timeout(20000)&_txlock=immediate"
	// In WAL mode, only synchronous(FULL) puts a commit on disk before it returns; macOS needs fullfsync too.
	sqliteDurable = "_pragma=synchronous(FULL)&_pragma=fullfsync(ON)"
	sqliteOptions = sqliteWait + "&_pragma=journal_mode(WAL)&" + sqliteDurable +
		"&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)&_pragma=temp_store(MEMORY)" +
		"&_pragma=cache_size(-512)" // KiB for each connection: the system caches the file anyway.
)

var postgresSetting = regexp.MustCompile(`(?i)(^|[\s;])(host|dbname|user|password)\s*=`)

func openSQLite(ctx context.Context, path string, mode Mode) (engine, error) {
	switch {
	case strings.TrimSpace(path) == ":memory:":
		return nil, errors.New("database: campaigns cannot be kept in memory; give the path of a file, which may be a temporary one")
	case postgresSetting.MatchString(path): // As a file's name, it would show its password.
		return nil, errors.New("database: write PostgreSQL's settings as a URL, such as postgres://user@host/name")
	}
	db, err := connectSQLite(ctx, path, mode)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	return &sqliteEngine{db: db, path: path, opening: rand.Text()}, nil
}

func connectSQLite(ctx context.Context, path string, mode Mode) (*sql.DB, error) {
	if mode == Create {
		// SQLite would let every user of the machine read the next secrets.
		if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
			return nil, err
		}
	}
	if err := checkSQLite(ctx, path, mode); err != nil {
		return nil, err
	}
	options := sqliteWait
	if mode != Inspect {
		options = sqliteOptions
		unlock, err := lockSQLite(ctx, path)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	db, err := sql.Open("sqlite", sqliteURL(path, options))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(sqliteConnections)
	db.SetMaxIdleConns(sqliteConnections)
	if err := migrate(ctx, db, mode, goose.DialectSQLite3, "sqlite"); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// checkSQLite finds out whose a file is, without changing it or leaving a file beside it.
func checkSQLite(ctx context.Context, path string, mode Mode) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	// On closing, a read-write connection would merge an existing write-ahead log into the
	// file, and a read-only connection would leave behind a log that it had created.
	access := "&mode=rw"
	if _, err := os.Stat(path + "-wal"); err == nil {
		access = "&mode=ro"
	}
	db, err := sql.Open("sqlite", sqliteURL(path, sqliteWait+access))
	if err != nil {
		return err
	}
	defer db.Close()
	var ours, all int
	err = db.QueryRowContext(ctx, `SELECT count(*) FILTER (WHERE name = $1), count(*) FROM sqlite_schema`, versionTable).Scan(&ours, &all)
	if err != nil {
		return err
	}
	return mode.accept(ours > 0, all > 0)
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
	return func() {
		_ = tx.Rollback()
		_ = db.Close()
	}, nil
}

func sqliteURL(path, options string) string {
	return "file:" + url.PathEscape(filepath.ToSlash(filepath.Clean(path))) + "?" + options
}
