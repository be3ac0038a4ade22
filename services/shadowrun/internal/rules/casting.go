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
	IndirectNetHits       int
	Action                string // that a casting takes in a combat
}

// Tradition is the attribute with which a caster resists drain.
type Tradition struct {
	rows.Entry

	Attribute Attribute
}

// Casting is one or more spells cast in one action.
type Casting struct {
	InCombat

	Runner                                *Runner
	Spells                                []Spell
	Spellcasting                          int
	Specialized                           bool
	Foci, Totem, BoundSpirits, Visibility int
	Modifiers                             []explain.Modifier
}

// Spell is one spell of a casting.
type Spell struct {
	KnownSpell

	Known           string // the name of the spell on the caster's sheet that fills in KnownSpell
	Force           int    // 0 for the caster's Magic
	DrainBase       *int   // nil for half of Force
	Targets         []SpellTarget
	Threshold       int // without targets; 0 for the pack's
	Dice            int // 0 for an even share
	Edge            EdgeUse
	DrainResistance Resistance
}

type plannedCasting struct {
	spells []plannedSpell
	record RolledCasting // without its rolls
}

type plannedSpell struct {
	casting, drain hand
	targets        []plannedTarget
}

// planCasting fills in a casting from its combat and its sheets, takes its action, and builds every pool (SR-10).
func (p *Pack) planCasting(c *Casting, log *explain.Log) (plannedCasting, error) {
	planned := plannedCasting{spells: make([]plannedSpell, len(c.Spells))}
	planned.record.Spells = make([]RolledSpell, len(c.Spells))
	if err := p.prepareCasting(c, log); err != nil {
		return planned, err
	}
	planned.record.Runner = c.Runner.party()
	tradition, err := p.Traditions.Required("runner.tradition", c.Runner.Tradition)
	if err != nil {
		return planned, err
	}
	whole, err := p.buildSpellcasting(c, log)
	if err != nil {
		return planned, err
	}
	shares, err := p.split(whole.dice, c.Spells)
	if err != nil {
		return planned, err
	}
	for i, spell := range c.Spells {
		share := whole
		share.dice = shares[i]
		share.purpose.Subject = nameOr(spell.Name, i)
		if err := p.planSpell(&planned, i, spell, share, tradition, log); err != nil {
			return planned, underItem("spells", i, err)
		}
	}
	return planned, planned.record.checkRoom(c.Runner)
}

// prepareCasting finds the caster, the spells on their sheet and the targets, and takes the action in a combat (SR-12).
func (p *Pack) prepareCasting(c *Casting, log *explain.Log) error {
	if err := c.checkSize(); err != nil {
		return err
	}
	if c.Combat != nil {
		c.Action = p.Spells.Action
	}
	caster, err := p.findAndAct(Actor{c.InCombat, Unit{Runner: c.Runner}}, log)
	switch {
	case err != nil:
		return err
	case caster.Vehicle != nil:
		return fault.Invalid("combatant", "combat.not_a_runner", caster.who())
	case caster.Runner == nil:
		return fault.Invalid("runner", "field.required")
	case caster.Runner.Attributes[Magic] == 0:
		return fault.Forbidden(ruleSpells, "spell.no_magic", caster.who())
	}
	c.Runner = caster.Runner
	for i := range c.Spells {
		if err := c.Spells[i].readFrom(c.Runner); err != nil {
			return underItem("spells", i, err)
		}
	}
	return p.findTargets(c)
}

// checkSize bounds the targets and the modifiers of all the spells together.
func (c *Casting) checkSize() error {
	targets, modifiers := 0, len(c.Modifiers)
	for _, spell := range c.Spells {
		targets += len(spell.Targets)
		modifiers += len(spell.DrainResistance.Modifiers)
		for _, target := range spell.Targets {
			modifiers += len(target.Modifiers) + len(target.Resistance.Modifiers)
		}
	}
	return cmp.Or(checkTargetCount("spells", targets), checkModifierCount("spells", modifiers))
}

func checkTargetCount(field string, count int) error {
	if count > maxItems {
		return fault.Invalid(field, "limit.targets", explain.Int("max", maxItems))
	}
	return nil
}

// buildSpellcasting works out the caster's whole pool (SR-10).
func (p *Pack) buildSpellcasting(c *Casting, log *explain.Log) (hand, error) {
	ratings, err := p.spellcastingRatings(c.Runner, c.Spellcasting, c.Specialized)
	if err != nil {
		return hand{}, err
	}
	pool := Pool{Ratings: ratings, Modifiers: c.Modifiers, Runner: c.Runner, UnderStress: true}
	return p.build(pool, occasion{Purpose: dice.Purpose{Key: "spellcasting"}, adjust: func() int {
		return log.Bonus(ruleSpells, c.Foci, "spell.foci") + log.Bonus(ruleSpells, c.Totem, "spell.totem") +
			log.Bonus(ruleSpells, c.BoundSpirits, "spell.bound_spirits") + log.Bonus(ruleSpells, c.Visibility, "spell.visibility")
	}}, log)
}

func (p *Pack) spellcastingRatings(caster *Runner, given int, specialized bool) (*Ratings, error) {
	ratings, err := p.ratingsFor(caster, p.SkillUses.Spellcasting, Magic, "spellcasting", given, specialized)
	ratings.DefaultingForbidden = !p.Spells.Defaults
	return ratings, err
}

