package rules

import (
	"cmp"
	"slices"
	"sort"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Wish is the least that a caster wants of one aspect: a rung or a size. The zero value wants nothing.
type Wish struct {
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
	if casting.Goal == [aspects]Wish{} {
		return nil, fault.Invalid("goal", "field.required")
	}
	d, err := p.draftToCast(casting)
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
	if best.Affordable {
		log.Conclude("advice.reach.summary", explain.Int("cost", best.Cost), explain.Int("risk", best.Risk))
	} else {
		log.Conclude("advice.reach.too_dear.summary", explain.Int("cost", best.Cost), explain.Int("points", held))
	}
	_, err = d.quote(best.Scaling, log) // The steps show the best choice.
	return choices, err
}

func (d *draft) scalingsForGoal() ([]Scaling, error) {
	scalings := []Scaling{d.Scaling}
	var errs []error
	for aspect, wish := range d.Goal {
		if wish == (Wish{}) {
			continue
		}
		changes, err := d.leastChanges(Aspect(aspect), wish)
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

// leastChanges returns the lowest climb and the smallest multiple that grant a wish.
func (d *draft) leastChanges(aspect Aspect, wish Wish) ([]Change, error) {
	if err := d.checkWish(aspect, wish); err != nil {
		return nil, fault.Under("goal."+aspect.field(), err)
	}
	suffices := func(change Change) bool {
		extent, err := d.extent(aspect, change)
		return err == nil && d.grants(aspect, extent, wish) && (aspect != Area || d.fits(extent))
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

func (d *draft) checkWish(aspect Aspect, wish Wish) error {
	if wish.Rung != 0 {
		return d.pack.Ladders[aspect].check("rung", wish.Rung)
	}
	if !aspect.Takes(wish.Size.Unit) {
		return fault.Invalid("size.unit", "unit.misfit")
	}
	return nil
}

// grants tells whether an extent is as much as a wish. Nothing says how many
// targets stand in a radius, so one serves for them only if it is the spell's own.
func (d *draft) grants(aspect Aspect, extent Extent, wish Wish) bool {
	ladder := d.pack.Ladders[aspect]
	if wish.Rung != 0 {
		wanted := ladder.place(wish.Rung)
		return ladder.place(extent.Rung.ID) >= wanted || d.pack.Units.covers(extent.Size(), ladder[wanted].Size)
	}
	ownRadius := extent.Rung.ID == d.spell.Rungs[aspect] && extent.Size().measure() == lengthMeasure
	return d.pack.Units.covers(extent.Size(), wish.Size) || wish.Size.Unit == Targets && ownRadius
}
