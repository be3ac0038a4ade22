package access

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

const forwardedForHeader = "x-forwarded-for"

// proxies are the hosts whose X-Forwarded-For is trusted.
type proxies []netip.Prefix

func parseProxies(entries []string) (proxies, error) {
	var trusted proxies
	for entry := range strings.FieldsSeq(strings.Join(entries, " ")) {
		prefix, err := netip.ParsePrefix(entry)
		if address, notAddress := netip.ParseAddr(entry); notAddress == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies: %q is neither an address nor a CIDR range", entry)
		}
		trusted = append(trusted, prefix)
	}
	return trusted, nil
}

func (p proxies) include(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// client walks X-Forwarded-For from the right, since each proxy appends what it
// saw, and the caller can forge everything to the left of its own address.
func (p proxies) client(peer netip.Addr, forwardedFor []string) netip.Addr {
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwardedFor, ","), ",")) {
		address, ok := parseHop(strings.TrimSpace(hop))
		if !ok || !p.include(peer) {
			break
		}
		peer = address
	}
	return peer
}

func parseHop(hop string) (netip.Addr, bool) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr().Unmap(), true
	}
	address, err := netip.ParseAddr(hop)
	return address.Unmap(), err == nil
}

// rateLimitKey names an address for rate limits. One IPv6 subscriber has a whole /64.
func rateLimitKey(address netip.Addr) string {
	if address.Is6() {
		network, _ := address.Prefix(64)
		return network.String()
	}
	return address.String()
}
