package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// versionTable records the migrations. It also marks a database as Paravent's.
const versionTable = "paravent_schema"

// Mode says what [Open] may do to a database.
type Mode int

const (
	// Create makes the database if it is missing or empty, and brings its schema up to date.
	Create Mode = iota
	// Update brings the schema of an existing database up to date.
	Update
	// Inspect changes nothing. The schema may be an older one, so only [Store.Campaigns] and [Store.Backup] may be called.
	Inspect
)

// accept refuses a database that is not Paravent's, unless it is empty and may be created.
func (m Mode) accept(hasVersionTable, hasTables bool) error {
	switch {
	case hasVersionTable:
		return nil
	case hasTables:
		return errors.New("it holds another program's tables, and was left untouched: give Paravent a database of its own")
	case m != Create:
		return errors.New("it is empty: only serving creates Paravent's tables")
	default:
		return nil
	}
}

// migrate brings the schema up to date. The caller holds the lock that keeps other processes out.
func migrate(ctx context.Context, db *sql.DB, mode Mode, dialect goose.Dialect, folder string) error {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the schema's version: %w", err)
	}
	if found > known {
		return fmt.Errorf("its schema is version %d, and this release knows only up to version %d: run a newer Paravent", found, known)
	}
	if mode == Inspect {
		return nil
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("update the schema: %w", err)
	}
	return nil
}
