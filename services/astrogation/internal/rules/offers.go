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

// SymbolAdvice is what the symbols left can still buy.
type SymbolAdvice struct {
	Left  Unspent
	Sides [Sides]SideOffers
}

// AdviseSymbols lists what each side can afford once the purchases are paid for, and suggests what to buy (AST-7).
func (p *Pack) AdviseSymbols(s *Spending, log *explain.Log) (SymbolAdvice, error) {
	known := s.Ship.recordsOf(s.Plot.Journey)
	l, _, err := p.startSpending(s, known, log)
	if err != nil {
		return SymbolAdvice{}, err
	}
	advice := SymbolAdvice{Left: l.unspent}
	for _, effect := range p.Effects {
		if offer := l.offer(effect); offer.MaxTimes > 0 {
			side := &advice.Sides[effect.Row.Side()]
			side.Offers = append(side.Offers, offer)
		}
	}
	// The game master's suggestion builds on the crew's, so that the two never conflict.
	for side := range Sides {
		advice.Sides[side].Suggestion = l.suggest(advice.Sides[side].Offers, &s.Ship, known)
	}
	summarizeOffers(len(advice.Sides[Crew].Offers), len(advice.Sides[GM].Offers), log)
	return advice, nil
}

func summarizeOffers(crew, gm int, log *explain.Log) {
	switch {
	case crew > 0 && gm > 0:
		log.Conclude("offers.summary", explain.Int("crew", crew), explain.Int("gm", gm))
	case crew > 0:
		log.Conclude("offers.crew.summary", explain.Int("crew", crew))
	case gm > 0:
		log.Conclude("offers.gm.summary", explain.Int("gm", gm))
	default:
		log.Conclude("offers.none.summary")
	}
}

func (l *spendingState) offer(effect *Effect) Offer {
	if l.checkAllowed(effect, 1) != nil {
		return Offer{}
	}
	ways := slices.DeleteFunc(l.pack.payments(effect.Row), func(way Payment) bool { return l.unspent[way.Symbol] < way.Count })
	offer := Offer{Effect: effect, MaxTimes: l.affordable(ways), Payments: ways}
	if !effect.Row.Repeatable {
		offer.MaxTimes = min(offer.MaxTimes, 1)
	}
	return offer
}

// suggest buys offers in the pack's order of priority, each for as long as it does its side some good.
func (l *spendingState) suggest(offers []Offer, ship *Ship, known journeyRecords) []Purchase {
	var suggested []purchaseItem
	byPriority := func(a, b Offer) int { return cmp.Compare(b.Effect.Priority, a.Effect.Priority) }
	for _, offer := range slices.SortedStableFunc(slices.Values(offers), byPriority) {
		for offer.Effect.Priority > 0 && l.isWorthBuying(offer.Effect, ship, known) {
			paid, err := l.buy(purchaseItem{effect: offer.Effect, times: 1}, nil)
			if err != nil {
				break
			}
			suggested = merge(suggested, paid)
		}
	}
	return purchasesOf(suggested)
}

// isWorthBuying tells whether one more of an effect changes anything in favour of the side that pays.
func (l *spendingState) isWorthBuying(effect *Effect, ship *Ship, known journeyRecords) bool {
	switch {
	case effect.SavesCalculation:
		return known.named && !known.saved && !l.total.SavesCalculation && len(ship.SavedCalculations) < maxJourneys
	case effect.FoundRoute != 0:
		isBest := effect.FoundRoute.isBetterThan(known.route) && effect.FoundRoute.isBetterThan(l.total.FoundRoute)
		return known.named && isBest && len(ship.FoundRoutes) < maxJourneys
	case effect.Navicomputer != 0:
		return effect.Navicomputer > max(ship.Navicomputer, l.total.Navicomputer, Working)
	case effect.endsJourney() && l.total.endsJourney():
		return false
	case effect.Event || effect.SystemStrain > 0 || effect.Upset.lasts():
		return true
	}
	more := l.total.with(&effect.Impact, 1)
	better := l.end(&more, nil)
	worse := l.end(&l.total, nil)
	if effect.Row.Side() == GM {
		better, worse = worse, better
	}
	return better.CalculationRounds < worse.CalculationRounds || better.TravelMinutes < worse.TravelMinutes ||
		better.Arrival < worse.Arrival
}
