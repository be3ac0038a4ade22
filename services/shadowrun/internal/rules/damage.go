package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// TrackRules sizes the damage tracks, and prices wounds.
type TrackRules struct {
	BaseBoxes, AttributeDivisor int
	BoxesPerWound, DicePerWound int
	WoundsHinderResistance      bool
	BoxesPerHit                 int // of resistance
	StunPerPhysical             int
	OverflowPerBody             int
}

// DamageType is the track that damage goes on.
type DamageType int

// The types of damage. Where none is given, damage is Physical.
const (
	NoDamageType DamageType = iota
	Physical
	Stun
)

func (t DamageType) term() explain.Arg { return t.termAs("type") }

func (t DamageType) termAs(placeholder string) explain.Arg {
	if t == Stun {
		return explain.Term(placeholder, "damage.stun")
	}
	return explain.Term(placeholder, "damage.physical")
}

// Boxes counts boxes on both tracks.
type Boxes struct{ Physical, Stun int }

func (b Boxes) minus(other Boxes) Boxes {
	return Boxes{b.Physical - other.Physical, b.Stun - other.Stun}
}

func (b Boxes) covers(other Boxes) bool { return b.Physical >= other.Physical && b.Stun >= other.Stun }

// Health is what damage has done.
type Health int

// The states of health.
const (
	Active Health = iota
	KnockedOut
	Dead
)

var healthTerms = [...]string{Active: "health.active", KnockedOut: "health.knocked_out", Dead: "health.dead"}

func (h Health) term(placeholder string) explain.Arg {
	return explain.Term(placeholder, healthTerms[h])
}

// termFor words the health of a runner or of a vehicle.
func (h Health) termFor(placeholder string, isVehicle bool) explain.Arg {
	switch {
	case !isVehicle:
		return h.term(placeholder)
	case h == Active:
		return explain.Term(placeholder, "health.running")
	default:
		return explain.Term(placeholder, "health.wrecked")
	}
}

// Condition is what follows from the damage on a sheet.
type Condition struct {
	Tracks        Boxes
	WoundModifier int
	Health        Health
}

// track is the length of the track that goes with Body or Willpower (SR-8).
func (p *Pack) track(attribute int) int {
	return p.Tracks.BaseBoxes + (attribute+p.Tracks.AttributeDivisor-1)/p.Tracks.AttributeDivisor
}

// tracksOf is the length of a runner's tracks, with what the sheet adds to them (SR-8, SR-11).
func (p *Pack) tracksOf(r *Runner) Boxes {
	return Boxes{
		Physical: max(p.track(r.Attributes[Body])+r.ExtraBoxes.Physical, 1),
		Stun:     max(p.track(r.Attributes[Willpower])+r.ExtraBoxes.Stun, 1),
	}
}

// condition reads a runner's tracks (SR-8). Boxes beyond a track, and those that pain tolerance ignores, are no wounds (SR-11).
func (p *Pack) condition(r *Runner) Condition {
	c := Condition{Tracks: p.tracksOf(r)}
	wounds := func(boxes int) int {
		return max(boxes-r.PainTolerance, 0) / cmp.Or(r.BoxesPerWound, p.Tracks.BoxesPerWound)
	}
	c.WoundModifier = -(wounds(min(r.Damage.Physical, c.Tracks.Physical)) + wounds(r.Damage.Stun)) * p.Tracks.DicePerWound
	switch {
	case r.Damage.Physical > p.mostSurvivable(r):
		c.Health = Dead
	case r.Damage.Physical >= c.Tracks.Physical || r.Damage.Stun >= c.Tracks.Stun:
		c.Health = KnockedOut
	}
	return c
}

// mostSurvivable is the Physical track, and Body beyond it (SR-8).
func (p *Pack) mostSurvivable(r *Runner) int {
	return p.tracksOf(r).Physical + r.Attributes[Body]*p.Tracks.OverflowPerBody
}

