package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// PilotFigures is what a pilot brings to any jump.
type PilotFigures struct {
	Pool           Pool
	SetbackRemoved int
	Strain         int
}

// ShipFigures is what a ship brings to any jump.
type ShipFigures struct {
	CanJump            bool
	AddedDice          Pool
	DifficultyUpgrades int
	HyperdriveClass    float64
	SystemStrain       int
	UpsetMinutes       int
}

// ReviewPilot works out the dice of a pilot who has no help (AST-2).
func (p *Pack) ReviewPilot(pilot Pilot, log *explain.Log) PilotFigures {
	b := builder{pack: p, log: log}
	b.addPilotDice(&Jump{Pilot: pilot})
	b.Pool.summarize(log, pilotSummaries, pilot.name())
	return PilotFigures{Pool: b.Pool, SetbackRemoved: pilot.GalaxyMapper * p.Crew.MapperSetback, Strain: pilot.Strain}
}

// ReviewShip works out what the state of a ship adds to every jump, and whether it can make one (AST-5, AST-8).
func (p *Pack) ReviewShip(ship *Ship, log *explain.Log) ShipFigures {
	figures := ShipFigures{HyperdriveClass: p.classOf(ship), SystemStrain: ship.SystemStrain}
	if ship.Upset.lasts() {
		figures.UpsetMinutes = ship.Upset.Minutes
	}
	var influences []influence
	if navicomputer, damage, err := p.shipRows(ship); err == nil {
		influences = append(influences, navicomputer.from(FromNavicomputer), damage.from(FromDamage))
		figures.CanJump = p.checkCanJump(ship) == nil
	}
	influences = p.hyperdriveInfluence(influences, figures.HyperdriveClass)
	influences = p.shipInfluences(influences, ship, journeyRecords{})
	b := builder{pack: p, log: log}
	for _, in := range influences {
		b.add(in.cause, in.Add)
		figures.DifficultyUpgrades += in.Upgrades[GM]
	}
	figures.AddedDice = b.Pool
	if figures.CanJump {
		log.Conclude("ship.ready.summary", ship.name())
	} else {
		log.Conclude("ship.grounded.summary", ship.name())
	}
	return figures
}
