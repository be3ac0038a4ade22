package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// SpellRules says how strong a spell may be, what lands it, and what it drains.
type SpellRules struct {
	MaxForcePerMagic      int
	StunForcePerMagic     int
	Defaults              bool
	NetHits, MinHits      int
	HitsCappedAtForce     bool
	ExtraHits, ExtraDrain int // for each spell beyond the first
	MinDice               int // for each of several spells
	ForceDivisor          int
	MinDrain              int
}

// Tradition is the attribute with which a caster resists drain.
type Tradition struct {
	rows.Entry

	Attribute Attribute
}

// Casting is one or more spells cast in one action.
type Casting struct {
	Runner                                *Runner
	Spells                                []Spell
	Spellcasting                          int
	Foci, Totem, BoundSpirits, Visibility int
	Modifiers                             []explain.Modifier
}

// Spell is one spell of a casting.
type Spell struct {
	Name            string
	Force           int // 0 for the caster's Magic
	ResistedWith    Attribute
	DrainModifier   int
	Targets         []SpellTarget
	Threshold       int // without targets; 0 for the pack's
	Sustained       bool
	Dice            int // 0 for an even share
	Edge            EdgeUse
	DrainResistance Resistance
}

// SpellTarget is a runner who resists, or an object with a threshold.
type SpellTarget struct {
	Name            string
	Runner          *Runner
	Threshold       int
	Counterspelling int
	Modifiers       []explain.Modifier
	Edge            EdgeUse
}

type plannedCasting struct {
	spells []plannedSpell
	record RolledCasting // without its rolls
}

type plannedSpell struct {
	casting, drain hand
	targets        []hand // that of an object is not used
}

// planCasting builds every pool of a casting (SR-10).
func (p *Pack) planCasting(c Casting, log *explain.Log) (plannedCasting, error) {
	planned := plannedCasting{spells: make([]plannedSpell, len(c.Spells)), record: RolledCasting{Spells: make([]RolledSpell, len(c.Spells))}}
	if c.Runner.Attributes[Magic] == 0 {
		return planned, fault.Forbidden(ruleSpells, "spell.no_magic", who(c.Runner))
	}
	tradition, err := p.Traditions.Required("runner.tradition", c.Runner.Tradition)
	if err != nil {
		return planned, err
	}
	ratings := &Ratings{Attribute: c.Runner.Attributes[Magic], Skill: c.Spellcasting, DefaultingForbidden: !p.Spells.Defaults}
	pool := Pool{Ratings: ratings, Modifiers: c.Modifiers, Runner: c.Runner, UnderStress: true}
	whole, err := p.build(pool, occasion{Purpose: dice.Purpose{Key: "spellcasting"}, adjust: func() int {
		return log.Bonus(ruleSpells, c.Foci, "spell.foci") + log.Bonus(ruleSpells, c.Totem, "spell.totem") +
			log.Bonus(ruleSpells, c.BoundSpirits, "spell.bound_spirits") + log.Bonus(ruleSpells, c.Visibility, "spell.visibility")
	}}, log)
	if err != nil {
		return planned, err
	}
	shares, err := p.split(whole.dice, c.Spells)
	if err != nil {
		return planned, err
	}
	for i, spell := range c.Spells {
		share := whole
		share.dice, share.purpose.Subject = shares[i], nameOr(spell.Name, nil, i)
		if err := p.planSpell(&planned, i, spell, share, tradition, log); err != nil {
			return planned, underItem("spells", i, err)
		}
	}
	return planned, planned.record.checkRoom(c.Runner)
}

// split shares a pool among spells, with at least one die each if there are several (SR-10).
func (p *Pack) split(size int, spells []Spell) ([]int, error) {
	shares, left, open := make([]int, len(spells)), size, 0
	least, starved := p.Spells.MinDice, false
	for i, spell := range spells {
		if shares[i], left = spell.Dice, left-spell.Dice; spell.Dice == 0 {
			open++
		} else if spell.Dice < least {
			starved = true
		}
	}
	if open == 0 && left != 0 || len(spells) > 1 && (left < open*least || starved) {
		return nil, fault.Forbidden(ruleSpells, "spell.bad_split",
			explain.Int("dice", size), explain.Int("spells", len(spells)), explain.Int("least", least), explain.Int("given", size-left))
	}
	for i := range shares {
		if shares[i] == 0 {
			shares[i] = left / open
			if left%open > 0 {
				shares[i]++
			}
			left, open = left-shares[i], open-1
		}
	}
	return shares, nil
}

