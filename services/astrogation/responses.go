package astrogation

import (
	"cmp"
	"slices"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

func poolOf(pool rules.Pool) *astrogationv1.Pool {
	return &astrogationv1.Pool{
		Proficiency: int32(pool[rules.Proficiency]), Ability: int32(pool[rules.Ability]), Boost: int32(pool[rules.Boost]),
		Challenge: int32(pool[rules.Challenge]), Difficulty: int32(pool[rules.Difficulty]), Setback: int32(pool[rules.Setback]),
	}
}

func poolChangeOf(change rules.PoolChange) *astrogationv1.PoolChange {
	dice := poolOf(change.Dice)
	return &astrogationv1.PoolChange{
		Source: sourceEnum.Of(change.Source), Label: change.Label,
		Proficiency: dice.GetProficiency(), Ability: dice.GetAbility(), Boost: dice.GetBoost(),
		Challenge: dice.GetChallenge(), Difficulty: dice.GetDifficulty(), Setback: dice.GetSetback(),
	}
}

func symbolsOf(symbols rules.Symbols) *astrogationv1.Symbols {
	crew := symbols[rules.Crew]
	gm := symbols[rules.GM]
	return &astrogationv1.Symbols{
		Successes: int32(crew.Primary), Advantages: int32(crew.Secondary), Triumphs: int32(crew.Critical),
		Failures: int32(gm.Primary), Threats: int32(gm.Secondary), Despairs: int32(gm.Critical),
	}
}

func resultOf(result rules.Result) *astrogationv1.Result {
	return &astrogationv1.Result{
		NetSuccesses: int32(result.NetSuccesses), NetAdvantages: int32(result.NetAdvantages),
		Triumphs: int32(result.Triumphs), Despairs: int32(result.Despairs),
	}
}

func rolledDiceOf(dice []rules.RolledDie) []*astrogationv1.RolledDie {
	const usualSymbols = 2
	symbols := make([]astrogationv1.Symbol, 0, usualSymbols*len(dice)) // backs every die's
	return game.Build(dice, func(out *astrogationv1.RolledDie, die rules.RolledDie) {
		start := len(symbols)
		for symbol, count := range die.Shows.Each(die.Kind.Side()) {
			for range count {
				symbols = append(symbols, symbolEnum.Of(symbol))
			}
		}
		out.Kind = kindEnum.Of(die.Kind)
		out.Face = int32(die.Face)
		out.Symbols = slices.Clip(symbols[start:])
	})
}

func spanOf(span rules.Span) *astrogationv1.Span {
	return &astrogationv1.Span{Min: int32(span.Min), Max: int32(span.Max)}
}

func oddsOf(o *rules.Odds) *astrogationv1.CheckOdds {
	rows := slices.Collect(slices.Chunk(game.Map(o.Grid.Chances, odds.Clamp), o.Grid.Width()))
	return &astrogationv1.CheckOdds{
		Success: o.Success, Advantage: o.Advantage, Threat: o.Threat, Triumph: o.Triumph, Despair: o.Despair,
		NetSuccesses:  game.Chances(o.NetSuccesses),
		NetAdvantages: game.Chances(o.NetAdvantages),
		Grid: &astrogationv1.Grid{
			MinNetSuccesses:  int32(o.Grid.NetSuccesses.Min),
			MinNetAdvantages: int32(o.Grid.NetAdvantages.Min),
			Rows:             game.Build(rows, func(out *astrogationv1.GridRow, row []float64) { out.Chances = row }),
		},
		Joint: game.Build(o.Joint, func(out *astrogationv1.ResultChance, outcome rules.ResultChance) {
			out.Result = resultOf(outcome.Result)
			out.Chance = outcome.Chance
		}),
	}
}

func choiceOf(c rules.Choice) *astrogationv1.JumpChoice {
	return &astrogationv1.JumpChoice{
		Change:  changeEnum.Of(c.Change),
		Arrival: bandEnum.Of(c.Arrival),
		Pool:    poolOf(c.Pool),
		Success: c.Success, SuccessChange: c.Gain.Success,
		Despair: c.Despair, DespairChange: c.Gain.Despair,
		ExpectedCalculationRounds: c.Rounds, CalculationRoundsChange: c.Gain.Rounds,
		PilotStrain: int32(c.Strain),
		WaitMinutes: int32(c.WaitMinutes),
	}
}

func pilotOf(pilot rules.Pilot) *astrogationv1.Pilot {
	return &astrogationv1.Pilot{
		SheetId: pilot.SheetID, Name: pilot.Name, Intellect: int32(pilot.Intellect), Astrogation: int32(pilot.Astrogation),
		GalaxyMapper: int32(pilot.GalaxyMapper), MasterStarhopper: pilot.MasterStarhopper, Strain: int32(pilot.Strain),
	}
}

func shipOf(ship *rules.Ship) *astrogationv1.Ship {
	out := &astrogationv1.Ship{
		SheetId:               ship.SheetID,
		Name:                  ship.Name,
		Navicomputer:          navicomputerEnum.Of(cmp.Or(ship.Navicomputer, rules.Working)),
		Damage:                damageEnum.Of(cmp.Or(ship.Damage, rules.Unharmed)),
		SystemStrain:          int32(ship.SystemStrain),
		SystemStrainThreshold: game.OptionalInt32(ship.StrainThreshold),
		SavedCalculations: game.Build(ship.SavedCalculations, func(out *astrogationv1.SavedCalculation, saved rules.Journey) {
			out.Origin = saved.Origin
			out.Destination = saved.Destination
		}),
		FoundRoutes: game.Build(ship.FoundRoutes, func(out *astrogationv1.FoundRoute, route rules.FoundRoute) {
			out.Origin = route.Origin
			out.Destination = route.Destination
			out.Charts = chartsEnum.Of(route.Charts)
		}),
	}
	if ship.HyperdriveClass != 0 {
		out.HyperdriveClass = new(ship.HyperdriveClass)
	}
	if ship.Upset != (rules.Upset{}) {
		out.Upset = &astrogationv1.Upset{Setback: int32(ship.Upset.Setback), MinutesLeft: int32(ship.Upset.Minutes)}
	}
	return out
}

func plotOf(plot *rules.Plot) *astrogationv1.Plot {
	return &astrogationv1.Plot{
		Result:           resultOf(plot.Result),
		Distance:         distanceEnum.Of(plot.Distance),
		Arrival:          bandEnum.Of(plot.Arrival),
		Origin:           plot.Origin,
		Destination:      plot.Destination,
		StartingRounds:   game.OptionalInt32(plot.StartingRounds),
		SavedCalculation: plot.SavedCalculation,
		GalaxyMapper:     plot.GalaxyMapper,
		Emergency:        plot.Emergency,
		TravelHours:      plot.TravelHours,
		HyperdriveClass:  new(plot.HyperdriveClass),
		Purchases:        game.Map(plot.Purchases, purchaseOf),
	}
}

func purchaseOf(p rules.Purchase) *astrogationv1.Purchase {
	return &astrogationv1.Purchase{Effect: p.Effect, Times: new(int32(p.Times)), PayWith: symbolEnum.Of(p.PayWith)}
}

func unspentOf(unspent rules.Unspent) *astrogationv1.Unspent {
	return &astrogationv1.Unspent{
		ExtraSuccesses: int32(unspent[rules.Success]), Advantages: int32(unspent[rules.Advantage]), Triumphs: int32(unspent[rules.Triumph]),
		Threats: int32(unspent[rules.Threat]), Despairs: int32(unspent[rules.Despair]),
	}
}

func sideOffersOf(side rules.SideOffers) *astrogationv1.SideOffers {
	return &astrogationv1.SideOffers{Offers: game.Map(side.Offers, offerOf), Suggestion: game.Map(side.Suggestion, purchaseOf)}
}

func offerOf(offer rules.Offer) *astrogationv1.Offer {
	effect := offer.Effect
	return &astrogationv1.Offer{
		Effect: effect.ID, Name: game.NameOf(effect.Name), Table: tableEnum.Of(effect.Row.Table), Row: effect.Row.ID,
		MaxTimes: int32(offer.MaxTimes),
		Payments: game.Build(offer.Payments, func(out *astrogationv1.Payment, payment rules.Payment) {
			out.Symbol = symbolEnum.Of(payment.Symbol)
			out.Count = int32(payment.Count)
		}),
	}
}

func eventOf(effect *rules.Effect) *astrogationv1.Event {
	return &astrogationv1.Event{Effect: effect.ID, Name: game.NameOf(effect.Name), Table: tableEnum.Of(effect.Row.Table)}
}
