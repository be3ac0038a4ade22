package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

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
