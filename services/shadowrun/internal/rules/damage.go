package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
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

// The types of damage.
const (
	Physical DamageType = iota
	Stun
)

func (t DamageType) term() explain.Arg {
	if t == Stun {
		return explain.Term("type", "damage.stun")
	}
	return explain.Term("type", "damage.physical")
}

// Boxes counts boxes on both tracks.
type Boxes struct{ Physical, Stun int }

func (b Boxes) minus(other Boxes) Boxes {
	return Boxes{b.Physical - other.Physical, b.Stun - other.Stun}
}

// Health is what damage has done.
type Health int

// The states of health.
const (
	Active Health = iota
	KnockedOut
	Dead
)

var healthTerms = [...]string{Active: "health.active", KnockedOut: "health.knocked_out", Dead: "health.dead"}

func (h Health) term() explain.Arg { return explain.Term("health", healthTerms[h]) }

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

// condition reads a runner's tracks (SR-8). Boxes beyond a track are no further wounds.
func (p *Pack) condition(r *Runner) Condition {
	c := Condition{Tracks: Boxes{p.track(r.Attributes[Body]), p.track(r.Attributes[Willpower])}}
	wounds := min(r.Damage.Physical, c.Tracks.Physical)/p.Tracks.BoxesPerWound + r.Damage.Stun/p.Tracks.BoxesPerWound
	c.WoundModifier = -wounds * p.Tracks.DicePerWound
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
	return p.track(r.Attributes[Body]) + r.Attributes[Body]*p.Tracks.OverflowPerBody
}

// mark puts damage on a runner. Stun beyond its track becomes Physical (SR-8).
func (p *Pack) mark(r *Runner, boxes int, kind DamageType, log *explain.Log) {
	if kind == Stun {
		fitting := min(boxes, p.track(r.Attributes[Willpower])-r.Damage.Stun)
		r.Damage.Stun += fitting
		boxes = log.Bonus(ruleDamage, (boxes-fitting)/p.Tracks.StunPerPhysical, "damage.overflow")
	}
	r.Damage.Physical = min(r.Damage.Physical+boxes, maxDamage)
}

// logCondition is [Pack.condition] as a step of the working.
func (p *Pack) logCondition(r *Runner, log *explain.Log) Condition {
	c := p.condition(r)
	log.Figure(ruleDamage, c.WoundModifier, "damage.tracks", who(r), c.Health.term(),
		explain.Int("physical", r.Damage.Physical), explain.Int("physicalTrack", c.Tracks.Physical),
		explain.Int("stun", r.Damage.Stun), explain.Int("stunTrack", c.Tracks.Stun))
	return c
}

// rubOut takes an earlier result's boxes off a sheet.
func rubOut(damage *Boxes, marked Boxes, field string) error {
	left := damage.minus(marked)
	if left.Physical < 0 || left.Stun < 0 {
		return fault.Invalid(field, "damage.not_marked", explain.Int("physical", marked.Physical), explain.Int("stun", marked.Stun))
	}
	*damage = left
	return nil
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

// ApplyDamage marks boxes on a runner, whose place in a combat follows at once (SR-6, SR-8).
func (p *Pack) ApplyDamage(victim Actor, boxes int, kind DamageType, log *explain.Log) (*Runner, Condition, error) {
	r, err := p.sheetOf(victim)
	if err != nil {
		return nil, Condition{}, err
	}
	p.mark(r, boxes, kind, log)
	c := p.logCondition(r, log)
	p.updateActing(victim.Combat)
	log.Conclude("damage.summary", who(r), explain.Int("boxes", boxes), kind.term(), c.Health.term(), explain.Int("modifier", c.WoundModifier))
	return r, c, nil
}

// SurviveDeath burns Edge, and leaves the runner with no more damage than can be lived through (SR-5).
func (p *Pack) SurviveDeath(survivor Actor, log *explain.Log) (*Runner, Condition, error) {
	r, err := p.sheetOf(survivor)
	if err != nil {
		return nil, Condition{}, err
	}
	if err := p.pay(r, BurnToSurvive, log); err != nil {
		return nil, Condition{}, err
	}
	r.Damage.Physical = min(r.Damage.Physical, p.mostSurvivable(r))
	c := p.logCondition(r, log)
	p.updateActing(survivor.Combat)
	log.Conclude("edge.survived.summary", who(r), explain.Int("edge", r.Edge))
	return r, c, nil
}
