package access

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// localNames are reserved for private use, so no site on the Internet has one.
var localNames = hostPatterns{"*.localhost", "*.local", "*.internal", "*.home.arpa"}

var validHostPattern = regexp.MustCompile(`^(\*|(\*\.)?[a-z0-9_.:-]+)$`)

// hostPatterns are names such as "table.example", "*.table.example" for its subdomains, or "*" for all.
type hostPatterns []string

// parseHosts also takes a name with a port, or a URL, and keeps only the name.
func parseHosts(entries []string) (hostPatterns, error) {
	var patterns hostPatterns
	for entry := range strings.FieldsSeq(strings.Join(entries, " ")) {
		host := entry
		if address, err := url.Parse(entry); err == nil && address.Host != "" {
			host = address.Host
		}
		name := hostName(host)
		if !validHostPattern.MatchString(name) {
			return nil, fmt.Errorf("--allowed-hosts: %q is not a host name in ASCII, such as table.example", entry)
		}
		patterns = append(patterns, name)
	}
	return patterns, nil
}

func (p hostPatterns) match(name string) bool {
	return slices.ContainsFunc(p, func(pattern string) bool {
		suffix, wildcard := strings.CutPrefix(pattern, "*")
		return name == pattern || wildcard && strings.HasSuffix(name, suffix)
	})
}

// hostName returns a Host header in lower case, without its port, brackets or final dot.
func hostName(host string) string {
	address := url.URL{Host: strings.ToLower(host)}
	return strings.TrimSuffix(address.Hostname(), ".")
}

// CheckHost refuses a request for a name that the operator has not listed. This stops DNS rebinding, in which a
// site points its own name at this server, so that browsers take the site's pages for the server's own.
//
// Without a list, it checks only where a caller is trusted for being able to connect. Rebinding gives a page
// no key, gains nothing on a public server, and fails the certificate check of TLS.
func (g *Guard) CheckHost(r *http.Request) error {
	if len(g.hosts) == 0 && (!g.trustsNetwork || r.TLS != nil) {
		return nil
	}
	name := hostName(r.Host)
	if !isPublicName(name) || g.hosts.match(name) {
		return nil
	}
	return fault.New(fault.HostNotAllowed, "error.host_not_allowed", explain.Text("got", spelling.Clip(name)))
}

// isPublicName tells whether a site on the Internet could own a name. An IP address, a single label such as
// "localhost" or "gateway", and the local names are safe.
func isPublicName(name string) bool {
	if _, err := netip.ParseAddr(name); err == nil {
		return false
	}
	return strings.Contains(name, ".") && !localNames.match(name)
}
