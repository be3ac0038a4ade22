//go:build postgres

package tabletest

import (
	"testing"

	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
)

func TestRandomTablesOnPostgres(t *testing.T) { playTables(t, postgres.Start(t).NewDatabase(t)) }
