package gateway

import (
	"bytes"
	"net/http"
	"time"

	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5emb"

	"github.com/paravent-rpg/paravent/gen/descriptors"
	"github.com/paravent-rpg/paravent/gen/openapi"
	"github.com/paravent-rpg/paravent/gen/typescript"
)

// callBesideDocs makes "Try it out" call the routes next to /docs/. Swagger UI would call them at the root of the site.
const callBesideDocs = `function (request) {
	if (!request.loadSpec) {
		const route = new URL(request.url, location.href);
		request.url = new URL(".." + route.pathname + route.search, location.href).href;
	}
	return request;
}`

// docsRoutes returns the contracts in each form, and a page to browse the OpenAPI document that needs no network.
// Every URL in them is relative, so that they work behind a proxy that strips a path prefix.
func docsRoutes() map[string]http.Handler {
	return map[string]http.Handler{
		"GET /openapi.json":             serveFile("application/json", openapi.Document),
		"GET /contracts/paravent.binpb": serveFile("application/protobuf", descriptors.Set),
		"GET /contracts/files.txt":      serveFile("text/plain; charset=utf-8", descriptors.Files),
		"GET /contracts/paravent.d.ts":  serveFile("text/plain; charset=utf-8", typescript.Declarations),
		"GET /docs":                     http.HandlerFunc(redirectToDocs),
		"GET /docs/": v5emb.NewHandlerWithConfig(swgui.Config{
			Title:            "Paravent",
			SwaggerJSON:      "../openapi.json",
			BasePath:         "./",
			InternalBasePath: "/docs/",
			SettingsUI:       map[string]string{"requestInterceptor": callBesideDocs},
		}),
	}
}

func serveFile(mediaType string, data []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	})
}

// redirectToDocs sets the header itself, since [http.Redirect] would make the path absolute.
func redirectToDocs(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Location", "docs/")
	w.WriteHeader(http.StatusTemporaryRedirect)
}
