package rules

import (
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/odds"
	"github.com/paravent-rpg/paravent/internal/rolemaster"
)

// Odds is the exact chance of all that a casting can come to.
type Odds struct {
	Quote

	Success            float64
	Mishaps            [effects]float64
	MishapTotals       odds.Distribution // given that there is a mishap
	ExpectedMinutes    float64
	Targets, Observers []Chances // each with the chance that the spell works
}

// SpellOdds weighs every roll of a casting.
func (p *Pack) SpellOdds(casting Casting, log *explain.Log) (Odds, error) {
	planned, err := p.plan(casting, log)
	if err != nil {
		return Odds{}, err
	}
	mishap, success := p.Risk.weighRisk(planned.Risk)
	o := Odds{Quote: planned.Quote, Success: success}
	if mishap > 0 {
		planned.weighMishaps(&o, mishap)
	}
	if len(casting.Targets)+len(casting.Observers) > 0 {
		planned.weighContests(&o, log)
	}
	log.Conclude("odds.summary", p.spellName(planned.spell.Name), explain.Int("cost", o.Cost), explain.Decimal("success", o.Success),
		explain.Decimal("stunned", o.Mishaps[Stunned]), explain.Decimal("unconscious", o.Mishaps[Unconscious]), explain.Decimal("coma", o.Mishaps[Coma]))
	return o, nil
}

func (p plan) weighMishaps(o *Odds, mishapChance float64) {
	var faces [effects]float64
	var minutes float64
	for face, chance := range odds.Die(rolemaster.D100).All() {
		mishap := p.mishap(face, nil)
		faces[mishap.Effect]++
		minutes += float64(mishap.Minutes)
		o.MishapTotals.Add(mishap.Total, chance)
	}
	for effect, count := range faces {
		o.Mishaps[effect] = mishapChance * count / rolemaster.D100
	}
	o.ExpectedMinutes = mishapChance * minutes / rolemaster.D100
}

func (p plan) weighContests(o *Odds, log *explain.Log) {
	d100 := newScales(p.pack.D100)
	for i, target := range p.Targets {
		chances := d100.weigh(p.pack.resistance(p.Cost, target, i, log), o.Success)
		log.Note(ruleResistance, "odds.target", explain.Text("target", chances.Name), explain.Decimal("chance", chances.Fails))
		o.Targets = append(o.Targets, chances)
	}
	for i, observer := range p.Observers {
		c, hindrances := p.trace.sensing(p.Cost, observer, i, log)
		chances := Chances{Name: c.who, Needed: c.needed, Fails: o.Success}
		if len(hindrances) == 0 {
			chances = d100.weigh(c, o.Success)
			log.Note(ruleSensing, "odds.observer", explain.Text("observer", c.who), explain.Decimal("chance", chances.Succeeds))
		}
		o.Observers = append(o.Observers, chances)
	}
}
