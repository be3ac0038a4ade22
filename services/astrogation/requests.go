package astrogation

import (
	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

func checkFrom(check *astrogationv1.Check) rules.TypedCheck {
	typed := rules.TypedCheck{Notation: check.GetNotation(), Adjustments: game.Map(check.GetAdjustments(), adjustmentFrom)}
	if check.GetPool() != nil {
		typed.Pool = new(poolFrom(check.GetPool()))
	}
	return typed
}

func poolFrom(pool *astrogationv1.Pool) rules.Pool {
	return rules.Pool{
		rules.Proficiency: int(pool.GetProficiency()), rules.Ability: int(pool.GetAbility()), rules.Boost: int(pool.GetBoost()),
		rules.Challenge: int(pool.GetChallenge()), rules.Difficulty: int(pool.GetDifficulty()), rules.Setback: int(pool.GetSetback()),
	}
}

func adjustmentFrom(a *astrogationv1.Adjustment) rules.Adjustment {
	return rules.Adjustment{
		Label:         a.GetLabel(),
		Add:           poolFrom(a.GetAddDice()),
		Upgrades:      [rules.Sides]int{rules.Crew: int(a.GetAbilityUpgrades()), rules.GM: int(a.GetDifficultyUpgrades())},
		Downgrades:    [rules.Sides]int{rules.Crew: int(a.GetAbilityDowngrades()), rules.GM: int(a.GetDifficultyDowngrades())},
		Remove:        poolFrom(a.GetRemoveDice()),
		AddSymbols:    symbolsFrom(a.GetAddSymbols()),
		RemoveSymbols: symbolsFrom(a.GetRemoveSymbols()),
	}
}

// symbolCounts is what a request's symbols and a pack's faces have in common.
type symbolCounts interface {
	GetSuccesses() int32
	GetAdvantages() int32
	GetTriumphs() int32
	GetFailures() int32
	GetThreats() int32
	GetDespairs() int32
}

func symbolsFrom(s symbolCounts) rules.Symbols {
	return rules.Symbols{
		rules.Crew: {Primary: int(s.GetSuccesses()), Secondary: int(s.GetAdvantages()), Critical: int(s.GetTriumphs())},
		rules.GM:   {Primary: int(s.GetFailures()), Secondary: int(s.GetThreats()), Critical: int(s.GetDespairs())},
	}
}

func jumpFrom(j *astrogationv1.Jump) rules.Jump {
	route := j.GetRoute()
	jump := rules.Jump{
		Pilot: pilotFrom(j.GetPilot()),
		Ship:  shipFrom(j.GetShip()),
		Route: rules.Route{
			Journey:           journeyFrom(route),
			OriginCharts:      chartsEnum.From(route.GetOriginCharts()),
			DestinationCharts: chartsEnum.From(route.GetDestinationCharts()),
			Distance:          distanceEnum.From(route.GetDistance()),
			ChartAge:          chartAgeEnum.From(route.GetChartAge()),
			Arrival:           bandEnum.From(route.GetArrival()),
		},
		Emergency:           j.GetEmergency(),
		Help:                helpEnum.From(j.GetHelp()),
		DestinyPoints:       [rules.Sides]int{rules.Crew: int(j.GetCrewDestinyPoints()), rules.GM: int(j.GetGmDestinyPoints())},
		UseMasterStarhopper: j.GetUseMasterStarhopper(),
		Adjustments:         game.Map(j.GetAdjustments(), adjustmentFrom),
		StartingRounds:      game.OptionalInt(j.StartingRounds),
		TravelHours:         j.TravelHours,
	}
	if helper := j.GetHelper(); helper != nil {
		jump.Helper = &rules.Training{Intellect: int(helper.GetIntellect()), Astrogation: int(helper.GetAstrogation())}
	}
	return jump
}

func pilotFrom(pilot *astrogationv1.Pilot) rules.Pilot {
	return rules.Pilot{
		SheetID:          pilot.GetSheetId(),
		Name:             pilot.GetName(),
		Training:         rules.Training{Intellect: int(pilot.GetIntellect()), Astrogation: int(pilot.GetAstrogation())},
		GalaxyMapper:     int(pilot.GetGalaxyMapper()),
		MasterStarhopper: pilot.GetMasterStarhopper(),
		Strain:           int(pilot.GetStrain()),
	}
}

// namedEnds is any message that names the two ends of a jump.
type namedEnds interface {
	GetOrigin() string
	GetDestination() string
}

func journeyFrom[Message namedEnds](ends Message) rules.Journey {
	return rules.Journey{Origin: ends.GetOrigin(), Destination: ends.GetDestination()}
}

func shipFrom(ship *astrogationv1.Ship) rules.Ship {
	return rules.Ship{
		SheetID:           ship.GetSheetId(),
		Name:              ship.GetName(),
		Navicomputer:      navicomputerEnum.From(ship.GetNavicomputer()),
		Damage:            damageEnum.From(ship.GetDamage()),
		HyperdriveClass:   ship.GetHyperdriveClass(),
		SystemStrain:      int(ship.GetSystemStrain()),
		StrainThreshold:   game.OptionalInt(game.OrEmpty(ship).SystemStrainThreshold),
		Upset:             rules.Upset{Setback: int(ship.GetUpset().GetSetback()), Minutes: int(ship.GetUpset().GetMinutesLeft())},
		SavedCalculations: game.Map(ship.GetSavedCalculations(), journeyFrom),
		FoundRoutes: game.Map(ship.GetFoundRoutes(), func(route *astrogationv1.FoundRoute) rules.FoundRoute {
			return rules.FoundRoute{Journey: journeyFrom(route), Charts: chartsEnum.From(route.GetCharts())}
		}),
	}
}

func maintenanceFrom(m *astrogationv1.Maintenance) rules.Maintenance {
	return rules.Maintenance{
		Ship:                  shipFrom(m.GetShip()),
		MinutesPassed:         int(m.GetMinutesPassed()),
		SystemStrainRecovered: int(m.GetSystemStrainRecovered()),
		RepairNavicomputer:    m.GetRepairNavicomputer(),
		RepairDamage:          m.GetRepairDamage(),
	}
}

func spendingFrom(s *astrogationv1.Spending) *rules.Spending {
	plot := s.GetPlot()
	result := s.GetPlot().GetResult()
	return &rules.Spending{
		CrewOnly: s.GetCrewOnly(),
		Plot: rules.Plot{
			Journey: journeyFrom(plot),
			Result: rules.Result{
				NetSuccesses: int(result.GetNetSuccesses()), NetAdvantages: int(result.GetNetAdvantages()),
				Triumphs: int(result.GetTriumphs()), Despairs: int(result.GetDespairs()),
			},
			Distance:         distanceEnum.From(plot.GetDistance()),
			Arrival:          bandEnum.From(plot.GetArrival()),
			StartingRounds:   game.OptionalInt(plot.StartingRounds),
			SavedCalculation: plot.GetSavedCalculation(),
			GalaxyMapper:     plot.GetGalaxyMapper(),
			Emergency:        plot.GetEmergency(),
			TravelHours:      plot.TravelHours,
			HyperdriveClass:  plot.GetHyperdriveClass(),
			Purchases:        game.Map(plot.GetPurchases(), purchaseFrom),
		},
		Ship:      shipFrom(s.GetShip()),
		Purchases: game.Map(s.GetPurchases(), purchaseFrom),
	}
}

func purchaseFrom(p *astrogationv1.Purchase) rules.Purchase {
	return rules.Purchase{Effect: p.GetEffect(), Times: max(int(p.GetTimes()), 1), PayWith: symbolEnum.From(p.GetPayWith())}
}
