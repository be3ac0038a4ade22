package gateway

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// networkInterface is what choosing addresses needs to know of one.
type networkInterface struct {
	name      string
	flags     net.Flags
	addresses []netip.Addr
}

// virtualInterface matches the bridges of containers and virtual machines, which no phone is on.
var virtualInterface = regexp.MustCompile(`^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|vEthernet)`)

// homeNetworks are the private IPv4 ranges, with the likeliest for a home's Wi-Fi first.
var homeNetworks = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("172.16.0.0/12"),
}

// lanAddresses returns the addresses that --lan opens. It never chooses a public one, or that of a VPN's tunnel.
func (c Config) lanAddresses(list func() ([]networkInterface, error)) ([]netip.Addr, error) {
	if slices.ContainsFunc(c.LANAddresses, netip.Addr.IsUnspecified) {
		return nil, errors.New("--lan-addresses: give an address that a phone can open, such as 192.168.1.20")
	}
	if !c.LAN || len(c.LANAddresses) > 0 {
		return c.LANAddresses, nil
	}
	interfaces, err := list()
	if err != nil {
		return nil, fmt.Errorf("--lan: %w", err)
	}
	interfaces = slices.DeleteFunc(interfaces, func(i networkInterface) bool {
		return i.flags&net.FlagRunning == 0 || i.flags&net.FlagPointToPoint != 0 || virtualInterface.MatchString(i.name)
	})
	var chosen []netip.Addr
	for _, network := range homeNetworks {
		for _, i := range interfaces {
			for _, address := range i.addresses {
				if network.Contains(address) && !slices.Contains(chosen, address) {
					chosen = append(chosen, address)
				}
			}
		}
	}
	if len(chosen) == 0 {
		return nil, errors.New("--lan: this computer has no address on a private network: connect it to one, or give --lan-addresses")
	}
	return chosen, nil
}

func systemInterfaces() ([]networkInterface, error) {
	all, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	interfaces := make([]networkInterface, len(all))
	for i, each := range all {
		interfaces[i] = networkInterface{name: each.Name, flags: each.Flags}
		addrs, err := each.Addrs()
		if err != nil {
			return nil, err
		}
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				interfaces[i].addresses = append(interfaces[i].addresses, prefix.Addr())
			}
		}
	}
	return interfaces, nil
}
