package gateway

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/rs/cors"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/server/access"
)

// sitePolicy decides which web pages may call REST: the server's own, and those of the listed origins.
type sitePolicy struct {
	checkHost   func(*http.Request) error
	crossOrigin *http.CrossOriginProtection
	cors        *cors.Cors // nil if no origin is listed
}

func newSitePolicy(listed []string, checkHost func(*http.Request) error) (*sitePolicy, error) {
	var origins []string
	for origin := range strings.FieldsSeq(strings.Join(listed, " ")) {
		normal, err := normalOrigin(origin)
		if err != nil {
			return nil, err
		}
		origins = append(origins, normal)
	}
	policy := &sitePolicy{checkHost: checkHost, crossOrigin: http.NewCrossOriginProtection()}
	if len(origins) > 0 {
		policy.cors = cors.New(cors.Options{
			AllowedOrigins: origins,
			AllowedMethods: []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPatch, http.MethodDelete},
			AllowedHeaders: []string{
				"Accept-Language", "Authorization", "Content-Encoding", "Content-Type", "Traceparent", "Tracestate",
				lastEventIDHeader, access.KeyHeader, requestIDHeader,
			},
			ExposedHeaders: []string{"Content-Disposition", "Retry-After", requestIDHeader},
			MaxAge:         int(time.Hour.Seconds()),
		})
	}
	return policy, nil
}

// withCORS answers preflights, and lets the pages of the listed origins read responses.
// It goes outside every check: a preflight carries no key, and a page must be able to read a refusal.
func (p *sitePolicy) withCORS(next http.Handler) http.Handler {
	if p.cors == nil {
		return next
	}
	return p.cors.Handler(next)
}

// protect refuses the requests of other sites. CORS alone would only hide the response from them.
func (p *sitePolicy) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := p.check(r); err != nil {
			writeError(w, r, err)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// check asks the CORS handler which origins are listed, since http.CrossOriginProtection takes no wildcard.
func (p *sitePolicy) check(r *http.Request) error {
	if err := p.checkHost(r); err != nil {
		return err
	}
	if p.crossOrigin.Check(r) == nil || p.cors != nil && p.cors.OriginAllowed(r) {
		return nil
	}
	return fault.New(fault.OriginNotAllowed, "error.origin_not_allowed", explain.Text("got", spelling.Clip(r.Header.Get("Origin"))))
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
