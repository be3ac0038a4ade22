package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const (
	purposeDrain           = "drain"
	purposeSpellResistance = "spell_resistance"
)

// RolledCasting is the rolls and the figures of a casting.
type RolledCasting struct {
	Spells []RolledSpell
	Marked Boxes
}

// RolledSpell is those of one spell.
type RolledSpell struct {
	Name      string
	Force     int
	Roll      Roll
	Targets   []RolledTarget
	Drain     int
	DrainType DamageType
	DrainRoll Roll
	Sustained bool // if it lands
}

// RolledTarget is what a spell had to overcome: a threshold, or else a roll.
type RolledTarget struct {
	Name      string
	Threshold int
	Roll      Roll
}

func (t *RolledTarget) resists() bool { return t.Threshold == 0 }

// SpellResult is how one spell comes out.
type SpellResult struct {
	*RolledSpell

	Verdict         Verdict // against the easiest target
	Effects         []SpellEffect
	DrainResistance Verdict
	DrainBoxes      int
}

// SpellEffect is what a spell did to one target.
type SpellEffect struct {
	Affected   bool
	NetHits    int
	Resistance *Verdict
}

// Cast rolls each spell and its targets, then every drain (SR-10).
func (p *Pack) Cast(c Casting, roller *dice.Roller, log *explain.Log) ([]SpellResult, Condition, *RolledCasting, error) {
	planned, err := p.planCasting(c, log)
	if err != nil {
		return nil, Condition{}, nil, err
	}
	roll := func(h hand, into *Roll) {
		if err == nil {
			*into, err = p.roll(h, roller, log)
		}
	}
	rolled := &planned.record
	for i, spell := range planned.spells {
		roll(spell.casting, &rolled.Spells[i].Roll)
		for j, h := range spell.targets {
			if target := &rolled.Spells[i].Targets[j]; target.resists() {
				roll(h, &target.Roll)
			}
		}
	}
	for i, spell := range planned.spells {
		roll(spell.drain, &rolled.Spells[i].DrainRoll)
	}
	if err != nil {
		return nil, Condition{}, nil, err
	}
	results := rolled.settle(p, c.Runner, log)
	return results, p.condition(c.Runner), rolled, nil
}

// terms are those on which one spell of a casting meets resistance (SR-10).
func (t *RolledCasting) terms(p *Pack, index int) contest {
	c := contest{netHits: p.Spells.NetHits, minHits: p.Spells.MinHits, extra: (len(t.Spells) - 1) * p.Spells.ExtraHits}
	if p.Spells.HitsCappedAtForce {
		c.hitCap = t.Spells[index].Force
	}
	return c
}

// toLand is a spell's goal against one target.
func (p *Pack) toLand(c contest, target *RolledTarget) goal {
	if target.resists() {
		return p.toBeat(c, target.Roll)
	}
	g := p.threshold(target.Threshold + c.extra)
	g.hitCap = c.hitCap
	return g
}

// easier is the goal of a roll that need only meet one of two.
func easier(a, b goal) goal {
	switch {
	case a.hopeless:
		return b
	case b.hopeless:
		return a
	default:
		return goal{needed: min(a.needed, b.needed), safe: min(a.safe, b.safe), critical: min(a.critical, b.critical), hitCap: a.hitCap}
	}
}

// goal is a spell's goal against the easiest of its targets.
func (t *RolledCasting) goal(p *Pack, index int) goal {
	g := goal{hopeless: true}
	for _, target := range t.Spells[index].Targets {
		g = easier(g, p.toLand(t.terms(p, index), &target))
	}
	return g
}

// affect holds a spell against one target's threshold or hits (SR-10).
func (p *Pack) affect(c contest, r Roll, target *RolledTarget) (affected bool, netHits int) {
	verdict, against := p.judge(r, p.toLand(c, target)), target.Threshold+target.Roll.hits(0)
	if target.Roll.burned() {
		against = p.judge(target.Roll, p.toResist(c, r)).Hits
	}
	return verdict.Success, verdict.Hits - against
}

