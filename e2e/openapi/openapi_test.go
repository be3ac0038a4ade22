// Package openapi_test holds the OpenAPI document that a server gives to what that server does.
package openapi_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
	"github.com/paravent-rpg/paravent/e2e/stack"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

type document struct {
	Paths      map[string]map[string]operation
	Components struct {
		Schemas map[string]struct{ Required []string }
	}
}

type operation struct {
	Security    []map[string]any
	RequestBody struct {
		Content map[string]struct {
			Schema struct {
				Ref string `json:"$ref"`
			}
		}
	}
	Responses map[string]any
}

func TestOpenAPI(t *testing.T) {
	binary, err := process.Build(t.Context())
	require.NoError(t, err)
	t.Cleanup(binary.Remove)
	server := binary.Serve(t)
	served := server.Do(t, http.MethodGet, "/openapi.json", "").Text
	var d document
	require.NoError(t, json.Unmarshal([]byte(served), &d))

	t.Run("a generated client plays a scene", func(t *testing.T) { playScene(t, server.URL, served) })
	t.Run("required fields", func(t *testing.T) { checkRequired(t, server.Client, d) })
	t.Run("security", func(t *testing.T) {
		checkSecurity(t, binary.Serve(t, "--api-keys", servertest.KeyEntry("bot", "a key")).Client, d)
	})
}

// playScene builds testdata/scene.go in a copy of the module that pins the generator, beside a client of the whole API.
func playScene(t *testing.T, url, served string) {
	dir := t.TempDir()
	for _, file := range []string{"../../tools/oapi-codegen/go.mod", "../../tools/oapi-codegen/go.sum", "testdata/scene.go"} {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, filepath.Base(file)), data, 0o600))
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "openapi.json"), []byte(served), 0o600))
	goIn := func(args ...string) string {
		return stack.Run(t, "env", append([]string{"GOWORK=off", "go", "-C", dir}, args...)...)
	}
	goIn("tool", "oapi-codegen", "-generate", "types,client", "-package", "main", "-o", "client.go", "openapi.json")
	printed := goIn("run", ".", url)
	for _, line := range []string{
		"odds: 0.7037", // 19 in 27
		"dice: 3", "the GM reads: Pick the lock", "guards: 2 MORE_DICE_NEEDED", "a stranger: UNAUTHENTICATED", "missing: name",
	} {
		assert.Contains(t, printed, line)
	}
}

// checkRequired sends an empty body to each route that needs no token. Its refusal must name every field that its schema requires.
func checkRequired(t *testing.T, client scenario.Client, d document) {
	checked := 0
	for path, operations := range d.Paths {
		post, exists := operations["post"]
		if !exists {
			continue
		}
		name := filepath.Base(post.RequestBody.Content["application/json"].Schema.Ref)
		require.Contains(t, d.Components.Schemas, name, "%s has no named body", path)
		if strings.Contains(path, "{") {
			continue
		}
		reply := client.Do(t, http.MethodPost, path, "{}")
		for _, field := range d.Components.Schemas[name].Required {
			assert.Contains(t, reply.Text, `"field":"`+field+`"`, path)
			checked++
		}
	}
	assert.Greater(t, checked, 50)
}

var pathVariable = regexp.MustCompile(`\{\w+\}`)

// checkSecurity calls each route with each credential alone, on a server that asks for a key.
func checkSecurity(t *testing.T, client scenario.Client, d document) {
	withKey := client.With("X-Api-Key", "a key")
	for path, operations := range d.Paths {
		for verb, op := range operations {
			for _, scheme := range []string{"apiKey", "memberToken"} {
				// Each call gets a campaign of its own, since some delete it or replace its token.
				created := withKey.Do(t, http.MethodPost, "/v1/campaigns", `{"name": "A", "managed": true}`)
				require.Equal(t, http.StatusOK, created.Status, created.Text)
				caller := withKey
				if scheme == "memberToken" {
					caller = client.With("Authorization", fmt.Sprint("Bearer ", scenario.Pick(created.JSON, "gmToken")))
				}
				target := strings.Replace(path, "{campaign_id}", fmt.Sprint(scenario.Pick(created.JSON, "campaign.id")), 1)
				status := statusOf(t, caller, strings.ToUpper(verb), pathVariable.ReplaceAllString(target, "1"))

				what := fmt.Sprintf("%s %s with %s", verb, path, scheme)
				assert.Contains(t, op.Responses, fmt.Sprint(status), what)
				switch {
				case slices.ContainsFunc(op.Security, func(schemes map[string]any) bool { return schemes[scheme] != nil }):
					assert.NotEqual(t, http.StatusUnauthorized, status, what)
				case strings.HasPrefix(path, "/v1/campaigns/"): // The service validates a request before it checks the token.
					assert.Contains(t, []int{http.StatusBadRequest, http.StatusUnauthorized}, status, what)
				default:
					assert.Equal(t, http.StatusUnauthorized, status, what)
				}
			}
		}
	}
}

// statusOf makes a call with no body, and does not wait for the end of a stream.
func statusOf(t *testing.T, client scenario.Client, verb, path string) int {
	request, err := http.NewRequestWithContext(t.Context(), verb, client.URL+path, nil)
	require.NoError(t, err)
	request.Header = client.Header
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	return response.StatusCode
}
