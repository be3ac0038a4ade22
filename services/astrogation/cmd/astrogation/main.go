// Command astrogation serves hyperspace astrogation for Edge of the Empire over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/services/astrogation"
)

func main() { cli.RuleService("astrogation", astrogation.Bind) }
