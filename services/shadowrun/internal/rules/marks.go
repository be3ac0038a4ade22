package rules

import (
	"cmp"
	"slices"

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

	Overflow int      // the Physical boxes that are Stun which overflowed
	Dropped  []string // the sustained spells that a knock-out ended
}

func (u Unit) damage() Boxes {
	if u.Vehicle != nil {
		return Boxes{Physical: u.Vehicle.Damage}
	}
	return u.Runner.Damage
}

// damageWithout is a sheet's damage less an earlier result's. Where the sheet counts Stun that overflowed, both are
// taken as they were dealt, since how much of it overflows depends on every wound, later ones included (SR-8).
func (p *Pack) damageWithout(u Unit, marks Marks) Boxes {
	if u.Vehicle != nil || u.Runner.Overflow == 0 || u.Runner.Damage.Stun < p.tracksOf(u.Runner).Stun {
		return u.damage().minus(marks.Boxes)
	}
	asDealt := func(boxes Boxes, overflow int) Boxes {
		overflow = min(overflow, boxes.Physical)
		return Boxes{Physical: boxes.Physical - overflow, Stun: boxes.Stun + overflow*p.Tracks.StunPerPhysical}
	}
	return asDealt(u.Runner.Damage, u.Runner.Overflow).minus(asDealt(marks.Boxes, marks.Overflow))
}

// checkMarked refuses a sheet that lacks the boxes of an earlier result.
func (p *Pack) checkMarked(u Unit, marks Marks, field string) error {
	if !p.damageWithout(u, marks).covers(Boxes{}) {
		return fault.Invalid(field, "damage.not_marked", explain.Int("physical", marks.Physical), explain.Int("stun", marks.Stun))
	}
	return nil
}

// replaceMarks rubs out the boxes that marks holds, marks the wounds instead, and records them in marks (SR-8).
func (p *Pack) replaceMarks(u Unit, marks *Marks, log *explain.Log, wounds ...wound) {
	others := p.damageWithout(u, *marks)
	if u.Vehicle != nil {
		u.Vehicle.Damage = others.Physical
		for _, w := range wounds {
			u.Vehicle.Damage = min(u.Vehicle.Damage+w.boxes, maxDamage)
		}
		marks.Boxes = u.damage().minus(others)
		return
	}
	r := u.Runner
	r.Damage = Boxes{Physical: others.Physical}
	r.Overflow = 0
	p.mark(r, others.Stun, Stun, nil)
	before, overflowBefore := r.Damage, r.Overflow
	for _, w := range wounds {
		p.mark(r, w.boxes, w.kind, log)
	}
	marks.Boxes = r.Damage.minus(before)
	marks.Overflow = r.Overflow - overflowBefore
	marks.addDropped(p.dropSpellsIfDown(r, log))
}

func (m *Marks) addDropped(spells []string) {
	m.Dropped = append(m.Dropped, spells...)
	m.Dropped = m.Dropped[:min(len(m.Dropped), maxItems)]
}

// forgetIfAwake clears the dropped spells of a runner who has come round since: no correction gives those back.
func (p *Pack) forgetIfAwake(u Unit, marks *Marks) {
	if p.unitCondition(u).Health == Active {
		marks.Dropped = nil
	}
}

// giveBackIfAwake returns the dropped spells to a runner whose knock-out a correction has taken back (SR-8).
func (p *Pack) giveBackIfAwake(u Unit, marks *Marks, log *explain.Log) {
	if u.Vehicle != nil || len(marks.Dropped) == 0 || p.condition(u.Runner).Health != Active {
		return
	}
	log.Figure(ruleDamage, len(marks.Dropped), "spell.given_back", u.who())
	sustained := slices.Concat(u.Runner.Sustained, marks.Dropped)
	u.Runner.Sustained = sustained[:min(len(sustained), maxItems)]
	marks.Dropped = nil
}
