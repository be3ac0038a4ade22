package astrogation

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

// TestMain fixes the seed of the property tests. -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func newServer(tb testing.TB) *server {
	tb.Helper()
	service, err := Bind(packs.Config{})
	require.NoError(tb, err)
	s, ok := service.Impl.(*server)
	require.True(tb, ok)
	return s
}

// packWith compiles the house pack under some house rules, given as JSON.
func packWith(tb testing.TB, houseRules string) *rules.Pack {
	tb.Helper()
	pack, err := newServer(tb).game.Packs.Resolve("", fromJSON(tb, &astrogationv1.Rules{}, houseRules))
	require.NoError(tb, err)
	return pack.Rules
}

func fromJSON[M proto.Message](tb testing.TB, message M, text string) M {
	tb.Helper()
	require.NoError(tb, protojson.Unmarshal([]byte(text), message))
	return message
}
