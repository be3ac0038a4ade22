package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

const (
	purposeDrain           = "drain"
	purposeSpellResistance = "spell_resistance"
)

// RolledCasting is the rolls and the figures of a casting.
type RolledCasting struct {
	Heading

	Spells []RolledSpell
	Marked Marks // on the caster, by drain

	drainBefore []wound // what Marked stands for, during a correction
}

// RolledSpell is the rolls and the figures of one spell.
type RolledSpell struct {
	Name      string
	Force     int
	Combat    CombatSpell
	Roll      Roll
	Targets   []RolledTarget
	Drain     int
	DrainType DamageType
	DrainRoll Roll
	Sustained bool // if it lands

	landedBefore bool // before the correction under way
}

// CastingResult is how a casting comes out.
type CastingResult struct {
	Spells    []SpellResult
	Condition Condition // the caster's
}

// SpellResult is how one spell comes out.
type SpellResult struct {
	*RolledSpell

	Verdict         Verdict // against the easiest target
	Effects         []SpellEffect
	DrainResistance Verdict
	DrainBoxes      int
	NowSustained    bool
}

// SpellEffect is what a spell did to one target.
type SpellEffect struct {
	Affected   bool
	NetHits    int
	Resistance *Verdict
	Damage     DamageResult
	Condition  *Condition // of a combat spell's target, if the call has its sheet
	Changed    Unit       // the sheets to return with this effect; each comes once in a casting
}

// Cast rolls each spell and its targets, then every drain, and marks damage and drain (SR-10, SR-12).
func (p *Pack) Cast(c *Casting, roller *dice.Roller, log *explain.Log) (CastingResult, *RolledCasting, error) {
	planned, err := p.planCasting(c, log)
	if err != nil {
		return CastingResult{}, nil, err
	}
	rolled := &planned.record
	for i, spell := range planned.spells {
		if err := rolled.rollSpell(p, i, spell, roller, log); err != nil {
			return CastingResult{}, nil, err
		}
	}
	for i, spell := range planned.spells {
		rolled.Spells[i].DrainRoll, err = p.roll(spell.drain, roller, log)
		if err != nil {
			return CastingResult{}, nil, err
		}
	}
	result := rolled.settle(p, c.Runner, log)
	p.updateActing(c.Combat)
	return result, rolled, nil
}

// rollSpell rolls the caster, then each target: against the spell, and straight after against its damage.
func (t *RolledCasting) rollSpell(p *Pack, index int, planned plannedSpell, roller *dice.Roller, log *explain.Log) (err error) {
	spell := &t.Spells[index]
	spell.Roll, err = p.roll(planned.casting, roller, log)
	if err != nil {
		return err
	}
	for i := range spell.Targets {
		target := &spell.Targets[i]
		if target.resists() {
			target.Roll, err = p.roll(planned.targets[i].resistance, roller, log)
			if err != nil {
				return err
			}
		}
		if err := t.rollAgainstDamage(p, index, target, roller, log); err != nil {
			return err
		}
	}
	return nil
}

// rollAgainstDamage rolls a target's damage resistance, if it has damage to resist and has not rolled yet.
func (t *RolledCasting) rollAgainstDamage(p *Pack, index int, target *RolledTarget, roller *dice.Roller, log *explain.Log) error {
	if t.Spells[index].strikeOn(target).unresisted || t.effectOn(p, index, target, nil).Damage.Damage == 0 {
		return nil
	}
	return target.Damage.rollResistance(p, target.sheets.Runner, target.Name, roller, log)
}

