// Command mounted serves mounted combat for Rolemaster over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/program"
	"github.com/paravent-rpg/paravent/services/mounted"
)

func main() { program.RuleService("mounted", mounted.Bind) }
