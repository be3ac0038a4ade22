package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

const purposeDefense = "defense"

// Defense is the roll against an attack or an indirect spell.
type Defense struct {
	Dice                   *int // nil for the opponent's Reaction, or a vehicle's cell of the control table
	Ratings                *Ratings
	Modifiers              []explain.Modifier
	Edge                   EdgeUse
	Dodging, Full, Unaware bool
}

// threat is what a defence is rolled against.
type threat struct {
	purpose         dice.Purpose
	melee           bool
	wideDice        int
	counterspelling int
}

// defenderOf is the target as it defends: a rigged vehicle whose controller is down falls back on its Pilot (SR-9).
func (p *Pack) defenderOf(target Unit) Unit {
	if target.Vehicle != nil && !target.control().isAtTheWheel() && p.checkAble(target.Runner) != nil {
		return target.body()
	}
	return target
}

func (c Control) isAtTheWheel() bool { return c == Manual || c == AugmentedReality }

// buildDefense works out the pool given, Reaction or a vehicle's cell, with Dodge and counterspelling, less a wide burst (SR-7 to SR-9).
func (p *Pack) buildDefense(target Unit, d Defense, against threat, log *explain.Log) (hand, error) {
	target = p.defenderOf(target)
	counterspell := func() int { return log.Bonus(ruleSpells, against.counterspelling, "spell.counterspelling") }
	if d.Unaware || p.checkUnitAble(target) != nil {
		log.Note(ruleDamage, "defense.none")
		return p.spendBefore(p.handOf(counterspell(), target.Runner, against.purpose), d.Edge, log)
	}
	pool := Pool{Ratings: d.Ratings, Modifiers: d.Modifiers, Runner: target.Runner, Edge: d.Edge}
	if d.Dice != nil {
		pool.Dice = *d.Dice
	}
	given := d.Dice != nil || d.Ratings != nil
	var cell []Source
	if !given && target.Vehicle != nil && !target.control().isAtTheWheel() {
		var err error
		cell, err = p.cellOf(p.defenseTest(target, d.Full, against.melee), log)
		if err != nil {
			return hand{}, err
		}
		d.Full = false // The cell counts it.
	}
	defender := cmp.Or(target.Runner, &Runner{})
	return p.build(pool, occasion{Purpose: against.purpose, adjust: func() int {
		size := p.addUp(cell, log)
		if !given && cell == nil {
			size += log.Figure(ruleDamage, defender.Attributes[Reaction], "defense.reaction")
		}
		size += p.dodging(defender, d, log)
		return size + log.Bonus(ruleDamage, -against.wideDice, "defense.wide") + counterspell()
	}}, log)
}

// dodging is what an active dodge and full defence add (SR-7).
func (p *Pack) dodging(defender *Runner, d Defense, log *explain.Log) int {
	size := 0
	if d.Dodging {
		size += log.Figure(ruleDamage, p.dodgeDice(defender), "defense.dodge")
	}
	if d.Full && (!d.Dodging || p.Effects.DodgeCountsTwice) {
		size += log.Figure(ruleActions, p.dodgeDice(defender), "defense.full")
	}
	return size
}

// defenseTest picks a vehicle's row of the control table. Full defence is never worse than plain defence (SR-9).
func (p *Pack) defenseTest(target Unit, full, melee bool) *VehicleTest {
	plain := &VehicleTest{Actor: Actor{Unit: target}, Task: RangedDefense}
	if melee {
		plain.Task = MeleeDefense
	}
	if !full {
		return plain
	}
	best := &VehicleTest{Actor: plain.Actor, Task: VehicleFullDefense}
	plainCell, plainErr := p.sourcesOf(plain)
	fullCell, fullErr := p.sourcesOf(best)
	if plainErr == nil && (fullErr != nil || p.addUp(plainCell, nil) > p.addUp(fullCell, nil)) {
		return plain
	}
	return best
}