// planSpell checks one spell's Force, and builds its roll, its targets' and that against its drain (SR-10).
func (p *Pack) planSpell(c *plannedCasting, index int, spell Spell, share hand, tradition Tradition, log *explain.Log) (err error) {
	planned, record, caster := &c.spells[index], &c.record.Spells[index], share.runner
	magic := caster.Attributes[Magic]
	force := cmp.Or(spell.Force, magic)
	switch most := magic * p.Spells.MaxForcePerMagic; {
	case force > most:
		return fault.Forbidden(ruleSpells, "spell.force_too_high", explain.Int("force", force), explain.Int("magic", magic), explain.Int("max", most))
	case spell.Sustained && spelling.IsBlank(spell.Name):
		return fault.Invalid("name", "spell.name_needed")
	case spell.Threshold > 0 && len(spell.Targets) > 0:
		return fault.Invalid("threshold", "field.excludes", explain.Text("other", "targets"))
	}
	record.Name, record.Sustained = share.purpose.Subject, spell.Sustained
	log.Figure(ruleSpells, share.dice, "spell.share", explain.Text("spell", record.Name), explain.Int("force", force))
	if planned.casting, err = p.spendBefore(share, spell.Edge, log); err != nil {
		return err
	}
	p.setForce(c, index, force, spell.DrainModifier, log)

	if len(spell.Targets) == 0 {
		spell.Targets = []SpellTarget{{Threshold: cmp.Or(spell.Threshold, p.Dice.DefaultThreshold)}}
	}
	for i, target := range spell.Targets {
		target.Name = nameOr(target.Name, target.Runner, i)
		h, err := p.buildSpellTarget(target, spell.ResistedWith, log)
		if err != nil {
			return underItem("targets", i, err)
		}
		planned.targets = append(planned.targets, h)
		record.Targets = append(record.Targets, RolledTarget{Name: target.Name, Threshold: target.Threshold})
	}

	pool := Pool{Modifiers: spell.DrainResistance.Modifiers, Runner: caster, Edge: spell.DrainResistance.Edge}
	planned.drain, err = p.build(pool, p.againstDamage(dice.Purpose{Key: purposeDrain, Subject: record.Name}, func() int {
		willpower, other := caster.Attributes[Willpower], caster.Attributes[tradition.Attribute]
		return log.Figure(ruleSpells, willpower+other, "drain.pool",
			explain.Int("willpower", willpower), explain.Int("attribute", other), explain.Named("tradition", tradition.Name))
	}), log)
	return fault.Under("drainResistance", err)
}

// setForce works out all that follows from a spell's Force: its drain, the track for it, and the cap on hits (SR-10).
func (p *Pack) setForce(c *plannedCasting, index, force, drainModifier int, log *explain.Log) {
	h, record := &c.spells[index].casting, &c.record.Spells[index]
	record.Force, record.DrainType = force, Stun
	if force > h.runner.Attributes[Magic]*p.Spells.StunForcePerMagic {
		record.DrainType = Physical
	}
	record.Drain = log.Figure(ruleSpells, max(force/p.Spells.ForceDivisor+drainModifier, p.Spells.MinDrain), "drain.value",
		explain.Int("force", force), explain.Int("modifier", drainModifier), record.DrainType.term())
	record.Drain += log.Bonus(ruleSpells, (len(c.spells)-1)*p.Spells.ExtraDrain, "drain.several")
	h.hitCap = c.record.terms(p, index).hitCap
}

// buildSpellTarget works out Body or Willpower + counterspelling. An object rolls nothing (SR-10).
func (p *Pack) buildSpellTarget(target SpellTarget, resistedWith Attribute, log *explain.Log) (hand, error) {
	switch {
	case target.Threshold == 0 && target.Runner == nil:
		return hand{}, fault.Invalid("runner", "spell.target_needed")
	case target.Threshold == 0:
	case target.Runner != nil || target.Counterspelling > 0 || len(target.Modifiers) > 0 || target.Edge != NoEdge:
		return hand{}, fault.Invalid("threshold", "spell.object_rolls_nothing")
	default:
		return hand{}, nil
	}
	pool := Pool{Modifiers: target.Modifiers, Runner: target.Runner, Edge: target.Edge}
	return p.build(pool, occasion{Purpose: dice.Purpose{Key: purposeSpellResistance, Subject: target.Name}, passive: true, adjust: func() int {
		key := "spell.resisted.willpower"
		if resistedWith == Body {
			key = "spell.resisted.body"
		}
		return log.Figure(ruleSpells, target.Runner.Attributes[resistedWith], key) + log.Bonus(ruleSpells, target.Counterspelling, "spell.counterspelling")
	}}, log)
}
