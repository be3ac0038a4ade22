package rules

import (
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
	Damage   DamageOdds // of a combat spell
}

// CastingOdds computes the odds of each spell against each target, and of its drain.
func (p *Pack) CastingOdds(c *Casting, log *explain.Log) (CastingOdds, error) {
	planned, err := p.planCasting(c, log)
	if err != nil {
		return CastingOdds{}, err
	}
	calc := p.newCalculator()
	o := CastingOdds{KnockedOut: calc.knockOutChance(planned, c.Runner)}
	drain := 0.0
	for i, record := range planned.record.Spells {
		spell := SpellOdds{Name: record.Name, DrainType: record.DrainType, Drain: calc.drainOf(planned, i)}
		spell.Casting = calc.oddsOf(calc.spellQuery(planned, i))
		for j := range record.Targets {
			spell.Targets = append(spell.Targets, calc.targetOdds(planned, i, j))
		}
		o.Spells = append(o.Spells, spell)
		drain += spell.Drain.Mean()
	}
	log.Conclude("spell.odds.summary", label("spell", o.Spells[0].Name), explain.Decimal("success", o.Spells[0].Casting.Success),
		explain.Decimal("drain", drain), explain.Decimal("out", o.KnockedOut))
	return o, calc.err()
}

// targetQuery pits a spell against one target.
func (calc *calculator) targetQuery(c plannedCasting, spell, index int) oddsQuery {
	terms := c.record.terms(calc.Pack, spell)
	h := c.spells[spell].casting
	if target := c.record.Spells[spell].Targets[index]; !target.resists() {
		return fixedGoalQuery(h, calc.toLand(terms, &target))
	}
	return calc.against(terms, h, c.spells[spell].targets[index].resistance)
}

func (calc *calculator) targetOdds(c plannedCasting, spell, index int) TargetOdds {
	terms := c.record.terms(calc.Pack, spell)
	record := &c.record.Spells[spell]
	target := record.Targets[index]
	o := TargetOdds{Name: target.Name}
	var landed landings
	calc.each(calc.targetQuery(c, spell, index), func(r Roll, against *opposition, chance float64) {
		target.Roll = against.rival
		calc.spend(stepsPerJudgement) // affect works out the goal again.
		affected, netHits := calc.affect(terms, r, &target)
		o.NetHits.Add(netHits, chance)
		landed.add(affected, netHits, chance)
		if affected {
			o.Affected += chance
		}
	})
	if target.Damage != nil {
		o.Damage = calc.damageOdds(target.Damage, record.strikeOn(&target), landed, c.spells[spell].targets[index].damage, target.victim())
	}
	return o
}

// spellQuery pits a spell against the easiest of its targets, however they all roll.
func (calc *calculator) spellQuery(c plannedCasting, spell int) oddsQuery {
	query := calc.targetQuery(c, spell, 0)
	for index := 1; index < len(c.spells[spell].targets); index++ {
		sofar, others := query.oppositions, calc.targetQuery(c, spell, index).oppositions
		at := map[goal]int{}
		query.oppositions = nil
		if !calc.spend(2 * stepsPerJudgement * len(sofar) * len(others)) {
			break
		}
		for _, a := range sofar {
			for _, b := range others {
				g := easier(a.goal, b.goal)
				i, seen := at[g]
				if !seen {
					i = len(query.oppositions)
					at[g] = i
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
