package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// AttackOdds is the exact odds of an attack.
type AttackOdds struct {
	DamageOdds

	Attack  TestOdds
	NetHits odds.Distribution
}

// DamageOdds is the exact odds of what an attack or a combat spell does to one target.
type DamageOdds struct {
	Boxes            odds.Distribution // after resistance, a miss counting as 0
	Useful           float64           // their mean, without those beyond a full track
	Physical         float64
	KnockedOut, Dead float64
}

// landings is the chance of each number of net hits with which a roll lands, and the chance that it does not.
type landings struct {
	netHits odds.Distribution
	missed  float64
}

func (l *landings) add(landed bool, netHits int, chance float64) {
	if landed {
		l.netHits.Add(netHits, chance)
	} else {
		l.missed += chance
	}
}

// AttackOdds judges every attack against every defence, then every resistance to each damage.
func (p *Pack) AttackOdds(a *Attack, log *explain.Log) (AttackOdds, error) {
	planned, err := p.planAttack(a, log)
	if err != nil {
		return AttackOdds{}, err
	}
	calc := p.newCalculator()
	o := calc.attackOdds(&planned, a.Target)
	log.Conclude("attack.odds.summary", explain.Decimal("hit", o.Attack.Success),
		explain.Decimal("boxes", o.Boxes.Mean()), explain.Decimal("out", o.KnockedOut))
	return o, calc.err()
}

func (calc *calculator) attackOdds(planned *plannedAttack, target Unit) AttackOdds {
	var o AttackOdds
	var landed landings
	calc.each(calc.against(calc.toHit(), planned.attack, planned.defense), func(r Roll, against *opposition, chance float64) {
		attack, defense := calc.clash(calc.toHit(), r, against.rival)
		o.Attack.add(attack, chance)
		o.NetHits.Add(attack.Hits-defense.Hits, chance)
		landed.add(attack.Success, attack.Hits-defense.Hits, chance)
	})
	o.DamageOdds = calc.damageOdds(&planned.record.RolledDamage, planned.record.strike(), landed, planned.resistance, target)
	return o
}

// damageOdds passes each way to land through the damage rules, against every roll of the resistance.
func (calc *calculator) damageOdds(d *RolledDamage, s strike, landed landings, resistance hand, target Unit) DamageOdds {
	wounds := map[DamageType]*odds.Distribution{Physical: {}, Stun: {}}
	wounds[Physical].Add(0, landed.missed)
	resistances := []rollOutcome{{chance: 1}}
	if !s.unresisted {
		resistances = calc.hitOutcomes(resistance)
	}
	for netHits, chance := range landed.netHits.All() {
		if !calc.spend(stepsPerJudgement * len(resistances)) {
			break
		}
		dealt := d.deal(calc.Pack, s, netHits, nil)
		ofKind := wounds[cmp.Or(dealt.Type, Physical)]
		for _, r := range resistances {
			boxes, _ := calc.boxesLeft(dealt.Damage, r.roll)
			ofKind.Add(boxes, chance*r.chance)
		}
	}
	var o DamageOdds
	for _, kind := range []DamageType{Physical, Stun} {
		for boxes, chance := range wounds[kind].All() {
			if calc.spend(stepsPerKept) {
				o.add(calc.Pack, target.body(), woundOf(boxes, kind), chance)
			}
		}
	}
	return o
}

// add counts one wound, by marking it on a copy of the target. A target with no sheet takes it whole.
func (o *DamageOdds) add(p *Pack, target Unit, w wound, chance float64) {
	o.Boxes.Add(w.boxes, chance)
	if w.kind == Physical {
		o.Physical += chance
	}
	if target.isEmpty() {
		o.Useful += chance * float64(w.boxes)
		return
	}
	o.Useful += chance * float64(min(w.boxes, p.boxesToFill(target, w.kind)))
	wounded := target.copied()
	p.replaceMarks(wounded, &Marks{}, nil, w)
	health := p.unitCondition(wounded).Health
	if health != Active {
		o.KnockedOut += chance
	}
	if health == Dead {
		o.Dead += chance
	}
}

// boxesToFill is the boxes that are left on one of a target's tracks.
func (p *Pack) boxesToFill(target Unit, kind DamageType) int {
	left := p.unitCondition(target).Tracks.minus(target.damage())
	if kind == Stun {
		return left.Stun
	}
	return max(left.Physical, 0)
}
