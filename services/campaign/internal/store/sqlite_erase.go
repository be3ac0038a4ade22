package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"slices"
	"time"
)

const (
	pagesPerErase = 256
	// checkpointWait is short because writers wait while a checkpoint waits for readers.
	checkpointWait = "_pragma=busy_timeout(250)"
	// From this many pages on, a page that starts with a page's number could pass for a b-tree page.
	mostPages = 1 << 25
)

// erase removes what deleted campaigns have left in the file. secure_delete overwrites
// their rows, but not the old copies of rows that SQLite once moved to another page,
// nor the write-ahead log. VACUUM would, but it stops all writes while it copies the file.
func (e *sqliteEngine) erase(ctx context.Context) error {
	var last, pageCount int64
	err := e.db.QueryRowContext(ctx, `SELECT coalesce(max(id), 0), (SELECT page_count FROM pragma_page_count) FROM erasures`).
		Scan(&last, &pageCount)
	if err != nil || last == 0 {
		return err
	}
	if pageCount < mostPages {
		if err := e.clearUnusedSpace(ctx); err != nil {
			return err
		}
	}
	if err := e.emptyWriteAheadLog(ctx); err != nil {
		return err
	}
	return e.commit(ctx, []*write{{after: []statement{{sql: `DELETE FROM erasures WHERE id <= $1`, args: []any{last}}}}})
}

func (e *sqliteEngine) clearUnusedSpace(ctx context.Context) error {
	var numbers []int64
	err := e.query(ctx, `SELECT pgno, data FROM sqlite_dbpage`, nil, func(row scanner) error {
		var number int64
		var page sql.RawBytes
		if err := row.Scan(&number, &page); err != nil {
			return err
		}
		if slices.ContainsFunc(unusedSpace(page), func(b byte) bool { return b != 0 }) {
			numbers = append(numbers, number)
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	for some := range slices.Chunk(numbers, pagesPerErase) {
		if err := e.clearPages(ctx, some); err != nil {
			return err
		}
	}
	return nil
}

// clearPages reads each page again inside its transaction, since it may have changed.
func (e *sqliteEngine) clearPages(ctx context.Context, numbers []int64) error {
	e.writing.Lock()
	defer e.writing.Unlock()
	tx, err := e.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	for _, number := range numbers {
		var page []byte
		if err := tx.QueryRowContext(ctx, `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number).Scan(&page); err != nil {
			return err
		}
		clear(unusedSpace(page))
		if _, err := tx.ExecContext(ctx, `UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`, number, page); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// unusedSpace returns the bytes between a b-tree page's cell pointers and its cells, or
// nil for any other page. See "B-tree Pages" in https://sqlite.org/fileformat2.html.
func unusedSpace(page []byte) []byte {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	var headerSize int
	switch page[0] {
	case interiorIndex, interiorTable:
		headerSize = 12
	case leafIndex, leafTable:
		headerSize = 8
	default:
		return nil
	}
	start := headerSize + 2*int(binary.BigEndian.Uint16(page[3:]))
	end := int(binary.BigEndian.Uint16(page[5:]))
	if start > end || end > len(page) {
		return nil
	}
	return page[start:end]
}

// emptyWriteAheadLog tries until no reader, such as a backup, is using the log.
func (e *sqliteEngine) emptyWriteAheadLog(ctx context.Context) error {
	db, err := sql.Open("sqlite", sqliteURL(e.path, checkpointWait+"&mode=rw&"+sqliteDurable))
	if err != nil {
		return err
	}
	defer db.Close()
	for {
		var busy, frames, copied int
		e.writing.Lock()
		err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied)
		e.writing.Unlock()
		if err != nil || busy == 0 {
			return err
		}
		select {
		case <-time.After(eraseRetryDelay):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
