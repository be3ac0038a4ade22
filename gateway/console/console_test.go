package console_test

import (
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/console"
	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
)

func mount(t *testing.T) func(route string, header ...string) *httptest.ResponseRecorder {
	t.Helper()
	handler := console.Mount(http.NotFoundHandler(), []string{"paravent.mounted.v1.MountedService"})
	return func(route string, header ...string) *httptest.ResponseRecorder {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, route, nil)
		answer := httptest.NewRecorder()
		if len(header) > 0 {
			request.Header.Set(header[0], header[1])
		}
		handler.ServeHTTP(answer, request)
		return answer
	}
}

func TestEveryFileIsServedUnderThePolicy(t *testing.T) {
	get := mount(t)
	require.NoError(t, fs.WalkDir(os.DirFS("web"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		route := strings.TrimSuffix(path.Join("/console", name), "console/index.html")
		answer := get(route)
		assert.Equal(t, http.StatusOK, answer.Code, route)
		assert.NotEmpty(t, answer.Header().Get("Content-Type"), route)
		assert.Contains(t, answer.Header().Get("Content-Security-Policy"), "default-src 'none'", route)
		assert.NotContains(t, answer.Header().Get("Content-Security-Policy"), "unsafe", route)
		assert.Equal(t, http.StatusNotModified, get(route, "If-None-Match", answer.Header().Get("ETag")).Code, route)
		return nil
	}))
}

func TestTheSchemaGivesOrderBoundsAndPresence(t *testing.T) {
	var schema struct{ Calls, Messages, Enums map[string]json.RawMessage }
	require.NoError(t, json.Unmarshal(mount(t)("/console/schema.json").Body.Bytes(), &schema))
	assert.JSONEq(t, `{"verb": "POST", "route": "/v1/mounted/shots:odds",
		"request": "mounted.GetShotOddsRequest", "response": "mounted.GetShotOddsResponse"}`, string(schema.Calls["mounted.GetShotOdds"]))
	assert.JSONEq(t, `[{"name": "stance", "kind": "enum", "type": "mounted.Stance"}, {"name": "longReach", "kind": "bool"},
		{"name": "positionBonus", "kind": "int32", "optional": true, "min": -1000, "max": 1000},
		{"name": "name", "kind": "string"}]`, string(schema.Messages["mounted.Foe"]))
	assert.JSONEq(t, `["STANCE_ON_FOOT", "STANCE_MOUNTED", "STANCE_RAISED"]`, string(schema.Enums["mounted.Stance"]))
}

func TestTheGatewayServesTheConsoleAndKeepsItsErrors(t *testing.T) {
	client := gatewaytest.Start(t)
	for call, want := range map[string]string{
		"GET /":                   "<!doctype html>",
		"POST /":                  "UNKNOWN_ROUTE",
		"GET /v1/nothing":         "UNKNOWN_ROUTE",
		"GET /console/js/none.js": "UNKNOWN_ROUTE",
		"GET /console/js/":        "UNKNOWN_ROUTE",
	} {
		method, route, _ := strings.Cut(call, " ")
		request, err := http.NewRequestWithContext(t.Context(), method, client.URL+route, nil)
		require.NoError(t, err)
		response, err := client.HTTP.Do(request)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Contains(t, string(body), want, call)
	}
}
