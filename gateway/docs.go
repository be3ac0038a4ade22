package gateway

import (
	"net/http"

	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5emb"

	"github.com/paravent-rpg/paravent/gen/openapi"
)

// callBesideDocs makes "Try it out" call the routes next to /docs/. Swagger UI would call them at the root of the site.
const callBesideDocs = `function (request) {
	if (!request.loadSpec) {
		const route = new URL(request.url, location.href);
		request.url = new URL(".." + route.pathname + route.search, location.href).href;
	}
	return request;
}`

// docsRoutes returns the OpenAPI document, and a page to browse it that needs no network.
// Every URL in them is relative, so that they work behind a proxy that strips a path prefix.
func docsRoutes() map[string]http.Handler {
	return map[string]http.Handler{
		"GET /openapi.json": http.HandlerFunc(serveOpenAPI),
		"GET /docs":         http.HandlerFunc(redirectToDocs),
		"GET /docs/": v5emb.NewHandlerWithConfig(swgui.Config{
			Title:            "Paravent",
			SwaggerJSON:      "../openapi.json",
			BasePath:         "./",
			InternalBasePath: "/docs/",
			SettingsUI:       map[string]string{"requestInterceptor": callBesideDocs},
		}),
	}
}

func serveOpenAPI(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, openapi.Document)
}

// redirectToDocs sets the header itself, since [http.Redirect] would make the path absolute.
func redirectToDocs(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Location", "docs/")
	w.WriteHeader(http.StatusTemporaryRedirect)
}
