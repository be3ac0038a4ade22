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

// CastingOdds weighs each spell against each target, and its drain.
func (p *Pack) CastingOdds(c Casting, log *explain.Log) (CastingOdds, error) {
	planned, err := p.planCasting(c, log)
	if err != nil {
		return CastingOdds{}, err
	}
	s, drain := p.newScale(), 0.0
	o := CastingOdds{KnockedOut: s.knockOutChance(planned, c.Runner)}
	for i, stakes := range planned.stakes.Spells {
		spell := SpellOdds{Name: stakes.Name, Casting: s.oddsOf(s.spellWager(planned, i)), DrainType: stakes.DrainType, Drain: s.drainOf(planned, i)}
		for j := range stakes.Targets {
			spell.Targets = append(spell.Targets, s.targetOdds(planned, i, j))
		}
		o.Spells, drain = append(o.Spells, spell), drain+spell.Drain.Mean()
	}
	log.Conclude("spell.odds.summary", explain.Text("spell", o.Spells[0].Name), explain.Decimal("success", o.Spells[0].Casting.Success),
		explain.Decimal("drain", drain), explain.Decimal("out", o.KnockedOut))
	return o, s.err()
}

// AdviseCasting ranks every Force of the first spell, and the uses of Edge at the Force given.
func (p *Pack) AdviseCasting(c Casting, log *explain.Log) ([]ForceChoice, []Choice, error) {
	c.Spells[0].Edge = NoEdge
	planned, err := p.planCasting(c, log)
	if err != nil {
		return nil, nil, err
	}
	s := p.newScale()
	edgeChoices, err := s.advise(s.spellWager(planned, 0), nil)
	if err != nil {
		return nil, nil, err
	}
	var choices []ForceChoice
	for force := 1; force <= c.Runner.Attributes[Magic]*p.Spells.MaxForcePerMagic && s.left >= 0; force++ {
		p.setForce(&planned, 0, force, c.Spells[0].DrainModifier, nil)
		choices = append(choices, ForceChoice{
			Force: force, Success: s.oddsOf(s.spellWager(planned, 0)).Success, DrainType: planned.stakes.Spells[0].DrainType,
			ExpectedDrain: s.drainOf(planned, 0).Mean(), KnockedOut: s.knockOutChance(planned, c.Runner),
		})
	}
	slices.SortFunc(choices, func(a, b ForceChoice) int {
		return cmp.Or(cmp.Compare(b.worth(), a.worth()), compareChances(a.ExpectedDrain, b.ExpectedDrain),
			cmp.Compare(b.DrainType, a.DrainType), cmp.Compare(b.Force, a.Force))
	})
	best := choices[0]
	log.Conclude("spell.advice.summary", explain.Int("force", best.Force), explain.Decimal("success", best.Success),
		explain.Decimal("drain", best.ExpectedDrain), best.DrainType.term())
	return choices, edgeChoices, s.err()
}

// targetWager pits a spell against one target.
func (s *scale) targetWager(c plannedCasting, spell, index int) wager {
	terms, h := c.stakes.terms(s.Pack, spell), c.spells[spell].casting
	if target := c.stakes.Spells[spell].Targets[index]; !target.resists() {
		return certainly(h, s.toLand(terms, &target))
	}
	return s.against(terms, h, c.spells[spell].targets[index])
}

func (s *scale) targetOdds(c plannedCasting, spell, index int) TargetOdds {
	terms, target := c.stakes.terms(s.Pack, spell), c.stakes.Spells[spell].Targets[index]
	o := TargetOdds{Name: target.Name}
	s.each(s.targetWager(c, spell, index), func(r Roll, against *prospect, chance float64) {
		target.Roll = against.rival
		s.afford(judging) // It takes its goal anew.
		affected, netHits := s.affect(terms, r, &target)
		if o.NetHits.Add(netHits, chance); affected {
			o.Affected += chance
		}
	})
	return o
}

// spellWager pits a spell against the easiest of its targets, however they all roll.
func (s *scale) spellWager(c plannedCasting, spell int) wager {
	w := s.targetWager(c, spell, 0)
	for index := 1; index < len(c.spells[spell].targets); index++ {
		sofar, others, at := w.prospects, s.targetWager(c, spell, index).prospects, map[goal]int{}
		if w.prospects = nil; !s.afford(2 * judging * len(sofar) * len(others)) {
			break
		}
		for _, a := range sofar {
			for _, b := range others {
				g := easier(a.goal, b.goal)
				i, seen := at[g]
				if !seen {
					i, at[g] = len(w.prospects), len(w.prospects)
					w.prospects = append(w.prospects, prospect{goal: g})
				}
				w.prospects[i].chance += a.chance * b.chance
			}
		}
	}
	return w
}

func (s *scale) drainOf(c plannedCasting, spell int) odds.Distribution {
	var drain odds.Distribution
	rolls := s.weighHits(c.spells[spell].drain)
	if !s.afford(judging * len(rolls)) {
		return drain
	}
	for _, r := range slices.Backward(rolls) { // The fewest boxes first, so that the distribution only grows upwards.
		boxes, _ := s.boxesLeft(c.stakes.Spells[spell].Drain, r.roll)
		drain.Add(boxes, r.chance)
	}
	return drain
}

// knockOutChance adds up the drain of every spell on each track.
func (s *scale) knockOutChance(c plannedCasting, caster *Runner) float64 {
	tracks := [...]odds.Distribution{Physical: nothingAdded, Stun: nothingAdded}
	for i, spell := range c.stakes.Spells {
		tracks[spell.DrainType] = s.sum(tracks[spell.DrainType], s.drainOf(c, i))
	}
	if !s.afford(judging * countOf(tracks[Physical]) * countOf(tracks[Stun])) {
		return 0
	}
	out := 0.0
	for physical, chance := range tracks[Physical].All() {
		out += chance * tracks[Stun].Where(func(stun int) bool {
			drained := *caster
			s.mark(&drained, physical, Physical, nil)
			s.mark(&drained, stun, Stun, nil)
			return s.condition(&drained).Health != Active
		})
	}
	return out
}
