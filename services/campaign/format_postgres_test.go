//go:build postgres

package campaign_test

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
)

// The dump is of the same play as the fixture beside it, which the first release stored on PostgreSQL.
func TestACombatOfCopiesFromFormat1GoesOnOnPostgres(t *testing.T) {
	const dir = format1 + "fight-postgres/"
	database := postgres.Start(t).NewDatabase(t)
	restore := exec.CommandContext(t.Context(), postgres.Tool(t, "psql"), "--set=ON_ERROR_STOP=1", "--file="+dir+"campaigns.sql", database)
	output, err := restore.CombinedOutput()
	require.NoError(t, err, string(output))
	playOnCopies(serveStored(t, database, dir))
}
