package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Figures is what follows from a sheet. Only the parts for its kind are set. A pool that cannot be rolled is nil.
type Figures struct {
	Party                           Party
	Condition                       *Condition
	Initiative, Passes, DefenseDice int
	Attributes                      []AttributeFigures
	Skills                          []SkillFigures
	Weapons                         []WeaponFigures
	Spells                          []SpellFigures

	Order      *Order
	Combatants []Figures // with their condition, weapons and spells
}

// AttributeFigures is one attribute, as it is rolled alone.
type AttributeFigures struct {
	Attribute Attribute
	Dice      int
}

// SkillFigures is one skill, as it is rolled.
type SkillFigures struct {
	Name                  explain.Name
	Rating                int
	Attribute             Attribute
	Specialization        string
	Dice, SpecializedDice *int
}

// WeaponFigures is one weapon, as it is rolled before aim, range and recoil.
type WeaponFigures struct {
	Name  string
	Dice  *int
	Modes []AttackMode
}

// SpellFigures is one spell, as it is cast.
type SpellFigures struct {
	Name                                 string
	Dice, DrainDice                      *int
	DefaultForce, MaxForce, MaxStunForce int
}

// ReviewRunner checks a runner's sheet, and works out its figures.
func (p *Pack) ReviewRunner(r *Runner, log *explain.Log) (Figures, error) {
	if err := cmp.Or(p.checkRunner("runner", r), fault.Under("runner", p.checkNames(r))); err != nil {
		return Figures{}, err
	}
	figures := p.reviewUnit(Unit{Runner: r}, log)
	for attribute := Body; attribute <= EdgeRating; attribute++ {
		if size := p.diceOf(Pool{Runner: r, Ratings: &Ratings{AttributeName: attribute}}); r.rating(attribute) > 0 && size != nil {
			figures.Attributes = append(figures.Attributes, AttributeFigures{attribute, *size})
		}
	}
	for _, skill := range r.Skills {
		figures.Skills = append(figures.Skills, p.skillFigures(r, skill.Name))
	}
	for _, row := range p.Skills.Rows() {
		if _, held := p.placeOfSkill(r, row.ID); !held && row.Untrained {
			figures.Skills = append(figures.Skills, p.skillFigures(r, row.ID))
		}
	}
	return figures, nil
}

// ReviewVehicle works out the figures of a vehicle's sheet.
func (p *Pack) ReviewVehicle(v *Vehicle, log *explain.Log) Figures {
	return p.reviewUnit(Unit{Vehicle: v}, log)
}

// ReviewProgress checks the state of an extended test, as far as that is possible without its threshold.
func (p *Pack) ReviewProgress(g Progress, log *explain.Log) error {
	log.Conclude("review.progress.summary", explain.Int("hits", g.Hits), explain.Int("rolls", g.Rolls))
	return g.checkUnfinished(g.Hits + 1)
}

// ReviewCombat checks a combat, in which a combatant may hold only the id of a sheet. It then has no figures.
func (p *Pack) ReviewCombat(c *Combat, log *explain.Log) (Figures, error) {
	isLink := func(one *Combatant) bool { return one.name() == "" && one.Party().SheetID != "" }
	if err := p.checkCombatants(c, isLink); err != nil {
		return Figures{}, fault.Under("combat", err)
	}
	for i, one := range c.Combatants {
		if err := p.checkNames(one.Runner); err != nil {
			return Figures{}, underItem("combat.combatants", i, fault.Under("runner", err))
		}
	}
	log.Conclude("review.summary")
	if slices.ContainsFunc(c.Combatants, isLink) {
		return Figures{}, nil
	}
	figures := Figures{Order: new(p.Order(c))}
	for _, one := range c.Combatants {
		figures.Combatants = append(figures.Combatants, p.fightingFigures(one.unit()))
	}
	return figures, nil
}

// checkNames refuses a tradition or a skill that would be refused at the roll that needs it.
func (p *Pack) checkNames(r *Runner) error {
	if r == nil {
		return nil
	}
	if _, err := p.Traditions.Optional("tradition", r.Tradition); err != nil {
		return err
	}
	for i, own := range r.Skills {
		if skill, _ := p.findSkill(r, own.Name); skill.Attribute == NoAttribute {
			return underItem("skills", i, fault.Join(
				p.errUnknownSkill(nil, "name", own.Name), fault.Invalid("attribute", "skill.needs_attribute", label("skill", own.Name))))
		}
	}
	for i, weapon := range r.Weapons {
		if _, found := p.findSkill(r, weapon.Skill); !found && !spelling.IsBlank(weapon.Skill) {
			return underItem("weapons", i, p.errUnknownSkill(r.Skills, "skill", weapon.Skill))
		}
	}
	return nil
}

