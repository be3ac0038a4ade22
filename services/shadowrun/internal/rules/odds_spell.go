package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// CastingOdds is the exact odds of a casting.
type CastingOdds struct {
	Spells     []SpellOdds
	KnockedOut float64
}

// SpellOdds is those of one spell.
type SpellOdds struct {
	Name      string
	Casting   TestOdds
	Targets   []TargetOdds
	DrainType DamageType
	Drain     odds.Distribution
}

// TargetOdds is those of a spell against one target.
type TargetOdds struct {
	Name     string
	Affected float64
	NetHits  odds.Distribution
}

// ForceChoice is one Force for a spell, and what it is worth.
type ForceChoice struct {
	Force         int
	Success       float64
	DrainType     DamageType
	ExpectedDrain float64
	KnockedOut    float64
}

// worth is the chance, in whole percent, of landing the spell and staying conscious.
func (c ForceChoice) worth() float64 {
	return math.Round(wholePercent * c.Success * (1 - c.KnockedOut))
}

// CastingOdds computes the odds of each spell against each target, and its drain.
func (p *Pack) CastingOdds(c Casting, log *explain.Log) (CastingOdds, error) {
	planned, err := p.planCasting(c, log)
	if err != nil {
		return CastingOdds{}, err
	}
	calc, drain := p.newCalculator(), 0.0
	o := CastingOdds{KnockedOut: calc.knockOutChance(planned, c.Runner)}
	for i, record := range planned.record.Spells {
		spell := SpellOdds{Name: record.Name, Casting: calc.oddsOf(calc.spellQuery(planned, i)), DrainType: record.DrainType, Drain: calc.drainOf(planned, i)}
		for j := range record.Targets {
			spell.Targets = append(spell.Targets, calc.targetOdds(planned, i, j))
		}
		o.Spells, drain = append(o.Spells, spell), drain+spell.Drain.Mean()
	}
	log.Conclude("spell.odds.summary", explain.Text("spell", o.Spells[0].Name), explain.Decimal("success", o.Spells[0].Casting.Success),
		explain.Decimal("drain", drain), explain.Decimal("out", o.KnockedOut))
	return o, calc.err()
}

// AdviseCasting ranks every Force of the first spell, and the uses of Edge at the Force given.
func (p *Pack) AdviseCasting(c Casting, log *explain.Log) ([]ForceChoice, []Choice, error) {
	c.Spells[0].Edge = NoEdge
	planned, err := p.planCasting(c, log)
	if err != nil {
		return nil, nil, err
	}
	calc := p.newCalculator()
	edgeChoices, err := calc.advise(calc.spellQuery(planned, 0), nil)
	if err != nil {
		return nil, nil, err
	}
	var choices []ForceChoice
	for force := 1; force <= c.Runner.Attributes[Magic]*p.Spells.MaxForcePerMagic && calc.left >= 0; force++ {
		p.setForce(&planned, 0, force, c.Spells[0].DrainModifier, nil)
		choices = append(choices, ForceChoice{
			Force: force, Success: calc.oddsOf(calc.spellQuery(planned, 0)).Success, DrainType: planned.record.Spells[0].DrainType,
			ExpectedDrain: calc.drainOf(planned, 0).Mean(), KnockedOut: calc.knockOutChance(planned, c.Runner),
		})
	}
	slices.SortFunc(choices, func(a, b ForceChoice) int {
		return cmp.Or(cmp.Compare(b.worth(), a.worth()), compareChances(a.ExpectedDrain, b.ExpectedDrain),
			cmp.Compare(b.DrainType, a.DrainType), cmp.Compare(b.Force, a.Force))
	})
	best := choices[0]
	log.Conclude("spell.advice.summary", explain.Int("force", best.Force), explain.Decimal("success", best.Success),
		explain.Decimal("drain", best.ExpectedDrain), best.DrainType.term())
	return choices, edgeChoices, calc.err()
}

// targetQuery pits a spell against one target.
func (calc *calculator) targetQuery(c plannedCasting, spell, index int) oddsQuery {
	terms, h := c.record.terms(calc.Pack, spell), c.spells[spell].casting
	if target := c.record.Spells[spell].Targets[index]; !target.resists() {
		return fixedGoalQuery(h, calc.toLand(terms, &target))
	}
	return calc.against(terms, h, c.spells[spell].targets[index])
}

func (calc *calculator) targetOdds(c plannedCasting, spell, index int) TargetOdds {
	terms, target := c.record.terms(calc.Pack, spell), c.record.Spells[spell].Targets[index]
	o := TargetOdds{Name: target.Name}
	calc.each(calc.targetQuery(c, spell, index), func(r Roll, against *opposition, chance float64) {
		target.Roll = against.rival
		calc.spend(stepsPerJudgement) // It takes its goal anew.
		affected, netHits := calc.affect(terms, r, &target)
		if o.NetHits.Add(netHits, chance); affected {
			o.Affected += chance
		}
	})
	return o
}

// spellQuery pits a spell against the easiest of its targets, however they all roll.
func (calc *calculator) spellQuery(c plannedCasting, spell int) oddsQuery {
	query := calc.targetQuery(c, spell, 0)
	for index := 1; index < len(c.spells[spell].targets); index++ {
		sofar, others, at := query.oppositions, calc.targetQuery(c, spell, index).oppositions, map[goal]int{}
		if query.oppositions = nil; !calc.spend(2 * stepsPerJudgement * len(sofar) * len(others)) {
			break
		}
		for _, a := range sofar {
			for _, b := range others {
				g := easier(a.goal, b.goal)
				i, seen := at[g]
				if !seen {
					i, at[g] = len(query.oppositions), len(query.oppositions)
					query.oppositions = append(query.oppositions, opposition{goal: g})
				}
				query.oppositions[i].chance += a.chance * b.chance
			}
		}
	}
	return query
}

func (calc *calculator) drainOf(c plannedCasting, spell int) odds.Distribution {
	var drain odds.Distribution
	rolls := calc.hitOutcomes(c.spells[spell].drain)
	if !calc.spend(stepsPerJudgement * len(rolls)) {
		return drain
	}
	for _, r := range slices.Backward(rolls) { // The fewest boxes first, so that the distribution only grows upwards.
		boxes, _ := calc.boxesLeft(c.record.Spells[spell].Drain, r.roll)
		drain.Add(boxes, r.chance)
	}
	return drain
}

// knockOutChance adds up the drain of every spell on each track.
func (calc *calculator) knockOutChance(c plannedCasting, caster *Runner) float64 {
	tracks := [...]odds.Distribution{Physical: nothingAdded, Stun: nothingAdded}
	for i, spell := range c.record.Spells {
		tracks[spell.DrainType] = calc.sum(tracks[spell.DrainType], calc.drainOf(c, i))
	}
	if !calc.spend(stepsPerJudgement * countOf(tracks[Physical]) * countOf(tracks[Stun])) {
		return 0
	}
	out := 0.0
	for physical, chance := range tracks[Physical].All() {
		out += chance * tracks[Stun].Where(func(stun int) bool {
			drained := *caster
			calc.mark(&drained, physical, Physical, nil)
			calc.mark(&drained, stun, Stun, nil)
			return calc.condition(&drained).Health != Active
		})
	}
	return out
}
