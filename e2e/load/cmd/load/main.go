// Command load runs Paravent's load tests. "make load" starts it.
package main

import (
	"context"
	"io"
	"os"
	"runtime/debug"

	"github.com/paravent-rpg/paravent/e2e/load"
	"github.com/paravent-rpg/paravent/internal/cli"
)

// generatorGCPercent is fixed, so that a change to the servers' collector does not also change the client that measures it.
const generatorGCPercent = 300

type command struct {
	load.Plan `embed:""`
}

// Run prints progress to standard error, and the report to standard output.
func (c *command) Run(ctx context.Context, stdout io.Writer) error {
	debug.SetGCPercent(generatorGCPercent)
	return c.Measure(ctx, stdout, os.Stderr)
}

func main() {
	cli.Main("load", "Paravent's load tests, on loopback unless a deployment is named.", &command{})
}