// mark puts damage on a runner. Stun beyond its track becomes Physical (SR-8).
func (p *Pack) mark(r *Runner, boxes int, kind DamageType, log *explain.Log) {
	if kind == Stun {
		fitting := min(boxes, p.tracksOf(r).Stun-r.Damage.Stun)
		r.Damage.Stun += fitting
		boxes = log.Bonus(ruleDamage, (boxes-fitting)/p.Tracks.StunPerPhysical, "damage.overflow")
		if boxes > 0 {
			r.Overflow = new(min(r.overflowOr(0)+boxes, maxDamage))
		}
	}
	r.Damage.Physical = min(r.Damage.Physical+boxes, maxDamage)
}

// logCondition is [Pack.unitCondition] as a step of the working.
func (p *Pack) logCondition(u Unit, log *explain.Log) Condition {
	c := p.unitCondition(u)
	if u.Vehicle != nil {
		log.Figure(ruleDamage, u.Vehicle.Damage, "damage.vehicle", explain.Int("track", c.Tracks.Physical))
		return c
	}
	log.Figure(ruleDamage, c.WoundModifier, "damage.tracks", u.who(), c.Health.term("health"),
		explain.Int("physical", u.Runner.Damage.Physical), explain.Int("physicalTrack", c.Tracks.Physical),
		explain.Int("stun", u.Runner.Damage.Stun), explain.Int("stunTrack", c.Tracks.Stun))
	return c
}

// againstDamage is the occasion of a roll to resist damage or drain, which wounds do not hinder (SR-8).
func (p *Pack) againstDamage(purpose dice.Purpose, adjust func() int) occasion {
	return occasion{
		Purpose: purpose, passive: true, adjust: adjust,
		ignoresWounds: !p.Tracks.WoundsHinderResistance, ignoresSustained: !p.Sustaining.HindersResistance,
	}
}

// boxesLeft takes one box off for each hit (SR-8, SR-10).
func (p *Pack) boxesLeft(damage int, resistance Roll) (int, Verdict) {
	verdict := p.judge(resistance, p.resistanceGoal(damage))
	return max(damage-verdict.Hits*p.Tracks.BoxesPerHit, 0), verdict
}

func (p *Pack) hitsToCancel(boxes int) int {
	return (boxes + p.Tracks.BoxesPerHit - 1) / p.Tracks.BoxesPerHit
}

// ApplyDamage marks boxes on a runner or a vehicle, whose place in a combat follows at once (SR-6, SR-8).
func (p *Pack) ApplyDamage(victim Actor, boxes int, kind DamageType, log *explain.Log) (Unit, Condition, error) {
	u, err := p.bodyOf(victim)
	if err != nil {
		return u, Condition{}, err
	}
	if u.Vehicle != nil && kind == Stun && p.Vehicles.IgnoreStun {
		log.Note(ruleDamage, "attack.no_stun_track")
		boxes = 0
	}
	p.replaceMarks(u, &Marks{}, log, woundOf(boxes, kind))
	c := p.logCondition(u, log)
	p.updateActing(victim.Combat)
	log.Conclude("damage.summary", u.who(), explain.Int("boxes", boxes), kind.term(), c.Health.termFor("health", u.Vehicle != nil))
	return u, c, nil
}

// SurviveDeath burns Edge, and leaves the runner with no more damage than can be lived through (SR-5).
func (p *Pack) SurviveDeath(survivor Actor, log *explain.Log) (*Runner, Condition, error) {
	r, err := p.runnerOf(survivor)
	if err != nil {
		return nil, Condition{}, err
	}
	if err := p.pay(r, BurnToSurvive, log); err != nil {
		return nil, Condition{}, err
	}
	r.Damage.Physical = min(r.Damage.Physical, p.mostSurvivable(r))
	p.dropSpellsIfDown(r, log)
	c := p.logCondition(Unit{Runner: r}, log)
	p.updateActing(survivor.Combat)
	log.Conclude("edge.survived.summary", who(r))
	return r, c, nil
}
