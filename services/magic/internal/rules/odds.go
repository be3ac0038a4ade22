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

// oddsSummaries words the odds of a casting, by how many harmful effects it risks.
var oddsSummaries = []string{"odds.0", "odds.1", "odds.2", "odds.3"}

// SpellOdds gives the exact odds of a casting.
func (p *Pack) SpellOdds(casting Casting, log *explain.Log) (Odds, error) {
	planned, err := p.plan(casting, log)
	if err != nil {
		return Odds{}, err
	}
	return planned.odds(log), nil
}

func (p plan) odds(log *explain.Log) Odds {
	mishap, success := p.pack.Risk.riskChances(p.Risk)
	o := Odds{Quote: p.Quote, Success: success}
	p.addContestOdds(&o, log)
	spell := p.pack.spellName(p.spell.Name)
	cost := explain.Int("cost", o.Cost)
	if mishap == 0 {
		log.Conclude("odds.safe.summary", spell, cost)
		return o
	}
	p.addMishapOdds(&o, mishap)
	var harms explain.Tally
	for effect := Stunned; effect <= Coma; effect++ {
		harms.Chance(o.Mishaps[effect], explain.Term("effect", effectTexts[effect].term))
	}
	harms.Summarize(log, oddsSummaries, spell, cost, explain.Decimal("success", o.Success))
	return o
}

func (p plan) addMishapOdds(o *Odds, mishapChance float64) {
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

func (p plan) addContestOdds(o *Odds, log *explain.Log) {
	for i, target := range p.Targets {
		chances := p.pack.resistance(p.Cost, target, i, log).chances(p.pack.D100, o.Success)
		log.Note(ruleResistance, "odds.target", explain.Text("target", chances.Name), explain.Decimal("chance", chances.Fails))
		o.Targets = append(o.Targets, chances)
	}
	for i, observer := range p.Observers {
		c, reasons := p.aura.sensing(p.Cost, observer, i, log)
		chances := Chances{Name: c.who, Needed: c.needed, Fails: o.Success}
		if len(reasons) == 0 {
			chances = c.chances(p.pack.D100, o.Success)
			log.Note(ruleSensing, "odds.observer", explain.Text("observer", c.who), explain.Decimal("chance", chances.Succeeds))
		}
		o.Observers = append(o.Observers, chances)
	}
}
