package remote

import (
	"fmt"
	"slices"

	"google.golang.org/grpc"

	"github.com/paravent-rpg/paravent/internal/contract"
	"github.com/paravent-rpg/paravent/internal/serve"
)

// Config says where the services of other processes are.
type Config struct {
	Backends map[string]string `help:"Where each service listens, such as magic=10.0.0.5:9090. Default: its name, on port 9090." mapsep:"," placeholder:"NAME=ADDRESS,..."`
}

// Forward returns a stand-in for each of the named services, and a function that closes their connections.
func (c Config) Forward(services ...string) (forwarded []serve.Service, closeAll func(), err error) {
	for name := range c.Backends {
		if !slices.ContainsFunc(services, func(service string) bool { return contract.ShortName(service) == name }) {
			return nil, nil, fmt.Errorf("--backends: no service is named %q", name)
		}
	}
	var conns []*grpc.ClientConn
	closeAll = func() {
		for _, conn := range conns {
			conn.Close()
		}
	}
	for _, service := range services {
		var standIn serve.Service
		conn, err := Dial(c.addressOf(contract.ShortName(service)))
		if err == nil {
			conns = append(conns, conn)
			standIn, err = Forward(service, conn)
		}
		if err != nil {
			closeAll()
			return nil, nil, fmt.Errorf("--backends: %w", err)
		}
		forwarded = append(forwarded, standIn)
	}
	return forwarded, closeAll, nil
}

func (c Config) addressOf(name string) string {
	if address, ok := c.Backends[name]; ok {
		return address
	}
	return name + ":9090"
}
