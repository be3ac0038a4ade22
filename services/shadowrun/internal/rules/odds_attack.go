package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// AttackOdds is the exact odds of an attack.
type AttackOdds struct {
	Attack           TestOdds
	NetHits, Boxes   odds.Distribution
	Physical         float64
	KnockedOut, Dead float64
}

// AdviseAttack ranks the attacker's uses of Edge by the chance to hit.
func (p *Pack) AdviseAttack(a *Attack, log *explain.Log) ([]Choice, error) {
	a.Pool = a.undecided()
	planned, err := p.planAttack(a, log)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	return calc.advise(calc.against(p.toHit(), planned.attack, planned.defense), log)
}

// AttackOdds computes the odds of every attack against every defence, then every resistance to each damage.
func (p *Pack) AttackOdds(a *Attack, log *explain.Log) (AttackOdds, error) {
	var o AttackOdds
	planned, err := p.planAttack(a, log)
	if err != nil {
		return o, err
	}
	calc := p.newCalculator()
	var landed odds.Distribution // by net hits
	var missed float64
	calc.each(calc.against(p.toHit(), planned.attack, planned.defense), func(r Roll, against *opposition, chance float64) {
		attack, defense := p.clash(p.toHit(), r, against.rival)
		o.Attack.add(attack, chance)
		o.NetHits.Add(attack.Hits-defense.Hits, chance)
		if attack.Success {
			landed.Add(attack.Hits-defense.Hits, chance)
		} else {
			missed += chance
		}
	})
	o.suffer(p, a.Target, 0, Physical, missed)
	resistances := calc.hitOutcomes(planned.resistance)
	for netHits, chance := range landed.All() {
		if !calc.spend(stepsPerJudgement * len(resistances)) {
			break
		}
		damage, kind := planned.record.damage(p, netHits, nil)
		for _, r := range resistances {
			boxes, _ := p.boxesLeft(damage, r.roll)
			o.suffer(p, a.Target, boxes, kind, chance*r.chance)
		}
	}
	log.Conclude("attack.odds.summary", explain.Decimal("hit", o.Attack.Success),
		explain.Decimal("boxes", o.Boxes.Mean()), explain.Decimal("out", o.KnockedOut))
	return o, calc.err()
}

func (o *AttackOdds) suffer(p *Pack, target Target, boxes int, kind DamageType, chance float64) {
	o.Boxes.Add(boxes, chance)
	if boxes > 0 && kind == Physical {
		o.Physical += chance
	}
	var health Health
	if target.Vehicle != nil {
		vehicle := *target.Vehicle
		health = p.dent(&vehicle, boxes).Health
	} else {
		runner := *target.Opponent
		p.mark(&runner, boxes, kind, nil)
		health = p.condition(&runner).Health
	}
	if health != Active {
		o.KnockedOut += chance
	}
	if health == Dead {
		o.Dead += chance
	}
}
