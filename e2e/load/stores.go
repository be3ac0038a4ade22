package load

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os/exec"
	"path/filepath"
	"sync/atomic"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"
	_ "modernc.org/sqlite"             // the driver "sqlite"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
)

// store is a database engine, as Paravent and as the baseline reach it.
type store struct {
	name     string
	database string // for Paravent

	driver, source string // for the baseline
	connections    int
}

func (r *run) compareStores(ctx context.Context) (err error) {
	// SQLite has one writer at a time: more connections would only fight for its lock.
	source := "file:" + url.PathEscape(filepath.Join(r.lab.Dir, "bare.db")) +
		"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)"
	stores := []store{{name: "SQLite", driver: "sqlite", connections: 1, source: source}}
	switch cluster, launchErr := postgres.Launch(ctx); {
	case errors.Is(launchErr, exec.ErrNotFound):
		r.say("PostgreSQL is left out: %v", launchErr)
	case launchErr != nil:
		return launchErr
	default:
		defer func() { err = errors.Join(err, cluster.Close()) }()
		// By default, its commits wait for the disk.
		database := cluster.URL("postgres")
		stores = append(stores, store{name: "PostgreSQL", database: database, driver: "pgx", source: database, connections: callers})
	}
	rates := r.rateTable(fmt.Sprintf("Campaign entries, in %d campaigns", callers))
	fights := r.rateTable(fmt.Sprintf("Attacks on linked sheets, in %d campaigns", callers))
	memory := r.table("Peak resident memory, under those entries", "Process", "Peak", "Target")
	for _, s := range stores {
		if err := r.compareStore(ctx, s, rates, fights, memory); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

func (r *run) compareStore(ctx context.Context, s store, rates, fights, memory *table) error {
	whole, err := connect(r.lab.Serve(ctx, s.database))
	if err != nil {
		return err
	}
	defer whole.stop()
	campaigns, err := createCampaigns(ctx, whole.Client, callers)
	if err != nil {
		return err
	}
	db, err := sql.Open(s.driver, s.source)
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(s.connections)
	db.SetMaxIdleConns(s.connections)
	commit, err := bareCommits(ctx, db)
	if err != nil {
		return err
	}

	bare := &side{name: "Bare commits, " + s.name, work: commit}
	entries := &side{name: "Entries, " + s.name, target: 0.5, processes: []*lab.Process{whole.Process}}
	entries.work = func(ctx context.Context, job drive.Job) error {
		_, err := campaigns[job.Number].roll(ctx, whole.Client.GRPC, job.Checked)
		return err
	}
	attacks := &side{name: "Attacks in fights of eight, " + s.name, target: 0.33, processes: entries.processes}
	attacks.work, err = attacksInFights(ctx, whole.Client)
	if err != nil {
		return err
	}
	seen := peaks{}
	if err := r.takeTurns(ctx, seen, bare, entries, attacks); err != nil {
		return err
	}
	rates.addSides(bare, entries)
	fights.addSides(entries, attacks)
	memory.addPeak("`paravent serve`, "+s.name, seen[whole.Process], serveTargetMiB)
	return nil
}

// attacksInFights gives each caller a campaign with a fight in it.
func attacksInFights(ctx context.Context, to *client.Client) (drive.Work, error) {
	campaigns, err := createCampaigns(ctx, to, callers)
	if err != nil {
		return nil, err
	}
	fights := make([]*fight, callers)
	for i, c := range campaigns {
		fights[i], err = c.startLongFight(ctx, to.GRPC, fighters)
		if err != nil {
			return nil, err
		}
	}
	return func(ctx context.Context, job drive.Job) error { return fights[job.Number].attack(ctx) }, nil
}

// bareCommits inserts one short row in a transaction of its own, by a prepared statement.
func bareCommits(ctx context.Context, db *sql.DB) (drive.Work, error) {
	if _, err := db.ExecContext(ctx, `CREATE TABLE bare (id INTEGER PRIMARY KEY, body TEXT NOT NULL)`); err != nil {
		return nil, err
	}
	insert, err := db.PrepareContext(ctx, `INSERT INTO bare (id, body) VALUES ($1, 'one short row')`)
	var last atomic.Int32
	return func(ctx context.Context, _ drive.Job) error {
		// Watching for cancellation would cost the baseline a goroutine for each commit.
		_, err := insert.ExecContext(context.WithoutCancel(ctx), last.Add(1))
		return err
	}, err
}
