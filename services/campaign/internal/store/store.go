// Package store keeps campaigns in SQLite or in PostgreSQL.
//
// Every change to a campaign is an entry, so the number of its last entry is the
// version of all that it holds. A writer reads, decides with no lock held, and
// appends the next number; if another writer took that number first, it gets
// [ErrConflict] and nothing is written.
package store

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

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
	// jsonItems is the SQL for a table of the items of the JSON array $2, in a column named value.
	jsonItems() string
	// lookUp fills in each lookup whose token exists.
	lookUp(ctx context.Context, lookups []*lookup) error
	// commit runs the writes in one durable transaction, and tells other replicas of them.
	commit(ctx context.Context, writes []*write) error
	// listen reports the campaigns that other replicas change, until ctx ends.
	listen(ctx context.Context, changed func(campaignID string))
	// erase removes from the disk what deleted campaigns have left there, if anything.
	erase(ctx context.Context) error
	backup(ctx context.Context, path string) error
	close() error
}

// Store is one database of campaigns.
type Store struct {
	engine  engine
	lookups *queue[*lookup]
	writes  *queue[*write]

	erasures    chan chan struct{} // each is closed once its deletion is erased
	eraser      sync.WaitGroup
	stopErasing context.CancelFunc

	logger  *slog.Logger
	outages rate.Sometimes
}

// Open opens a PostgreSQL URL, or else a SQLite file. It refuses another program's database.
func Open(ctx context.Context, database string, mode Mode, logger *slog.Logger) (*Store, error) {
	open := openSQLite
	if strings.Contains(database, "://") {
		open = openPostgres
	}
	e, err := open(ctx, database, mode)
	if err != nil {
		return nil, err
	}
	erasing, stopErasing := context.WithCancel(context.WithoutCancel(ctx))
	s := &Store{
		engine: e, lookups: startQueue(e.lookUp), writes: startQueue(e.commit),
		erasures: make(chan chan struct{}, groupJobs), stopErasing: stopErasing,
		logger: logger, outages: rate.Sometimes{Interval: 5 * time.Second},
	}
	if mode == Create {
		_ = s.finishDeletions(ctx) // A full disk must not keep the logs from being read. The next start tries again.
		s.eraser.Go(func() { s.keepErasing(erasing) })
	}
	return s, nil
}

// Close finishes the write in progress, and closes the database.
func (s *Store) Close() error {
	s.stopErasing()
	s.eraser.Wait()
	s.lookups.stop()
	s.writes.stop()
	return s.engine.close()
}

// CheckWritable makes a write that leaves nothing behind, and returns its error.
func (s *Store) CheckWritable(ctx context.Context) error {
	w := &write{}
	w.add(`INSERT INTO write_probes (id) VALUES ($1)`, rand.Text())
	w.add(`DELETE FROM write_probes`)
	return s.logOutage(ctx, s.writes.do(ctx, w, 0))
}

// logOutage returns err. It gives the operator the cause of an outage, which callers are not told, once in a while.
func (s *Store) logOutage(ctx context.Context, err error) error {
	if errors.Is(err, ErrFull) || errors.Is(err, ErrUnavailable) {
		s.outages.Do(func() { s.logger.ErrorContext(ctx, "the database failed", "error", err) })
	}
	return err
}

// Listen reports each campaign that another replica changes, until ctx ends.
// Each time that it starts to listen it reports "", since any may have changed.
func (s *Store) Listen(ctx context.Context, changed func(campaignID string)) {
	s.engine.listen(ctx, changed)
}

// Backup writes a consistent copy of a SQLite database to a new file.
func (s *Store) Backup(ctx context.Context, path string) error { return s.engine.backup(ctx, path) }
