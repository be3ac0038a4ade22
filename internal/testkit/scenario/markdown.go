package scenario

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const fence = "```"

var (
	codeBlock   = regexp.MustCompile(`(?ms)^` + fence + `(\w*)\n(.*?)^` + fence + `$`)
	shellWord   = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|\\'|[^\s'"\\])+`)
	shellQuotes = regexp.MustCompile(`'([^']*)'|"([^"]*)"|\\(')`)
	variable    = regexp.MustCompile(`\$[A-Z_]+`)
)

// RunPage makes the requests that a Markdown page shows, and returns how many.
// A request is an sh block that holds one curl command, followed by a json
// block that holds a part of its answer.
//
// Where the shown answer has the text "$NAME", any value matches, and later
// commands of the page get that value for $NAME, as a shell would give them.
func RunPage(t *testing.T, client Client, path string) int {
	t.Helper()
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	blocks := codeBlock.FindAllStringSubmatch(string(page), -1)
	variables := map[string]string{}
	count := 0
	for i := 0; i+1 < len(blocks); i++ {
		command, shown := blocks[i], blocks[i+1]
		if command[1] != "sh" || !strings.HasPrefix(command[2], "curl ") || shown[1] != "json" {
			continue
		}
		count++
		var want any
		require.NoError(t, json.Unmarshal([]byte(shown[2]), &want), "%s: %s", path, shown[2])
		expanded := variable.ReplaceAllStringFunc(command[2], func(name string) string { return cmp.Or(variables[name], name) })
		reply := curl(t, client, expanded)
		assert.Empty(t, Differences(capture(want, reply.JSON, variables), reply.JSON, "response"), "%s: %s%s", path, command[2], reply.Text)
	}
	return count
}

func curl(t *testing.T, client Client, command string) Reply {
	words := shellWord.FindAllString(command, -1)
	for i, word := range words {
		words[i] = shellQuotes.ReplaceAllString(word, "$1$2$3")
	}
	var verb, path, body string
	for i := 1; i < len(words) && words[i] != "|"; i++ {
		switch word := words[i]; word {
		case "-s":
		case "-X":
			i++
			verb = words[i]
		case "-d":
			i++
			verb = cmp.Or(verb, http.MethodPost)
			body = words[i]
		case "-H":
			i++
			name, value, _ := strings.Cut(words[i], ":")
			client = client.With(name, strings.TrimSpace(value))
		default:
			var found bool
			_, path, found = strings.Cut(word, ":8080")
			require.True(t, found, "cannot follow %q in %s", word, command)
		}
	}
	return client.Do(t, cmp.Or(verb, http.MethodGet), path, body)
}

// capture returns want with each "$NAME" replaced by what the answer has in its place.
func capture(want, got any, variables map[string]string) any {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key := range want {
			want[key] = capture(want[key], object[key], variables)
		}
	case []any:
		list, _ := got.([]any)
		for i := range min(len(want), len(list)) {
			want[i] = capture(want[i], list[i], variables)
		}
	case string:
		if want != "" && variable.FindString(want) == want && got != nil {
			variables[want] = fmt.Sprint(got)
			return got
		}
	}
	return want
}
