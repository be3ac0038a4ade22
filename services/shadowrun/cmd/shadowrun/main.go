// Command shadowrun serves Shadowrun, fourth edition, over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

func main() { cli.RuleService("shadowrun", shadowrun.Bind) }
