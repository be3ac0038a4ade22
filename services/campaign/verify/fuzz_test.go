package verify_test

import (
	"bytes"
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/astrogation"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/verify"
	"github.com/paravent-rpg/paravent/services/magic"
	"github.com/paravent-rpg/paravent/services/mounted"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

var exports = []string{"format1/export.jsonl", "format1/fight/player.jsonl", "format2/gm.jsonl", "format2/player.jsonl"}

// FuzzExport splices bytes into a real export. Whatever still passes against its last header must hold every entry.
// It also splices them into one body or part and seals the log anew, which gets them past the chain to the tracing.
func FuzzExport(f *testing.F) {
	services, err := cli.BindGames(f.Context(), packs.Config{}, magic.Bind, mounted.Bind, astrogation.Bind, shadowrun.Bind)
	require.NoError(f, err)
	rules, err := rpc.NewHost(slog.New(slog.DiscardHandler), services...)
	require.NoError(f, err)
	var files [][]byte
	var heads []*campaignv1.Head
	for i, name := range exports {
		export, err := os.ReadFile("../testdata/" + name)
		require.NoError(f, err)
		whole, err := verify.Export(f.Context(), bytes.NewReader(export), "", rules)
		require.NoError(f, err)
		files = append(files, export)
		heads = append(heads, whole.Manifest.GetHead())

		f.Add(uint8(i), uint8(0), uint32(0), uint32(0), []byte("\ufeff"))
		f.Add(uint8(i), uint8(0), uint32(0), uint32(len(export)), []byte(`{"record": {"header": "{}"}}`))
		f.Add(uint8(i), uint8(0), uint32(len(export)-40), uint32(1), []byte("7"))
		f.Add(uint8(i), uint8(12), uint32(1), uint32(0), []byte(`"follows":2000000000,`))
		f.Add(uint8(i), uint8(9), uint32(1), uint32(0), []byte(`"answers":-1,`))
	}
	f.Fuzz(func(t *testing.T, file, text uint8, at, cut uint32, inserted []byte) {
		export, head := files[int(file)%len(files)], heads[int(file)%len(files)]
		splice := func(old string) string {
			start := int(at) % len(old)
			return old[:start] + string(inserted) + old[min(start+int(cut), len(old)):]
		}
		changed := splice(string(export))
		if text > 0 {
			changed = resealed(t, export, int(text), splice)
		}
		report, err := verify.Export(t.Context(), strings.NewReader(changed), head.GetHash(), rules)
		if err == nil {
			require.Equal(t, head.GetSequence(), report.HeadAt)
		}
	})
}

// resealed changes the nth of an export's bodies and parts, and mends every hash.
func resealed(t *testing.T, export []byte, n int, change func(string) string) string {
	var lines []*campaignv1.ExportEntriesResponse
	var oldHash, newHash string
	changeIfNth := func(text *string) {
		if n--; n == 0 {
			*text = strings.ToValidUTF8(change(*text), "?")
		}
	}
	for text := range bytes.Lines(export) {
		line := &campaignv1.ExportEntriesResponse{}
		require.NoError(t, protojson.Unmarshal(text, line))
		lines = append(lines, line)
		record := line.GetRecord()
		if record == nil {
			continue
		}
		if record.GetBody() != "" {
			bodyHash := chain.BodyHash(record)
			changeIfNth(&record.Body)
			for _, part := range record.GetParts() {
				partHash := chain.PartHash(part)
				changeIfNth(&part.Text)
				record.Body = strings.Replace(record.GetBody(), partHash, chain.PartHash(part), 1)
			}
			record.Header = strings.Replace(record.GetHeader(), bodyHash, chain.BodyHash(record), 1)
		}
		record.Header = strings.Replace(record.GetHeader(), oldHash, newHash, 1)
		oldHash = record.GetHash()
		newHash = chain.Hash(record.GetHeader())
		record.Hash = newHash
	}
	lines[0].GetManifest().GetHead().Hash = newHash
	var texts []string
	for _, line := range lines {
		texts = append(texts, protojson.MarshalOptions{}.Format(line))
	}
	return strings.Join(texts, "\n")
}
