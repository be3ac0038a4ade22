package shadowrun_test

import (
	"errors"
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

// TestMain fixes the seed of the property tests, and their number, since each
// plays out thousands of rolls. The flags still override both.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "20")); err != nil {
		panic(err)
	}
	m.Run()
}

// server returns the handlers themselves, for tests that make too many calls for a connection.
func server(tb testing.TB) shadowrunv1.ShadowrunServiceServer {
	service, err := shadowrun.Bind(packs.Config{})
	require.NoError(tb, err)
	handlers, ok := service.Impl.(shadowrunv1.ShadowrunServiceServer)
	require.True(tb, ok)
	return handlers
}
