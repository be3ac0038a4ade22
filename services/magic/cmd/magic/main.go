// Command magic serves free-form magic for Middle-earth Role Playing over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/services/magic"
)

func main() { cli.RuleService("magic", magic.Bind) }
