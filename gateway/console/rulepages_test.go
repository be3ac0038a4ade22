package console_test

import (
	"io/fs"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/docs/rules"
)

func TestARuleHasOneAnchorInBothLanguagesAndEveryLinkLeadsSomewhere(t *testing.T) {
	get := mount(t)
	names, err := fs.Glob(rules.Pages, "*.md")
	require.NoError(t, err)
	for _, name := range names {
		source, err := rules.Pages.ReadFile(name)
		require.NoError(t, err)
		headings := regexp.MustCompile(`(?m)^## ([A-Z]+-\d+)`).FindAllStringSubmatch(string(source), -1)
		require.NotEmpty(t, headings, name)
		game := strings.TrimSuffix(name, ".md")
		routes := map[string]string{"en": "/console/rules/" + game, "fr": "/console/rules/fr/" + game}

		for language, route := range routes {
			page := get(route).Body.String()
			assert.Contains(t, page, `<html lang="`+language+`">`)
			assert.Contains(t, page, "<table>")
			for _, heading := range headings {
				assert.Equal(t, 1, strings.Count(page, `id="`+heading[1]+`"`), "%s#%s", route, heading[1])
			}

			var reached []string
			for _, link := range regexp.MustCompile(`href="([^":]+)"`).FindAllStringSubmatch(page, -1) {
				target, err := (&url.URL{Path: route}).Parse(link[1])
				require.NoError(t, err)
				reached = append(reached, target.Path)
				answer := get(target.Path)
				assert.Equal(t, http.StatusOK, answer.Code, "%s links to %s", route, target)
				if target.Fragment != "" && target.Path != "/" {
					assert.Contains(t, answer.Body.String(), `id="`+target.Fragment+`"`, "%s links to %s", route, target)
				}
			}
			assert.Subset(t, reached, []string{"/", routes["en"], routes["fr"]}, route)
		}
	}
}
