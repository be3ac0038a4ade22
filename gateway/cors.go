package gateway

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/rs/cors"

	"github.com/paravent-rpg/paravent/internal/server/access"
)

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
		AllowedMethods: []string{http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete},
		AllowedHeaders: []string{
			"Accept-Language", "Authorization", "Content-Type", lastEventIDHeader, "Traceparent", "Tracestate", access.KeyHeader, requestIDHeader,
		},
		ExposedHeaders: []string{"Content-Disposition", "Retry-After", requestIDHeader},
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
