package main

import (
	"github.com/alecthomas/kong"

	"github.com/paravent-rpg/paravent/internal/cli"
)

// helpCommand answers a bare "paravent", and "paravent help".
type helpCommand struct{}

// Run prints what --help does.
func (helpCommand) Run(parsed *kong.Context) error {
	top, err := kong.Trace(parsed.Kong, nil)
	if err != nil {
		return err
	}
	top.Path = top.Path[:1] // Without the default command, which is this one.
	return top.PrintUsage(false)
}

// versionFlag is the version command as people first type it.
type versionFlag bool

// BeforeReset is kong's earliest hook.
func (versionFlag) BeforeReset(parser *kong.Kong) error {
	if err := (cli.VersionCommand{}).Run(parser.Stdout); err != nil {
		return err
	}
	parser.Exit(0)
	return nil
}
