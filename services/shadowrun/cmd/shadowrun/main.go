// Command shadowrun serves Shadowrun, fourth edition, over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/program"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

func main() { program.RuleService("shadowrun", shadowrun.Bind) }
