package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Offer is an effect that one side can afford.
type Offer struct {
	Effect   *Effect
	MaxTimes int
	Payments []Payment
}

// SideOffers is what is open to one side.
type SideOffers struct {
	Offers     []Offer
	Suggestion []Purchase
}

// Menu is what the symbols left can still buy.
type Menu struct {
	Left  Purse
	Sides [Sides]SideOffers
}

// AdviseSymbols lists what each side can afford once the purchases are paid for, and suggests what to buy (AST-7).
func (p *Pack) AdviseSymbols(s *Spending, log *explain.Log) (Menu, error) {
	known := s.Ship.knows(s.Plot.Journey)
	l, _, err := p.open(s, known, log)
	if err != nil {
		return Menu{}, err
	}
	menu := Menu{Left: l.purse}
	for _, effect := range p.Effects {
		if offer := l.offer(effect); offer.MaxTimes > 0 {
			side := &menu.Sides[effect.Row.Side()]
			side.Offers = append(side.Offers, offer)
		}
	}
	// The game master's suggestion builds on the crew's, so that the two never conflict.
	for side := range Sides {
		menu.Sides[side].Suggestion = l.suggest(menu.Sides[side].Offers, &s.Ship, known)
	}
	log.Conclude("offers.summary", explain.Int("crew", len(menu.Sides[Crew].Offers)), explain.Int("gm", len(menu.Sides[GM].Offers)))
	return menu, nil
}

func (l *ledger) offer(effect *Effect) Offer {
	if l.checkAllowed(effect, 1) != nil {
		return Offer{}
	}
	ways := slices.DeleteFunc(l.pack.payments(effect.Row), func(way Payment) bool { return l.purse[way.Symbol] < way.Count })
	offer := Offer{Effect: effect, MaxTimes: l.affordable(ways), Payments: ways}
	if !effect.Row.Repeatable {
		offer.MaxTimes = min(offer.MaxTimes, 1)
	}
	return offer
}

// suggest buys offers in the pack's order of priority, each for as long as it does its side some good.
func (l *ledger) suggest(offers []Offer, ship *Ship, known knowledge) []Purchase {
	var suggested []line
	byPriority := func(a, b Offer) int { return cmp.Compare(b.Effect.Priority, a.Effect.Priority) }
	for _, offer := range slices.SortedStableFunc(slices.Values(offers), byPriority) {
		for offer.Effect.Priority > 0 && l.isWorthBuying(offer.Effect, ship, known) {
			paid, err := l.buy(line{effect: offer.Effect, times: 1}, nil)
			if err != nil {
				break
			}
			suggested = merge(suggested, paid)
		}
	}
	return purchasesOf(suggested)
}

// isWorthBuying tells whether one more of an effect changes anything in favour of the side that pays.
func (l *ledger) isWorthBuying(effect *Effect, ship *Ship, known knowledge) bool {
	switch {
	case effect.SavesCalculation:
		return known.named && !known.saved && !l.total.SavesCalculation && len(ship.SavedCalculations) < maxJourneys
	case effect.FoundRoute != 0:
		isBest := effect.FoundRoute.beats(known.route) && effect.FoundRoute.beats(l.total.FoundRoute)
		return known.named && isBest && len(ship.FoundRoutes) < maxJourneys
	case effect.Navicomputer != 0:
		return effect.Navicomputer > max(ship.Navicomputer, l.total.Navicomputer, Working)
	case effect.endsJourney() && l.total.endsJourney():
		return false
	case effect.Event || effect.SystemStrain > 0 || effect.Upset.lasts():
		return true
	}
	more := l.total.with(&effect.Impact, 1)
	better, worse := l.end(&more, nil), l.end(&l.total, nil)
	if effect.Row.Side() == GM {
		better, worse = worse, better
	}
	return better.CalculationRounds < worse.CalculationRounds || better.TravelMinutes < worse.TravelMinutes || better.Arrival < worse.Arrival
}
