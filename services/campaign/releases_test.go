package campaign_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
)

// releasedGame is one game in a file of verify/releases.
type releasedGame struct {
	Packs []string                     `json:"packs"`
	Texts map[string]map[string]string `json:"texts"` // by language and key
}

// TestWriteTheRecordOfARelease gives the verifier today's pack digests, and the texts that have changed since the last release.
func TestWriteTheRecordOfARelease(t *testing.T) {
	skipUnlessReleasing(t)
	files, err := filepath.Glob("verify/releases/*.json")
	require.NoError(t, err)
	caller := member{t: t, client: gatewaytest.Start(t, ruleServices(t)...)}
	games := map[string]releasedGame{}
	for _, game := range []string{"astrogation", "magic", "mounted", "shadowrun"} {
		now := releasedGame{Texts: map[string]map[string]string{}}
		packs := caller.read("/v1/" + game + "/packs")
		for i := range packs.JSON.(map[string]any)["packs"].([]any) {
			now.Packs = append(now.Packs, packs.text(fmt.Sprintf("packs[%d].digest", i)))
		}
		for _, lang := range []string{"en", "fr"} {
			var served struct{ Texts map[string]string }
			require.NoError(t, json.Unmarshal([]byte(caller.with("Accept-Language", lang).read("/v1/"+game+"/texts").Text), &served))
			released := releasedTexts(t, files, game, lang)
			maps.DeleteFunc(served.Texts, func(key, text string) bool { return released[key] == text })
			now.Texts[lang] = served.Texts
		}
		games[game] = now
	}
	writeJSON(t, fmt.Sprintf("verify/releases/%d.json", len(files)+1), map[string]any{"format": chain.Format, "games": games})
}

// releasedTexts returns a game's texts as the last of some records left them.
func releasedTexts(t *testing.T, files []string, game, lang string) map[string]string {
	texts := map[string]string{}
	for _, file := range files {
		var record struct{ Games map[string]releasedGame }
		require.NoError(t, json.Unmarshal([]byte(readFile(t, file)), &record))
		maps.Copy(texts, record.Games[game].Texts[lang])
	}
	return texts
}
