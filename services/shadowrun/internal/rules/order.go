package rules

import (
	"cmp"
	"slices"
)

// TieBreaker orders equal scores.
type TieBreaker int

// The tie-breakers.
const (
	ByGlitch TieBreaker = iota
	ByEdge
	ByInitiative
	ByReaction
)

// Place is one combatant's place in a pass.
type Place struct {
	*Combatant

	Score          int
	Rank           int // from 1, or 0 without an action in this pass
	Passes         int
	Glitch         bool
	Left           Budget
	Condition      Condition
	Stage          Stage
	ControllerName string // of a vehicle that shares this runner's place

	edge, initiative, reaction int // for ties
}

// Order is a combat as a tracker shows it.
type Order struct {
	Places     []Place
	Acting     []string
	TurnOver   bool
	CrashTests []string
}

// passesGiven counts a combatant's passes, whether or not they can use them.
func (p *Pack) passesGiven(c *Combatant) int {
	return cmp.Or(c.Passes, p.passesOnSheet(c.unit())) + c.State.ExtraPasses
}

// passesOnSheet is the passes of a runner, or of a drone on its own (SR-6, SR-9).
func (p *Pack) passesOnSheet(u Unit) int {
	if u.Vehicle != nil {
		return p.Vehicles.DronePasses
	}
	return cmp.Or(u.Runner.Passes, p.Initiative.Passes)
}

// passes is how many passes a combatant acts in: none if knocked out, or with too low a score (SR-6).
func (p *Pack) passes(c *Combatant) int {
	if p.unitCondition(c.unit()).Health != Active || p.score(c, c.State.InitiativeRoll, nil) < p.Initiative.MinScore {
		return 0
	}
	return p.passesGiven(c)
}

// places ranks everyone who has rolled, as their wounds stand now (SR-6).
func (p *Pack) places(c *Combat) []Place {
	places := make([]Place, 0, len(c.Combatants))
	for _, one := range c.Combatants {
		if one.State != nil {
			places = append(places, p.placeOf(one))
		}
	}
	pass := max(c.Pass, 1)
	slices.SortStableFunc(places, func(a, b Place) int { return p.comparePlaces(a, b, pass) })
	for i := 0; i < len(places) && places[i].Passes >= pass; i++ {
		places[i].Rank = i + 1
		if i > 0 && p.comparePlaces(places[i-1], places[i], pass) == 0 {
			places[i].Rank = places[i-1].Rank
		}
		if c.Pass > 0 {
			places[i].Left = p.Budget.leftTo(places[i].State)
		}
	}
	return places
}

func (p *Pack) placeOf(one *Combatant) Place {
	place := Place{
		Combatant: one, Score: p.score(one, one.State.InitiativeRoll, nil), Passes: p.passes(one), Stage: one.State.Stage,
		Glitch: p.judge(one.State.InitiativeRoll, p.anyHit()).Glitch, Condition: p.unitCondition(one.unit()),
		initiative: p.initiativeOf(one),
	}
	if one.Vehicle != nil {
		place.reaction = one.Vehicle.Response
	} else {
		place.edge = one.Runner.Edge
		place.reaction = one.Runner.Attributes[Reaction]
	}
	return place
}

// sharedPlace is a controller's place as their vehicle has it. A wreck has no actions (SR-9).
func (p *Pack) sharedPlace(controller Place, vehicle *Combatant) Place {
	place := controller
	place.Combatant = vehicle
	place.ControllerName = controller.name()
	place.Condition = p.vehicleCondition(vehicle.Vehicle)
	if place.Condition.Health != Active {
		place.Rank = 0
		place.Passes = 0
		place.Stage = Waiting
		place.Left = Budget{}
	}
	return place
}

func (p *Pack) comparePlaces(a, b Place, pass int) int {
	order := cmp.Or(
		trueFirst(a.Passes >= pass, b.Passes >= pass),
		trueFirst(a.State.FirstInPass == pass, b.State.FirstInPass == pass),
		cmp.Compare(b.Score, a.Score),
	)
	for _, by := range p.Initiative.TieBreakers {
		switch by {
		case ByGlitch:
			order = cmp.Or(order, trueFirst(!a.Glitch, !b.Glitch))
		case ByEdge:
			order = cmp.Or(order, cmp.Compare(b.edge, a.edge))
		case ByInitiative:
			order = cmp.Or(order, cmp.Compare(b.initiative, a.initiative))
		case ByReaction:
			order = cmp.Or(order, cmp.Compare(b.reaction, a.reaction))
		}
	}
	return order
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// Order lays out a combat that a call has checked.
func (p *Pack) Order(c *Combat) Order {
	order := Order{Acting: namesOf(c.at(Acting)), TurnOver: c.Turn > 0 && c.Pass == 0}
	places := p.places(c)
	order.Places = slices.Grow(order.Places, len(places))
	for _, place := range places {
		order.Places = append(order.Places, place)
		for _, one := range c.Combatants {
			if one.controller == place.Combatant {
				order.Places = append(order.Places, p.sharedPlace(place, one))
			}
		}
	}
	for _, place := range order.Places {
		if order.TurnOver && place.Driving && !place.placeHolder().State.HasDriven {
			order.CrashTests = append(order.CrashTests, place.name())
		}
	}
	return order
}
