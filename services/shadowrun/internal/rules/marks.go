package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// wound is damage that is ready to be marked.
type wound struct {
	boxes int
	kind  DamageType
}

// woundOf gives equal values to wounds that mark the same.
func woundOf(boxes int, kind DamageType) wound {
	if boxes == 0 {
		return wound{}
	}
	return wound{boxes, cmp.Or(kind, Physical)}
}

// Marks is what one result did to a sheet, so that Edge can take back that and nothing else.
type Marks struct {
	Boxes

	Overflow int // the Physical boxes that are Stun which overflowed
}

func (u Unit) damage() Boxes {
	if u.Vehicle != nil {
		return Boxes{Physical: u.Vehicle.Damage}
	}
	return u.Runner.Damage
}

func (r *Runner) overflowOr(uncounted int) int {
	if r.Overflow == nil {
		return uncounted
	}
	return *r.Overflow
}

// healedStun is the Stun that has healed since a track overflowed, when it was full.
func (p *Pack) healedStun(r *Runner, overflow int) int {
	if overflow == 0 {
		return 0
	}
	return p.tracksOf(r).Stun - r.Damage.Stun
}

// asDealt counts Stun that overflowed as Stun again.
func (p *Pack) asDealt(boxes Boxes, overflow int) Boxes {
	return Boxes{Physical: boxes.Physical - overflow, Stun: boxes.Stun + overflow*p.Tracks.StunPerPhysical}
}

// damageWithout is a sheet's damage less an earlier result's. Both are taken as they were dealt,
// since how much Stun overflows depends on every wound, later ones included (SR-8).
func (p *Pack) damageWithout(u Unit, marks Marks) Boxes {
	if u.Vehicle != nil {
		return u.damage().minus(marks.Boxes)
	}
	overflow := u.Runner.overflowOr(marks.Overflow)
	dealt := p.asDealt(u.Runner.Damage, overflow)
	dealt.Stun += p.healedStun(u.Runner, overflow)
	return dealt.minus(p.asDealt(marks.Boxes, marks.Overflow))
}

// checkMarked refuses a sheet that lacks the boxes of an earlier result.
func (p *Pack) checkMarked(u Unit, marks Marks, field string) error {
	if marks.Boxes != (Boxes{}) && !p.damageWithout(u, marks).covers(Boxes{}) {
		return fault.Invalid(field, "damage.not_marked", explain.Int("physical", marks.Physical), explain.Int("stun", marks.Stun))
	}
	return nil
}

// replaceMarks rubs out the boxes that marks holds, marks the wounds instead, and records them in marks (SR-8).
func (p *Pack) replaceMarks(u Unit, marks *Marks, log *explain.Log, wounds ...wound) {
	if u.Vehicle != nil {
		others := p.damageWithout(u, *marks)
		u.Vehicle.Damage = others.Physical
		for _, w := range wounds {
			u.Vehicle.Damage = min(u.Vehicle.Damage+w.boxes, maxDamage)
		}
		marks.Boxes = u.damage().minus(others)
		return
	}
	r := u.Runner
	p.forgetSpellsIfAwake(r)
	if marks.Boxes == (Boxes{}) {
		p.forgetHealedOverflow(r)
	}
	healed := p.healedStun(r, r.overflowOr(marks.Overflow))
	others := p.damageWithout(u, *marks)
	r.Damage = Boxes{Physical: others.Physical}
	if r.Overflow != nil {
		r.Overflow = new(0)
	}
	p.mark(r, others.Stun, Stun, nil)
	before, overflowBefore := r.Damage, r.overflowOr(0)
	for _, w := range wounds {
		p.mark(r, w.boxes, w.kind, log)
	}
	marks.Boxes = r.Damage.minus(before)
	marks.Overflow = r.overflowOr(0) - overflowBefore
	r.Damage.Stun = max(r.Damage.Stun-healed, 0)
	p.dropSpellsIfDown(r, log)
	p.giveBackIfAwake(r, log)
}

// forgetHealedOverflow ends the count of a runner who has healed since, so that a new wound meets the tracks as they are.
func (p *Pack) forgetHealedOverflow(r *Runner) {
	if overflow := r.overflowOr(0); p.healedStun(r, overflow) > 0 || overflow > r.Damage.Physical {
		r.Overflow = nil
	}
}
