package rules

import (
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/odds"
)

// Odds is the exact chance of all that a round can come to.
type Odds struct {
	Outcomes     [Rears + 1]float64
	MountAttacks [Chosen + 1]float64
	Main, Second odds.Distribution // of OB, with no attack as 0
}

// AttackOdds weighs every riding roll of an attack.
func (p *Pack) AttackOdds(attack Attack, log *explain.Log) (Odds, error) {
	planned, err := p.planAttack(attack, log)
	if err != nil {
		return Odds{}, err
	}
	return planned.odds(log), nil
}

// ShotOdds weighs every riding roll of a shot.
func (p *Pack) ShotOdds(shot Shot, log *explain.Log) (Odds, error) {
	planned, err := p.planShot(shot, log)
	if err != nil {
		return Odds{}, err
	}
	return planned.odds(log), nil
}

func (p plan) odds(log *explain.Log) Odds {
	var o Odds
	p.weigh(p.rows(), &o)
	log.Conclude("odds.summary", explain.Decimal("attack", o.Outcomes[Attacks]),
		explain.Decimal("fall", o.Outcomes[Falls]), explain.Decimal("ob", o.Main.Mean()))
	return o
}

// rows is the chance of each row of the manoeuvre table: totals on one row play out alike.
func (m maneuver) rows() odds.Distribution { return m.pack.D100.Totals().Map(m.rowOf) }

// weigh overwrites o, so that advice needs the memory of only one share.
func (p plan) weigh(rows odds.Distribution, o *Odds) {
	*o = Odds{Main: o.Main, Second: o.Second}
	o.Main.Reset()
	o.Second.Reset()
	for row, chance := range rows.All() {
		result := p.judge(p.cell(row), nil)
		o.Outcomes[result.Outcome] = odds.Clamp(o.Outcomes[result.Outcome] + chance)
		o.MountAttacks[result.MountAttack] = odds.Clamp(o.MountAttacks[result.MountAttack] + chance)
		o.Main.Add(result.Main.OffensiveBonus, chance)
		if result.Second != nil {
			o.Second.Add(result.Second.OffensiveBonus, chance)
		}
	}
}
