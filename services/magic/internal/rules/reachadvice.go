package rules

import (
	"cmp"
	"slices"
	"sort"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Goal is the least that a caster wants of one aspect: a rung or a size. The zero value wants nothing.
type Goal struct {
	Rung RungID
	Size Quantity
}

// ScalingChoice is one way to get the reach wanted.
type ScalingChoice struct {
	Quote

	Scaling    Scaling
	Affordable bool
}

// AdviseSpell lists the ways to meet a casting's goal, cheapest first (MAG-6, MAG-7).
// No change ever lowers the price, so only the least climb and the least multiple
// of each aspect can be part of the cheapest.
func (p *Pack) AdviseSpell(casting Casting, log *explain.Log) ([]ScalingChoice, error) {
	if casting.Goal == [aspects]Goal{} {
		return nil, fault.Invalid("goal", "field.required")
	}
	d, err := p.checkCastable(casting)
	if err != nil {
		return nil, err
	}
	scalings, err := d.scalingsForGoal()
	if err != nil {
		return nil, err
	}
	var choices []ScalingChoice
	var refusal error
	held := d.caster.powerPoints(nil)
	for _, scaling := range scalings {
		q, err := d.quote(scaling, nil)
		if err != nil {
			refusal = err // One mix may be past the highest price while another is not.
			continue
		}
		choices = append(choices, ScalingChoice{Quote: q, Scaling: scaling, Affordable: q.Cost <= held})
	}
	if len(choices) == 0 {
		return nil, refusal
	}
	slices.SortStableFunc(choices, func(a, b ScalingChoice) int { return cmp.Compare(a.Cost, b.Cost) })
	best := choices[0]
	switch cost := explain.Int("cost", best.Cost); {
	case !best.Affordable:
		log.Conclude("advice.reach.too_dear.summary", cost, explain.Int("points", held))
	case best.Risk == 0:
		log.Conclude("advice.reach.no_risk.summary", cost)
	default:
		log.Conclude("advice.reach.summary", cost, explain.Int("risk", best.Risk))
	}
	_, err = d.quote(best.Scaling, log) // The steps show the best choice.
	return choices, err
}

func (d *checkedCasting) scalingsForGoal() ([]Scaling, error) {
	scalings := []Scaling{d.Scaling}
	var errs []error
	for aspect, goal := range d.Goal {
		if goal == (Goal{}) {
			continue
		}
		changes, err := d.leastChanges(Aspect(aspect), goal)
		errs = append(errs, err)
		var mixed []Scaling
		for _, scaling := range scalings {
			for _, change := range changes {
				scaling.Changes[aspect] = change
				mixed = append(mixed, scaling)
			}
		}
		scalings = mixed
	}
	return scalings, fault.Join(errs...)
}

// leastChanges returns the lowest climb and the smallest multiple that meet a goal.
func (d *checkedCasting) leastChanges(aspect Aspect, goal Goal) ([]Change, error) {
	if err := d.checkGoal(aspect, goal); err != nil {
		return nil, fault.Under("goal."+aspect.field(), err)
	}
	suffices := func(change Change) bool {
		extent, err := d.extent(aspect, change)
		return err == nil && d.meets(aspect, extent, goal) && (aspect != Area || d.fits(extent))
	}
	if suffices(Change{}) {
		return []Change{{}}, nil
	}
	var changes []Change
	ladder := d.pack.Ladders[aspect]
	if at := slices.IndexFunc(ladder, func(rung Rung) bool { return suffices(Change{To: rung.ID}) }); at >= 0 {
		changes = append(changes, Change{To: ladder[at].ID})
	}
	if times := sort.Search(MaxCost+1, func(n int) bool { return suffices(Change{Times: n}) }); times <= MaxCost {
		changes = append(changes, Change{Times: times})
	}
	if len(changes) == 0 {
		return nil, fault.Forbidden(rulePrice, "goal.out_of_reach", aspect.term())
	}
	return changes, nil
}

func (d *checkedCasting) checkGoal(aspect Aspect, goal Goal) error {
	if goal.Rung != 0 {
		return d.pack.Ladders[aspect].check("rung", goal.Rung)
	}
	if !aspect.Takes(goal.Size.Unit) {
		return fault.Invalid("size.unit", "unit.misfit")
	}
	return nil
}

// meets tells whether an extent reaches a goal. The rules do not say how many targets fit
// in a radius, so a radius meets a goal in targets only if it is the spell's own area.
func (d *checkedCasting) meets(aspect Aspect, extent Extent, goal Goal) bool {
	ladder := d.pack.Ladders[aspect]
	if goal.Rung != 0 {
		wanted := ladder.index(goal.Rung)
		return ladder.index(extent.Rung.ID) >= wanted || d.pack.Units.covers(extent.Size(), ladder[wanted].Size)
	}
	ownRadius := extent.Rung.ID == d.spell.Rungs[aspect] && extent.Size().measure() == lengthMeasure
	return d.pack.Units.covers(extent.Size(), goal.Size) || goal.Size.Unit == Targets && ownRadius
}
