package gateway

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/rs/cors"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/serve"
)

const requestIDHeader = "X-Request-Id"

// withHeaders gives every response its request id, and holds requests to the limit on headers.
func (api *rest) withHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(requestIDHeader, serve.RequestID(r.Header[requestIDHeader]))
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if headerSize(r) > serve.MaxHeaderBytes {
			api.writeError(w, r, fault.New(fault.HeadersTooLarge, "error.headers_too_large", explain.Int("max", serve.MaxHeaderBytes)))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// headerSize counts the URL, and each header as HTTP/2 does: its name, its value and 32 bytes.
func headerSize(r *http.Request) int {
	size := len(r.RequestURI)
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + 32
		}
	}
	return size
}

// withCORS lets the pages of some origins call the API. It sits outside the
// guard: a preflight carries no key, and a page must be able to read a refusal.
func withCORS(listed []string, next http.Handler) (http.Handler, error) {
	var origins []string
	for origin := range strings.FieldsSeq(strings.Join(listed, " ")) {
		normal, err := normalOrigin(origin)
		if err != nil {
			return nil, err
		}
		origins = append(origins, normal)
	}
	if len(origins) == 0 {
		return next, nil
	}
	return cors.New(cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete},
		AllowedHeaders: []string{
			"Accept-Language", "Authorization", "Content-Type", "Last-Event-Id", "Traceparent", "Tracestate", "X-Api-Key", requestIDHeader,
		},
		ExposedHeaders: []string{"Retry-After", requestIDHeader},
		MaxAge:         int(time.Hour.Seconds()),
	}).Handler(next), nil
}

// normalOrigin writes an origin as a browser sends it.
func normalOrigin(origin string) (string, error) {
	if origin == "*" {
		return origin, nil
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(origin, "/")))
	if err != nil || u.Scheme == "" || u.Host == "" || u.Path != "" || u.RawQuery != "" {
		return "", fmt.Errorf("--cors-origins: %q is not an origin such as https://table.example", origin)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort), nil
}
