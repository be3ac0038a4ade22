package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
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
	var places []Place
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
		place.edge, place.reaction = one.Runner.Edge, one.Runner.Attributes[Reaction]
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
		place.Rank, place.Passes = 0, 0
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
	for _, place := range p.places(c) {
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

// Advance ends the place of those who are acting, and calls the next (SR-6).
func (p *Pack) Advance(c *Combat, log *explain.Log) error {
	if err := p.checkCombat(c); err != nil {
		return err
	}
	if c.Pass == 0 {
		return fault.Forbidden(ruleInitiative, "turn.none")
	}
	for _, one := range c.at(Acting) {
		one.State.Stage = Done
		if one.State.Taken.Simple+one.State.Taken.Complex == 0 {
			one.State.FullDefense = false // It was declared at an earlier place.
		}
	}
	p.callNext(c)
	p.announce(c, log)
	return nil
}

// callNext gives the place to the best of those who wait. With nobody left it starts the next pass, or ends the turn.
func (p *Pack) callNext(c *Combat) {
	for c.Pass > 0 {
		places := p.places(c)
		next := slices.IndexFunc(places, func(place Place) bool { return place.Rank > 0 && place.State.Stage == Waiting })
		for _, place := range places {
			switch {
			case next < 0:
				place.State.PassState = PassState{}
			case place.Rank == places[next].Rank && place.State.Stage == Waiting:
				place.State.Stage = Acting
			}
		}
		switch {
		case next >= 0:
			return
		case slices.ContainsFunc(places, func(place Place) bool { return place.Passes > c.Pass }):
			c.Pass++
		default:
			c.Pass = 0
		}
	}
}

// updateActing lets a change of the order take the place from those who have done nothing with it yet (SR-6).
func (p *Pack) updateActing(c *Combat) {
	if c == nil || slices.ContainsFunc(c.at(Acting), (*Combatant).hasActed) {
		return
	}
	for _, one := range c.at(Acting) {
		one.State.Stage = Waiting
	}
	p.callNext(c)
}

func (c *Combatant) hasActed() bool { return c.State.Taken != Budget{} }

func (c *Combat) passHasBegun() bool {
	return len(c.at(Done)) > 0 || slices.ContainsFunc(c.at(Acting), (*Combatant).hasActed)
}

func (p *Pack) announce(c *Combat, log *explain.Log) {
	order := p.Order(c)
	turn := explain.Int("turn", c.Turn)
	if !order.TurnOver {
		acting := listLabel("who", order.Acting)
		log.Note(ruleInitiative, "turn.acting", turn, explain.Int("pass", c.Pass), acting)
		log.Conclude("turn.acting", turn, explain.Int("pass", c.Pass), acting)
		return
	}
	log.Note(ruleInitiative, "turn.over", turn)
	log.Conclude("turn.over", turn)
	if len(order.CrashTests) > 0 {
		drivers := listLabel("who", order.CrashTests)
		log.Figure(ruleVehicles, p.Vehicles.CrashThreshold, "turn.crash_tests", drivers)
		log.Conclude("turn.crash_tests.summary", turn, drivers)
	}
}
