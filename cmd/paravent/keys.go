package main

import (
	"fmt"
	"io"

	"github.com/paravent-rpg/paravent/internal/server/access"
)

type keysCommands struct {
	New newKeyCommand `cmd:"" help:"Print a new key, and its entry for --api-keys."`
}

type newKeyCommand struct {
	Name string `arg:"" help:"Who the key is for, as logs will name them. Keys of one name share a rate limit."`
}

// Run prints the key this once: only its hash is ever kept.
func (c *newKeyCommand) Run(stdout io.Writer) error {
	key, entry, err := access.NewKey(c.Name)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(stdout, "key:   %s\nentry: %s\n", key, entry)
	return err
}
