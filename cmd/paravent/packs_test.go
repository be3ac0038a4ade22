package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

const clubPack = `game: mounted
name: Écurie
rules:
  stances:
    - {id: on foot, offensive_bonus: 10}
`

func folderWith(t *testing.T, name, text string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	return dir
}

// digests runs "packs check", and returns each digest by "game pack".
func digests(t *testing.T, dir string) map[string]string {
	t.Helper()
	out, err := paravent(t, "packs", "check", dir)
	require.NoError(t, err)
	found := map[string]string{}
	for _, line := range strings.Split(strings.TrimSpace(out), "\n")[1:] {
		fields := strings.Fields(line)
		found[fields[0]+" "+fields[1]] = fields[len(fields)-1]
	}
	return found
}

func TestAShownPackLoadsAndChangesNothing(t *testing.T) {
	dir := t.TempDir()
	builtIn := digests(t, dir)
	require.GreaterOrEqual(t, len(builtIn), len(games))
	copyOf := strings.NewReplacer(" ", "-").Replace
	for name := range builtIn {
		text, err := paravent(t, append([]string{"packs", "show"}, strings.Fields(strings.ToUpper(name))...)...)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, copyOf(name)+".yaml"), []byte(text), 0o600))
	}
	loaded := digests(t, dir)
	for name, digest := range builtIn {
		assert.Equal(t, digest, loaded[strings.Fields(name)[0]+" "+copyOf(name)], name)
	}
}

func TestShowNamesWhatItCannotFind(t *testing.T) {
	_, err := paravent(t, "packs", "show", "chess")
	require.ErrorContains(t, err, `no game is named "chess": choose among`)
	_, err = paravent(t, "packs", "show", "mounted", "hose")
	require.ErrorContains(t, err, `no pack is named "hose"; the nearest: house`)
}

func TestAPackLoadsAsPeopleSaveIt(t *testing.T) {
	clean := digests(t, folderWith(t, "club.yaml", clubPack))
	require.NotEqual(t, clean["mounted house"], clean["mounted Écurie"])
	saved := "\ufeff" + strings.NewReplacer("\n", "\r\n", "mounted", "Mounted", "on foot", "On Foot").Replace(clubPack)
	assert.Equal(t, clean, digests(t, folderWith(t, "CLUB.YML", saved)))
}

func TestCheckAndStartSayTheSameOfABadPack(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(clubPack, "offensive_bonus", "ofensive_bonus", 1): "club.yaml:5: stances[0].ofensive_bonus: unknown field",
		strings.Replace(clubPack, "mounted", "chess", 1):                  "club.yaml:1: game:",
		strings.Replace(clubPack, "  stances", "\tstances", 1):            "club.yaml:4: not valid YAML: indent with spaces, not tabs",
		"```yaml\n" + clubPack: "club.yaml:1: not valid YAML: found character",
	} {
		dir := folderWith(t, "club.yaml", text)
		_, checkErr := paravent(t, "packs", "check", dir)
		require.ErrorContains(t, checkErr, want)
		assert.Equal(t, 1, strings.Count(checkErr.Error(), "club.yaml"), "said once, not by every game")
		_, startErr := paravent(t, serveLine(t, "--packs", dir)...)
		require.EqualError(t, startErr, checkErr.Error())
	}
}

func TestTheDefaultPackNeedsOnlyOneGame(t *testing.T) {
	_, client := launch(t, "--packs", folderWith(t, "club.yaml", clubPack), "--default-pack=ecurie")
	assert.Equal(t, "Écurie", scenario.Pick(client.Do(t, http.MethodGet, "/v1/mounted/rules", "").JSON, "pack.name"))
}
