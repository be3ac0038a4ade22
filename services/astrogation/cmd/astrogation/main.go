// Command astrogation serves hyperspace astrogation for Edge of the Empire over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/program"
	"github.com/paravent-rpg/paravent/services/astrogation"
)

func main() { program.RuleService("astrogation", astrogation.Bind) }
