package main

import (
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/services/astrogation"
	"github.com/paravent-rpg/paravent/services/magic"
	"github.com/paravent-rpg/paravent/services/mounted"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

var games = []cli.Bind{
	magic.Bind,
	mounted.Bind,
	shadowrun.Bind,
	astrogation.Bind,
}
