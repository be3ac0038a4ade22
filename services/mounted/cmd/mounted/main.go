// Command mounted serves mounted combat for Rolemaster over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/services/mounted"
)

func main() { cli.RuleService("mounted", mounted.Bind) }
