// Package console serves the game master's screen: plain ES modules and CSS,
// embedded in the binary, that reach the services through REST like any client.
package console

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed web
var web embed.FS

// policy lets a page load nothing from another site and run nothing inline.
// Trusted Types, with no policy to make them, make the browser refuse any string as markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// mediaTypes is used in place of package mime, whose answers depend on the host's files.
var mediaTypes = map[string]string{
	"":      "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

// Mount serves the console at / and its files under /console/, for some gRPC
// services named in full. Every other request goes to next.
// A server whose console nobody opens spends no memory on it.
func Mount(next http.Handler, services []string) http.Handler {
	prepared := sync.OnceValues(func() (map[string]http.Handler, error) { return prepare(services) })
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		route := r.URL.Path
		if (route == "/" || strings.HasPrefix(route, "/console/")) && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
			handlers, err := prepared()
			if err != nil {
				panic(err) // It reads only embedded files, so this is a bug that every test would show.
			}
			if handler, found := handlers[route]; found {
				handler.ServeHTTP(w, r)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

// prepare returns the handler of each route.
func prepare(services []string) (map[string]http.Handler, error) {
	files, err := webFiles()
	if err != nil {
		return nil, err
	}
	pages, err := rulePages()
	if err != nil {
		return nil, err
	}
	maps.Copy(files, pages)
	files["/console/schema.json"], err = describe(services)
	if err != nil {
		return nil, err
	}
	handlers := map[string]http.Handler{}
	for route, content := range files {
		handlers[route] = serveFile(mediaTypes[path.Ext(route)], content)
	}
	return handlers, nil
}

// webFiles returns the embedded files by their routes.
func webFiles() (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(web, "web", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		route := "/console" + name[len("web"):]
		if name == "web/index.html" {
			route = "/"
		}
		files[route], err = web.ReadFile(name)
		return err
	})
	return files, err
}

// serveFile has browsers revalidate each time, so that an upgrade never mixes old modules with new.
func serveFile(mediaType string, content []byte) http.Handler {
	etag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(content))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Type", mediaType)
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", etag)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	})
}
