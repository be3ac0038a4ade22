// Package server puts services on the network: it opens the ports, adds access
// control and telemetry to every call, and drains the calls on a stop.
package server

import (
	"fmt"
	"time"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/server/access"
)

// Config is what an operator chooses about any process that listens. The zero
// value suits loopback: no keys, no limits, no telemetry, and a stop that waits for nothing.
//
//nolint:lll // A struct tag cannot be split.
type Config struct {
	Admin        string `group:"Telemetry" help:"The address for metrics, profiles and probes. Default: none." placeholder:"ADDRESS"`
	OTLPEndpoint string `group:"Telemetry" help:"The OpenTelemetry collector that takes traces over gRPC, such as http://collector:4317. Default: no traces." name:"otlp-endpoint" placeholder:"URL"`

	Access access.Config `embed:"" group:"Access"`
	TLS    TLS           `embed:"" group:"Access"`

	Limits         rpc.Limits `embed:"" group:"Limits"`
	MaxConnections int        `default:"8192" group:"Limits" help:"The most connections on each address listened on. 0 for no limit."`

	DrainDelay   time.Duration `default:"0s" group:"Stopping" help:"How long a stop goes on taking calls while it reports that it is not ready."`
	DrainTimeout time.Duration `default:"10s" group:"Stopping" help:"How long a stop then waits for the calls under way."`

	// Name is the process's name in traces.
	Name string `kong:"-"`
	// Campaigns must be set in a process that hosts or forwards the campaign service.
	Campaigns *access.Campaigns `kong:"-"`
}

func (c Config) check() error {
	for flag, value := range map[string]int64{
		"--call-timeout": int64(c.Limits.CallTimeout), "--max-in-flight": int64(c.Limits.MaxInFlight),
		"--max-streams": int64(c.Limits.MaxStreams), "--max-connections": int64(c.MaxConnections),
		"--drain-delay": int64(c.DrainDelay), "--drain-timeout": int64(c.DrainTimeout),
	} {
		if value < 0 {
			return fmt.Errorf("%s: must not be negative", flag)
		}
	}
	return nil
}