// split shares a pool among spells, with at least one die each if there are several (SR-10).
func (p *Pack) split(size int, spells []Spell) ([]int, error) {
	shares := make([]int, len(spells))
	left := size
	open := 0 // spells whose share is not given
	least := p.Spells.MinDice
	tooFew := false
	for i, spell := range spells {
		shares[i] = spell.Dice
		left -= spell.Dice
		if spell.Dice == 0 {
			open++
		} else if spell.Dice < least {
			tooFew = true
		}
	}
	if open == 0 && left != 0 || len(spells) > 1 && (left < open*least || tooFew) {
		return nil, fault.Forbidden(ruleSpells, "spell.bad_split",
			explain.Int("dice", size), explain.Int("spells", len(spells)), explain.Int("least", least), explain.Int("given", size-left))
	}
	for i := range shares {
		if shares[i] == 0 {
			shares[i] = left / open
			if left%open > 0 {
				shares[i]++
			}
			left -= shares[i]
			open--
		}
	}
	return shares, nil
}

// planSpell checks one spell's Force, and builds its roll, its targets' and that against its drain (SR-10).
func (p *Pack) planSpell(c *plannedCasting, index int, spell Spell, share hand, tradition Tradition, log *explain.Log) (err error) {
	planned, record := &c.spells[index], &c.record.Spells[index]
	caster := share.runner
	magic := caster.Attributes[Magic]
	force := cmp.Or(spell.Force, magic)
	switch most := magic * p.Spells.MaxForcePerMagic; {
	case force > most:
		return fault.Forbidden(ruleSpells, "spell.force_too_high",
			explain.Int("force", force), explain.Int("magic", magic), explain.Int("max", most))
	case spell.Sustained && spelling.IsBlank(spell.Name):
		return fault.Invalid("name", "spell.name_needed")
	case spell.Threshold > 0 && len(spell.Targets) > 0:
		return fault.Invalid("threshold", "field.excludes", explain.Text("other", "targets"))
	}
	*record = RolledSpell{Name: share.purpose.Subject, Sustained: spell.Sustained, Combat: spell.Combat}
	log.Figure(ruleSpells, share.dice, "spell.share", label("spell", record.Name), explain.Int("force", force))
	planned.casting, err = p.spendBefore(share, spell.Edge, log)
	if err != nil {
		return err
	}
	p.setForce(c, index, force, spell, log)

	if len(spell.Targets) == 0 {
		spell.Targets = []SpellTarget{{Threshold: cmp.Or(spell.Threshold, p.Dice.DefaultThreshold)}}
	}
	planned.targets = make([]plannedTarget, len(spell.Targets))
	record.Targets = make([]RolledTarget, len(spell.Targets))
	for i, target := range spell.Targets {
		target.Name = nameOr(cmp.Or(target.Name, target.party().Name), i)
		planned.targets[i], err = p.planTarget(&record.Targets[i], spell.KnownSpell, target, log)
		if err != nil {
			return underItem("targets", i, err)
		}
	}
	planned.drain, err = p.buildDrain(caster, tradition, spell.DrainResistance, record.Name, log)
	return fault.Under("drainResistance", err)
}

// buildDrain works out Willpower + the tradition's attribute (SR-10).
func (p *Pack) buildDrain(caster *Runner, tradition Tradition, given Resistance, spell string, log *explain.Log) (hand, error) {
	pool := Pool{Modifiers: given.Modifiers, Runner: caster, Edge: given.Edge}
	return p.build(pool, p.againstDamage(dice.Purpose{Key: purposeDrain, Subject: spell}, func() int {
		willpower, other := caster.Attributes[Willpower], caster.rating(tradition.Attribute)
		return log.Figure(ruleSpells, willpower+other, "drain.pool",
			explain.Int("willpower", willpower), explain.Int("attribute", other), explain.Named("tradition", tradition.Name))
	}), log)
}

// setForce works out all that follows from a spell's Force: its drain, the track for it, and the cap on hits (SR-10).
func (p *Pack) setForce(c *plannedCasting, index, force int, spell Spell, log *explain.Log) {
	h, record := &c.spells[index].casting, &c.record.Spells[index]
	record.Force = force
	record.DrainType = Stun
	if force > h.runner.Attributes[Magic]*p.Spells.StunForcePerMagic {
		record.DrainType = Physical
	}
	modifier := explain.Int("modifier", spell.DrainModifier)
	if base := spell.DrainBase; base != nil {
		record.Drain = log.Figure(ruleSpells, max(*base+spell.DrainModifier, p.Spells.MinDrain), "drain.given",
			explain.Int("base", *base), modifier, record.DrainType.term())
	} else {
		record.Drain = log.Figure(ruleSpells, max(force/p.Spells.ForceDivisor+spell.DrainModifier, p.Spells.MinDrain), "drain.value",
			explain.Int("force", force), modifier, record.DrainType.term())
	}
	record.Drain += log.Bonus(ruleSpells, (len(c.spells)-1)*p.Spells.ExtraDrain, "drain.several")
	h.hitCap = c.record.terms(p, index).hitCap
}
