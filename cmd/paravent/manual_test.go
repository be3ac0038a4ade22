package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// repository is absolute, since the tests that serve move to a folder of their own.
var repository, _ = filepath.Abs("../..")

// The rule pages and the page on campaigns run in the tests of their services.
func TestTheManualShowsRealAnswers(t *testing.T) {
	_, client := launch(t)
	for _, page := range []string{"README.md", "docs/api.md", "docs/house-rules.md"} {
		assert.Positive(t, scenario.RunPage(t, client, filepath.Join(repository, page)), page)
	}
}

var (
	link        = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\d -]`)
)

func TestEveryLinkOfTheManualLeadsSomewhere(t *testing.T) {
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/rules/*.md", "docs/rules/fr/*.md", "examples/*.md"} {
		pages, err := filepath.Glob(filepath.Join(repository, pattern))
		require.NoError(t, err)
		require.NotEmpty(t, pages)
		for _, page := range pages {
			for _, found := range link.FindAllStringSubmatch(read(t, page), -1) {
				target := page
				if found[1] != "" {
					target = filepath.Join(filepath.Dir(page), found[1])
				}
				if _, err := os.Stat(target); err != nil {
					t.Errorf("%s: %v", page, err)
				} else if found[2] != "" {
					assert.Contains(t, anchors(read(t, target)), found[2], page)
				}
			}
		}
	}
}

func anchors(page string) []string {
	var all []string
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(strings.ToLower(punctuation.ReplaceAllString(found[1], "")), " ", "-"))
	}
	return all
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}
