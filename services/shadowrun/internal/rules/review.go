package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Figures is what follows from a sheet. Only the parts for its kind are set.
type Figures struct {
	Condition *Condition
	Order     *Order
}

// ReviewRunner checks a runner's sheet, and works out its figures.
func (p *Pack) ReviewRunner(r *Runner, log *explain.Log) (Figures, error) {
	if err := p.checkRunner("runner", r); err != nil {
		return Figures{}, err
	}
	log.Conclude("review.summary")
	return Figures{Condition: new(p.logCondition(r, log))}, nil
}

// ReviewVehicle works out the figures of a vehicle's sheet.
func (p *Pack) ReviewVehicle(v *Vehicle, log *explain.Log) (Figures, error) {
	log.Conclude("review.summary")
	return Figures{Condition: new(p.vehicleCondition(v))}, nil
}

// ReviewProgress checks the state of an extended test, as far as that is possible without its threshold.
func (p *Pack) ReviewProgress(g Progress, log *explain.Log) error {
	log.Conclude("review.summary")
	return g.checkUnfinished(g.Hits + 1)
}

// ReviewCombat checks a combat, in which a combatant may hold only the id of a sheet.
func (p *Pack) ReviewCombat(c *Combat, log *explain.Log) (Figures, error) {
	if err := p.checkCombatants(c, true); err != nil {
		return Figures{}, err
	}
	log.Conclude("review.summary")
	if slices.ContainsFunc(c.Combatants, func(one *Combatant) bool { return one.Runner.Name == "" }) {
		return Figures{}, nil
	}
	return Figures{Order: new(p.Order(c))}, nil
}