// settle judges every spell, then marks the drain and lists the sustained spells on the caster.
func (t *RolledCasting) settle(p *Pack, caster *Runner, log *explain.Log) []SpellResult {
	results, before := make([]SpellResult, len(t.Spells)), caster.Damage
	landed, drained := 0, 0
	for i := range t.Spells {
		result := t.judgeSpell(p, i, log)
		p.mark(caster, result.DrainBoxes, result.DrainType, log)
		if drained += result.DrainBoxes; result.Verdict.Success {
			landed++
		}
		if result.Verdict.Success && result.Sustained {
			caster.Sustained = append(caster.Sustained, result.Name)
			log.Figure(ruleSpells, -p.Sustaining.Dice, "spell.sustained", explain.Text("spell", result.Name))
		}
		results[i] = result
	}
	t.Marked = caster.Damage.minus(before)
	health, boxes := p.logCondition(caster, log).Health.term(), explain.Int("boxes", drained)
	if only := results[0]; len(results) == 1 {
		log.Conclude("spell.summary", explain.Int("force", only.Force), explain.Int("hits", only.Verdict.Hits),
			only.Verdict.term(), boxes, only.DrainType.term(), health)
	} else {
		log.Conclude("spell.several.summary", explain.Int("landed", landed), explain.Int("spells", len(results)), boxes, health)
	}
	return results
}

func (t *RolledCasting) judgeSpell(p *Pack, index int, log *explain.Log) SpellResult {
	spell, terms := &t.Spells[index], t.terms(p, index)
	result, name := SpellResult{RolledSpell: spell, Verdict: p.judge(spell.Roll, t.goal(p, index))}, explain.Text("spell", spell.Name)
	log.Bonus(ruleSpells, spell.Roll.hits(terms.hitCap)-spell.Roll.hits(0), "spell.capped", explain.Int("force", spell.Force))
	log.Bonus(ruleSpells, terms.extra, "spell.harder")
	for _, target := range spell.Targets {
		affected, netHits := p.affect(terms, spell.Roll, &target)
		effect, key := SpellEffect{Affected: affected, NetHits: netHits}, "spell.fails"
		if target.resists() {
			_, resistance := p.clash(terms, spell.Roll, target.Roll)
			effect.Resistance = &resistance
			noteGlitch(resistance, purposeSpellResistance, log)
		}
		if affected {
			key = "spell.lands"
		}
		log.Figure(ruleSpells, netHits, key, name, explain.Text("who", target.Name))
		result.Effects = append(result.Effects, effect)
	}
	result.DrainBoxes, result.DrainResistance = p.boxesLeft(spell.Drain, spell.DrainRoll)
	noteGlitch(result.DrainResistance, purposeDrain, log)
	log.Figure(ruleSpells, result.DrainBoxes, "drain.left", name, explain.Int("drain", spell.Drain), spell.DrainType.term())
	return result
}

func (t *RolledCasting) check() error {
	for i, spell := range t.Spells {
		errs := []error{spell.Roll.check("roll"), spell.DrainRoll.check("drainRoll")}
		for j, target := range spell.Targets {
			err := target.Roll.check("roll")
			if !target.resists() && target.Roll != (Roll{}) {
				err = fault.Invalid("threshold", "spell.object_rolls_nothing")
			}
			errs = append(errs, underItem("targets", j, err))
		}
		if err := fault.Join(errs...); err != nil {
			return underItem("casting.spells", i, err)
		}
	}
	return nil
}

func (t *RolledCasting) pick(p *Pack, s Spending) (edgeTarget, error) {
	if s.Spell >= len(t.Spells) {
		return edgeTarget{}, fault.Invalid("spellIndex", "edge.no_such_roll")
	}
	switch spell := &t.Spells[s.Spell]; s.Role {
	case ActiveRole:
		return edgeTarget{roll: &spell.Roll, goal: t.goal(p, s.Spell)}, nil
	case DrainRole:
		return edgeTarget{roll: &spell.DrainRoll, goal: p.resistanceGoal(spell.Drain), usefulHits: p.hitsToCancel(spell.Drain)}, nil
	case OpposingRole:
		if s.Target >= len(spell.Targets) || !spell.Targets[s.Target].resists() {
			return edgeTarget{}, fault.Invalid("targetIndex", "edge.no_such_roll")
		}
		return edgeTarget{roll: &spell.Targets[s.Target].Roll, goal: p.toResist(t.terms(p, s.Spell), spell.Roll)}, nil
	default:
		return edgeTarget{}, errNoSuchRoll()
	}
}

func (t *RolledCasting) undo(p *Pack, s Spending) error {
	if s.Runner == nil {
		return fault.Invalid("runner", "field.required")
	}
	for i := range t.Spells {
		if spell := &t.Spells[i]; spell.Sustained && p.judge(spell.Roll, t.goal(p, i)).Success {
			spell.Sustained = s.Runner.drop(spell.Name) // One that was dropped since stays dropped.
		}
	}
	return fault.Join(rubOut(&s.Runner.Damage, t.Marked, "runner"), t.checkRoom(s.Runner))
}

func (t *RolledCasting) redo(p *Pack, s Spending, _ *dice.Roller, log *explain.Log) (Correction, error) {
	return Correction{Spells: t.settle(p, s.Runner, log)}, nil
}
