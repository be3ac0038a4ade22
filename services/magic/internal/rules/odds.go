package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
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
	return planned.odds(log), nil
}

func (p plan) odds(log *explain.Log) Odds {
	mishap, success := p.pack.Risk.weighRisk(p.Risk)
	o := Odds{Quote: p.Quote, Success: success}
	p.weighContests(&o, log)
	spell, cost := p.pack.spellName(p.spell.Name), explain.Int("cost", o.Cost)
	if mishap == 0 {
		log.Conclude("odds.safe.summary", spell, cost)
		return o
	}
	p.weighMishaps(&o, mishap)
	log.Conclude("odds.summary", spell, cost, explain.Decimal("success", o.Success), explain.Decimal("stunned", o.Mishaps[Stunned]),
		explain.Decimal("unconscious", o.Mishaps[Unconscious]), explain.Decimal("coma", o.Mishaps[Coma]))
	return o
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
	for i, target := range p.Targets {
		chances := p.pack.resistance(p.Cost, target, i, log).weigh(p.pack.D100, o.Success)
		log.Note(ruleResistance, "odds.target", explain.Text("target", chances.Name), explain.Decimal("chance", chances.Fails))
		o.Targets = append(o.Targets, chances)
	}
	for i, observer := range p.Observers {
		c, hindrances := p.trace.sensing(p.Cost, observer, i, log)
		chances := Chances{Name: c.who, Needed: c.needed, Fails: o.Success}
		if len(hindrances) == 0 {
			chances = c.weigh(p.pack.D100, o.Success)
			log.Note(ruleSensing, "odds.observer", explain.Text("observer", c.who), explain.Decimal("chance", chances.Succeeds))
		}
		o.Observers = append(o.Observers, chances)
	}
}
