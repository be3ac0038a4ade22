package gateway

import (
	"fmt"
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLANOpensOnlyWhatAPhoneCanReach(t *testing.T) {
	on := func(name string, flags net.Flags, address string) networkInterface {
		return networkInterface{name: name, flags: flags, addresses: []netip.Addr{netip.MustParseAddr(address)}}
	}
	useless := []networkInterface{
		on("lo", net.FlagRunning|net.FlagLoopback, "127.0.0.1"),
		on("docker0", net.FlagRunning, "172.17.0.1"),
		on("wg0", net.FlagRunning|net.FlagPointToPoint, "10.8.0.2"),
		on("eth1", net.FlagUp, "192.168.5.5"),
		on("eth2", net.FlagRunning, "203.0.113.7"),
		on("eth3", net.FlagRunning, "2001:db8::7"),
	}
	laptop := append([]networkInterface{on("eth0", net.FlagRunning, "10.0.0.4"), on("wlan0", net.FlagRunning, "192.168.1.20")}, useless...)
	choose := func(config Config, interfaces []networkInterface) (string, error) {
		list := func() ([]networkInterface, error) { return append([]networkInterface{}, interfaces...), nil }
		addresses, err := config.lanAddresses(list)
		return fmt.Sprint(addresses), err
	}
	for want, config := range map[string]Config{
		"[]":                      {},
		"[192.168.1.20 10.0.0.4]": {LAN: true},
		"[10.8.0.2]":              {LANAddresses: []netip.Addr{netip.MustParseAddr("10.8.0.2")}},
	} {
		got, err := choose(config, laptop)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := choose(Config{LAN: true}, useless)
	require.ErrorContains(t, err, "no address on a private network")
	_, err = choose(Config{LANAddresses: []netip.Addr{netip.IPv4Unspecified()}}, laptop)
	require.ErrorContains(t, err, "an address that a phone can open")
}