func (p *Pack) reviewUnit(u Unit, log *explain.Log) Figures {
	summarizeState(u, p.logCondition(u, log), log)
	figures := p.fightingFigures(u)
	figures.Initiative = p.initiativeOf(&Combatant{Runner: u.Runner, Vehicle: u.Vehicle})
	figures.Passes = p.passesOnSheet(u)
	if defense, err := p.buildDefense(u, Defense{}, threat{}, nil); err == nil {
		figures.DefenseDice = max(defense.dice, 0)
	}
	return figures
}

// summarizeState says how a runner or a vehicle stands: health, tracks, and Edge if there is any.
func summarizeState(u Unit, c Condition, log *explain.Log) {
	args := []explain.Arg{
		u.who(), c.Health.termFor("health", u.Vehicle != nil),
		explain.Int("physical", u.damage().Physical), explain.Int("physicalTrack", c.Tracks.Physical),
	}
	if u.Vehicle != nil {
		log.Conclude("review.vehicle.summary", args...)
		return
	}
	args = append(args, explain.Int("stun", u.Runner.Damage.Stun), explain.Int("stunTrack", c.Tracks.Stun))
	if u.Runner.Edge == 0 {
		log.Conclude("review.runner.summary", args...)
		return
	}
	args = append(args, explain.Int("edgePoints", u.Runner.EdgePoints), explain.Int("edge", u.Runner.Edge))
	log.Conclude("review.runner.edge.summary", args...)
}

func (p *Pack) fightingFigures(u Unit) Figures {
	figures := Figures{Party: u.party(), Condition: new(p.unitCondition(u))}
	for _, weapon := range u.weapons() {
		figures.Weapons = append(figures.Weapons, p.weaponFigures(u, weapon))
	}
	if u.Vehicle != nil || len(u.Runner.Spells) == 0 {
		return figures
	}
	spell := p.castingFigures(u.Runner)
	for _, known := range u.Runner.Spells {
		spell.Name = known.Name
		figures.Spells = append(figures.Spells, spell)
	}
	return figures
}

// diceOf is the size of a pool as a test would build it, whatever the runner's health.
func (p *Pack) diceOf(pool Pool) *int {
	size, err := p.size(pool, occasion{}, nil)
	if err != nil {
		return nil
	}
	return new(max(size, 0))
}

func (p *Pack) skillFigures(r *Runner, name string) SkillFigures {
	skill, _ := p.findSkill(r, name)
	figures := SkillFigures{Name: skill.Name, Rating: skill.rating, Attribute: skill.Attribute, Specialization: skill.specialization}
	figures.Dice = p.diceOf(Pool{Runner: r, Ratings: &Ratings{SkillName: name}})
	if skill.specialization != "" {
		figures.SpecializedDice = p.diceOf(Pool{Runner: r, Ratings: &Ratings{SkillName: name, Specialized: true}})
	}
	return figures
}

func (p *Pack) weaponFigures(u Unit, weapon Weapon) WeaponFigures {
	figures := WeaponFigures{Name: weapon.Name, Modes: weapon.Modes}
	if len(weapon.Modes) == 0 {
		figures.Modes = []AttackMode{p.defaultMode(&weapon)}
	}
	pool := Pool{Runner: u.Runner, Modifiers: []explain.Modifier{{Value: weapon.Bonus}}}
	switch {
	case u.Vehicle != nil:
		cell, err := p.sourcesOf(&VehicleTest{Actor: Actor{Unit: u}, Task: VehicleAttack})
		if err != nil {
			return figures
		}
		pool.Dice = p.addUp(cell, nil)
	case spelling.IsBlank(weapon.Skill):
		return figures
	default:
		pool.Ratings = &Ratings{SkillName: weapon.Skill}
	}
	figures.Dice = p.diceOf(pool)
	return figures
}

// castingFigures is what all of a runner's spells have in common.
func (p *Pack) castingFigures(r *Runner) SpellFigures {
	magic := r.Attributes[Magic]
	figures := SpellFigures{DefaultForce: magic, MaxForce: magic * p.Spells.MaxForcePerMagic}
	figures.MaxStunForce = min(magic*p.Spells.StunForcePerMagic, figures.MaxForce)
	if ratings, err := p.spellcastingRatings(r, 0, false); err == nil && magic > 0 {
		figures.Dice = p.diceOf(Pool{Runner: r, Ratings: ratings})
	}
	if tradition, found := p.Traditions.Find(r.Tradition); found {
		if drain, err := p.buildDrain(r, tradition, Resistance{}, "", nil); err == nil {
			figures.DrainDice = new(max(drain.dice, 0))
		}
	}
	return figures
}