// terms are those on which one spell of a casting meets resistance. An indirect spell is an attack (SR-10, SR-12).
func (t *RolledCasting) terms(p *Pack, index int) contest {
	c := contest{netHits: p.Spells.NetHits, minHits: p.Spells.MinHits, extra: (len(t.Spells) - 1) * p.Spells.ExtraHits}
	if t.Spells[index].Combat == Indirect {
		c.netHits = p.Spells.IndirectNetHits
		c.isAttack = true
	}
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
	g.hopeless = target.Immune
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

// affect compares a spell with one target's threshold or hits (SR-10).
func (p *Pack) affect(c contest, r Roll, target *RolledTarget) (affected bool, netHits int) {
	if target.Immune {
		return false, 0
	}
	verdict := p.judge(r, p.toLand(c, target))
	against := target.Threshold + target.Roll.hits(0)
	if target.Roll.burned() {
		against = p.judge(target.Roll, p.toResist(c, r)).Hits
	}
	return verdict.Success, verdict.Hits - against
}

// effectOn judges one spell against one target, with its damage if it deals any (SR-12).
func (t *RolledCasting) effectOn(p *Pack, index int, target *RolledTarget, log *explain.Log) SpellEffect {
	spell := &t.Spells[index]
	terms := t.terms(p, index)
	var effect SpellEffect
	effect.Affected, effect.NetHits = p.affect(terms, spell.Roll, target)
	if target.resists() {
		_, resistance := p.clash(terms, spell.Roll, target.Roll)
		effect.Resistance = &resistance
		noteGlitch(resistance, purposeSpellResistance, log)
	}
	spellName, targetName := label("spell", spell.Name), label("who", target.Name)
	switch {
	case target.Immune:
		log.Note(ruleCombatSpells, "spell.immune", spellName, targetName)
	case effect.Affected:
		log.Figure(ruleSpells, effect.NetHits, "spell.lands", spellName, targetName)
	default:
		log.Figure(ruleSpells, effect.NetHits, "spell.fails", spellName, targetName)
	}
	if effect.Affected && target.Damage != nil {
		dealt := target.Damage.deal(p, spell.strikeOn(target), effect.NetHits, log)
		effect.Damage = target.Damage.resist(p, dealt, log)
	}
	return effect
}

// judgeSpell judges one spell against each of its targets, and its drain. It changes no sheet.
func (t *RolledCasting) judgeSpell(p *Pack, index int, log *explain.Log) SpellResult {
	spell := &t.Spells[index]
	terms := t.terms(p, index)
	result := SpellResult{RolledSpell: spell, Verdict: p.judge(spell.Roll, t.goal(p, index))}
	log.Bonus(ruleSpells, spell.Roll.hits(terms.hitCap)-spell.Roll.hits(0), "spell.capped", explain.Int("force", spell.Force))
	log.Bonus(ruleSpells, terms.extra, "spell.harder")
	for i := range spell.Targets {
		result.Effects = append(result.Effects, t.effectOn(p, index, &spell.Targets[i], log))
	}
	result.DrainBoxes, result.DrainResistance = p.boxesLeft(spell.Drain, spell.DrainRoll)
	noteGlitch(result.DrainResistance, purposeDrain, log)
	log.Figure(ruleSpells, result.DrainBoxes, "drain.left",
		label("spell", spell.Name), explain.Int("drain", spell.Drain), spell.DrainType.term())
	return result
}

// settle judges every spell, marks its damage, and then marks the drain and lists the sustained spells on the caster.
func (t *RolledCasting) settle(p *Pack, caster *Runner, log *explain.Log) CastingResult {
	spells := make([]SpellResult, len(t.Spells))
	var drain []wound
	for i := range t.Spells {
		spells[i] = t.judgeSpell(p, i, log)
		for j, effect := range spells[i].Effects {
			if target := &t.Spells[i].Targets[j]; !target.victim().isEmpty() {
				target.Damage.mark(p, target.victim(), effect.Damage.wound(), log)
			}
		}
		p.sustain(&t.Spells[i], spells[i].Verdict.Success, caster, log)
		drain = append(drain, woundOf(spells[i].DrainBoxes, spells[i].DrainType))
	}
	self := Unit{Runner: caster}
	if !slices.Equal(drain, t.drainBefore) {
		p.replaceMarks(self, &t.Marked, log, drain...)
	}
	p.dropSpellsIfDown(caster, log)
	returned := map[Unit]bool{}
	for i := range spells {
		spell := &spells[i]
		for j := range spell.Effects {
			spell.Targets[j].finish(p, &spell.Effects[j], returned, log)
		}
		spell.NowSustained = spell.Sustained && spell.Verdict.Success && placeOfSpell(caster.Sustained, spell.Name) >= 0
	}
	result := CastingResult{Spells: spells, Condition: p.logCondition(self, log)}
	t.summarize(result, log)
	return result
}

// finish completes an effect once every box of the casting is marked. It adds the sheets that it returns to returned.
func (t *RolledTarget) finish(p *Pack, effect *SpellEffect, returned map[Unit]bool, log *explain.Log) {
	victim := t.victim()
	if !victim.isEmpty() {
		effect.Condition = new(p.logCondition(victim, log))
		if !returned[victim] {
			effect.Changed = victim
		}
		returned[victim] = true
	}
	if payer := (Unit{Runner: t.sheets.Runner}); t.spentEdge && !returned[payer] {
		effect.Changed.Runner = payer.Runner
		returned[payer] = true
	}
}
