// Command magic serves free-form magic for Middle-earth Role Playing over gRPC.
package main

import (
	"github.com/paravent-rpg/paravent/internal/program"
	"github.com/paravent-rpg/paravent/services/magic"
)

func main() { program.RuleService("magic", magic.Bind) }
