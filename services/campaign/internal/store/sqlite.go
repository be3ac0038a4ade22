package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

var sqliteLookUp = `
	SELECT ?1, ` + lookupColumns + `, h.epoch = ` + sqliteEpoch("?5") + `
	FROM members m
	CROSS JOIN campaigns c ON c.id = m.campaign_id
	CROSS JOIN entries h ON h.rowid = (SELECT rowid FROM entries WHERE campaign_id = m.campaign_id ORDER BY sequence DESC LIMIT 1)
	LEFT JOIN entries r ON r.rowid = (SELECT rowid FROM entries WHERE campaign_id = m.campaign_id AND request_id = ?4
		AND requester_id IN ` + requesters("?3") + ` ORDER BY requester_id DESC LIMIT 1)
	WHERE m.token_hash = ?2`

// sqliteAddEntry gives a NULL epoch, which the table refuses, to an entry that does not follow the stored head.
var sqliteAddEntry = `
	INSERT INTO entries (` + entryColumns + `, epoch) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17,
		CASE WHEN ?2 = 1 OR ?18 IS NULL OR ?18 = (SELECT hash FROM entries WHERE campaign_id = ?1 AND sequence = ?2 - 1)
		THEN ` + sqliteEpoch("?19") + ` END)`

var sqliteMoveInFeed = moveInFeed("max", "CAST(unixepoch('subsec') * 1e6 AS INTEGER)")

type sqliteEngine struct {
	db       *sql.DB
	path     string
	opening  string     // random, for [sqliteEpoch]
	prepared sync.Map   // *sql.Stmt by SQL text, of which this package has a fixed few
	writing  sync.Mutex // SQLite's own lock is polled for, so busy writers would starve erase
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
	for i, l := range lookups {
		args := []any{int64(i), l.tokenHash, l.memberID, l.requestID, e.opening}
		err := e.query(ctx, sqliteLookUp, args, func(row scanner) error { return scanLookup(row, lookups) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *sqliteEngine) commit(ctx context.Context, writes []*write) error {
	var statements []statement
	for _, w := range writes {
		statements = append(statements, w.before...)
		for _, entry := range w.entries {
			statements = append(statements, statement{sql: sqliteAddEntry, args: append(slices.Clip(entry), e.opening)})
		}
		statements = append(statements, w.after...)
	}
	statements = append(statements, feedMoves(sqliteMoveInFeed, writes)...)
	e.writing.Lock()
	defer e.writing.Unlock()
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

func (e *sqliteEngine) jsonItems() string { return `json_each($2)` }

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
	case sqlitecodes.SQLITE_CONSTRAINT_PRIMARYKEY, sqlitecodes.SQLITE_CONSTRAINT_UNIQUE,
		sqlitecodes.SQLITE_CONSTRAINT_FOREIGNKEY, sqlitecodes.SQLITE_CONSTRAINT_NOTNULL:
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
