// Package access decides who is calling, and whether they may: API keys, members'
// tokens, rate limits, shares, trusted proxies, host names, and the addresses that a process may listen on.
package access

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"strings"
	"time"
)

// The calls a second that a process allows where strangers can call.
const (
	DefaultKeyRate       = 1000
	DefaultMemberRate    = 50
	DefaultAnonymousRate = 20
)

// DefaultCampaignQuota is the campaigns that an address without a key may then create in a day, on a server that has no keys.
const DefaultCampaignQuota = 20

// Config is what an operator chooses about callers. The zero value suits loopback.
//
//nolint:lll // A struct tag cannot be split.
type Config struct {
	APIKeys        []string      `help:"The API keys, as the entries that 'paravent keys new' prints. Calls then need one; with --public, only creating a campaign does." name:"api-keys" placeholder:"NAME:HASH"`
	Public         bool          `help:"Let anyone call without a key, under a rate limit for each address."`
	PrivateNetwork bool          `help:"Only trusted hosts can reach this process: listen beyond loopback with no need for keys or rate limits."`
	PublishedOn    IP            `help:"The host address on which a container's ports are published. It is judged in place of the addresses listened on." placeholder:"IP"`
	KeyRate        *float64      `help:"Calls a second for each key; 0 for no limit. Default: 1000 where strangers can call, else 0." placeholder:"RATE"`
	MemberRate     *float64      `help:"Calls a second for each campaign member who calls with a token alone; 0 for no limit. Default: 50 where strangers can call, else 0." placeholder:"RATE"`
	AnonymousRate  *float64      `help:"Calls a second for each address without a key; 0 for no limit. Default: 20 where strangers can call, else 0." placeholder:"RATE"`
	CampaignQuota  *uint         `help:"The campaigns that each address without a key may create in a day; 0 for no limit. Default: 20 with --public, but none may be created if there are --api-keys." placeholder:"COUNT"`
	Burst          time.Duration `default:"5s" help:"How much of its rate a caller may save up and spend at once."`
	TrustedProxies []string      `help:"The proxies whose X-Forwarded-For is believed, as addresses or CIDR ranges." placeholder:"CIDR"`
	AllowedHosts   []string      `help:"The public DNS names under which HTTP is answered, such as table.example, *.table.example or *. Default: none, but all with --api-keys, --public or TLS." placeholder:"NAME"`

	// BehindGateway marks a single service. Where it lets everyone in, it
	// believes what a gateway says of the caller.
	BehindGateway bool `kong:"-"`
	// LAN marks a server that is open to its local network. Callers on this host stay trusted, and others need a member's token.
	LAN bool `kong:"-"`
}

// IP is the address in a flag. An IPv6 address may be in brackets, as Compose needs it in a port mapping.
type IP struct{ netip.Addr }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (ip *IP) UnmarshalText(text []byte) error {
	return ip.Addr.UnmarshalText([]byte(strings.Trim(string(text), "[] ")))
}

func (c Config) check() error {
	if c.Public && c.PrivateNetwork {
		return errors.New("--public and --private-network contradict each other: choose one")
	}
	if c.LAN && (c.Public || c.PrivateNetwork) {
		return errors.New("--lan lets in only invited players, which contradicts --public and --private-network: choose one")
	}
	rates := map[string]*float64{"--key-rate": c.KeyRate, "--member-rate": c.MemberRate, "--anonymous-rate": c.AnonymousRate}
	for flag, rate := range rates {
		if rate != nil && (*rate < 0 || math.IsNaN(*rate) || math.IsInf(*rate, 0)) {
			return fmt.Errorf("%s: %v is not a number of calls a second", flag, *rate)
		}
	}
	if c.Burst < 0 {
		return errors.New("--burst: must not be negative")
	}
	return nil
}

// exposed returns an address beyond loopback by which the process can be reached, if there is one.
func (c Config) exposed(listening []netip.Addr) (netip.Addr, bool) {
	if c.PublishedOn.IsValid() {
		listening = []netip.Addr{c.PublishedOn.Unmap()}
	}
	for _, address := range listening {
		if !address.IsLoopback() {
			return address, true
		}
	}
	return netip.Addr{}, false
}

// rateOf returns the rate that the operator chose, else the default, which applies only where strangers can call.
func rateOf[Rate float64 | uint](chosen *Rate, facesStrangers bool, byDefault float64) float64 {
	switch {
	case chosen != nil:
		return float64(*chosen)
	case facesStrangers:
		return byDefault
	default:
		return 0
	}
}
