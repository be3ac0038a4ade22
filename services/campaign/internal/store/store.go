// Package store keeps campaigns in SQLite or in PostgreSQL.
//
// Every change to a campaign is an entry, so the number of its last entry is the
// version of all that it holds. A writer reads, decides with no lock held, and
// appends the next number; if another writer took that number first, it gets
// [ErrConflict] and nothing is written.
package store

import (
	"context"
	"errors"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// The errors that callers act on. The last two are fit to pass on to a user.
var (
	ErrNotFound    = errors.New("not found")
	ErrConflict    = errors.New("the campaign has changed")
	ErrFull        = error(fault.New(fault.StorageFull, "storage.full"))
	ErrUnavailable = error(fault.New(fault.StorageUnavailable, "storage.unavailable"))
)

// engine is what differs between the two databases.
type engine interface {
	// query calls each for every row.
	query(ctx context.Context, sql string, args []any, each func(scanner) error) error
	// lookUp fills in each lookup whose token exists.
	lookUp(ctx context.Context, lookups []*lookup) error
	// commit runs the writes in one durable transaction, and tells other replicas of them.
	commit(ctx context.Context, writes []*write) error
	// listen reports the campaigns that other replicas change, until ctx ends.
	listen(ctx context.Context, changed func(campaignID string))
	backup(ctx context.Context, path string) error
	close() error
}

// Store is one database of campaigns.
type Store struct {
	engine  engine
	lookups *queue[*lookup]
	writes  *queue[*write]
}

// Open opens a PostgreSQL URL, or else a SQLite file, which it creates if need
// be, and brings the schema up to date.
func Open(ctx context.Context, database string) (*Store, error) {
	open := openSQLite
	if IsURL(database) {
		open = openPostgres
	}
	e, err := open(ctx, database)
	if err != nil {
		return nil, err
	}
	s := &Store{engine: e, lookups: startQueue(e.lookUp), writes: startQueue(e.commit)}
	_ = s.finishDeletions(ctx) // A full disk must not keep the logs from being read. The next start tries again.
	return s, nil
}

// IsURL tells a database server's address from a file's path.
func IsURL(database string) bool { return strings.Contains(database, "://") }

// Close finishes the write in progress, and closes the database.
func (s *Store) Close() error {
	s.lookups.stop()
	s.writes.stop()
	return s.engine.close()
}

// Ping fails if the database does not answer.
func (s *Store) Ping(ctx context.Context) error {
	_, err := one(ctx, s, scanValue[int32], `SELECT 1`)
	return err
}

// Listen reports each campaign that another replica changes, until ctx ends.
// Each time that it starts to listen it reports "", since any may have changed.
func (s *Store) Listen(ctx context.Context, changed func(campaignID string)) {
	s.engine.listen(ctx, changed)
}

// Backup writes a consistent copy of a SQLite database to a new file.
func (s *Store) Backup(ctx context.Context, path string) error { return s.engine.backup(ctx, path) }
