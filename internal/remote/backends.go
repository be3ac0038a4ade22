package remote

import (
	"fmt"
	"log/slog"
	"maps"
	"net"
	"slices"
	"strings"

	"google.golang.org/grpc"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Config says where the services of other processes are.
//
//nolint:lll // A struct tag cannot be split.
type Config struct {
	Backends map[string]string `help:"Where each service listens, such as magic=10.0.0.5:9090. Default: its name, on port 9090." mapsep:"," placeholder:"NAME=ADDRESS,..."`
	TLS      TLS               `embed:""`
}

// Forward returns a proxy for each of the named services, and a function that closes their connections.
func (c Config) Forward(logger *slog.Logger, services ...string) (forwarded []rpc.Service, closeAll func(), err error) {
	addresses, err := c.addresses()
	if err != nil {
		return nil, nil, err
	}
	transport, err := c.TLS.credentials(logger)
	if err != nil {
		return nil, nil, err
	}
	var conns []*grpc.ClientConn
	closeAll = func() {
		for _, conn := range conns {
			conn.Close()
		}
	}
	for _, service := range services {
		var proxy rpc.Service
		conn, err := dial(addresses[rpcinfo.ShortName(service)], transport, net.DefaultResolver.LookupHost)
		if err == nil {
			conns = append(conns, conn)
			proxy, err = Forward(service, conn)
		}
		if err != nil {
			closeAll()
			return nil, nil, fmt.Errorf("--backends: %w", err)
		}
		forwarded = append(forwarded, proxy)
	}
	return forwarded, closeAll, nil
}

// addresses holds every service, even one that this process never calls, so that all processes can share one setting.
func (c Config) addresses() (map[string]string, error) {
	addresses := map[string]string{}
	for _, method := range rpcinfo.All() {
		name := rpcinfo.ShortName(method.FullName[1:])
		addresses[name] = name + ":9090"
	}
	for typed, address := range c.Backends {
		name := spelling.Fold(typed)
		if _, known := addresses[name]; !known {
			names := strings.Join(slices.Sorted(maps.Keys(addresses)), ", ")
			return nil, fmt.Errorf("--backends: no service is named %q: choose among %s", typed, names)
		}
		addresses[name] = address
	}
	return addresses, nil
}
