//go:build postgres

package campaign_test

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
)

func runTool(t *testing.T, tool string, args ...string) {
	output, err := exec.CommandContext(t.Context(), postgres.Tool(t, tool), args...).CombinedOutput()
	require.NoError(t, err, string(output))
}

// openPostgres restores a fixture's dump, and serves it. Each dump is of the same play as the SQLite fixture beside it.
func openPostgres(t *testing.T, dir string) stored {
	database := postgres.Start(t).NewDatabase(t)
	runTool(t, "psql", "--set=ON_ERROR_STOP=1", "--file="+dir+"campaigns.sql", database)
	return serveStored(t, database, dir)
}

func TestACombatOfCopiesFromFormat1GoesOnOnPostgres(t *testing.T) {
	playOnCopies(openPostgres(t, format1+"fight-postgres/"))
}

func TestADatabaseOfFormat2GoesOnOnPostgres(t *testing.T) {
	playOnFormat2(openPostgres(t, "testdata/format2-postgres/"))
}

func TestWriteTheFixturesOfANewFormatOnPostgres(t *testing.T) {
	skipUnlessReleasing(t)
	dir, database := newFixtureFolder(t, "-postgres"), postgres.Start(t).NewDatabase(t)
	fillFixture(t, database, dir)
	runTool(t, "pg_dump", "--no-owner", "--file="+dir+"campaigns.sql", database)
}
