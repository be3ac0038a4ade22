package gateway_test

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/mounted"
)

func startMountedWith(t *testing.T, config gateway.Config) scenario.Client {
	t.Helper()
	service, err := mounted.Bind(packs.Config{})
	require.NoError(t, err)
	return gatewaytest.StartWith(t, config, service)
}

func compress(t *testing.T, text string) string {
	t.Helper()
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, err := writer.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return compressed.String()
}

func TestAGzipBodyIsReadUpToTheLimit(t *testing.T) {
	client := startMounted(t)
	body := "{" + anAttack + `, "dice": {"seed": "a"}}`
	want := client.Do(t, http.MethodPost, resolveRoute, body).Text
	full := body + strings.Repeat(" ", 1<<20-len(body))
	for _, text := range []string{body, full} {
		reply := client.With("Content-Encoding", "GZip").Do(t, http.MethodPost, resolveRoute, compress(t, text))
		assert.Equal(t, http.StatusOK, reply.Status)
		assert.Equal(t, want, reply.Text)
	}
	for _, c := range []struct {
		encoding, body string
		status         int
		reason         string
	}{
		{"gzip", compress(t, full+" "), 413, "REQUEST_TOO_LARGE"},
		{"gzip", body, 400, "MALFORMED_REQUEST"},
		{"gzip", compress(t, body)[:40], 400, "MALFORMED_REQUEST"},
		{"br", body, 415, "UNSUPPORTED_ENCODING"},
	} {
		reply := client.With("Content-Encoding", c.encoding).Do(t, http.MethodPost, resolveRoute, c.body)
		assert.Equal(t, c.status, reply.Status, reply.Text)
		assert.Equal(t, c.reason, scenario.Pick(reply.JSON, "details[0].reason"))
	}
}

func TestHEADGivesTheHeadersOfGET(t *testing.T) {
	client := startMounted(t)
	for _, path := range []string{"/v1/mounted/packs", "/v1/mounted/rules?options.pack=hose", "/openapi.json", "/readyz"} {
		get := client.Do(t, http.MethodGet, path, "")
		head := client.Do(t, http.MethodHead, path, "")
		assert.Equal(t, get.Status, head.Status, path)
		assert.Equal(t, strconv.Itoa(len(get.Text)), head.Header.Get("Content-Length"), path)
	}
	assert.Equal(t, "GET, HEAD", client.Do(t, http.MethodPost, "/v1/mounted/packs", "").Header.Get("Allow"))
	assert.Equal(t, http.StatusMethodNotAllowed, client.Do(t, http.MethodHead, resolveRoute, "").Status)
}

func TestOnlyListedSitesMayPost(t *testing.T) {
	for _, c := range []struct {
		listed, origin, fetchSite string
		want                      any
	}{
		{"", "https://other.example", "cross-site", "ORIGIN_NOT_ALLOWED"},
		{"", "http://127.0.0.1:1", "same-site", "ORIGIN_NOT_ALLOWED"},
		{"", "null", "", "ORIGIN_NOT_ALLOWED"},
		{"", "https://proxy.example", "same-origin", nil},
		{"https://table.example", "https://table.example", "cross-site", nil},
		{"https://table.example", "https://other.example", "cross-site", "ORIGIN_NOT_ALLOWED"},
		{"https://*.table.example", "https://eu.table.example", "cross-site", nil},
		{"*", "https://other.example", "cross-site", nil},
	} {
		client := startMountedWith(t, gateway.Config{CORSOrigins: []string{c.listed}})
		reply := client.With("Origin", c.origin).With("Sec-Fetch-Site", c.fetchSite).Do(t, http.MethodPost, "/v1/mounted/rules:merge", "{}")
		assert.Equal(t, c.want, scenario.Pick(reply.JSON, "details[0].reason"), c)
	}
}

// behindProxy returns a client of a proxy that strips /rpg from the path, and sends a Host of its own.
func behindProxy(t *testing.T, client scenario.Client, host string) scenario.Client {
	t.Helper()
	target, err := url.Parse(client.URL)
	require.NoError(t, err)
	forward := &httputil.ReverseProxy{Transport: client.HTTP.Transport, Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Host = host
	}}
	proxy := httptest.NewServer(http.StripPrefix("/rpg", forward))
	t.Cleanup(proxy.Close)
	return scenario.Client{URL: proxy.URL + "/rpg", HTTP: proxy.Client()}
}

func TestAPublicNameMustBeListed(t *testing.T) {
	var config gateway.Config
	config.Server.Access.AllowedHosts = []string{"table.example"}
	listed := behindProxy(t, startMountedWith(t, config), "table.example")
	unlisted := behindProxy(t, startMounted(t), "table.example")
	for _, path := range []string{"/v1/mounted/packs", "/", "/docs/"} {
		assert.Equal(t, http.StatusOK, listed.Do(t, http.MethodGet, path, "").Status, path)
		refusal := unlisted.Do(t, http.MethodGet, path, "")
		assert.Equal(t, http.StatusForbidden, refusal.Status, path)
		assert.Equal(t, "HOST_NOT_ALLOWED", scenario.Pick(refusal.JSON, "details[0].reason"))
	}
	assert.Equal(t, http.StatusOK, unlisted.Do(t, http.MethodGet, "/readyz", "").Status)
}

func TestTheDocsWorkUnderAPathPrefix(t *testing.T) {
	client := behindProxy(t, startMounted(t), "localhost")
	page := client.Do(t, http.MethodGet, "/docs", "")
	links := regexp.MustCompile(`(?:src=|href=|"swaggerJsonUrl":)"([^"]+)"`).FindAllStringSubmatch(page.Text, -1)
	require.Len(t, links, 6, "a style sheet, two icons, two scripts and the OpenAPI document")
	base, err := url.Parse(client.URL + "/docs/")
	require.NoError(t, err)
	for _, link := range links {
		target, err := base.Parse(link[1])
		require.NoError(t, err)
		assert.Equal(t, http.StatusOK, scenario.Client{HTTP: client.HTTP}.Do(t, http.MethodGet, target.String(), "").Status, link[1])
	}
}
