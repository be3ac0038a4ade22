package texts_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// typography gives each fault of a French text, by what to write instead.
var typography = map[string]*regexp.Regexp{
	"’ for an apostrophe, and « » for quotes":            regexp.MustCompile(`['"“”]`),
	"a non-breaking space (U+00A0) before : ; ! ? and %": regexp.MustCompile(`\s[:;!?%]|[^\x{a0}][:;!?](\s|$)|[\d}]%`),
	"a non-breaking space (U+00A0) inside « »":           regexp.MustCompile(`«[^\x{a0}]|[^\x{a0}]»`),
	"a non-breaking space (U+00A0) before s, min and h":  regexp.MustCompile(`[\d}] (s|min|h)([^\pL’]|$)`),
	"the singular or the plural, and not (s)":            regexp.MustCompile(`\(s\)`),
}

func TestEveryFrenchTextOfTheProjectHasFrenchTypography(t *testing.T) {
	repository := os.DirFS("../..")
	readers := map[string]func(*testing.T, []byte) []string{".yaml": frenchOfYAML, ".json": frenchOfWords, ".md": frenchOfPage}
	counts := map[string]int{}
	for _, name := range filesWithFrench(t, repository) {
		data, err := fs.ReadFile(repository, name)
		require.NoError(t, err)
		for _, text := range readers[path.Ext(name)](t, data) {
			counts[path.Ext(name)]++
			for remedy, fault := range typography {
				if fault.MatchString(text) {
					t.Errorf("%s: write %s: %q", name, remedy, text)
				}
			}
		}
	}
	assert.Len(t, counts, len(readers), "a kind of file gave no text")
}

// filesWithFrench finds the texts, packs and aliases, the console's words, and the French pages. Test data may be badly typed.
func filesWithFrench(t *testing.T, repository fs.FS) []string {
	var names []string
	for _, root := range []string{"docs", "gateway", "internal", "services"} {
		require.NoError(t, fs.WalkDir(repository, root, func(name string, _ fs.DirEntry, err error) error {
			folders := strings.Split(path.Dir(name), "/")
			isWords := path.Ext(name) == ".json" && slices.Contains(folders, "words")
			isPage := path.Ext(name) == ".md" && slices.Contains(folders, "fr")
			if (path.Ext(name) == ".yaml" || isWords || isPage) && !slices.Contains(folders, "testdata") {
				names = append(names, name)
			}
			return err
		}))
	}
	return names
}

func frenchOfYAML(t *testing.T, data []byte) []string {
	var document any
	require.NoError(t, yaml.Unmarshal(data, &document))
	return frenchUnder(document, false)
}

// frenchUnder returns the texts that have the key "fr", at any depth.
func frenchUnder(node any, isFrench bool) []string {
	var found []string
	switch node := node.(type) {
	case string:
		if isFrench {
			found = append(found, node)
		}
	case []any:
		for _, item := range node {
			found = append(found, frenchUnder(item, isFrench)...)
		}
	case map[string]any:
		for key, value := range node {
			found = append(found, frenchUnder(value, key == "fr")...)
		}
	}
	return found
}

func frenchOfWords(t *testing.T, data []byte) []string {
	var words map[string][2]string
	require.NoError(t, json.Unmarshal(data, &words))
	var found []string
	for _, word := range words {
		found = append(found, word[1])
	}
	return found
}

var markdownCode = regexp.MustCompile("(?s)```.*?```|`[^`]+`")

func frenchOfPage(_ *testing.T, data []byte) []string {
	return strings.Split(markdownCode.ReplaceAllString(string(data), "…"), "\n\n")
}
