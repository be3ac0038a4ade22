package main

import (
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/program"
	"github.com/paravent-rpg/paravent/internal/serve"
	"github.com/paravent-rpg/paravent/services/mounted"
)

var games = []program.Bind{
	mounted.Bind,
}

func bindGames(config packs.Config) ([]serve.Service, error) {
	services := make([]serve.Service, len(games))
	for i, bind := range games {
		var err error
		if services[i], err = bind(config); err != nil {
			return nil, err
		}
	}
	return services, nil
}
