package verify_test

import (
	"bytes"
	"log/slog"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/astrogation"
	"github.com/paravent-rpg/paravent/services/campaign/verify"
	"github.com/paravent-rpg/paravent/services/magic"
	"github.com/paravent-rpg/paravent/services/mounted"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

// FuzzExport splices bytes into a real export. Whatever still passes against its
// last header must hold every entry.
func FuzzExport(f *testing.F) {
	export, err := os.ReadFile("../testdata/format1/export.jsonl")
	require.NoError(f, err)
	services, err := cli.BindGames(f.Context(), packs.Config{}, magic.Bind, mounted.Bind, astrogation.Bind, shadowrun.Bind)
	require.NoError(f, err)
	rules, err := rpc.NewHost(slog.New(slog.DiscardHandler), services...)
	require.NoError(f, err)
	whole, err := verify.Export(f.Context(), bytes.NewReader(export), "", rules)
	require.NoError(f, err)

	f.Add(uint32(0), uint32(0), []byte("\ufeff"))
	f.Add(uint32(0), uint32(len(export)), []byte(`{"record": {"header": "{}"}}`))
	f.Add(uint32(len(export)-40), uint32(1), []byte("7"))
	f.Fuzz(func(t *testing.T, at, cut uint32, inserted []byte) {
		start := int(at) % len(export)
		end := min(start+int(cut), len(export))
		changed := bytes.Join([][]byte{export[:start], inserted, export[end:]}, nil)
		report, err := verify.Export(t.Context(), bytes.NewReader(changed), whole.Manifest.GetHead().GetHash(), rules)
		if err == nil {
			require.Equal(t, whole.Entries, report.HeadAt)
		}
	})
}
